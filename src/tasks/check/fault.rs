//! What can be wrong with a board.

use crate::format::boards::Symbol;
use crate::format::read::Damage;
use crate::sudoku::model::Tie;
use crate::text::{Language, Worded, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    /// From 1.
    pub board: u64,
    /// Where the board starts; for [`FaultKind::NoBoard`], where its puzzle does.
    pub line: u64,
    pub kind: FaultKind,
}

/// A row and a column, from 0.
type Place = [usize; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    Unreadable(Damage),
    /// The board's place is kept, but it has no solution in it.
    Missing,
    Incomplete {
        blanks: usize,
    },
    /// Two peers hold the same digit. On a classic board their tie goes without saying.
    Invalid {
        digit: Symbol,
        places: [Place; 2],
        tie: Option<Tie>,
    },
    /// The cage that starts at this place misses its sum.
    WrongSum {
        place: Place,
        found: u16,
        sum: u16,
    },
    /// The same as the earlier board with this number, from 1.
    Repeat {
        of: u64,
    },
    /// A valid board that changes a given of its puzzle.
    Mismatch {
        place: Place,
        given: Symbol,
        found: Symbol,
    },
    /// A valid board of another side than its puzzle.
    OtherSize {
        found: usize,
        side: usize,
    },
    UnreadablePuzzle(Damage),
    /// The file of puzzles has ended.
    NoPuzzle,
    /// The file of boards has ended.
    NoBoard,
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
        let at = |[row, column]: Place| {
            say!(language, "check-place", row = row + 1, column = column + 1)
        };
        match *self {
            Self::Unreadable(damage) => {
                say!(language, "check-unreadable", damage = damage.words(language))
            }
            Self::Missing => say!(language, "check-missing"),
            Self::Incomplete { blanks } => say!(language, "check-incomplete", blanks = blanks),
            Self::Invalid { digit, places, tie } => {
                let (digit, [first, second]) = (digit.to_string(), places.map(at));
                let fault =
                    say!(language, "check-invalid", digit = digit, first = first, second = second);
                let Some(tie) = tie else { return fault };
                say!(language, "fault-with-tie", fault = fault, tie = tie.words(language))
            }
            Self::WrongSum { place, found, sum } => {
                say!(language, "check-wrong-sum", place = at(place), found = found, sum = sum)
            }
            Self::Repeat { of } => say!(language, "check-repeat", of = of.to_string()),
            Self::Mismatch { place, given, found } => {
                let (given, found) = (given.to_string(), found.to_string());
                say!(language, "check-mismatch", place = at(place), found = found, given = given)
            }
            Self::OtherSize { found, side } => {
                say!(language, "check-other-size", found = found, side = side)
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
            FaultKind::Invalid { .. } | FaultKind::WrongSum { .. } => &mut self.invalid,
            FaultKind::Repeat { .. } => &mut self.repeats,
            FaultKind::Mismatch { .. } | FaultKind::OtherSize { .. } => &mut self.mismatched,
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
