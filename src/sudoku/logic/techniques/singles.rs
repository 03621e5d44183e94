//! Singles: a unit with one blank, a digit with one place, a cell with one digit.

use super::Easiest;
use crate::sudoku::logic::sets::{
    BOXES, LINES, cells_in, every_unit, only_cell, only_digit, unit_cells,
};
use crate::sudoku::logic::{Candidate, Position, Rating, Reason, Step, Technique};
use std::ops::Range;

pub fn full_house(position: &Position, easiest: &mut Easiest) {
    if let Some((unit, found)) = every_unit().find_map(|u| Some((u, last_blank(position, u)?))) {
        offer(Technique::FullHouse, Reason::LastCell { unit }, found, Some(unit), easiest);
    }
}

pub fn hidden(position: &Position, units: Range<u8>, technique: Technique, easiest: &mut Easiest) {
    for unit in units {
        if let Some(found) = (1..=9).find_map(|digit| only_place(position, unit, digit)) {
            let reason = Reason::OnlyPlace { unit, digit: found.digit };
            return offer(technique, reason, found, Some(unit), easiest);
        }
    }
}

pub fn naked(position: &Position, easiest: &mut Easiest) {
    if let Some(found) = cells_in(position.blanks()).find_map(|cell| last_digit(position, cell)) {
        offer(Technique::NakedSingle, Reason::OnlyDigit { cell: found.cell }, found, None, easiest);
    }
}

/// Places every single rated `ceiling` or less, without building steps. A single stays one until
/// it is placed, so the order makes no difference to where this ends.
pub fn fill_singles(position: &mut Position, ceiling: Rating) {
    let allows = |technique: Technique| technique.rating() <= ceiling;
    while !position.is_full() {
        let before = position.blanks();
        if allows(Technique::NakedSingle) {
            fill(position, cells_in(before), last_digit);
        } else {
            fill(position, LINES, last_blank);
        }
        for (units, technique) in
            [(BOXES, Technique::HiddenSingleInBox), (LINES, Technique::HiddenSingleInLine)]
        {
            for digit in 1..=9 {
                if allows(technique) && position.places(digit) != 0 {
                    fill(position, units.clone(), |now, unit| only_place(now, unit, digit));
                }
            }
        }
        if position.blanks() == before {
            break;
        }
    }
}

fn fill(
    position: &mut Position,
    spots: impl Iterator<Item = u8>,
    single: impl Fn(&Position, u8) -> Option<Candidate>,
) {
    for spot in spots {
        if let Some(found) = single(position, spot) {
            position.place(found);
        }
    }
}

fn last_blank(position: &Position, unit: u8) -> Option<Candidate> {
    last_digit(position, only_cell(position.blanks() & unit_cells(unit))?)
}

fn only_place(position: &Position, unit: u8, digit: u8) -> Option<Candidate> {
    only_cell(position.places_in(unit, digit)).map(|cell| Candidate { cell, digit })
}

fn last_digit(position: &Position, cell: u8) -> Option<Candidate> {
    only_digit(position.digits(cell)).map(|digit| Candidate { cell, digit })
}

fn offer(
    technique: Technique,
    reason: Reason,
    found: Candidate,
    unit: Option<u8>,
    easiest: &mut Easiest,
) {
    easiest.offer(technique.rating(), || Step {
        placed: Some(found),
        pattern: vec![found],
        units: unit.into_iter().collect(),
        ..Step::new(technique, reason)
    });
}
