//! A proof in the making, and the rules that every kind of proof uses.

use super::{Claim, Proof, Rule, Statement};
use crate::sudoku::logic::{Group, Reason, Sheet, Step};
use crate::sudoku::model::{Candidate, Cells};

/// Each method adds a statement, and returns its index for later ones to cite.
pub struct Writer<'a, const N: usize> {
    pub(super) sheet: &'a Sheet<'a, N>,
    pub(super) step: &'a Step,
    proof: Proof,
}

impl<'a, const N: usize> Writer<'a, N> {
    /// The proof of a step that was found on this sheet.
    pub fn prove(sheet: &'a Sheet<N>, step: &'a Step) -> Proof {
        let mut writer = Self { sheet, step, proof: Proof::default() };
        match step.reason {
            Reason::LastCell { house } => {
                let blanks = sheet.cells_in(house) & sheet.blanks();
                writer.last(Group::Cell(blanks.first().expect("it has one blank")), Vec::new())
            }
            Reason::OnlyPlace { house, digit } => writer.places(house, digit),
            Reason::OnlyDigit { cell } => writer.last(Group::Cell(cell), Vec::new()),
            Reason::Locked { digit, house, within, leaves } => {
                writer.locked(digit, house, within, leaves)
            }
            Reason::SeenPlaces { digit, house, .. } => {
                let places = writer.places(house, digit);
                writer.conclude_from(places)
            }
            Reason::Sum(ref sum, ref finding) => writer.sum(sum, finding),
            Reason::Leftovers(ref leftovers) => writer.leftovers(leftovers),
            Reason::NakedSet { house, ref cells, digits } => {
                writer.naked_set(Vec::new(), house, cells, digits)
            }
            Reason::HiddenSet { house, ref cells, digits, leaves } => {
                writer.hidden_set(house, cells, digits, leaves)
            }
            Reason::Fish { digit, ref lines, ref crossing } => writer.fish(digit, lines, crossing),
            Reason::StrongLinks { digit, ref links } => writer.strong_links(digit, links),
            Reason::Wing { ref cells, digit } => writer.wing(cells, digit),
            Reason::Uniqueness { ref trap, ref escape } => writer.uniqueness(trap, escape),
            Reason::Chain { from, to } => writer.chain(from, to),
            Reason::EveryCase(group) => writer.every_case(group),
            Reason::Contradiction => writer.contradiction(),
            Reason::Trial { .. } | Reason::Shortcut { .. } => {
                writer.conclude(Rule::Trial, Vec::new())
            }
        };
        writer.proof
    }

    pub(super) fn add(&mut self, claim: Claim, rule: Rule, mut grounds: Vec<usize>) -> usize {
        grounds.sort();
        self.proof.statements.push(Statement { claim, rule, grounds });
        self.proof.statements.len() - 1
    }

    pub(super) fn claim(&self, statement: usize) -> &Claim {
        &self.proof.statements[statement].claim
    }

    /// What the step places or removes.
    pub(super) fn conclusion(&self) -> Claim {
        let Step { placed, removed, .. } = self.step;
        Claim::new(placed.iter().chain(removed).copied(), placed.is_some())
    }

    pub(super) fn conclude(&mut self, rule: Rule, grounds: Vec<usize>) -> usize {
        self.add(self.conclusion(), rule, grounds)
    }

    /// The step removes the rivals of a true claim, unless that claim is already its result.
    pub(super) fn conclude_from(&mut self, ground: usize) -> usize {
        let conclusion = self.conclusion();
        if *self.claim(ground) == conclusion { ground } else { self.deny(conclusion, ground) }
    }

    /// One of the group's members is true, and it is none that the grounds deny.
    pub(super) fn last(&mut self, group: Group, grounds: Vec<usize>) -> usize {
        let is_denied = |it: &_| grounds.iter().any(|&at| self.claim(at).candidates.contains(it));
        let claim = Claim::new(self.sheet.members(group).filter(|it| !is_denied(it)), true);
        self.add(claim, Rule::Last(group), grounds)
    }

    /// Denies rivals of a true ground, and names the cell or house that has them all, if one does.
    pub(super) fn deny(&mut self, rivals: Claim, ground: usize) -> usize {
        let all = [&rivals.candidates[..], &self.claim(ground).candidates].concat();
        let Candidate { cell, digit } = all[0];
        let cells: Cells<N> = all.iter().map(|it| it.cell).collect();
        let mut houses = self.sheet.geometry.houses_of(cell).iter();
        let rule = match houses.find(|&&house| cells.is_within(self.sheet.cells_in(house))) {
            _ if cells.only().is_some() => Rule::Once(Group::Cell(cell)),
            Some(&house) if all.iter().all(|it| it.digit == digit) => {
                Rule::Once(Group::House { house, digit })
            }
            _ => Rule::Sees,
        };
        self.add(rivals, rule, vec![ground])
    }

    pub(super) fn suppose(&mut self, claim: Claim) -> usize {
        self.add(claim, Rule::Supposed, Vec::new())
    }

    /// Closes a branch that ends in a true claim or in the opposite of its supposition.
    pub(super) fn either_way(&mut self, supposition: usize, end: usize) -> usize {
        let both = [supposition, end].map(|at| self.claim(at).candidates.clone()).concat();
        self.add(Claim::new(both, self.claim(end).holds), Rule::EitherWay, vec![supposition, end])
    }
}
