//! What became of a puzzle in a file, and how many met each end.

use crate::sudoku::model::Puzzles;
use crate::sudoku::solve::Verdict;
use crate::text::{Language, Worded, say};
use std::ops::{AddAssign, Index};

/// A solver's verdict, or one of the two things that need no solver to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Verdict(Verdict),
    /// No solution, because two givens contradict each other.
    Clash,
    /// The reader found it damaged, so no solver saw it.
    Unreadable,
}

impl Outcome {
    /// In the order of summaries.
    pub const ALL: [Self; 7] = [
        Self::Verdict(Verdict::Unique),
        Self::Verdict(Verdict::Multiple),
        Self::Verdict(Verdict::Solved),
        Self::Verdict(Verdict::None),
        Self::Clash,
        Self::Unreadable,
        Self::Verdict(Verdict::Timeout),
    ];

    /// Of the puzzle at `index`, which is looked at only if it has no solution.
    #[inline(always)]
    pub fn of(puzzles: &Puzzles, index: usize, verdict: Verdict) -> Self {
        if verdict == Verdict::None { Self::unsolvable(puzzles, index) } else { verdict.into() }
    }

    #[cold]
    fn unsolvable(puzzles: &Puzzles, index: usize) -> Self {
        puzzles.get(index).clashes().next().map_or(Verdict::None.into(), |_| Self::Clash)
    }

    pub fn has_solution(self) -> bool {
        matches!(self, Self::Verdict(verdict) if verdict.has_solution())
    }

    /// Its place in [`Outcome::ALL`].
    pub fn index(self) -> usize {
        Self::ALL.iter().take_while(|&&other| other != self).count()
    }

    /// The word for it in CSV files and summaries.
    pub fn status(self) -> &'static str {
        match self {
            Self::Verdict(Verdict::Unique) => "unique",
            Self::Verdict(Verdict::Multiple) => "multiple",
            Self::Verdict(Verdict::Solved) => "solved",
            Self::Verdict(Verdict::None) => "none",
            Self::Verdict(Verdict::Timeout) => "timeout",
            Self::Clash => "clash",
            Self::Unreadable => "unreadable",
        }
    }
}

impl From<Verdict> for Outcome {
    fn from(verdict: Verdict) -> Self {
        Self::Verdict(verdict)
    }
}

impl Worded for Outcome {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Verdict(verdict) => verdict.words(language),
            Self::Clash => say!(language, "status-clash"),
            Self::Unreadable => say!(language, "status-unreadable"),
        }
    }
}

/// How many puzzles had each outcome.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts([u64; Outcome::ALL.len()]);

impl Counts {
    pub fn of(outcomes: &[Outcome]) -> Self {
        let mut counts = Self::default();
        for run in outcomes.chunk_by(PartialEq::eq) {
            counts.0[run[0].index()] += run.len() as u64;
        }
        counts
    }

    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn from_fn(count: impl Fn(Outcome) -> u64) -> Self {
        Self(Outcome::ALL.map(count))
    }

    /// The outcomes that some puzzle had, in the order of summaries, and how many had each.
    pub fn met(self) -> impl Iterator<Item = (Outcome, u64)> {
        Outcome::ALL.into_iter().zip(self.0).filter(|&(_, count)| count > 0)
    }
}

impl Index<Outcome> for Counts {
    type Output = u64;

    fn index(&self, outcome: Outcome) -> &u64 {
        &self.0[outcome.index()]
    }
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(total, count)| *total += count);
    }
}
