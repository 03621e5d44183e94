//! A template is a way to put one digit in every house. If each place of a digit is part of one,
//! nothing can be proved from that digit alone, and fish, X-chains and Nishio need not try.

use crate::sudoku::logic::Sheet;
use crate::sudoku::model::{Cells, Digit};

/// The search only saves time, so it gives up after this many tries for each place.
const TRIES: usize = 16;

/// It may be false only because the search gave up.
pub fn cover_every_place<const N: usize>(sheet: &Sheet<N>, digit: Digit) -> bool {
    let places = sheet.places(digit);
    let mut houses = Vec::with_capacity(sheet.geometry.house_count());
    houses.extend(sheet.every_house().map(|house| sheet.places_in(house, digit)));
    houses.retain(|places| !places.is_empty());
    let mut search = Search { sheet, uncovered: places, tries_left: TRIES * places.len() };
    while let Some(start) = search.uncovered.first() {
        if !search.complete(Cells::of(start), places - sheet.peers(start), &houses) {
            return false;
        }
    }
    true
}

struct Search<'a, const N: usize> {
    sheet: &'a Sheet<'a, N>,
    /// The places that are in no template so far.
    uncovered: Cells<N>,
    tries_left: usize,
}

impl<const N: usize> Search<'_, N> {
    /// Adds `free` places to the `chosen` until each of the `houses` has one.
    fn complete(&mut self, chosen: Cells<N>, free: Cells<N>, houses: &[Cells<N>]) -> bool {
        let Some(at) = houses.iter().position(|house| !house.meets(chosen)) else {
            self.uncovered -= chosen;
            return true;
        };
        let options = houses[at] & free;
        for options in [options & self.uncovered, options - self.uncovered] {
            for cell in options.iter() {
                let Some(tries_left) = self.tries_left.checked_sub(1) else { return false };
                self.tries_left = tries_left;
                if self.complete(
                    chosen.with(cell),
                    free - self.sheet.peers(cell),
                    &houses[at + 1..],
                ) {
                    return true;
                }
            }
        }
        false
    }
}
