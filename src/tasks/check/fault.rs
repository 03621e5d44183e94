//! What can be wrong with a board, a puzzle or a file.

use super::Exhibit;
use super::puzzles::PATIENCE;
use super::queens::Columns;
use super::task::range;
use crate::format::boards::Symbol;
use crate::format::queens::{self, QueensFormat};
use crate::format::read::{Damage, Departure, ListingDamage};
use crate::queens::Square;
use crate::sudoku::logic::Level;
use crate::sudoku::model::Tie;
use crate::text::{Language, Worded, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// From 1, or 0 for a fault of the whole file.
    pub board: u64,
    /// Where the board starts, or 0 for something that the file lacks.
    pub line: u64,
    pub kind: FaultKind,
    /// Whether the number and the line are those of a puzzle.
    pub is_in_puzzle: bool,
    pub exhibit: Option<Exhibit>,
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
    Corner {
        found: u8,
        wanted: u8,
    },

    NoSolution,
    SeveralSolutions,
    /// The solver ran out of time.
    Undecided,
    RepeatedPuzzle {
        of: u64,
    },
    Blanks {
        found: u16,
        wanted: (u16, u16),
    },
    NoBlanks,
    Level {
        found: Level,
        wanted: Level,
    },

    UnreadableQueens(ListingDamage),
    Attack([Square; 2]),
    FewQueens {
        found: usize,
        size: usize,
    },
    /// A solution that the listing lacks.
    Absent {
        columns: Columns,
        size: usize,
    },
    Sum {
        found: u64,
        total: u64,
    },
    NoSum {
        total: u64,
    },

    Count {
        found: u64,
        wanted: u64,
    },
    Layout(Departure),
}

impl Worded for Fault {
    fn words(&self, language: Language) -> String {
        let (number, line) = (self.board.to_string(), self.line.to_string());
        let fault = self.kind.words(language);
        match (self.board, self.line) {
            (0, 0) => fault,
            (0, _) => say!(language, "check-at-line", line = line, fault = fault),
            (_, 0) => say!(language, "check-at-solution", number = number, fault = fault),
            _ if self.is_in_puzzle => {
                say!(language, "check-at-puzzle", number = number, line = line, fault = fault)
            }
            _ => say!(language, "check-at-board", number = number, line = line, fault = fault),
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
            Self::Corner { found, wanted } => {
                say!(language, "check-corner", found = found, wanted = wanted)
            }
            Self::NoSolution => say!(language, "check-no-solution"),
            Self::SeveralSolutions => say!(language, "check-several-solutions"),
            Self::Undecided => {
                say!(language, "check-undecided", time = language.duration(PATIENCE))
            }
            Self::RepeatedPuzzle { of } => {
                say!(language, "check-repeated-puzzle", of = of.to_string())
            }
            Self::Blanks { found, wanted } => {
                say!(language, "check-blanks", found = found, wanted = range(wanted))
            }
            Self::NoBlanks => say!(language, "check-no-blanks"),
            Self::Level { found, wanted } => {
                let [found, wanted] = [found, wanted].map(|it| it.words(language).to_lowercase());
                say!(language, "check-level", found = found, wanted = wanted)
            }
            Self::UnreadableQueens(damage) => {
                say!(language, "check-unreadable", damage = damage.words(language))
            }
            Self::Attack(queens) => {
                let [first, second] = queens.map(|it| at([it.row.into(), it.column.into()]));
                say!(language, "check-attack", first = first, second = second)
            }
            Self::FewQueens { found, size } => {
                say!(language, "check-few-queens", found = found, size = size)
            }
            Self::Absent { columns, size } => {
                let columns = queens::text(&columns[..size], QueensFormat::Columns);
                say!(language, "check-absent", columns = columns.trim_end())
            }
            Self::Sum { found, total } => say!(language, "check-sum", found = found, total = total),
            Self::NoSum { total } => say!(language, "check-no-sum", total = total.to_string()),
            Self::Count { found, wanted } => {
                say!(language, "check-count", found = found, wanted = wanted)
            }
            Self::Layout(departure) => {
                say!(language, "check-layout", departure = departure.words(language))
            }
        }
    }
}
