//! Unique rectangles, unique loops and the bivalue universal grave (BUG).
//!
//! Each is a pattern whose digits could all swap, giving a second solution. The puzzle has only
//! one, so some candidate outside the pattern is true: the puzzle escapes.

use super::Easiest;
use super::table::{Table, picked_cells};
use crate::sudoku::logic::{Escape, Rating, Reason, Sequel, Sheet, Step, Technique, Trap};
use crate::sudoku::model::{Candidate, Cells, Digits, House, Houses};

/// The rating of a loop of ten cells or more.
const LONG_LOOP: Rating = Rating(50);

/// The most cells that form a naked set with the exits. It is all that a house of nine has room
/// for, and keeps the search short in a larger one.
const MOST_PARTNERS: usize = 6;

pub fn loops<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest<N>) {
    let pairs = sheet.pairs();
    // A loop through an earlier pair was found from there.
    let mut earlier = Cells::NONE;
    for start in pairs.iter() {
        let digits = sheet.digits(start);
        let holders = digits.iter().fold(Cells::ANY, |both, digit| both & sheet.places(digit));
        let search = LoopSearch { sheet, digits, pairs, usable: holders - earlier };
        let sides = [sheet.geometry.house_set_of(start), Houses::default()];
        search.grow(Cells::of(start), sides, easiest);
        earlier = earlier.with(start);
    }
}

/// The search for loops on two digits.
struct LoopSearch<'a, const N: usize> {
    sheet: &'a Sheet<'a, N>,
    digits: Digits,
    pairs: Cells<N>,
    usable: Cells<N>,
}

impl<const N: usize> LoopSearch<'_, N> {
    /// Deals cells to two sides until each house has a cell of both sides or of neither. `sides`
    /// holds the houses that each side is in.
    fn grow(&self, cells: Cells<N>, sides: [Houses; 2], easiest: &mut Easiest<N>) {
        let Self { sheet, digits, pairs, usable } = *self;
        let exits = cells - pairs;
        let extras = sheet.digits_among(exits) - digits;
        if (extras.len() > 1 && exits.len() > 2) || easiest.must_stop() {
            return;
        }
        let Some(house) = sides[0].first_difference(sides[1]) else {
            let (technique, rating) = name_of_loop(cells.len());
            let trap = Trap::Loop { cells: cells.iter().collect(), digits };
            let inside = sheet.among(cells, digits).collect();
            return Pattern { sheet, technique, rating, trap, inside, exits, extras }
                .offer(easiest);
        };
        let side = usize::from(sides[0].contains(house));
        for cell in ((usable & sheet.cells_in(house)) - cells).iter() {
            let houses = sheet.geometry.house_set_of(cell);
            if !sides[side].meets(houses) {
                let mut sides = sides;
                sides[side] = sides[side].union(houses);
                self.grow(cells.with(cell), sides, easiest);
            }
        }
    }
}

fn name_of_loop(cells: usize) -> (Technique, Rating) {
    match cells {
        4 => (Technique::UniqueRectangle, Technique::UniqueRectangle.rating()),
        6 => (Technique::UniqueLoop, Technique::UniqueLoop.rating()),
        8 => (Technique::UniqueLoop, Technique::UniqueLoop.rating().plus(1)),
        _ => (Technique::UniqueLoop, LONG_LOOP),
    }
}

/// But for a few extra candidates, every blank has two digits and every digit two places a house.
pub fn grave<const N: usize>(sheet: &Sheet<N>, easiest: &mut Easiest<N>) {
    let exits = sheet.blanks() - sheet.pairs();
    let (mut bare, mut extras) = (sheet.clone(), Digits::NONE);
    for exit in exits.iter() {
        for digit in sheet.digits(exit).iter() {
            let crowded = |&house: &House| sheet.places_in(house, digit).len() > 2;
            if sheet.geometry.houses_of(exit).iter().all(crowded) {
                bare.remove(Candidate { cell: exit, digit });
                extras |= Digits::of(digit);
            }
        }
        if bare.digits(exit).len() != 2 {
            return;
        }
    }
    let is_paired = |house, digit| matches!(bare.places_in(house, digit).len(), 0 | 2);
    if sheet.every_house().all(|house| sheet.geometry.digits().all(|d| is_paired(house, d))) {
        let technique = Technique::Bug;
        let rating = technique.rating().plus(u8::from(exits.len() > 1));
        let inside = bare.all_in(exits).collect();
        Pattern { sheet, technique, rating, trap: Trap::Grave, inside, exits, extras }
            .offer(easiest);
    }
}

