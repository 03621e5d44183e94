//! Pairs, triples and quads: some cells of a unit and as many digits that belong to each other.

use super::Easiest;
use crate::sudoku::logic::sets::{
    Cells, Digits, EVERY_DIGIT, cells_in, closed_sets, digits_in, every_unit, only_cell,
    picked_cells, transposed, unit_cells,
};
use crate::sudoku::logic::{Candidate, Position, Reason, Step, Technique};

/// Cells that can hold only as many digits use those digits up.
pub fn naked(position: &Position, size: u32, technique: Technique, easiest: &mut Easiest) {
    for unit in every_unit() {
        closed_sets(&position.unit_digits(unit), size, size, |picks, digits| {
            let cells = picked_cells(unit, picks);
            let others = unit_cells(unit) & !cells;
            if position.digits_among(others) & digits != 0 {
                let reason = || Reason::NakedSet { unit, cells: cells_in(cells).collect(), digits };
                easiest.offer(technique.rating(), || Step {
                    removed: position.among(others, digits).collect(),
                    pattern: position.among(cells, digits).collect(),
                    units: vec![unit],
                    ..Step::new(technique, reason())
                });
            }
        });
    }
}

/// Digits that fit only as many cells use those cells up.
pub fn hidden(position: &Position, size: u32, technique: Technique, easiest: &mut Easiest) {
    for_each_hidden(position, size, |set| {
        easiest.offer(technique.rating(), || Step {
            removed: position.among(set.cells, EVERY_DIGIT & !set.digits).collect(),
            ..set.step(position, technique, None)
        });
    });
}

/// A hidden set that at once leaves another digit one place in the unit.
pub fn direct(position: &Position, size: u32, technique: Technique, easiest: &mut Easiest) {
    for_each_hidden(position, size, |set| {
        for digit in digits_in(position.digits_among(set.cells) & !set.digits) {
            if let Some(cell) = only_cell(position.places_in(set.unit, digit) & !set.cells) {
                easiest.offer(technique.rating(), || Step {
                    placed: Some(Candidate { cell, digit }),
                    ..set.step(position, technique, Some(digit))
                });
            }
        }
    });
}

struct HiddenSet {
    unit: u8,
    cells: Cells,
    digits: Digits,
}

/// Visits the hidden sets that rule something out.
fn for_each_hidden(position: &Position, size: u32, mut visit: impl FnMut(HiddenSet)) {
    for unit in every_unit() {
        closed_sets(&transposed(&position.unit_digits(unit)), size, size, |digits, picks| {
            let cells = picked_cells(unit, picks);
            if position.digits_among(cells) != digits {
                visit(HiddenSet { unit, cells, digits });
            }
        });
    }
}

impl HiddenSet {
    fn step(&self, position: &Position, technique: Technique, leaves: Option<u8>) -> Step {
        let Self { unit, cells, digits } = *self;
        let reason = Reason::HiddenSet { unit, cells: cells_in(cells).collect(), digits, leaves };
        Step {
            pattern: position.among(cells, digits).collect(),
            units: vec![unit],
            ..Step::new(technique, reason)
        }
    }
}
