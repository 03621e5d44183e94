//! The arithmetic by which a sum rules candidates out, or needs a digit.

use super::Teller;
use crate::sudoku::logic::{Bound, Claim, Objection, Sum};
use crate::sudoku::model::Candidate;
use crate::text::say;

impl Teller<'_> {
    /// Why the sum has no way with any of the `misfits`, if the `grounds` hold.
    pub(super) fn objections(
        &self,
        sum: &Sum,
        misfits: &[Candidate],
        grounds: &[&Claim],
    ) -> String {
        let sum = grounds.iter().fold(sum.clone(), |sum, ground| sum.given(ground));
        let mut bounded: Vec<(Vec<Candidate>, Bound)> = Vec::new();
        let mut others = Vec::new();
        for &misfit in misfits {
            match sum.clone().given(&Claim::new([misfit], true)).objection(self.geometry) {
                Objection::Bound(bound) => share(&mut bounded, misfit, bound),
                other => others.push((vec![misfit], self.dead_end(&sum, misfit, other, grounds))),
            }
        }
        let bounded = bounded.into_iter().map(|(all, bound)| (all, self.bound(&sum, bound)));
        let mut told: Vec<_> = bounded.chain(others).collect();
        let untold = told.split_off(most_told(&sum).min(told.len()));
        let cases = self.in_turn(told.into_iter().map(|(misfits, end)| {
            say!(self.language, "if-misfit", misfits = self.one_is_true(&misfits), end = end)
        }));
        match untold.iter().map(|(misfits, _)| misfits.len()).sum::<usize>() {
            0 => cases,
            count => say!(self.language, "more-cases", cases = cases, count = count),
        }
    }

    /// Why the sum has no way without one of these places of a digit.
    pub(super) fn need_for(&self, sum: &Sum, places: &[Candidate]) -> String {
        let (language, digit) = (self.language, self.digit(places[0].digit));
        let without = sum.clone().given(&Claim::new(places.iter().copied(), false));
        let end = match without.objection(self.geometry) {
            Objection::Bound(bound) => self.bound(sum, bound),
            Objection::Gap => say!(language, "sum-has-no-way"),
            Objection::Clash => say!(language, "sum-only-repeats"),
        };
        say!(language, "sum-without", digit = digit, end = end)
    }

    fn bound(
        &self,
        sum: &Sum,
        Bound { is_left_short, most, least, bars_repeats }: Bound,
    ) -> String {
        let (language, most, least) = (self.language, most.to_string(), least.to_string());
        let bound = match (sum.sides().1.is_empty(), is_left_short) {
            (true, true) => say!(language, "sum-at-most", most = most),
            (true, false) => say!(language, "sum-at-least", least = least),
            (false, true) => say!(language, "left-side-short", most = most, least = least),
            (false, false) => say!(language, "right-side-short", most = most, least = least),
        };
        if bars_repeats { say!(language, "barring-repeats", bound = bound) } else { bound }
    }

    /// What the open blanks would have to make beside the `misfit`, and why they cannot.
    fn dead_end(&self, sum: &Sum, misfit: Candidate, why: Objection, grounds: &[&Claim]) -> String {
        let (language, mut rest, mut needed) = (self.language, sum.clone().after(misfit), None);
        for ground in grounds.iter().filter(|ground| ground.holds) {
            match ground.candidates[..] {
                [known] if blanks(&rest) > 1 => rest = rest.after(known),
                [_] => {}
                _ => needed = Some(self.digit(ground.candidates[0].digit)),
            }
        }
        let (count, rest) = (blanks(&rest), self.equation(&rest));
        match (why, needed) {
            (Objection::Gap, _) => say!(language, "rest-has-no-way", rest = rest, count = count),
            (_, Some(digit)) => say!(language, "rest-lacks-digit", rest = rest, digit = digit),
            (_, None) => say!(language, "rest-repeats", rest = rest),
        }
    }
}

pub(super) fn blanks(sum: &Sum) -> usize {
    sum.added.len() + sum.subtracted.len()
}

/// A longer equation leaves a sentence room for fewer objections.
fn most_told(sum: &Sum) -> usize {
    if blanks(sum) > 2 { 2 } else { 3 }
}

/// Misfits that fail in the same direction share a clause.
fn share(bounded: &mut Vec<(Vec<Candidate>, Bound)>, misfit: Candidate, bound: Bound) {
    for (misfits, shared) in bounded.iter_mut() {
        if let Some(merged) = shared.merged(bound) {
            *shared = merged;
            return misfits.push(misfit);
        }
    }
    bounded.push((vec![misfit], bound));
}
