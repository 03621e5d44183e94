//! What solving finds out.

use crate::sudoku::model::Puzzle;

/// How many solutions a puzzle has, as far as a search went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    None,
    Unique,
    Multiple,
    /// At least one: the search was not to look for a second, or cannot.
    Solved,
    /// Unknown: the method gave up.
    Timeout,
}

impl Verdict {
    /// The verdict of a finished search, which was to stop at its `limit`-th solution.
    pub(in crate::sudoku) fn after_search(found: u8, limit: u8) -> Self {
        match found {
            0 => Self::None,
            1 if limit > 1 => Self::Unique,
            1 => Self::Solved,
            _ => Self::Multiple,
        }
    }

    pub fn has_solution(self) -> bool {
        matches!(self, Self::Unique | Self::Multiple | Self::Solved)
    }
}

/// What solving one puzzle gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub verdict: Verdict,
    /// The first that was found.
    pub solution: Option<Puzzle>,
    /// Zero for a method that has none.
    pub steps: u64,
}

impl Answer {
    /// The solution, if it is proved to be the only one.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn unique(self) -> Option<Puzzle> {
        self.solution.filter(|_| self.verdict == Verdict::Unique)
    }
}

/// What solving a batch gave.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdicts {
    /// In the order of the puzzles.
    pub each: Vec<Verdict>,
    /// For all the puzzles together.
    pub steps: u64,
}
