//! Steps through the solutions in lexicographic order, both ways, without storing any.
//!
//! Each row takes the first column that still leaves a completion, so the walk itself never
//! backtracks. The searching is left to [`complete`], which is free to fill lines in any order.

use super::board::{Board, low_bits, ones};
use super::{Problem, Square, complete, min_conflicts, symmetry};
use crate::job::{Cancelled, Control};

type Found = Result<Option<Vec<u8>>, Cancelled>;

pub fn first(problem: &Problem, control: &Control) -> Found {
    // The first of all solutions is the smallest of its class.
    let problem =
        &Problem { unique: problem.unique && !problem.pins.is_empty(), ..problem.clone() };
    Walk { problem, control, forward: true }.nearest(problem.board(), 0, u32::MAX)
}

pub fn last(problem: &Problem, control: &Control) -> Found {
    Walk { problem, control, forward: false }.nearest(problem.board(), 0, u32::MAX)
}

/// The first solution after `from`, which need not be a solution itself.
pub fn next(problem: &Problem, from: &[u8], control: &Control) -> Found {
    Walk { problem, control, forward: true }.step(from)
}

/// The last solution before `from`, which need not be a solution itself.
pub fn previous(problem: &Problem, from: &[u8], control: &Control) -> Found {
    Walk { problem, control, forward: false }.step(from)
}

/// A solution picked by `seed`. Not all are equally likely.
pub fn random(problem: &Problem, seed: u64, control: &Control) -> Found {
    let found = if problem.pins.is_empty() {
        let columns = min_conflicts::solve(problem.size, seed, &control.quiet())?;
        columns.map(|columns| columns.into_iter().map(|column| column as u8).collect())
    } else {
        complete::random(&problem.board(), seed, control)?.map(|full| full.first_columns())
    };
    Ok(if problem.unique { found.and_then(|found| symmetry::images(&found).min()) } else { found })
}

struct Walk<'a> {
    problem: &'a Problem,
    control: &'a Control,
    forward: bool,
}

impl Walk<'_> {
    /// Keeps as many rows of `from` as it can, and moves the queen of the next.
    fn step(&self, from: &[u8]) -> Found {
        let mut board = self.problem.board();
        let mut turnings = Vec::new();
        for (row, &column) in from.iter().enumerate().take(board.size) {
            let column = usize::from(column).min(board.size - 1);
            let beyond = if self.forward { !low_bits(column + 1) } else { low_bits(column) };
            turnings.push((board, row, beyond));
            board = board.with(Square::new(row, column));
        }
        for (board, row, beyond) in turnings.into_iter().rev() {
            if let Some(found) = self.nearest(board, row, beyond)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// The first completion, in the walk's direction, whose queen in `row` is among `columns`.
    /// The rows above have their queens.
    fn nearest(&self, board: Board, row: usize, columns: u32) -> Found {
        if row == board.size {
            return Ok(Some(board.first_columns()));
        }
        let mut columns: Vec<usize> = ones(board.safe[row] & columns).collect();
        if !self.forward {
            columns.reverse();
        }
        for column in columns {
            let board = board.with(Square::new(row, column));
            if complete::exists(&board, self.problem.unique, self.control)? {
                return self.nearest(board, row + 1, u32::MAX);
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::oracle;
    use std::iter::successors;

    #[test]
    fn walking_either_way_meets_every_solution() {
        let control = &Control::default();
        for problem in &oracle::problems(9) {
            let expected = oracle::solutions(problem);
            let start = first(problem, control).unwrap();
            let forward = successors(start, |from| next(problem, from, control).unwrap());
            assert_eq!(forward.collect::<Vec<_>>(), expected, "{problem:?}");
            let end = last(problem, control).unwrap();
            let back = successors(end, |from| previous(problem, from, control).unwrap());
            assert!(back.eq(expected.iter().rev().cloned()), "{problem:?}");
        }
    }

    #[test]
    fn a_step_may_start_from_any_placement() {
        let (problem, control) = (&Problem::plain(5), &Control::default());
        assert_eq!(next(problem, &[2; 5], control), Ok(Some(vec![2, 4, 1, 3, 0])));
        assert_eq!(previous(problem, &[2; 5], control), Ok(Some(vec![2, 0, 3, 1, 4])));
    }

    #[test]
    fn a_random_solution_belongs_to_its_problem() {
        for (seed, problem) in (0..).zip(&oracle::problems(9)) {
            let expected = oracle::solutions(problem);
            match random(problem, seed, &Control::default()).unwrap() {
                Some(found) => assert!(expected.contains(&found), "{problem:?}"),
                None => assert!(expected.is_empty(), "{problem:?}"),
            }
        }
    }

    #[test]
    fn the_last_distinct_solution_of_a_large_board_is_in_reach() {
        let control = &Control::default();
        for size in [23, 24] {
            let problem = &Problem { unique: true, ..Problem::plain(size) };
            let found = last(problem, control).unwrap().unwrap();
            assert!(oracle::is_solution(&found) && oracle::is_smallest(&found));
            assert_eq!(next(problem, &found, control), Ok(None));
        }
    }
}
