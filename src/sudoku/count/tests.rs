use super::chutes::Chutes;
use super::*;
use crate::random::Random;
use crate::sudoku::model::{Cell, Geometry, assorted, samples};
use crate::sudoku::solve::{Effort, oracle};
use std::collections::BTreeSet;

const BILLION: u64 = 1_000_000_000;

fn counted(puzzle: &Puzzle, limit: u64, threads: usize) -> Count {
    count(puzzle, limit, threads, &Control::default()).unwrap()
}

fn listed(puzzle: &Puzzle, most: usize) -> Vec<Puzzle> {
    solutions(puzzle, &Control::default()).take(most).map(Result::unwrap).collect()
}

fn empty(side: usize) -> Puzzle {
    Puzzle::empty(&Geometry::of(&samples::rules(side, &[])))
}

/// The board with all but so many of its cells erased.
fn with_clues(board: &Puzzle, clues: usize, seed: u64) -> Puzzle {
    let (mut puzzle, mut cells) = (board.clone(), Vec::from_iter(board.geometry().cells()));
    Random::new(seed).shuffle(&mut cells);
    cells[clues..].iter().for_each(|&cell| puzzle.set(cell, None));
    puzzle
}

fn assert_all_different_solutions(list: &[Puzzle], puzzle: &Puzzle) {
    assert!(list.iter().all(|solution| solution.solves(puzzle)));
    assert_eq!(BTreeSet::from_iter(list.iter().map(Puzzle::numbers)).len(), list.len());
}

#[test]
fn empty_boards_have_their_published_counts() {
    assert_eq!(counted(&empty(4), BILLION, 1), Count::Exactly(288));
    assert_eq!(counted(&empty(6), BILLION, 2), Count::Exactly(28_200_960));
    for side in [9, 16, 25] {
        assert_eq!(counted(&empty(side), BILLION, 1).to_string(), "1000000000+");
    }
}

#[test]
fn a_count_that_reaches_the_limit_says_so() {
    let counts = [1, 288, 289, u64::MAX].map(|limit| counted(&empty(4), limit, 1).to_string());
    assert_eq!(counts, ["1+", "288+", "288", "288"]);
}

#[test]
fn counts_and_lists_agree_with_the_oracle_under_every_rule() {
    const LIMIT: usize = 400;
    let mut counts = Vec::new();
    for seed in 0..120 {
        let board = assorted::board(seed, 9);
        let side = board.geometry().side();
        let mut puzzle = with_clues(&board, side * (side - 3) / 2, seed);
        if seed % 8 == 0 {
            puzzle.set(Cell::new(0), board.get(Cell::new(1)));
        }
        let expected = oracle::solutions(&puzzle, LIMIT);
        let count = Count::up_to(LIMIT as u64, expected as u64);
        assert_eq!(counted(&puzzle, LIMIT as u64, 1), count, "{seed}");
        let list = listed(&puzzle, LIMIT);
        assert_eq!(list.len(), expected, "{seed}");
        assert_all_different_solutions(&list, &puzzle);
        counts.push(expected);
    }
    for range in [0..1, 1..2, 2..128, 128..LIMIT + 1] {
        assert!(counts.iter().any(|count| range.contains(count)), "{range:?}");
    }
}

#[test]
fn chutes_agree_with_the_search_at_every_vector_level() {
    let (board, control) = (listed(&empty(9), 1).remove(0), Control::default());
    let mut searcher = Searcher::new(board.geometry().rules());
    let mut counts = Vec::new();
    for seed in 0..40 {
        let mut puzzle = with_clues(&board, 25 + seed as usize % 10, seed);
        if seed % 4 == 0 {
            // Blank lines in one band are counted in a single order.
            puzzle = with_clues(&board, 55, seed);
            (0..18 + seed as usize % 8 / 4 * 9).for_each(|cell| puzzle.set(Cell::new(cell), None));
        }
        let givens = puzzle.numbers().try_into().unwrap();
        let visited = searcher.count(puzzle.numbers(), BILLION, Effort::new(&control)).unwrap();
        let chutes = Chutes::new(givens);
        for level in crate::vectors::levels() {
            let sum = (0..chutes.parts()).map(|part| chutes.count(level, part)).sum();
            assert_eq!(Some(sum), visited, "{seed}");
        }
        counts.extend(visited);
    }
    assert!(counts.iter().any(|&count| count > 1_000), "{counts:?}");
}

#[test]
fn a_count_is_the_sum_over_the_digits_of_a_cell_on_any_number_of_threads() {
    let puzzle = with_clues(&listed(&empty(9), 1)[0], 17, 1);
    let blank = puzzle.numbers().iter().position(|&number| number == 0).unwrap();
    let with = |number: u8| {
        let mut numbers = puzzle.numbers().to_vec();
        numbers[blank] = number;
        match counted(&Puzzle::new(puzzle.geometry(), &numbers), BILLION, 1) {
            Count::Exactly(count) => count,
            Count::AtLeast(_) => panic!("too many"),
        }
    };
    let first = listed(&puzzle, 1).remove(0);
    let mut reports = Vec::new();
    let tally = Tally::new((&puzzle).into(), first.numbers(), BILLION);
    let count = tally.finish(3, &Control::default(), |done| reports.push(done));
    assert_eq!(count, Ok(Count::Exactly((1..=9).map(with).sum())));
    assert!(reports.len() > 10 && reports.is_sorted() && reports[reports.len() - 1] > 0.999);
}

#[test]
fn rearranging_halves_never_overstates_a_count() {
    let first = listed(&empty(4), 1).remove(0);
    for limit in (25..400).step_by(3) {
        let tally = Tally::new((&empty(4)).into(), first.numbers(), limit);
        assert_eq!(tally.finish(2, &Control::default(), |_| ()), Ok(Count::up_to(limit, 288)));
    }
}

#[test]
fn a_list_starts_with_what_solving_gives_and_ends_with_a_cancel() {
    let (puzzle, control) = (empty(9), Control::default());
    let mut list = solutions(&puzzle, &control);
    assert_eq!(list.next().unwrap().ok(), prove(&puzzle, &control).unwrap().solution);
    assert!(list.next().unwrap().is_ok());
    control.cancel();
    assert_eq!(list.collect::<Vec<_>>(), [Err(Cancelled)]);
    assert_eq!(count(&puzzle, BILLION, 2, &control), Err(Cancelled));
}
