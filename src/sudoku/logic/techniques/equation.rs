//! A few cells that make a total, each added or subtracted. Unlike those of a cage, they may
//! repeat a digit where they are not peers, so there are no combinations to go through.

use crate::sudoku::model::{Digit, Digits, Fit};

const MOST_TERMS: usize = 5;

/// One cell of an equation.
#[derive(Clone, Copy, Default)]
pub struct Term {
    pub digits: Digits,
    pub is_added: bool,
    /// A bit for each term that must differ from this one.
    pub rivals: u8,
}

#[derive(Clone, Copy)]
pub struct Equation {
    terms: [Term; MOST_TERMS],
    count: usize,
    total: i32,
}

impl Term {
    fn value(self, digit: Digit) -> i32 {
        let number = i32::from(digit.number());
        if self.is_added { number } else { -number }
    }

    /// The least and the most that it can bring to the total. `None` if it has no digit.
    fn bounds(self) -> Option<(i32, i32)> {
        let highest = Digit::from_index(self.digits.bits().checked_ilog2()? as usize);
        let (one, other) = (self.value(self.digits.first()?), self.value(highest));
        Some((one.min(other), one.max(other)))
    }
}

impl Equation {
    pub fn new(terms: impl Iterator<Item = Term>, total: i32) -> Self {
        let mut equation = Self { terms: [Term::default(); MOST_TERMS], count: 0, total };
        for term in terms {
            equation.terms[equation.count] = term;
            equation.count += 1;
        }
        equation
    }

    /// There can be thousands of ways, but few are needed: one for each candidate that none has
    /// used yet, and one without each digit that all have used.
    pub fn fit(self) -> Fit {
        let mut fit = Fit::NO_WAY;
        for index in 0..self.count {
            for digit in self.terms[index].digits.iter() {
                if !fit.possible[index].contains(digit) {
                    let mut with_it = self;
                    with_it.terms[index].digits = Digits::of(digit);
                    with_it.add_a_way(&mut fit);
                }
            }
        }
        let usable = self.terms.iter().fold(Digits::NONE, |all, term| all | term.digits);
        for digit in usable.iter() {
            if fit.certain.contains(digit) {
                let mut without_it = self;
                without_it.terms.iter_mut().for_each(|term| term.digits -= Digits::of(digit));
                without_it.add_a_way(&mut fit);
            }
        }
        fit
    }

    fn add_a_way(self, fit: &mut Fit) {
        let mut way = [Digit::from_index(0); MOST_TERMS];
        if self.complete(0, &mut way, &mut fit.effort) {
            fit.add(&way[..self.count]);
        }
    }

    /// Chooses digits for the terms from `next` on, whose total is `self.total`.
    fn complete(self, next: usize, way: &mut [Digit], effort: &mut u64) -> bool {
        let [term, ref later @ ..] = self.terms[next..self.count] else { return self.total == 0 };
        *effort += 1;
        let (mut least, mut most) = (0, 0);
        for term in later {
            let Some((low, high)) = term.bounds() else { return false };
            least += low;
            most += high;
        }
        let is_in_reach =
            |&digit: &Digit| (least..=most).contains(&(self.total - term.value(digit)));
        for digit in term.digits.iter().filter(is_in_reach) {
            let mut rest = self;
            rest.total -= term.value(digit);
            for (index, other) in rest.terms.iter_mut().enumerate() {
                if term.rivals >> index & 1 == 1 {
                    other.digits -= Digits::of(digit);
                }
            }
            way[next] = digit;
            if rest.complete(next + 1, way, effort) {
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::random::seeded(300))]

        #[test]
        fn a_fit_is_what_trying_every_way_finds(
            cells in prop::collection::vec((1..512u32, any::<bool>(), 0..3u8), 1..=MOST_TERMS),
            total in -10..25,
        ) {
            let cells = &cells;
            let rivals_of = |index: usize| {
                (0..cells.len()).filter(move |&at| at != index && cells[at].2 == cells[index].2)
            };
            let terms = cells.iter().enumerate().map(|(index, &(bits, is_added, _))| {
                let rivals = rivals_of(index).map(|other| 1 << other).sum();
                Term { digits: Digits::from_bits(bits), is_added, rivals }
            });
            let mut ways = vec![Vec::new()];
            for term in terms.clone() {
                let longer = |way: Vec<_>| term.digits.iter().map(move |d| [&way[..], &[d]].concat());
                ways = ways.into_iter().flat_map(longer).collect();
            }
            let mut expected = Fit::NO_WAY;
            for way in ways {
                let sum: i32 = terms.clone().zip(&way).map(|(term, &d)| term.value(d)).sum();
                let differs = |index| rivals_of(index).all(|other| way[other] != way[index]);
                if sum == total && (0..way.len()).all(differs) {
                    expected.add(&way);
                }
            }
            let fit = Equation::new(terms, total).fit();
            prop_assert_eq!((fit.possible, fit.certain), (expected.possible, expected.certain));
        }
    }
}
