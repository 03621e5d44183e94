//! The ways in which different digits make a sum: the arithmetic of a cage.

use super::{Cage, Digit, Digits, LARGEST_CAGED_SIDE, Puzzle};

/// `count` different digits that must add up to `sum`, out of those that are `usable`.
#[derive(Clone, Copy)]
pub struct Combinations {
    pub usable: Digits,
    pub count: usize,
    pub sum: i32,
}

impl Combinations {
    /// What the blanks of a cage must make. `None` if it has no sum.
    pub fn left_in(cage: &Cage, board: &Puzzle) -> Option<Self> {
        let usable = board.geometry().all_digits();
        let whole = Self { usable, count: cage.cells.len(), sum: cage.sum?.into() };
        Some(cage.cells.iter().filter_map(|&cell| board.get(cell)).fold(whole, Self::after))
    }

    /// Whether the sum lies between those of the lowest and of the highest digits.
    pub fn is_in_reach(self) -> bool {
        let (mut rising, mut falling) = (self.usable.bits(), self.usable.bits());
        let (mut least, mut most) = (0, 0);
        for _ in 0..self.count {
            let Some(highest) = falling.checked_ilog2() else { return false };
            least += rising.trailing_zeros() as i32 + 1;
            most += highest as i32 + 1;
            rising &= rising - 1;
            falling ^= 1 << highest;
        }
        (least..=most).contains(&self.sum)
    }

    /// What is left to find once `digit` is chosen.
    pub fn after(self, digit: Digit) -> Self {
        let sum = self.sum - i32::from(digit.number());
        Self { usable: self.usable.without(digit), count: self.count - 1, sum }
    }

    pub fn for_each(self, mut visit: impl FnMut(Digits)) {
        self.extend(Digits::NONE, &mut visit);
    }

    fn extend(mut self, chosen: Digits, visit: &mut impl FnMut(Digits)) {
        if self.count == 1 {
            if let Some(last) = self.usable.with_value(self.sum) {
                visit(chosen | Digits::of(last));
            }
        } else if self.count == 0 {
            if self.sum == 0 {
                visit(chosen);
            }
        } else {
            while self.is_in_reach()
                && let Some(lowest) = self.usable.first()
            {
                self.after(lowest).extend(chosen | Digits::of(lowest), visit);
                self.usable = self.usable.without(lowest);
            }
        }
    }
}

impl Digits {
    /// The digit that has this value, if it is in the set.
    pub fn with_value(self, value: i32) -> Option<Digit> {
        Digit::new(value.try_into().ok()?).filter(|&digit| self.contains(digit))
    }
}

/// What all the ways to fill some cells have in common, and what any of them allows.
pub struct Fit {
    /// For each cell, the digits that some way puts there.
    pub possible: [Digits; LARGEST_CAGED_SIDE],
    /// The digits that every way uses.
    pub certain: Digits,
    /// A measure of the work that it took, the same on every machine.
    pub effort: u64,
}

impl Fit {
    pub const NO_WAY: Self =
        Self { possible: [Digits::NONE; LARGEST_CAGED_SIDE], certain: Digits::ANY, effort: 0 };

    /// Counts one more way: a digit for each cell.
    pub fn add(&mut self, way: &[Digit]) {
        self.certain = self.certain & way.iter().copied().collect();
        for (possible, &digit) in self.possible.iter_mut().zip(way) {
            *possible |= Digits::of(digit);
        }
    }

    /// The ways to make `sum` of different digits, in cells with these `candidates`. Each
    /// combination that can be placed is shown to `accept`, and counts only if it agrees.
    pub fn of_cage(
        candidates: &[Digits],
        sum: i32,
        mut accept: impl FnMut(Digits) -> bool,
    ) -> Self {
        let usable = candidates.iter().fold(Digits::NONE, |all, &digits| all | digits);
        let mut fit = Self::NO_WAY;
        Combinations { usable, count: candidates.len(), sum }.for_each(|digits| {
            fit.effort += 2 * candidates.len() as u64;
            if let Some(seating) = Seating::find(candidates, digits)
                && accept(digits)
            {
                fit.certain = fit.certain & digits;
                seating.add_every_order(&mut fit.possible);
            }
        });
        fit
    }
}

