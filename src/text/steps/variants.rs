//! The reasons that only killers and jigsaws have.

use super::Teller;
use crate::sudoku::logic::{Finding, Leftovers, Origin, Sum};
use crate::sudoku::model::{Cell, Digits, Houses};
use crate::text::say;

impl Teller<'_> {
    pub(super) fn sum(&self, sum: &Sum, finding: &Finding) -> String {
        let language = self.language;
        if *finding == Finding::LastCell {
            return match sum.origin {
                Origin::Cage { .. } => say!(language, "why-last-cell", house = self.source(sum)),
                Origin::Houses(_) => self.source(sum),
            };
        }
        let needs = self.needs(sum);
        match *finding {
            Finding::Ways(ref ways) if !ways.is_empty() => {
                let ways = self.one_of(ways.iter().map(|&way| self.combination(way)).collect());
                say!(language, "why-listed-ways", sum = needs, ways = ways)
            }
            Finding::Ways(_) | Finding::LastCell => say!(language, "why-ways", sum = needs),
            Finding::Holds(digit) => {
                say!(language, "why-sum-holds", sum = needs, digit = self.digit(digit))
            }
            Finding::Claimed { house, digit } => {
                let (house, digit) = (self.house(house), self.digit(digit));
                say!(language, "why-sum-claimed", sum = needs, house = house, digit = digit)
            }
        }
    }

    /// Where the sum comes from, and its equation.
    pub(super) fn needs(&self, sum: &Sum) -> String {
        let (language, source, equation) = (self.language, self.source(sum), self.equation(sum));
        match sum.origin {
            Origin::Cage { .. } => say!(language, "cage-needs", cage = source, equation = equation),
            Origin::Houses(_) => {
                say!(language, "total-leaves", total = source, equation = equation)
            }
        }
    }

    /// The name of the cage, or the reckoning of the rule of 45.
    pub(super) fn source(&self, Sum { origin, added, subtracted, total }: &Sum) -> String {
        let language = self.language;
        let houses = match *origin {
            Origin::Cage { corner, sum } => {
                return say!(language, "cage", cell = self.cell(corner), sum = sum.to_string());
            }
            Origin::Houses(houses) => houses,
        };
        let whole = (houses.len() * self.geometry.house_total()) as i32;
        let known = (whole - total).to_string();
        let (innies, outies) = (self.listed(added), self.listed(subtracted));
        let known = if subtracted.is_empty() {
            say!(language, "known-without", known = known, innies = innies)
        } else if added.is_empty() {
            say!(language, "known-with", known = known, outies = outies)
        } else {
            say!(
                language,
                "known-with-and-without",
                known = known,
                innies = innies,
                outies = outies
            )
        };
        let (houses, whole) = (self.set_of(houses), whole.to_string());
        say!(language, "houses-total", houses = houses, total = whole, known = known)
    }

    /// `r1c3 + r2c3 = r4c1 + 2`, with no number below zero.
    fn equation(&self, Sum { added, subtracted, total, .. }: &Sum) -> String {
        let (mut left, mut right) = (self.cells(added), self.cells(subtracted));
        if *total < 0 {
            std::mem::swap(&mut left, &mut right);
        }
        right.extend((*total != 0).then(|| total.abs().to_string()));
        format!("{} = {}", left.join(" + "), right.join(" + "))
    }

    fn combination(&self, digits: Digits) -> String {
        self.digits(digits).join("+")
    }

    pub(super) fn leftovers(&self, leftovers: &Leftovers) -> String {
        let Leftovers { lines, regions, ref these, ref those, digit, is_lacking } = *leftovers;
        let (language, digit) = (self.language, self.digit(digit));
        let law = say!(
            language,
            "leftovers-match",
            lines = self.set_of(lines),
            regions = self.set_of(regions),
            these = self.listed(these),
            those = self.listed(those),
        );
        if is_lacking {
            say!(language, "why-leftovers-lack", law = law, digit = digit)
        } else {
            say!(language, "why-leftovers-level", law = law, digit = digit)
        }
    }

    fn listed(&self, cells: &[Cell]) -> String {
        self.all_of(self.cells(cells))
    }

    fn set_of(&self, houses: Houses) -> String {
        self.houses(&houses.iter().collect::<Vec<_>>())
    }
}
