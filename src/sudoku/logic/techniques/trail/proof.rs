//! From a fact back to the assumption: what it rests on, and what that adds to a rating.

use super::{Cause, Fact, Facts, Trail};
use crate::sudoku::logic::techniques::Easiest;
use crate::sudoku::logic::{Group, Rating, Sum};

/// How a fact follows from others.
pub enum Support {
    Rival,
    Last(Group),
    Sum(Sum),
}

impl<const N: usize> Trail<'_, N> {
    /// How many facts a known one rests on, itself included.
    pub fn size_of_proof(&self, fact: Fact) -> usize {
        let mut seen = Facts::NONE;
        self.count_unseen(fact, &mut seen)
    }

    fn count_unseen(&self, fact: Fact, seen: &mut Facts<N>) -> usize {
        let mut count = 0;
        if seen.insert(fact) {
            count += 1;
            self.for_each_ground(fact, |ground| count += self.count_unseen(ground, seen));
        }
        count
    }

    /// Why a known fact holds, and the facts that this needs. It must not be the assumption.
    pub fn support(&self, fact: Fact) -> (Support, Vec<Fact>) {
        let mut grounds = Vec::new();
        self.for_each_ground(fact, |ground| grounds.push(ground));
        grounds.sort_by_key(|&ground| self.place_of(ground));
        let loser = fact.candidate;
        let support = match self.found[self.place_of(fact)].cause {
            Cause::Last(group) => Support::Last(group),
            Cause::Rival(it) if it.cell == loser.cell || it.digit == loser.digit => Support::Rival,
            _ => Support::Sum(self.sum_against(loser, &mut grounds)),
        };
        (support, grounds)
    }

    fn for_each_ground(&self, fact: Fact, mut visit: impl FnMut(Fact)) {
        match self.found[self.place_of(fact)].cause {
            Cause::Assumed => {}
            Cause::Rival(candidate) => visit(Fact { candidate, holds: true }),
            Cause::Last(group) => {
                let others = self.sheet.members(group).filter(|&it| it != fact.candidate);
                others.for_each(|candidate| visit(Fact { candidate, holds: false }));
            }
            Cause::Sum { known } => {
                self.grounds_in_cage(fact.candidate.cell, known.into()).into_iter().for_each(visit);
            }
        }
    }
}

/// A proof is rated a tenth more for each of these numbers of facts that it exceeds.
const SIZES: [usize; 9] = [6, 8, 10, 14, 18, 26, 34, 50, 66];

pub fn with_length(base: Rating, facts: usize) -> Rating {
    base.plus(SIZES.iter().filter(|&&size| size < facts).count() as u8)
}

/// The most facts that a proof can have and still be the easiest yet.
pub fn most_facts(base: Rating, easiest: &Easiest) -> usize {
    let tenths = easiest.to_beat.0.checked_sub(base.0 + 1);
    tenths.map_or(0, |tenths| SIZES.get(usize::from(tenths)).copied().unwrap_or(usize::MAX))
}
