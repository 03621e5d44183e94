//! What follows from the trail: by the groups, then the clauses, then the sums, cheapest first.

use super::super::bits;
use super::super::sums::Candidates;
use super::Learner;
use super::trail::{Conflict, Literal, Reason};

/// What a sum saw when it ruled something out. Most notes are never read, so the work of finding
/// the true cause waits until one is.
pub struct Note {
    pub sum: usize,
    pub candidates: Candidates,
}

impl Learner<'_> {
    #[inline(always)]
    pub(super) fn deduce(&mut self) -> Result<(), Conflict> {
        loop {
            while let Some(&literal) = self.trail.literals.get(self.groups_done) {
                self.groups_done += 1;
                self.tell_groups(literal)?;
            }
            if let Some(&literal) = self.trail.literals.get(self.clauses_done) {
                self.clauses_done += 1;
                self.clauses.visit(!literal, &mut self.trail)?;
            } else if self.plan.sums.is_empty() || !self.narrow_a_sum()? {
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
                let last = if left == 0 { seat.bit } else { left }.trailing_zeros();
                trail.imply(groups.member(group, last as usize), Reason::Last(seat.group))?;
            }
        }
        Ok(())
    }

    /// Goes through the sums whose cells have changed, until one rules something out.
    #[inline(always)]
    fn narrow_a_sum(&mut self) -> Result<bool, Conflict> {
        for (cell, summed) in self.summed.iter_mut().enumerate() {
            self.due |= if *summed == self.alive[cell] { 0 } else { self.sums_of[cell] };
            *summed = self.alive[cell];
        }
        while self.due != 0 {
            let index = self.due.trailing_zeros() as usize;
            self.due &= self.due - 1;
            let sum = &self.plan.sums[index];
            let candidates = sum.gather(&self.alive);
            let narrowed = sum.narrow(&candidates);
            if narrowed == Some(candidates) {
                continue;
            }
            let reason = Reason::Sum(self.notes.len() as u32);
            self.notes.push(Note { sum: index, candidates });
            let narrowed = narrowed.ok_or(Conflict { literal: Literal::FALSE, reason })?;
            for (place, cell) in sum.cells().iter().enumerate() {
                for digit in bits(candidates[place] & !narrowed[place]) {
                    self.trail.imply(!self.groups.member(cell.index(), digit), reason)?;
                }
            }
            return Ok(true);
        }
        Ok(false)
    }

    /// Lists the true literals that gave the reason for `literal`.
    #[inline(always)]
    pub(super) fn causes(&self, literal: Literal, reason: Reason, causes: &mut Vec<Literal>) {
        let others = match reason {
            Reason::Guess => return,
            Reason::Rival(rival) => return causes.push(rival),
            Reason::Sum(note) => {
                return self.causes_in_sum(literal, &self.notes[note as usize], causes);
            }
            Reason::Last(group) => self.groups.members(group as usize),
            Reason::Clause(clause) => self.clauses.literals(clause),
        };
        causes.extend(others.iter().filter(|&&other| other != literal).map(|&other| !other));
    }

    /// Supposes that the literal is false, and asks which missing candidates then spoil the sum.
    fn causes_in_sum(&self, literal: Literal, note: &Note, causes: &mut Vec<Literal>) {
        let sum = &self.plan.sums[note.sum];
        let (mut candidates, mut widest) = (note.candidates, sum.gather(self.alive_at_root()));
        // A cell's own group is its literals' first.
        if let Some(seat) =
            self.groups.seats(!literal).first().filter(|_| literal != Literal::FALSE)
            && let Some(place) =
                sum.cells().iter().position(|cell| cell.index() == seat.group as usize)
        {
            (candidates[place], widest[place]) = (seat.bit, seat.bit);
        }
        sum.widen(&mut candidates, &widest);
        for (place, cell) in sum.cells().iter().enumerate() {
            let (digits, missing) = (candidates[place], widest[place] & !candidates[place]);
            if missing != 0 && digits.is_power_of_two() {
                causes.push(self.groups.member(cell.index(), digits.trailing_zeros() as usize));
            } else {
                causes.extend(bits(missing).map(|digit| !self.groups.member(cell.index(), digit)));
            }
        }
    }
}
