//! Where a plain chain can prove anything. Few candidates start one that does, and few groups have
//! cases that agree, so only their trails are followed.
//!
//! It finds all that each assumption makes false, however far away, for every assumption at once.
//! That says nothing of how long the chains are, or of which is found first: the trails still do.

use super::{Moves, Node, Web};
use crate::sudoku::logic::{Group, Sheet, Technique};
use crate::sudoku::model::{Candidate, Digits};
use std::array::from_fn;

/// The most candidates whose falsehood is traced together.
const BLOCK: usize = 256;

/// A set of the candidates of one block.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Denied([u64; BLOCK / 64]);

impl Denied {
    const NONE: Self = Self([0; _]);
    const ALL: Self = Self([u64::MAX; _]);

    fn insert(&mut self, candidate: usize) {
        self.0[candidate % BLOCK / 64] |= 1 << (candidate % 64);
    }

    fn union(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }

    fn intersection(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

pub struct Sieve<'a, const N: usize> {
    /// With every move of a plain chain.
    pub web: Web<'a, N>,
    /// By candidate, whether its being false makes a rival false too.
    starts: Vec<bool>,
    /// By group, whether some candidate is false in every case.
    agreeing: Vec<bool>,
    /// What sifting took.
    pub effort: u64,
}

impl<'a, const N: usize> Sieve<'a, N> {
    pub fn new(sheet: &'a Sheet<N>) -> Self {
        let web = Web::new(sheet, Moves::of(Technique::ForcingChains), Digits::ANY);
        // Working every cage through for every candidate could be long, so with sums all pass.
        let (count, passes) = (web.candidates().len(), web.uses_sums());
        let (starts, agreeing) = (vec![passes; count], vec![passes; web.tallies.len()]);
        let mut sieve = Self { web, starts, agreeing, effort: 0 };
        if !passes {
            (0..count).step_by(BLOCK).for_each(|first| sieve.sift_block(first));
        }
        sieve
    }

    pub fn has_starts(&self) -> bool {
        self.starts.contains(&true)
    }

    pub fn may_start_chain(&self, from: Candidate) -> bool {
        self.starts[self.web.denial(from).candidate()]
    }

    pub fn may_agree(&self, group: Group) -> bool {
        self.agreeing[self.web.number_of(group)]
    }

    /// Traces what makes a candidate false, for those of the block that begins at `first`.
    fn sift_block(&mut self, first: usize) {
        let (web, count) = (&self.web, self.starts.len());
        let mut rivals = vec![Denied::NONE; count];
        for candidate in (first..count).take(BLOCK) {
            for rival in web.rivals.get(candidate) {
                rivals[rival.candidate()].insert(candidate);
            }
        }
        let [if_false, if_true] = spread(web, rivals.clone());
        let mut in_every_case = vec![Denied::ALL; self.agreeing.len()];
        for (number, &candidate) in web.candidates().iter().enumerate() {
            self.starts[number] |= if_false[number].intersection(rivals[number]) != Denied::NONE;
            web.for_each_group(candidate, |group| {
                in_every_case[group] = in_every_case[group].intersection(if_true[number]);
            });
        }
        for (group, denied) in in_every_case.into_iter().enumerate() {
            self.agreeing[group] |= denied != Denied::NONE && web.tallies[group].count() > 0;
        }
        self.effort += count as u64;
    }
}

/// By candidate, what is denied if it is false, and if it is true. The second begins as its rivals.
fn spread<const N: usize>(web: &Web<N>, mut if_true: Vec<Denied>) -> [Vec<Denied>; 2] {
    let mut if_false = vec![Denied::NONE; if_true.len()];
    let is_linked = |&candidate: &usize| !web.groups.get(candidate).is_empty();
    let mut linked: Vec<usize> = (0..if_true.len()).filter(is_linked).collect();
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for &loser in &linked {
            let mut denied = Denied::NONE;
            for &group in web.groups.get(loser) {
                let winner = web.other_member(group.into(), Node::of(loser, false));
                denied = denied.union(if_true[winner.candidate()]);
            }
            if denied != if_false[loser] {
                (if_false[loser], has_grown) = (denied, true);
                for rival in web.rivals.get(loser) {
                    if_true[rival.candidate()] = if_true[rival.candidate()].union(denied);
                }
            }
        }
        // Chains run both ways across the board.
        linked.reverse();
    }
    [if_false, if_true]
}

#[cfg(test)]
mod tests {
    use super::super::Trail;
    use super::*;
    use crate::job::Control;
    use crate::sudoku::logic::Level;
    use crate::sudoku::logic::path::solve_within;
    use crate::sudoku::model::{Geometry, MIDDLE, samples};
    use std::collections::BTreeSet;

    /// The candidates that a whole trail makes false, besides any that it assumes to be.
    fn denied_by(web: &Web<MIDDLE>, assumed: Node) -> BTreeSet<usize> {
        let mut trail = Trail::new(web);
        trail.follow(assumed, usize::MAX);
        trail.found()[1..].iter().filter(|it| !it.holds()).map(|it| it.candidate()).collect()
    }

    #[test]
    fn it_passes_just_what_whole_trails_bear_out() {
        let geometry = Geometry::of(&samples::rules(12, &[]));
        let (mut starts, mut agreements, mut most) = (BTreeSet::new(), BTreeSet::new(), 0);
        for seed in 0..8 {
            let (puzzle, _) = samples::minimal_puzzle(&geometry, seed);
            let mut sheet = Sheet::<MIDDLE>::new(&puzzle);
            solve_within(&mut sheet, Level::Medium, &Control::default()).unwrap();
            let sieve = Sieve::new(&sheet);
            let web = &sieve.web;
            most = most.max(web.candidates().len());
            for (number, &from) in web.candidates().iter().enumerate() {
                let denied = denied_by(web, web.denial(from));
                let passes =
                    web.rivals.get(number).iter().any(|it| denied.contains(&it.candidate()));
                assert_eq!(sieve.may_start_chain(from), passes, "{seed}: {from:?}");
                starts.insert(passes);
            }
            for group in sheet.blanks().iter().map(Group::Cell) {
                let cases =
                    sheet.members(group).map(|it| denied_by(web, web.denial(it).opposite()));
                let passes = !cases.reduce(|a, b| &a & &b).unwrap().is_empty();
                assert_eq!(sieve.may_agree(group), passes, "{seed}: {group:?}");
                agreements.insert(passes);
            }
        }
        assert!(starts.len() == 2 && agreements.len() == 2 && most > BLOCK);
    }
}
