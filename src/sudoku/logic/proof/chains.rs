//! The proofs that suppose something. The trail that found the step is followed once more, and
//! then read backwards from its end, so that only the facts on the way to that are written.

use super::{Claim, Rule, Writer};
use crate::sudoku::logic::techniques::{Fact, Moves, Support, Trail, Web};
use crate::sudoku::logic::{Group, StrongLink};
use crate::sudoku::model::{Candidate, Digit, Digits};

/// A trail, and those of its facts that are written so far, each with its statement.
struct Branch<'a, const N: usize> {
    trail: Trail<'a, N>,
    written: Vec<(Fact, usize)>,
}

impl<'a, const N: usize> Writer<'a, N> {
    pub(super) fn strong_links(&mut self, digit: Digit, links: &[StrongLink]) -> usize {
        let supposition = self.suppose(self.digit_in(&links[0].from, digit, false));
        let mut end = self.last(Group::House { house: links[0].house, digit }, vec![supposition]);
        for &StrongLink { house, ref from } in &links[1..] {
            let lost = self.deny(self.digit_in(from, digit, false), end);
            end = self.last(Group::House { house, digit }, vec![lost]);
        }
        let ends = self.either_way(supposition, end);
        self.conclude_from(ends)
    }

    pub(super) fn chain(&mut self, from: Candidate, to: Candidate) -> usize {
        let web = self.web();
        let (supposition, mut branch) = self.open(&web, Fact { candidate: from, holds: false });
        let end = self.derive(Fact { candidate: to, holds: true }, &mut branch);
        let ends = self.either_way(supposition, end);
        self.conclude_from(ends)
    }

    pub(super) fn contradiction(&mut self) -> usize {
        let (web, conclusion) = (self.web(), self.only_conclusion());
        let (supposition, mut branch) = self.open(&web, conclusion.opposite());
        let clash = web.fact(branch.trail.clash.expect("the search met it on the same trail"));
        if clash == conclusion {
            // The supposition leads to the conclusion itself, which is no absurdity.
            let end = self.derive(clash, &mut branch);
            return self.either_way(supposition, end);
        }
        let [earlier, later] = [clash.opposite(), clash].map(|it| self.derive(it, &mut branch));
        self.conclude(Rule::Contradiction, vec![supposition, earlier, later])
    }

    pub(super) fn every_case(&mut self, group: Group) -> usize {
        let (web, conclusion, mut ends) = (self.web(), self.only_conclusion(), Vec::new());
        for candidate in self.sheet.members(group) {
            let (_, mut branch) = self.open(&web, Fact { candidate, holds: true });
            ends.push(self.derive(conclusion, &mut branch));
        }
        self.conclude(Rule::EveryCase(group), ends)
    }

    /// A forcing chain places or removes one candidate.
    fn only_conclusion(&self) -> Fact {
        let Claim { candidates, holds } = self.conclusion();
        Fact { candidate: candidates[0], holds }
    }

    fn web(&self) -> Web<'a, N> {
        Web::new(self.sheet, Moves::of(self.step.technique), Digits::ANY)
    }

    /// A trail finds its facts in one order however far it may reach, so this is the search's.
    fn open<'w>(&mut self, web: &'w Web<N>, supposed: Fact) -> (usize, Branch<'w, N>) {
        let mut trail = Trail::new(web);
        trail.follow(web.node(supposed), usize::MAX);
        let supposition = self.suppose(Claim::new([supposed.candidate], supposed.holds));
        (supposition, Branch { trail, written: vec![(supposed, supposition)] })
    }

    /// Writes a known fact, after whatever it rests on. No fact is written twice.
    fn derive(&mut self, fact: Fact, branch: &mut Branch<N>) -> usize {
        if let Some(&(_, statement)) = branch.written.iter().find(|(it, _)| *it == fact) {
            return statement;
        }
        let (support, facts) = branch.trail.support(fact);
        let grounds: Vec<usize> = facts.into_iter().map(|it| self.derive(it, branch)).collect();
        let claim = Claim::new([fact.candidate], fact.holds);
        let statement = match support {
            Support::Rival => self.deny(claim, grounds[0]),
            Support::Last(group) => self.last(group, grounds),
            Support::Sum(sum) => self.add(claim, Rule::Sum(sum), grounds),
        };
        branch.written.push((fact, statement));
        statement
    }
}
