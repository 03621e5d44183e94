//! Unique rectangles, unique loops and the bivalue universal grave (BUG).
//!
//! Each is a pattern whose digits could all swap, giving a second solution. The puzzle has only
//! one, so some candidate outside the pattern is true: the puzzle escapes.

use super::Easiest;
use crate::sudoku::logic::sets::{
    Cells, Digits, EVERY_DIGIT, cells_in, closed_sets, common_peers, digit_bit, digits_in,
    every_unit, only_cell, only_digit, picked_cells, unit_cells, units_around,
};
use crate::sudoku::logic::{Candidate, Escape, Position, Rating, Reason, Step, Technique, Trap};

/// The rating of a loop of ten cells or more.
const LONG_LOOP: Rating = Rating(50);

pub fn loops(position: &Position, easiest: &mut Easiest) {
    let pairs = position.pairs();
    for start in cells_in(pairs) {
        let digits = position.digits(start);
        let holders = digits_in(digits).fold(!0, |both, digit| both & position.places(digit));
        // A loop through an earlier pair was found from there.
        let usable = holders & !(pairs & ((1 << start) - 1));
        grow(position, digits, usable, 1 << start, [unit_bits(start), 0], easiest);
    }
}

fn unit_bits(cell: u8) -> u32 {
    units_around(cell).iter().fold(0, |bits, unit| bits | 1 << unit)
}

/// Deals cells to two sides until each unit has a cell of both sides or of neither. `sides` holds
/// the units that each side is in.
fn grow(
    position: &Position,
    digits: Digits,
    usable: Cells,
    cells: Cells,
    sides: [u32; 2],
    easiest: &mut Easiest,
) {
    let exits = cells & !position.pairs();
    let extras = position.digits_among(exits) & !digits;
    if exits.count_ones() > 2 && extras.count_ones() > 1 {
        return;
    }
    if sides[0] == sides[1] {
        let (technique, rating) = match cells.count_ones() {
            4 => (Technique::UniqueRectangle, Technique::UniqueRectangle.rating()),
            6 => (Technique::UniqueLoop, Technique::UniqueLoop.rating()),
            8 => (Technique::UniqueLoop, Technique::UniqueLoop.rating().plus(1)),
            _ => (Technique::UniqueLoop, LONG_LOOP),
        };
        let trap = Trap::Loop { cells: cells_in(cells).collect(), digits };
        let inside = position.among(cells, digits).collect();
        return Pattern { position, technique, rating, trap, inside, exits, extras }.offer(easiest);
    }
    let unit = (sides[0] ^ sides[1]).trailing_zeros() as u8;
    let side = usize::from(sides[0] >> unit & 1 == 1);
    for cell in cells_in(usable & unit_cells(unit) & !cells) {
        if sides[side] & unit_bits(cell) == 0 {
            let mut sides = sides;
            sides[side] |= unit_bits(cell);
            grow(position, digits, usable, cells | 1 << cell, sides, easiest);
        }
    }
}

/// But for a few extra candidates, every blank has two digits and every digit two places a unit.
pub fn grave(position: &Position, easiest: &mut Easiest) {
    let exits = position.blanks() & !position.pairs();
    let (mut bare, mut extras) = (position.clone(), 0);
    for exit in cells_in(exits) {
        for candidate @ Candidate { digit, .. } in position.among(1 << exit, EVERY_DIGIT) {
            let crowded = |&unit: &u8| position.places_in(unit, digit).count_ones() > 2;
            if units_around(exit).iter().all(crowded) {
                bare.remove(candidate);
                extras |= digit_bit(digit);
            }
        }
        if bare.digits(exit).count_ones() != 2 {
            return;
        }
    }
    let paired = |unit| (1..=9).all(|d| matches!(bare.places_in(unit, d).count_ones(), 0 | 2));
    if every_unit().all(paired) {
        let technique = Technique::Bug;
        let rating = technique.rating().plus(u8::from(exits.count_ones() > 1));
        let inside = bare.among(exits, EVERY_DIGIT).collect();
        Pattern { position, technique, rating, trap: Trap::Grave, inside, exits, extras }
            .offer(easiest);
    }
}

/// A trap, and the knowledge that one of the `exits` holds one of the `extras`.
struct Pattern<'a> {
    position: &'a Position,
    technique: Technique,
    rating: Rating,
    trap: Trap,
    /// The trap's own candidates: at least those in the exits.
    inside: Vec<Candidate>,
    exits: Cells,
    extras: Digits,
}

impl Pattern<'_> {
    /// Tries the four classic types.
    fn offer(&self, easiest: &mut Easiest) {
        if only_cell(self.exits).is_some() {
            return easiest
                .offer(self.rating, || self.step(self.inside_exits().collect(), 0, None));
        }
        if only_digit(self.extras).is_some() {
            let removed = self.position.among(common_peers(self.exits), self.extras);
            easiest.offer(self.rating, || self.step(removed.collect(), 0, None));
        }
        for unit in every_unit().filter(|&unit| self.exits & !unit_cells(unit) == 0) {
            self.offer_locked_digit(unit, easiest);
            self.offer_naked_sets(unit, easiest);
        }
    }

    /// If a digit of the trap fits only the two exits, one holds it and the other escapes.
    fn offer_locked_digit(&self, unit: u8, easiest: &mut Easiest) {
        for digit in digits_in(self.position.digits_among(self.exits) & !self.extras) {
            if self.exits.count_ones() == 2 && self.position.places_in(unit, digit) == self.exits {
                let removed = self.inside_exits().filter(|other| other.digit != digit);
                easiest.offer(self.rating, || self.step(removed.collect(), 0, Some(digit)));
            }
        }
    }

    /// The exits act as one cell that holds the extras, which can be part of a naked set.
    fn offer_naked_sets(&self, unit: u8, easiest: &mut Easiest) {
        let position = self.position;
        let others = unit_cells(unit) & position.blanks() & !self.exits;
        let masks = position.unit_digits(unit).map(|d| if d == 0 { 0 } else { d | self.extras });
        for size in 1..others.count_ones() {
            closed_sets(&masks, size, size + 1, |picks, digits| {
                let partners = picked_cells(unit, picks);
                if partners & self.exits != 0 {
                    return;
                }
                // Beside a loop, a large naked set is more easily seen as a small hidden one.
                let rest = others.count_ones() - size;
                let extra = if self.trap == Trap::Grave || size <= rest { size } else { rest - 1 };
                let removed = position.among(others & !partners, digits);
                let rating = self.rating.plus(extra as u8);
                easiest.offer(rating, || self.step(removed.collect(), partners, None));
            });
        }
    }

    fn inside_exits(&self) -> impl Iterator<Item = Candidate> {
        self.inside.iter().copied().filter(|candidate| self.exits >> candidate.cell & 1 == 1)
    }

    fn step(&self, removed: Vec<Candidate>, partners: Cells, other_holds: Option<u8>) -> Step {
        let escape = Escape {
            cells: cells_in(self.exits).collect(),
            digits: self.extras,
            partners: cells_in(partners).collect(),
            other_holds,
        };
        let around = self.position.among(self.exits | partners, EVERY_DIGIT);
        let mut pattern = self.inside.clone();
        pattern.extend(around.filter(|candidate| !self.inside.contains(candidate)));
        pattern.retain(|candidate| !removed.contains(candidate));
        let reason = Reason::Uniqueness { trap: self.trap.clone(), escape };
        Step { removed, pattern, ..Step::new(self.technique, reason) }
    }
}
