//! What can be wrong with a board.

use crate::format::read::{Cause, Damage};
use crate::sudoku::Grid;
use crate::sudoku::grid::{CELLS, Clash, column_of, row_of};
use crate::text::numbers::{counted, grouped};
use std::fmt;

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
    Invalid {
        digit: u8,
        cells: Clash,
    },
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
            0 => board
                .clashes()
                .next()
                .map(|cells| Self::Invalid { digit: board.0[usize::from(cells.0)], cells }),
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

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = if self.kind == FaultKind::NoBoard { "puzzle" } else { "board" };
        write!(f, "{noun} {} (line {}): {}", self.board, self.line, self.kind)
    }
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |cell: u8| {
            format!("row {} column {}", row_of(cell.into()) + 1, column_of(cell.into()) + 1)
        };
        match *self {
            Self::Unreadable(damage) => write!(f, "unreadable: {damage}"),
            Self::Missing => write!(f, "missing: no solution is given"),
            Self::Incomplete { blanks } => write!(f, "incomplete: {}", counted(blanks, "blank")),
            Self::Invalid { digit, cells: Clash(a, b) } => {
                write!(f, "invalid: {digit} is at both {} and {}", place(a), place(b))
            }
            Self::Repeat { of } => write!(f, "repeats board {of}"),
            Self::Mismatch { cell, given, found } => {
                write!(f, "does not solve its puzzle: {} is {found}, not {given}", place(cell))
            }
            Self::UnreadablePuzzle(damage) => write!(f, "its puzzle is unreadable: {damage}"),
            Self::NoPuzzle => write!(f, "there is no puzzle for this board"),
            Self::NoBoard => write!(f, "there is no board for this puzzle"),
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
            FaultKind::Invalid { .. } => &mut self.invalid,
            FaultKind::Repeat { .. } => &mut self.repeats,
            FaultKind::Mismatch { .. } => &mut self.mismatched,
            FaultKind::UnreadablePuzzle(_) | FaultKind::NoPuzzle | FaultKind::NoBoard => {
                &mut self.unpaired
            }
        } += 1;
    }

    pub(super) fn named(&self) -> [(u64, &'static str); 7] {
        [
            (self.unreadable, "unreadable"),
            (self.missing, "missing"),
            (self.incomplete, "incomplete"),
            (self.invalid, "invalid"),
            (self.repeats, "repeated"),
            (self.mismatched, "not solving the puzzle"),
            (self.unpaired, "unpaired"),
        ]
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let found = self.named().into_iter().filter(|&(count, _)| count > 0);
        let found: Vec<_> =
            found.map(|(count, name)| format!("{} {name}", grouped(count))).collect();
        f.write_str(&found.join(", "))
    }
}
