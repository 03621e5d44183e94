//! Pointing and claiming. Where a box and a line cross, a digit that one of them has only there
//! is nowhere else in the other.

use super::Easiest;
use crate::sudoku::logic::sets::{BOXES, cells_in, digit_bit, only_cell, unit_cells, units_around};
use crate::sudoku::logic::{Candidate, Position, Reason, Step, Technique};
use std::ops::Range;

/// In `unit`, every place of `digit` is inside `within`.
#[derive(Clone, Copy)]
struct Lock {
    digit: u8,
    unit: u8,
    within: u8,
}

pub fn locked(position: &Position, units: Range<u8>, technique: Technique, easiest: &mut Easiest) {
    for_each_lock(position, units, |lock @ Lock { digit, unit, within }| {
        let outside = unit_cells(within) & !unit_cells(unit);
        easiest.offer(technique.rating(), || Step {
            removed: position.among(outside, digit_bit(digit)).collect(),
            ..step(position, technique, lock, None)
        });
    });
}

/// The direct form needs no pencil marks: the lock at once leaves a single in another box.
/// Direct claiming is not sought, because its single can always be had by direct pointing.
pub fn direct(position: &Position, easiest: &mut Easiest) {
    let technique = Technique::DirectPointing;
    for_each_lock(position, BOXES, |lock @ Lock { digit, unit, within }| {
        for other in BOXES.filter(|&other| other != unit) {
            if let Some(cell) = only_cell(position.places_in(other, digit) & !unit_cells(within)) {
                easiest.offer(technique.rating(), || Step {
                    placed: Some(Candidate { cell, digit }),
                    ..step(position, technique, lock, Some(other))
                });
            }
        }
    });
}

/// Visits the locks that rule something out.
fn for_each_lock(position: &Position, units: Range<u8>, mut visit: impl FnMut(Lock)) {
    for unit in units {
        for digit in 1..=9 {
            let places = position.places_in(unit, digit);
            let Some(first) = cells_in(places).next() else { continue };
            for within in units_around(first) {
                let wider = position.places_in(within, digit);
                if places & !wider == 0 && places != wider {
                    visit(Lock { digit, unit, within });
                }
            }
        }
    }
}

fn step(position: &Position, technique: Technique, lock: Lock, leaves: Option<u8>) -> Step {
    let Lock { digit, unit, within } = lock;
    Step {
        pattern: position.among(unit_cells(unit), digit_bit(digit)).collect(),
        units: [unit, within].into_iter().chain(leaves).collect(),
        ..Step::new(technique, Reason::Locked { digit, unit, within, leaves })
    }
}
