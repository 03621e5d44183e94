//! One step of a solution, as data that can be drawn and worded in any language.

use super::{Proof, Rating, Technique};
use crate::sudoku::model::{Candidate, Cell, Digit, Digits, House, Houses, Position};

/// One deduction. It either places a digit or removes candidates, never both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    pub reason: Reason,
    pub placed: Option<Candidate>,
    pub removed: Vec<Candidate>,
    /// The candidates to highlight. A chain has none, since its proof is drawn instead.
    pub pattern: Vec<Candidate>,
    /// The houses to tint.
    pub houses: Vec<House>,
    /// More cells to tint: a cage, or the cells that some houses leave over.
    pub cells: Vec<Cell>,
    pub proof: Proof,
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
    /// The `seers` are peers of all these places, which are the digit's only ones in the house.
    SeenPlaces { digit: Digit, house: House, places: Vec<Cell>, seers: Vec<Cell> },
    /// Some blanks make a known sum.
    Sum(Sum, Finding),
    /// Some lines and as many regions leave over cells that hold the same digits.
    Leftovers(Leftovers),
    /// These cells of the house can hold only these digits.
    NakedSet { house: House, cells: Vec<Cell>, digits: Digits },
    /// In the house, these digits fit only these cells. In a direct form, that `leaves` another
    /// digit one place.
    HiddenSet { house: House, cells: Vec<Cell>, digits: Digits, leaves: Option<Digit> },
    /// In the `lines`, the digit lies inside as many `crossing` lines.
    Fish { digit: Digit, lines: Vec<House>, crossing: Vec<House> },
    /// The digit's places in some houses form a chain, so one of its ends holds the digit.
    StrongLinks { digit: Digit, links: Vec<StrongLink> },
    /// These cells, with these candidates, share as many digits. Only `digit` might repeat, so
    /// at least one of them holds it.
    Wing { cells: Vec<(Cell, Digits)>, digit: Digit },
    /// The trap would give the puzzle two solutions, so the escape must happen.
    Uniqueness { trap: Trap, escape: Escape },
    /// If `from` is false, a chain makes `to` true. They may be the same.
    Chain { from: Candidate, to: Candidate },
    /// Every choice in the group leads to the same result.
    EveryCase(Group),
    /// The opposite of the result makes some candidate both true and false.
    Contradiction,
    /// No technique applies, and only one of the cell's digits leads to a solution.
    Trial { cell: Cell },
    /// The same, but expert techniques were not sought, because their effort is spent.
    Shortcut { cell: Cell },
}

/// If the digit is not at `from`, it is at its other places in the house.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StrongLink {
    pub house: House,
    pub from: Vec<Cell>,
}

/// The digits of the `added` blanks, less those of the `subtracted`, make the `total`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    pub origin: Origin,
    pub added: Vec<Cell>,
    pub subtracted: Vec<Cell>,
    pub total: i32,
    /// All that the blanks have on the board.
    pub candidates: Vec<Candidate>,
}

/// How a [`Sum`] is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It is what is left of the cage whose first cell is `corner`.
    Cage { corner: Cell, sum: i32 },
    /// It is what their cages and digits leave of these houses' total.
    Houses(Houses),
}

/// What a [`Sum`] shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// It has one blank.
    LastCell,
    /// No way to make it uses the removed candidates. The ways are listed if they are few.
    Ways(Vec<Digits>),
    /// Every way to make it uses this digit.
    Holds(Digit),
    /// The house has this digit only among the sum's blanks, so only the ways that use it count.
    Claimed { house: House, digit: Digit },
}

/// The cells that only the `lines` have hold the same digits as those that only the `regions`
/// have. Either may be `these`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leftovers {
    pub lines: Houses,
    pub regions: Houses,
    pub these: Vec<Cell>,
    pub those: Vec<Cell>,
    pub digit: Digit,
    /// Whether `these` lack a `digit` that `those` have. If not, `those` can take no more of it.
    pub is_lacking: bool,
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

/// How a [`Trap`] is avoided: one of the `extras` is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Escape {
    pub extras: Vec<Candidate>,
    /// With none, the step removes the rivals of the extras.
    pub sequel: Option<Sequel>,
}

/// What an [`Escape`] is combined with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// The house has the digit only in the two cells with extras, so one holds each.
    Locked { house: House, digit: Digit },
    /// The cell that escapes and its `partners` in the house can hold only these digits.
    NakedSet { house: House, partners: Vec<Cell>, digits: Digits },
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
            cells: Vec::new(),
            proof: Proof::default(),
        }
    }
}
