//! From a fact back to the assumption: the arrows of a proof, and what its size adds to a rating.

use super::{Cause, Fact, Facts, Trail};
use crate::sudoku::logic::Rating;
use crate::sudoku::logic::techniques::Easiest;
use crate::sudoku::model::Candidate;

impl<const N: usize> Trail<'_, N> {
    /// Visits each pair of cause and effect that a known fact rests on, from the fact backwards,
    /// and returns how many facts that involves.
    pub fn proof(&self, fact: Fact, visit: &mut impl FnMut(Candidate, Candidate)) -> usize {
        let mut seen = Facts::NONE;
        self.walk_back(fact, &mut seen, visit)
    }

    fn walk_back(
        &self,
        fact: Fact,
        seen: &mut Facts<N>,
        visit: &mut impl FnMut(Candidate, Candidate),
    ) -> usize {
        if !seen.insert(fact) {
            return 0;
        }
        let mut back_to = |candidate: Candidate, holds: bool| {
            visit(candidate, fact.candidate);
            self.walk_back(Fact { candidate, holds }, seen, visit)
        };
        1 + match self.found[self.place_of(fact)].cause {
            Cause::Assumed => 0,
            Cause::Rival(winner) => back_to(winner, true),
            Cause::Last(group) => {
                let others = self.sheet.members(group).filter(|&m| m != fact.candidate);
                others.map(|loser| back_to(loser, false)).sum()
            }
            Cause::Sum { known } => {
                let grounds = self.grounds_in_cage(fact.candidate.cell, known.into());
                grounds.into_iter().map(|ground| back_to(ground.candidate, ground.holds)).sum()
            }
        }
    }

    /// The arrows that prove a known fact, from the assumption onwards.
    pub fn arrows(&self, fact: Fact) -> Vec<(Candidate, Candidate)> {
        let mut arrows = Vec::new();
        self.proof(fact, &mut |cause, effect| arrows.push((cause, effect)));
        arrows.reverse();
        arrows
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

/// The candidates at the ends of some arrows, once each.
pub fn stops(arrows: &[(Candidate, Candidate)]) -> Vec<Candidate> {
    let mut stops = Vec::new();
    for stop in arrows.iter().flat_map(|&(cause, effect)| [cause, effect]) {
        if !stops.contains(&stop) {
            stops.push(stop);
        }
    }
    stops
}
