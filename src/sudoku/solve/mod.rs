//! The fast solver. It works on sixteen puzzles at a time, one in each lane of a vector.
//!
//! Read [`lanes`] for the layout, then [`kernel`], which calls the rest in order.

// An iterator in place of an index would hide the geometry of the grid.
#![expect(clippy::needless_range_loop)]

mod guess;
mod kernel;
mod lanes;
#[cfg(test)]
pub mod oracle;
mod search;
mod singles;
mod sweep;
mod transpose;

use super::Grid;
use fearless_simd::{Level, dispatch};

/// Enough puzzles to keep the lanes full, and few enough to stay in the cache.
pub const BATCH: usize = 1024;

/// What became of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Unique,
    Multiple,
    /// A solution, whose uniqueness was not checked.
    Solved,
    None,
    /// Two givens contradict each other.
    Clash,
    Unreadable,
    Timeout,
}

impl Status {
    pub const ALL: [Self; 7] = [
        Self::Unique,
        Self::Multiple,
        Self::Solved,
        Self::None,
        Self::Clash,
        Self::Unreadable,
        Self::Timeout,
    ];

    /// The word for it in CSV files and summaries.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::Solved => "solved",
            Self::None => "none",
            Self::Clash => "clash",
            Self::Unreadable => "unreadable",
            Self::Timeout => "timeout",
        }
    }

    pub fn has_solution(self) -> bool {
        matches!(self, Self::Unique | Self::Multiple | Self::Solved)
    }

    /// The verdict of a finished search, which stopped at two solutions if it was to prove
    /// uniqueness and otherwise at one.
    pub fn after_search(puzzle: &Grid, found: u8, prove_unique: bool) -> Self {
        match found {
            0 if puzzle.clashes().next().is_some() => Self::Clash,
            0 => Self::None,
            1 if prove_unique => Self::Unique,
            1 => Self::Solved,
            _ => Self::Multiple,
        }
    }
}

/// The solver with its working memory, which is worth keeping from batch to batch.
pub struct Solver {
    level: Level,
    scratch: kernel::Scratch,
    counts: Vec<u8>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::at(crate::vectors::level())
    }
}

impl Solver {
    fn at(level: Level) -> Self {
        Self { level, scratch: kernel::Scratch::default(), counts: Vec::new() }
    }

    /// Replaces `solutions` and `statuses` by those of `puzzles`. A puzzle with no solution gets
    /// [`Grid::EMPTY`].
    pub fn solve_all(
        &mut self,
        puzzles: &[Grid],
        prove_unique: bool,
        solutions: &mut Vec<Grid>,
        statuses: &mut Vec<Status>,
    ) {
        let Self { level, scratch, counts } = self;
        let limit = 1 + u8::from(prove_unique);
        solutions.resize(puzzles.len(), Grid::EMPTY);
        counts.clear();
        counts.resize(puzzles.len(), 0);
        let mut answers = search::Answers { limit, counts, solutions };
        dispatch!(*level, simd => kernel::solve(simd, scratch, puzzles, &mut answers));
        statuses.clear();
        statuses.extend(puzzles.iter().zip(solutions).zip(counts).map(
            |((puzzle, solution), &mut found)| {
                if found == 0 {
                    *solution = Grid::EMPTY;
                }
                Status::after_search(puzzle, found, prove_unique)
            },
        ));
    }

    /// A batch of one, which leaves fifteen lanes idle.
    pub fn solve(&mut self, puzzle: &Grid, prove_unique: bool) -> (Status, Grid) {
        let (mut solutions, mut statuses) = (Vec::new(), Vec::new());
        self.solve_all(&[*puzzle], prove_unique, &mut solutions, &mut statuses);
        (statuses[0], solutions[0])
    }
}

/// Solves one puzzle and proves whether its solution is unique.
pub fn solve_one(puzzle: &Grid) -> (Status, Grid) {
    Solver::default().solve(puzzle, true)
}

#[cfg(test)]
mod tests {
    use super::oracle::{self, assorted_puzzles, disguised};
    use super::*;
    use crate::random::Random;
    use crate::vectors::levels;

    fn solved(level: Level, puzzles: &[Grid], prove_unique: bool) -> (Vec<Grid>, Vec<Status>) {
        let (mut solutions, mut statuses) = (vec![Grid([1; 81]); 3], vec![Status::Timeout]);
        Solver::at(level).solve_all(puzzles, prove_unique, &mut solutions, &mut statuses);
        (solutions, statuses)
    }

    #[test]
    fn every_kernel_agrees_with_the_oracle() {
        let puzzles = assorted_puzzles(1, 603, 26);
        for prove in [true, false] {
            let expected: Vec<_> = puzzles.iter().map(|p| oracle::status(p, prove)).collect();
            let statuses_met = Status::ALL.iter().filter(|status| expected.contains(status));
            assert_eq!(statuses_met.count(), 3 + usize::from(prove));
            for level in levels() {
                let (solutions, statuses) = solved(level, &puzzles, prove);
                assert_eq!(statuses, expected, "{level:?}");
                for ((puzzle, solution), status) in puzzles.iter().zip(solutions).zip(statuses) {
                    let is_right = match status.has_solution() {
                        true => solution.solves(puzzle),
                        false => solution == Grid::EMPTY,
                    };
                    assert!(is_right, "{level:?} {puzzle}");
                }
            }
        }
    }

    #[test]
    fn the_solution_given_depends_on_the_puzzle_alone() {
        let mut puzzles = [assorted_puzzles(2, 100, 0), assorted_puzzles(3, 300, 20)].concat();
        Random::new(4).shuffle(&mut puzzles);
        let alone: Vec<Grid> = puzzles.iter().map(|puzzle| solve_one(puzzle).1).collect();
        for level in levels() {
            assert_eq!(solved(level, &puzzles, true).0, alone, "{level:?}");
            assert_eq!(solved(level, &puzzles[7..], false).0, alone[7..], "{level:?}");
        }
    }

    #[test]
    fn no_puzzles_give_no_results() {
        assert_eq!(solved(Level::new(), &[], true), (vec![], vec![]));
    }

    #[test]
    fn sparse_impossible_puzzles_get_their_verdict() {
        // In the last box, 1, 2 and 3 have two cells between them. Guessing elsewhere never ends.
        let rows = ["......1..", "......2..", "......3..", ".......1.", ".......2.", ".......3."];
        let puzzle: Grid = format!("{}........4{}", rows.concat(), ".".repeat(18)).parse().unwrap();
        let mut random = Random::new(5);
        let copies: Vec<Grid> = (0..200).map(|_| disguised(&puzzle, &mut random)).collect();
        for level in levels() {
            assert_eq!(solved(level, &copies, true).1, [Status::None; 200]);
        }
    }
}
