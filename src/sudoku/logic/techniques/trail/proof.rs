//! From a fact back to the assumption: what it rests on, and what that adds to a rating.

use super::{Cause, Fact, Node, Trail, Way};
use crate::sudoku::logic::techniques::Easiest;
use crate::sudoku::logic::{Group, Rating, Sum};
use crate::sudoku::model::Candidate;

/// How a fact follows from others.
pub enum Support {
    Rival,
    Last(Group),
    Sum(Sum),
}

impl<const N: usize> Trail<'_, N> {
    /// A quick bound on [`size_of_proof`](Self::size_of_proof). It is beyond any reach for an
    /// unknown fact.
    pub fn least_size_of_proof(&self, node: Node) -> usize {
        // A cage waits for the deepest facts, but may not need them.
        let waits = self.web.moves.dynamic && self.web.uses_sums();
        if waits && self.ways[node.index()] != Way::UNKNOWN { 1 } else { self.depth(node) }
    }

    /// How many facts a known one rests on, itself included.
    pub fn size_of_proof(&self, node: Node) -> usize {
        if !self.web.moves.dynamic {
            return self.depth(node);
        }
        self.count_unseen(node, &mut vec![false; self.ways.len()])
    }

    fn count_unseen(&self, node: Node, seen: &mut [bool]) -> usize {
        let mut count = 0;
        if !std::mem::replace(&mut seen[node.index()], true) {
            count += 1;
            self.for_each_ground(node, |ground| count += self.count_unseen(ground, seen));
        }
        count
    }

    /// Why a known fact holds, and the facts that this needs. It must not be the assumption.
    pub fn support(&self, fact: Fact) -> (Support, Vec<Fact>) {
        let (web, node, loser) = (self.web, self.web.node(fact), fact.candidate);
        let mut grounds = Vec::new();
        self.for_each_ground(node, |ground| grounds.push(web.fact(ground)));
        grounds.sort_by_key(|&ground| self.found().iter().position(|&it| it == web.node(ground)));
        let is_plain = |it: Candidate| it.cell == loser.cell || it.digit == loser.digit;
        let support = match self.cause_of(node) {
            Cause::Last(group) => Support::Last(web.group(group)),
            Cause::Rival(winner) if is_plain(web.fact(winner).candidate) => Support::Rival,
            _ => Support::Sum(self.sum_against(loser, &mut grounds)),
        };
        (support, grounds)
    }

    fn cause_of(&self, known: Node) -> Cause {
        self.ways[known.index()].cause_of(known)
    }

    fn for_each_ground(&self, node: Node, mut visit: impl FnMut(Node)) {
        let (web, own) = (self.web, self.web.fact(node).candidate);
        match self.cause_of(node) {
            Cause::Assumed => {}
            Cause::Rival(winner) => visit(winner),
            Cause::Last(group) => {
                let others = web.sheet.members(web.group(group)).filter(|&it| it != own);
                others.for_each(|candidate| visit(web.denial(candidate)));
            }
            Cause::Sum => self.grounds_in_cage(node).into_iter().for_each(visit),
        }
    }
}

/// A proof is rated a tenth more for each of these numbers of facts that it exceeds.
const SIZES: [usize; 9] = [6, 8, 10, 14, 18, 26, 34, 50, 66];

/// More facts than any proof has, and less than the depth of an unknown one.
const ANY_SIZE: usize = u16::MAX as usize - 1;

pub fn with_length(base: Rating, facts: usize) -> Rating {
    base.plus(SIZES.iter().filter(|&&size| size < facts).count() as u8)
}

/// The most facts that a proof can have and still be the easiest yet.
pub fn most_facts<const N: usize>(base: Rating, easiest: &Easiest<N>) -> usize {
    let tenths = easiest.to_beat.0.checked_sub(base.0 + 1);
    tenths.map_or(0, |tenths| SIZES.get(usize::from(tenths)).copied().unwrap_or(ANY_SIZE))
}
