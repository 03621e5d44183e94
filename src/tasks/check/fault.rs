//! What can be wrong with a board.

use crate::format::read::{Cause, Damage};
use crate::sudoku::Grid;
use crate::sudoku::grid::{CELLS, column_of, row_of};
use crate::sudoku::model::{Clash, Puzzle};
use crate::text::{Language, Worded, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    /// From 1.
    pub board: u64,
    /// Where the board starts; for [`FaultKind::NoBoard`], where its puzzle does.
    pub line: u64,
    pub kind: FaultKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    Unreadable(Damage),
    /// The board's place is kept, but it has no solution in it.
    Missing,
    Incomplete {
        blanks: u8,
    },
    Invalid(Clash),
    /// The same as the earlier board with this number, from 1.
    Repeat {
        of: u64,
    },
    /// A valid board that changes a given of its puzzle.
    Mismatch {
        cell: u8,
        given: u8,
        found: u8,
    },
    UnreadablePuzzle(Damage),
    /// The file of puzzles has ended.
    NoPuzzle,
    /// The file of boards has ended.
    NoBoard,
}

impl FaultKind {
    /// What keeps this from being a complete, valid board.
    pub(super) fn of_board(board: Result<&Grid, Damage>) -> Option<Self> {
        let board = match board {
            Ok(board) if board.is_solved() => return None,
            Ok(board) => board,
            Err(Damage { cause: Cause::Missing, .. }) => return Some(Self::Missing),
            Err(damage) => return Some(Self::Unreadable(damage)),
        };
        match CELLS - board.clues() {
            0 => Puzzle::from(*board).clashes().next().map(Self::Invalid),
            blanks => Some(Self::Incomplete { blanks: blanks as u8 }),
        }
    }

    /// What keeps a valid board from being a solution of `puzzle`.
    pub(super) fn of_solution(board: &Grid, puzzle: Option<Result<&Grid, Damage>>) -> Option<Self> {
        match puzzle {
            None => Some(Self::NoPuzzle),
            Some(Err(damage)) => Some(Self::UnreadablePuzzle(damage)),
            Some(Ok(puzzle)) => (0..CELLS).find_map(|cell| {
                let (given, found) = (puzzle.0[cell], board.0[cell]);
                let is_changed = (given != 0) & (given != found);
                is_changed.then_some(Self::Mismatch { cell: cell as u8, given, found })
            }),
        }
    }
}

impl Worded for Fault {
    fn words(&self, language: Language) -> String {
        let (number, line) = (self.board.to_string(), self.line.to_string());
        let fault = self.kind.words(language);
        if self.kind == FaultKind::NoBoard {
            say!(language, "check-at-puzzle", number = number, line = line, fault = fault)
        } else {
            say!(language, "check-at-board", number = number, line = line, fault = fault)
        }
    }
}

impl Worded for FaultKind {
    fn words(&self, language: Language) -> String {
        let place = |cell: u8| {
            let (row, column) = (row_of(cell.into()) + 1, column_of(cell.into()) + 1);
            say!(language, "check-place", row = row, column = column)
        };
        match *self {
            Self::Unreadable(damage) => {
                say!(language, "check-unreadable", damage = damage.words(language))
            }
            Self::Missing => say!(language, "check-missing"),
            Self::Incomplete { blanks } => say!(language, "check-incomplete", blanks = blanks),
            Self::Invalid(Clash { digit, cells }) => {
                let [a, b] = cells.map(|cell| cell.index() as u8);
                say!(language, "check-invalid", digit = digit, first = place(a), second = place(b))
            }
            Self::Repeat { of } => say!(language, "check-repeat", of = of.to_string()),
            Self::Mismatch { cell, given, found } => {
                say!(language, "check-mismatch", place = place(cell), found = found, given = given)
            }
            Self::UnreadablePuzzle(damage) => {
                say!(language, "check-unreadable-puzzle", damage = damage.words(language))
            }
            Self::NoPuzzle => say!(language, "check-no-puzzle"),
            Self::NoBoard => say!(language, "check-no-board"),
        }
    }
}

/// How many faults there are of each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub unreadable: u64,
    pub missing: u64,
    pub incomplete: u64,
    pub invalid: u64,
    pub repeats: u64,
    pub mismatched: u64,
    /// Boards without a readable puzzle, and puzzles without a board.
    pub unpaired: u64,
}

impl Counts {
    pub(super) fn add(&mut self, kind: FaultKind) {
        *match kind {
            FaultKind::Unreadable(_) => &mut self.unreadable,
            FaultKind::Missing => &mut self.missing,
            FaultKind::Incomplete { .. } => &mut self.incomplete,
            FaultKind::Invalid(_) => &mut self.invalid,
            FaultKind::Repeat { .. } => &mut self.repeats,
            FaultKind::Mismatch { .. } => &mut self.mismatched,
            FaultKind::UnreadablePuzzle(_) | FaultKind::NoPuzzle | FaultKind::NoBoard => {
                &mut self.unpaired
            }
        } += 1;
    }

    pub(super) fn total(&self) -> u64 {
        let Self { unreadable, missing, incomplete, invalid, repeats, mismatched, unpaired } = self;
        unreadable + missing + incomplete + invalid + repeats + mismatched + unpaired
    }

    /// The name and the number of each kind of fault that was found.
    pub fn named(&self, language: Language) -> Vec<(String, u64)> {
        let mut kinds = vec![
            (say!(language, "check-kind-unreadable"), self.unreadable),
            (say!(language, "check-kind-missing"), self.missing),
            (say!(language, "check-kind-incomplete"), self.incomplete),
            (say!(language, "check-kind-invalid"), self.invalid),
            (say!(language, "check-kind-repeated"), self.repeats),
            (say!(language, "check-kind-mismatched"), self.mismatched),
            (say!(language, "check-kind-unpaired"), self.unpaired),
        ];
        kinds.retain(|&(_, count)| count > 0);
        kinds
    }
}

impl Worded for Counts {
    fn words(&self, language: Language) -> String {
        language.tally(self.named(language))
    }
}
