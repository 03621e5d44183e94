use super::*;
use crate::random::Random;
use crate::sudoku::Grid;
use crate::sudoku::model::{assorted, samples};
use crate::sudoku::solve::oracle::{self, assorted_puzzles};
use std::time::Duration;

fn with_steps() -> impl Iterator<Item = Method> {
    Method::ALL.into_iter().filter(|method| method.has_steps())
}

fn attempted(puzzle: &Puzzle, method: Method, prove_unique: bool, limit_ms: u64) -> Answer {
    let time_limit = Duration::from_millis(limit_ms);
    let approach = Approach { method, prove_unique, time_limit, seed: 1 };
    let answer = attempt(puzzle, &approach, &Control::default()).unwrap();
    let is_solved = answer.solution.as_ref().is_some_and(|found| found.solves(puzzle));
    assert_eq!(is_solved, answer.verdict.has_solution(), "{method:?} {puzzle:?}");
    answer
}

/// Classic puzzles, and some of each other size and kind of rule.
fn puzzles(seed: u64, count: u64, least_clues: usize) -> Vec<Puzzle> {
    let classic = assorted_puzzles(seed, count, least_clues);
    let mut puzzles: Vec<Puzzle> = classic.into_iter().map(Puzzle::from).collect();
    for geometry in samples::geometries() {
        puzzles.extend((0..count / 10).map(|seed| samples::puzzle(&geometry, seed, 0.5)));
    }
    puzzles.extend((0..count).map(|number| under_random_rules(seed * 1_000 + number)));
    puzzles
}

/// Part of a small board. Every third seed changes a given, which usually leaves no solution.
fn under_random_rules(seed: u64) -> Puzzle {
    let (mut puzzle, mut random) = (assorted::board(seed, 6), Random::new(seed));
    let (geometry, blank_share) = (puzzle.geometry().clone(), 0.6 + 0.3 * random.fraction());
    for cell in geometry.cells().filter(|_| random.fraction() < blank_share) {
        puzzle.set(cell, None);
    }
    if seed.is_multiple_of(3) {
        puzzle.set(geometry.cell(0, 0), geometry.digits().nth(random.below(geometry.side())));
    }
    puzzle
}

fn breaks_no_rule(puzzle: &Puzzle) -> bool {
    puzzle.clashes().next().is_none() && puzzle.broken_cages().next().is_none()
}

/// No clash, but the last cell of the first row can hold nothing.
fn impossible() -> Puzzle {
    format!("12345678.........9{}", ".".repeat(63)).parse::<Grid>().unwrap().into()
}

#[test]
fn exact_methods_agree_with_the_oracle() {
    for puzzle in puzzles(1, 120, 32) {
        for prove in [true, false] {
            let expected = oracle::verdict(&puzzle, prove);
            for method in with_steps().filter(|method| method.can_prove_uniqueness()) {
                let verdict = attempted(&puzzle, method, prove, 60_000).verdict;
                assert_eq!(verdict, expected, "{method:?} {puzzle:?}");
            }
        }
    }
}

#[test]
fn annealing_claims_only_a_checked_solution() {
    for puzzle in puzzles(2, 40, 36) {
        let (expected, limit) = match oracle::verdict(&puzzle, false) {
            Verdict::None if breaks_no_rule(&puzzle) => (Verdict::Timeout, 5),
            verdict => (verdict, 60_000),
        };
        assert_eq!(attempted(&puzzle, Method::Anneal, true, limit).verdict, expected, "{puzzle:?}");
    }
    assert_eq!(attempted(&impossible(), Method::Anneal, true, 5).verdict, Verdict::Timeout);
}

#[test]
fn a_cancel_ends_an_attempt_that_has_no_end() {
    let control = Control::default();
    control.cancel();
    let approach = Approach { method: Method::Anneal, ..Approach::PROOF };
    assert_eq!(attempt(&impossible(), &approach, &control), Err(Cancelled));
}

#[test]
fn the_steps_replay_to_the_solution() {
    for puzzle in puzzles(3, 30, 34) {
        if !oracle::verdict(&puzzle, false).has_solution() {
            continue;
        }
        for method in with_steps() {
            let (mut board, mut last) = (puzzle.clone(), None);
            watch(method, &puzzle, 1, |Report { step, .. }| {
                match step {
                    Step::Guess { cell, digit, .. } | Step::Deduce { cell, digit, .. } => {
                        assert_eq!(board.get(cell), None);
                        board.set(cell, Some(digit));
                    }
                    Step::Undo { cell } => {
                        assert_ne!(board.get(cell), None);
                        board.set(cell, None);
                    }
                    Step::Swap { a, b, .. } => board.swap(a, b),
                    Step::DeadEnd(_) | Step::Reheat | Step::Solved => {}
                }
                last = Some(step);
                ControlFlow::Continue(())
            });
            assert_eq!(last, Some(Step::Solved));
            assert_eq!(Some(board), attempted(&puzzle, method, false, 60_000).solution);
        }
    }
}

#[test]
fn cell_by_cell_finds_the_smallest_solution() {
    let solution = attempted(&Grid::EMPTY.into(), Method::Cells, false, 60_000).solution.unwrap();
    let digits: String = solution.numbers().iter().map(u8::to_string).collect();
    let smallest =
        "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
    assert_eq!(digits, smallest);
}

/// Steps are what people compare, so a change to what is reported must not change their number.
#[test]
fn the_step_counts_stay_as_they_were() {
    let medium = include_str!("../../../tests/fixtures/pinned-0.1.0/inputs/medium.txt");
    let hard = include_str!("../../../tests/fixtures/pinned-0.1.0/inputs/hard.txt");
    let expert = include_str!("../../../tests/fixtures/pinned-0.1.0/inputs/expert.txt");
    for (method, file, count, expected) in [
        (Method::Backtrack, hard, 20, 3_013_186),
        (Method::Propagate, expert, 20, 4_521),
        (Method::Cover, expert, 20, 4_287),
        (Method::Anneal, medium, 3, 20_312),
    ] {
        let puzzles = file.lines().take(count).map(|line| line.parse::<Grid>().unwrap().into());
        let steps: u64 = puzzles.map(|it| attempted(&it, method, true, 600_000).steps).sum();
        assert_eq!(steps, expected, "{method:?}");
    }
}

#[test]
fn no_step_follows_a_break() {
    for method in with_steps() {
        let mut steps = 0;
        watch(method, &Grid::EMPTY.into(), 1, |_| {
            steps += 1;
            if steps < 50 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        assert_eq!(steps, 50);
    }
}
