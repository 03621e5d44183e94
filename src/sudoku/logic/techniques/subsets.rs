//! Pairs, triples and quads: some cells of a house and as many digits that belong to each other.
//!
//! The other blanks of the house are a set too: hidden beside a naked one, and naked beside a
//! hidden one. The smaller is the easier, and of equals the naked, so only that one is sought.

use super::table::{Table, picked_cells};
use super::{Changed, Easiest};
use crate::sudoku::logic::{Reason, Sheet, Step, Technique};
use crate::sudoku::model::{Candidate, Cells, Digit, Digits, House};

/// Cells that can hold only as many digits use those digits up.
pub fn naked<const N: usize>(
    sheet: &Sheet<N>,
    size: usize,
    technique: Technique,
    easiest: &mut Easiest<N>,
) {
    for house in easiest.changed.each_house(sheet) {
        let table = Table::of_house(sheet, house);
        if table.height() < 2 * size {
            continue;
        }
        table.closed_sets(size, size, |picks, digits| {
            let (cells, digits) = (picked_cells(sheet, house, picks), Digits::from_bits(digits));
            let others = sheet.cells_in(house) - cells;
            if !(sheet.digits_among(others) & digits).is_empty() {
                let reason = || Reason::NakedSet { house, cells: cells.iter().collect(), digits };
                easiest.offer(technique.rating(), || Step {
                    removed: sheet.among(others, digits).collect(),
                    pattern: sheet.among(cells, digits).collect(),
                    houses: vec![house],
                    ..Step::new(technique, reason())
                });
            }
        });
    }
}

/// Digits that fit only as many cells use those cells up.
pub fn hidden<const N: usize>(
    sheet: &Sheet<N>,
    size: usize,
    technique: Technique,
    easiest: &mut Easiest<N>,
) {
    for_each_hidden(sheet, easiest.changed, size, 2 * size + 1, |set| {
        easiest.offer(technique.rating(), || Step {
            removed: sheet.among(set.cells, sheet.geometry.all_digits() - set.digits).collect(),
            ..set.step(sheet, technique, None)
        });
    });
}

/// A hidden set that at once leaves another digit one place in the house.
pub fn direct<const N: usize>(
    sheet: &Sheet<N>,
    size: usize,
    technique: Technique,
    easiest: &mut Easiest<N>,
) {
    for_each_hidden(sheet, easiest.changed, size, size + 1, |set| {
        for digit in (sheet.digits_among(set.cells) - set.digits).iter() {
            if let Some(cell) = (sheet.places_in(set.house, digit) - set.cells).only() {
                easiest.offer(technique.rating(), || Step {
                    placed: Some(Candidate { cell, digit }),
                    ..set.step(sheet, technique, Some(digit))
                });
            }
        }
    });
}

struct HiddenSet<const N: usize> {
    house: House,
    cells: Cells<N>,
    digits: Digits,
}

/// Visits the hidden sets that rule something out, in the houses that have enough blanks.
fn for_each_hidden<const N: usize>(
    sheet: &Sheet<N>,
    changed: Changed<N>,
    size: usize,
    fewest_blanks: usize,
    mut visit: impl FnMut(HiddenSet<N>),
) {
    for house in changed.each_house(sheet) {
        let by_cell = Table::of_house(sheet, house);
        if by_cell.height() < fewest_blanks {
            continue;
        }
        by_cell.transposed(size).closed_sets(size, size, |digits, picks| {
            let (cells, digits) = (picked_cells(sheet, house, picks), Digits::from_bits(digits));
            if sheet.digits_among(cells) != digits {
                visit(HiddenSet { house, cells, digits });
            }
        });
    }
}

impl<const N: usize> HiddenSet<N> {
    fn step(&self, sheet: &Sheet<N>, technique: Technique, leaves: Option<Digit>) -> Step {
        let Self { house, cells, digits } = *self;
        let reason = Reason::HiddenSet { house, cells: cells.iter().collect(), digits, leaves };
        Step {
            pattern: sheet.among(cells, digits).collect(),
            houses: vec![house],
            ..Step::new(technique, reason)
        }
    }
}