/// One combination, with each of its digits in a cell that can hold it. Trying every order
/// would take for ever in a large cage, so this is a matching, as in Régin's filter for
/// "all different".
struct Seating<'a> {
    candidates: &'a [Digits],
    digits: Digits,
    seated: Digits,
    /// By digit.
    seats: [u8; LARGEST_CAGED_SIDE],
}

impl<'a> Seating<'a> {
    fn find(candidates: &'a [Digits], digits: Digits) -> Option<Self> {
        let mut seating =
            Self { candidates, digits, seated: Digits::NONE, seats: [0; LARGEST_CAGED_SIDE] };
        (0..candidates.len()).all(|cell| seating.fill(cell, &mut { digits })).then_some(seating)
    }

    /// Gives the cell a free digit, or one whose own cell can be given another.
    fn fill(&mut self, cell: usize, untried: &mut Digits) -> bool {
        let options = self.candidates[cell] & *untried;
        *untried -= options;
        let free = (options - self.seated).first();
        let found = free.or_else(|| options.iter().find(|&d| self.fill(self.seat_of(d), untried)));
        let Some(digit) = found else { return false };
        self.seated |= Digits::of(digit);
        self.seats[digit.index()] = cell as u8;
        true
    }

    fn seat_of(&self, digit: Digit) -> usize {
        self.seats[digit.index()].into()
    }

    /// A cell can take another's digit if a ring of such takings ends by taking its own.
    fn add_every_order(&self, possible: &mut [Digits]) {
        let is_proved =
            |(&all, &proved): (&Digits, &Digits)| ((all & self.digits) - proved).is_empty();
        if self.candidates.iter().zip(&*possible).all(is_proved) {
            return;
        }
        // By digit: what its cell can take instead, and the cell of that digit, and so on.
        let mut reach = [Digits::NONE; LARGEST_CAGED_SIDE];
        for digit in self.digits.iter() {
            reach[digit.index()] = self.candidates[self.seat_of(digit)] & self.digits;
        }
        for via in self.digits.iter() {
            for digit in self.digits.iter() {
                if reach[digit.index()].contains(via) {
                    reach[digit.index()] |= reach[via.index()];
                }
            }
        }
        for own in self.digits.iter() {
            let cell = self.seat_of(own);
            let unproved = (self.candidates[cell] & self.digits) - possible[cell];
            possible[cell] |= unproved.iter().filter(|d| reach[d.index()].contains(own)).collect();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    /// Every row of different digits, one from each set.
    fn rows(candidates: &[Digits]) -> Vec<Vec<Digit>> {
        let [earlier @ .., last] = candidates else { return vec![Vec::new()] };
        let longer = |row: Vec<Digit>| {
            let unused = *last - row.iter().copied().collect();
            unused.iter().map(move |digit| [&row[..], &[digit]].concat())
        };
        rows(earlier).into_iter().flat_map(longer).collect()
    }

    proptest! {
        #![proptest_config(crate::random::seeded(500))]

        #[test]
        fn a_fit_is_what_trying_every_order_finds(
            candidates in prop::collection::vec((1..512u32).prop_map(Digits::from_bits), 1..6),
            mean in 3.0..7.0,
        ) {
            let sum = (mean * candidates.len() as f64) as i32;
            let mut expected = Fit::NO_WAY;
            for row in rows(&candidates) {
                if row.iter().map(|digit| i32::from(digit.number())).sum::<i32>() == sum {
                    expected.add(&row);
                }
            }
            let fit = Fit::of_cage(&candidates, sum, |_| true);
            prop_assert_eq!((fit.possible, fit.certain), (expected.possible, expected.certain));
        }
    }
}
