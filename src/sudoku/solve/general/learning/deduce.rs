//! What follows from the trail: by the groups, then the clauses, then the sums, cheapest first.

use super::super::bits;
use super::Learner;
use super::trail::{Conflict, Literal, Reason};
use fearless_simd::prelude::*;

impl<S: Simd> Learner<'_, S> {
    #[inline(always)]
    pub(super) fn deduce(&mut self, simd: S) -> Result<(), Conflict> {
        loop {
            while let Some(&literal) = self.trail.literals.get(self.groups_done) {
                self.groups_done += 1;
                self.tell_groups(literal)?;
            }
            if let Some(&literal) = self.trail.literals.get(self.clauses_done) {
                self.clauses_done += 1;
                self.clauses.visit(!literal, &mut self.trail)?;
            } else if !self.summing.deduce(simd, &self.groups, &self.alive, &mut self.trail)? {
                return Ok(());
            }
        }
    }

    #[inline(always)]
    fn tell_groups(&mut self, literal: Literal) -> Result<(), Conflict> {
        let Self { groups, alive, trail, .. } = self;
        for seat in groups.seats(literal) {
            let group = seat.group as usize;
            for place in bits(std::mem::replace(&mut alive[group], seat.bit) & !seat.bit) {
                trail.imply(!groups.member(group, place), Reason::Rival(literal))?;
            }
        }
        for seat in groups.seats(!literal) {
            let group = seat.group as usize;
            let (before, left) = (alive[group], alive[group] & !seat.bit);
            alive[group] = left;
            if (left != before) & (left & left.wrapping_sub(1) == 0) {
                // With none left, this one was the last.
                let last = if left == 0 { seat.bit } else { left }.trailing_zeros();
                trail.imply(groups.member(group, last as usize), Reason::Last(seat.group))?;
            }
        }
        Ok(())
    }
}
