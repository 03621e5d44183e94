//! The reasons that only killers and jigsaws have.

use super::Teller;
use super::objections::blanks;
use crate::sudoku::logic::{Claim, Finding, Leftovers, Origin, Step, Sum};
use crate::sudoku::model::{Candidate, Digit, Digits, Houses};
use crate::text::say;

impl Teller<'_> {
    pub(super) fn sum(&self, sum: &Sum, finding: &Finding, step: &Step) -> String {
        let language = self.language;
        if *finding == Finding::LastCell {
            return match sum.origin {
                Origin::Cage { .. } => say!(language, "why-last-cell", house = self.source(sum)),
                Origin::Houses(_) => self.source(sum),
            };
        }
        let needs = self.needs(sum);
        let (lead, misfits, claimed) = match *finding {
            Finding::Ways(ref ways) if !ways.is_empty() => {
                // The list is reason enough against a digit that it lacks.
                let is_listed = |it: &Candidate| ways.iter().any(|way| way.contains(it.digit));
                let misplaced = step.removed.iter().copied().filter(is_listed).collect();
                let ways = self.one_of(ways.iter().map(|&way| self.combination(way)).collect());
                (say!(language, "why-listed-ways", sum = needs, ways = ways), misplaced, None)
            }
            Finding::Ways(_) | Finding::LastCell => (needs, step.removed.clone(), None),
            Finding::Holds(digit) => {
                let places = places_in(sum, digit);
                let (need, places) = (self.need_for(sum, &places), self.one_is_true(&places));
                return say!(language, "why-sum-holds", sum = needs, need = need, places = places);
            }
            Finding::Claimed { house, digit } => {
                let places = Claim::new(places_in(sum, digit), true);
                let (house, digit) = (self.house(house), self.digit(digit));
                let lead =
                    say!(language, "why-sum-claimed", sum = needs, house = house, digit = digit);
                (lead, step.removed.clone(), Some(places))
            }
        };
        if misfits.is_empty() {
            return lead;
        }
        self.in_turn([lead, self.objections(sum, &misfits, &Vec::from_iter(&claimed))].into_iter())
    }

    /// How a statement of a proof follows from a sum and these grounds.
    pub(super) fn by_sum(&self, sum: &Sum, claim: &Claim, grounds: &[&Claim]) -> String {
        let arithmetic = match claim.holds {
            _ if blanks(sum) == 1 => return self.needs(sum),
            true => self.need_for(sum, &claim.candidates),
            false => self.objections(sum, &claim.candidates, grounds),
        };
        self.in_turn([self.needs(sum), arithmetic].into_iter())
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
    pub(super) fn source(&self, Sum { origin, added, subtracted, total, .. }: &Sum) -> String {
        let language = self.language;
        let houses = match *origin {
            Origin::Cage { corner, sum } => {
                return say!(language, "cage", cell = self.cell(corner), sum = sum.to_string());
            }
            Origin::Houses(houses) => houses,
        };
        let whole = (houses.len() * self.geometry.house_total()) as i32;
        let known = (whole - total).to_string();
        let (innies, outies) = (self.all_cells(added), self.all_cells(subtracted));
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
    pub(super) fn equation(&self, sum: &Sum) -> String {
        let (left, right, constant) = sum.sides();
        let (left, mut right) = (self.cells(left), self.cells(right));
        right.extend((constant != 0).then(|| constant.to_string()));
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
            these = self.all_cells(these),
            those = self.all_cells(those),
        );
        if is_lacking {
            say!(language, "why-leftovers-lack", law = law, digit = digit)
        } else {
            say!(language, "why-leftovers-level", law = law, digit = digit)
        }
    }

    fn set_of(&self, houses: Houses) -> String {
        self.houses(&houses.iter().collect::<Vec<_>>())
    }
}

fn places_in(sum: &Sum, digit: Digit) -> Vec<Candidate> {
    sum.candidates.iter().copied().filter(|it| it.digit == digit).collect()
}
