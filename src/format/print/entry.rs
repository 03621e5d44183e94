//! One puzzle to print.

use super::setup::Part;
use crate::sudoku::logic::Level;
use crate::sudoku::model::{Genre, Puzzle};
use crate::text::{Language, Worded, say};

/// One without exactly one solution keeps its place, and says so.
#[derive(Clone, Debug)]
pub struct Entry {
    /// `None` if it could not be read.
    pub puzzle: Option<Puzzle>,
    pub solution: Option<Puzzle>,
    /// Only with exactly one solution.
    pub level: Option<Level>,
}

impl Entry {
    /// One that could not be read takes the room of a classic one.
    pub fn genre(&self) -> Genre {
        self.puzzle.as_ref().map_or(Genre::CLASSIC, |puzzle| puzzle.geometry().rules().genre())
    }

    /// What its caption says after the number.
    pub(super) fn note(&self, part: Part, text: Language) -> String {
        match (self.level, &self.solution, &self.puzzle) {
            (Some(level), ..) => level.words(text).to_lowercase(),
            (None, Some(_), _) if part == Part::Answers => say!(text, "print-one-of-several"),
            (None, Some(_), _) => say!(text, "print-several-solutions"),
            (None, None, Some(_)) => say!(text, "print-no-solution"),
            (None, None, None) => say!(text, "print-unreadable"),
        }
    }
}