/// A trap, and the knowledge that one of the `exits` holds one of the `extras`.
struct Pattern<'a, const N: usize> {
    sheet: &'a Sheet<'a, N>,
    technique: Technique,
    rating: Rating,
    trap: Trap,
    /// The trap's own candidates: at least those in the exits.
    inside: Vec<Candidate>,
    exits: Cells<N>,
    extras: Digits,
}

impl<const N: usize> Pattern<'_, N> {
    /// Tries the four classic types.
    fn offer(&self, easiest: &mut Easiest<N>) {
        let sheet = self.sheet;
        if self.exits.only().is_some() {
            let removed = self.inside_exits();
            return easiest.offer(self.rating, || self.step(removed.collect(), Cells::NONE, None));
        }
        if self.extras.only().is_some() {
            let removed = sheet.among(sheet.common_peers(self.exits), self.extras);
            easiest.offer(self.rating, || self.step(removed.collect(), Cells::NONE, None));
        }
        for house in sheet.every_house().filter(|&h| self.exits.is_within(sheet.cells_in(h))) {
            self.offer_locked_digit(house, easiest);
            self.offer_naked_sets(house, easiest);
        }
    }

    /// If a digit of the trap fits only the two exits, one holds it and the other escapes.
    fn offer_locked_digit(&self, house: House, easiest: &mut Easiest<N>) {
        for digit in (self.sheet.digits_among(self.exits) - self.extras).iter() {
            if self.exits.len() == 2 && self.sheet.places_in(house, digit) == self.exits {
                let removed = self.inside_exits().filter(|other| other.digit != digit);
                let sequel = Some(Sequel::Locked { house, digit });
                let build = || self.step(removed.collect(), Cells::NONE, sequel);
                easiest.offer(self.rating, build);
            }
        }
    }

    /// The exits act as one cell that holds the extras, which can be part of a naked set.
    fn offer_naked_sets(&self, house: House, easiest: &mut Easiest<N>) {
        let sheet = self.sheet;
        let others = (sheet.cells_in(house) & sheet.blanks()) - self.exits;
        let mut table = Table::of_house(sheet, house);
        table.tick_columns(self.extras.bits());
        for size in (1..others.len()).take(MOST_PARTNERS) {
            table.closed_sets(size, size + 1, |picks, digits| {
                let partners = picked_cells(sheet, house, picks);
                if partners.meets(self.exits) {
                    return;
                }
                // Beside a loop, a large naked set is more easily seen as a small hidden one.
                let rest = others.len() - size;
                let extra = if self.trap == Trap::Grave || size <= rest { size } else { rest - 1 };
                let digits = Digits::from_bits(digits);
                let removed = sheet.among(others - partners, digits);
                let set =
                    || Sequel::NakedSet { house, partners: partners.iter().collect(), digits };
                let rating = self.rating.plus(extra as u8);
                easiest.offer(rating, || self.step(removed.collect(), partners, Some(set())));
            });
        }
    }

    fn inside_exits(&self) -> impl Iterator<Item = Candidate> {
        self.inside.iter().copied().filter(|candidate| self.exits.contains(candidate.cell))
    }

    fn step(&self, removed: Vec<Candidate>, partners: Cells<N>, sequel: Option<Sequel>) -> Step {
        let extras = self.sheet.all_in(self.exits).filter(|it| !self.inside.contains(it));
        let escape = Escape { extras: extras.collect(), sequel };
        let around = self.sheet.all_in(self.exits | partners);
        let mut pattern = self.inside.clone();
        pattern.extend(around.filter(|candidate| !self.inside.contains(candidate)));
        pattern.retain(|candidate| !removed.contains(candidate));
        let reason = Reason::Uniqueness { trap: self.trap.clone(), escape };
        Step { removed, pattern, ..Step::new(self.technique, reason) }
    }
}
