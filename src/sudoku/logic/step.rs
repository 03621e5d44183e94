//! One step of a solution, as data that can be drawn and worded in any language.

use super::{Rating, Technique};
use crate::sudoku::model::{Candidate, Cell, Digit, Digits, House, Position};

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
    /// The houses to tint.
    pub houses: Vec<House>,
    /// A chain's arrows, from cause to effect.
    pub links: Vec<(Candidate, Candidate)>,
}

/// Why a step holds: the first half of its sentence. What it places or removes is the second.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The house has one blank left.
    LastCell { house: House },
    /// The digit has one place left in the house.
    OnlyPlace { house: House, digit: Digit },
    /// The cell has one candidate left.
    OnlyDigit { cell: Cell },
    /// In `house`, the digit lies inside `within`. In a direct form, that `leaves` it one place in
    /// a third house.
    Locked { digit: Digit, house: House, within: House, leaves: Option<House> },
    /// These cells of the house can hold only these digits.
    NakedSet { house: House, cells: Vec<Cell>, digits: Digits },
    /// In the house, these digits fit only these cells. In a direct form, that `leaves` another
    /// digit one place.
    HiddenSet { house: House, cells: Vec<Cell>, digits: Digits, leaves: Option<Digit> },
    /// In the `lines`, the digit lies inside as many `crossing` lines.
    Fish { digit: Digit, lines: Vec<House>, crossing: Vec<House> },
    /// The digit's places in these houses form a chain, so one of its `ends` holds the digit.
    StrongLinks { digit: Digit, houses: Vec<House>, ends: Vec<Cell> },
    /// The cells share as many digits, and only `digit` might repeat, so one of them holds it.
    Wing { cells: Vec<Cell>, digits: Digits, digit: Digit },
    /// The trap would give the puzzle two solutions, so the escape must happen.
    Uniqueness { trap: Trap, escape: Escape },
    /// If `from` is false, a chain through these cells makes `to` true. They may be the same.
    Chain { from: Candidate, through: Vec<Cell>, to: Candidate },
    /// Every choice in the group leads to the same result.
    EveryCase(Group),
    /// Taking `assumed` as true (`holds`) or false makes `clash` both true and false.
    Contradiction { assumed: Candidate, holds: bool, clash: Candidate },
    /// No technique applies, and only one of the cell's digits leads to a solution.
    Trial { cell: Cell },
}

/// Candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// The digits of a cell.
    Cell(Cell),
    /// The places of a digit in a house.
    House { house: House, digit: Digit },
}

/// A pattern that no puzzle with one solution can end in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trap {
    /// These cells hold only these two digits, which could then swap.
    Loop { cells: Vec<Cell>, digits: Digits },
    /// Every blank has two candidates, and every digit two places in each house.
    Grave,
}

/// How a [`Trap`] is avoided: one of `cells` holds one of `digits`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Escape {
    pub cells: Vec<Cell>,
    pub digits: Digits,
    /// Other cells that form a naked set with whichever cell escapes.
    pub partners: Vec<Cell>,
    /// A digit that the cell which does not escape must hold.
    pub other_holds: Option<Digit>,
}

impl Step {
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn apply_to(&self, position: &mut Position) {
        self.removed.iter().for_each(|&candidate| position.remove(candidate));
        if let Some(candidate) = self.placed {
            position.place(candidate);
        }
    }

    /// A step at its technique's lowest rating, with nothing filled in yet.
    pub(super) fn new(technique: Technique, reason: Reason) -> Self {
        Self {
            technique,
            rating: technique.rating(),
            reason,
            placed: None,
            removed: Vec::new(),
            pattern: Vec::new(),
            houses: Vec::new(),
            links: Vec::new(),
        }
    }
}
