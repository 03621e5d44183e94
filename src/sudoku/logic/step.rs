//! One step of a solution, as data that can be drawn and worded in any language.
//!
//! Cells are 0 to 80, units index [`UNITS`](crate::sudoku::grid::UNITS), and a set of digits has
//! bit `digit - 1` for each.

use super::{Rating, Technique};

/// A digit that a cell might hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub cell: u8,
    pub digit: u8,
}

/// One deduction. It either places a digit or removes candidates, never both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    pub reason: Reason,
    pub placed: Option<Candidate>,
    pub removed: Vec<Candidate>,
    /// The candidates to highlight.
    pub pattern: Vec<Candidate>,
    /// The units to tint.
    pub units: Vec<u8>,
    /// A chain's arrows, from cause to effect.
    pub links: Vec<(Candidate, Candidate)>,
}

/// Why a step holds: the first half of its sentence. What it places or removes is the second.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The unit has one blank left.
    LastCell { unit: u8 },
    /// The digit has one place left in the unit.
    OnlyPlace { unit: u8, digit: u8 },
    /// The cell has one candidate left.
    OnlyDigit { cell: u8 },
    /// In `unit`, the digit lies inside `within`. In a direct form, that `leaves` it one place in
    /// a third unit.
    Locked { digit: u8, unit: u8, within: u8, leaves: Option<u8> },
    /// These cells of the unit can hold only these digits.
    NakedSet { unit: u8, cells: Vec<u8>, digits: u16 },
    /// In the unit, these digits fit only these cells. In a direct form, that `leaves` another
    /// digit one place.
    HiddenSet { unit: u8, cells: Vec<u8>, digits: u16, leaves: Option<u8> },
    /// In the `lines`, the digit lies inside as many `crossing` lines.
    Fish { digit: u8, lines: Vec<u8>, crossing: Vec<u8> },
    /// The digit's places in these units form a chain, so one of its `ends` holds the digit.
    StrongLinks { digit: u8, units: Vec<u8>, ends: Vec<u8> },
    /// The cells share as many digits, and only `digit` might repeat, so one of them holds it.
    Wing { cells: Vec<u8>, digits: u16, digit: u8 },
    /// The trap would give the puzzle two solutions, so the escape must happen.
    Uniqueness { trap: Trap, escape: Escape },
    /// If `from` is false, a chain through these cells makes `to` true. They may be the same.
    Chain { from: Candidate, through: Vec<u8>, to: Candidate },
    /// Every choice in the group leads to the same result.
    EveryCase(Group),
    /// Taking `assumed` as true (`holds`) or false makes `clash` both true and false.
    Contradiction { assumed: Candidate, holds: bool, clash: Candidate },
    /// No technique applies, and only one of the cell's digits leads to a solution.
    Trial { cell: u8 },
}

/// Candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// The digits of a cell.
    Cell(u8),
    /// The places of a digit in a unit.
    Unit { unit: u8, digit: u8 },
}

/// A pattern that no puzzle with one solution can end in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trap {
    /// These cells hold only these two digits, which could then swap.
    Loop { cells: Vec<u8>, digits: u16 },
    /// Every blank has two candidates, and every digit two places in each unit.
    Grave,
}

/// How a [`Trap`] is avoided: one of `cells` holds one of `digits`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Escape {
    pub cells: Vec<u8>,
    pub digits: u16,
    /// Other cells that form a naked set with whichever cell escapes.
    pub partners: Vec<u8>,
    /// A digit that the cell which does not escape must hold.
    pub other_holds: Option<u8>,
}

impl Step {
    /// A step at its technique's lowest rating, with nothing filled in yet.
    pub(super) fn new(technique: Technique, reason: Reason) -> Self {
        Self {
            technique,
            rating: technique.rating(),
            reason,
            placed: None,
            removed: Vec::new(),
            pattern: Vec::new(),
            units: Vec::new(),
            links: Vec::new(),
        }
    }
}
