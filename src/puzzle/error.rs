//! The one error type of the module.

use super::english;
use crate::format::read::{Damage, ReadError};
use crate::text::Worded;

/// Why something was not done. It displays as the command line would say it, in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
    line: Option<u64>,
}

/// What sort of thing went wrong. Match on this, since a message's wording may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A size, a rule, a digit or a name makes no sense.
    Invalid,
    /// The file or text cannot be read, or read any further, or does not hold what was asked for.
    Input,
    /// One puzzle of a file or text cannot be read. Those after it still may be.
    Damaged,
    /// The puzzle has no solution, and needs exactly one.
    NoSolution,
    /// The puzzle has several solutions, and needs exactly one.
    SeveralSolutions,
    /// The puzzle needs to be 9×9, with no other rules.
    NotClassic,
    /// An order cannot be met, or its puzzles are so rare that the search gave up.
    NotMade,
}

impl Error {
    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The line at fault in a [damaged](ErrorKind::Damaged) puzzle, from 1.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    pub(super) fn new(kind: ErrorKind, message: String) -> Self {
        Self { kind, message, line: None }
    }

    pub(super) fn invalid(message: String) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    pub(super) fn of_input(error: ReadError) -> Self {
        Self::new(ErrorKind::Input, error.words(english()))
    }

    pub(super) fn of_damage(damage: Damage) -> Self {
        Self { line: Some(damage.line), ..Self::new(ErrorKind::Damaged, damage.words(english())) }
    }
}
