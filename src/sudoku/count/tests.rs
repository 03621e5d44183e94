use super::*;
use crate::random::Random;
use crate::sudoku::model::{Cell, Geometry, assorted, samples};
use crate::sudoku::solve::oracle;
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
    for side in [9, 16] {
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
fn a_list_starts_with_what_solving_gives_and_ends_with_a_cancel() {
    let (puzzle, control) = (empty(9), Control::default());
    let mut list = solutions(&puzzle, &control);
    assert_eq!(list.next().unwrap().ok(), prove(&puzzle, &control).unwrap().solution);
    assert!(list.next().unwrap().is_ok());
    control.cancel();
    assert_eq!(list.collect::<Vec<_>>(), [Err(Cancelled)]);
    assert_eq!(count(&puzzle, BILLION, 2, &control), Err(Cancelled));
}
