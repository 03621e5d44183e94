//! A search that learns a clause from each dead end, as SAT solvers do.
//!
//! ```text
//! guess ─▶ deduce ─ a conflict ─▶ analyse ─ a clause ─▶ back to where the clause first says more
//!            ├─ groups
//!            ├─ clauses
//!            └─ summing
//! ```
//!
//! Read [`literal`], [`groups`] and [`trail`] first.

mod analyse;
mod clauses;
mod groups;
mod guess;
mod literal;
mod summing;
mod trail;

use super::effort::{Effort, Stop};
use super::plan::Plan;
use super::{Found, bits};
use crate::random::Random;
use analyse::Analysis;
use clauses::Clauses;
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use groups::Groups;
use guess::Guide;
use literal::Literal;
use summing::Summing;
use trail::{Conflict, Reason, Trail};

/// Starting again keeps the clauses, and puts what has been learnt into the first guesses.
const CONFLICTS_PER_RESTART: u32 = 2000;

pub struct Learner<'a, S: Simd> {
    side: usize,
    clauses: Clauses,
    summing: Summing<'a, S>,
    guide: Guide,
    trail: Trail,
    /// How much of the trail the clauses have been told.
    told: usize,
    has_barred_first: bool,
    is_impossible: bool,
}

impl<'a, S: Simd> Learner<'a, S> {
    pub fn new(simd: S, plan: &'a Plan, candidates: &[u32], random: Option<&mut Random>) -> Self {
        let groups = Groups::new(plan, candidates);
        let mut learner = Self {
            side: plan.side,
            clauses: Clauses::new(groups.variables),
            summing: Summing::new(simd, plan),
            guide: Guide::new(&groups, random),
            trail: Trail::new(groups),
            told: 0,
            has_barred_first: false,
            is_impossible: false,
        };
        learner.require(vec![Literal::TRUE]);
        // The groups keep the digits of the other cages apart.
        for cage in plan.cages.iter().filter(|cage| cage.sets.is_none()) {
            for (index, one) in cage.cells.iter().enumerate() {
                for other in &cage.cells[..index] {
                    for digit in bits(candidates[one.index()] & candidates[other.index()]) {
                        let lacks = [one, other]
                            .map(|cell| !learner.trail.groups.member(cell.index(), digit));
                        learner.require(lacks.into());
                    }
                }
            }
        }
        learner
    }

    /// Finds the first two solutions at most. After a stop, it can go on where it was.
    #[simd]
    pub(super) fn search(
        &mut self,
        simd: S,
        found: &mut Found,
        effort: &mut Effort,
    ) -> Result<(), Stop> {
        let mut analysis = Analysis::default();
        let mut conflicts = 0;
        while !found.is_enough() {
            if let Some(first) = found.first().filter(|_| !self.has_barred_first) {
                self.bar(first);
            }
            if self.is_impossible {
                break;
            }
            if let Err(conflict) = self.deduce(simd) {
                if self.trail.level() == 0 {
                    break;
                }
                self.analyse(simd, conflict, &mut analysis);
                self.guide.note_conflict(&self.trail.groups, &analysis.involved);
                self.learn(&analysis.clause);
                conflicts += 1;
                effort.spend_dead_end()?;
            } else if conflicts >= CONFLICTS_PER_RESTART {
                conflicts = 0;
                self.back_to(0);
                self.clauses.tidy();
            } else if let Some(guess) = self.guide.choose(&self.trail.groups, &self.trail.alive) {
                self.trail.guess(guess);
            } else {
                let cells = self.trail.alive[..self.side * self.side].iter();
                found.add(
                    &cells.map(|digits| digits.trailing_zeros() as u8 + 1).collect::<Vec<_>>(),
                );
            }
        }
        Ok(())
    }

    /// By the groups, then the clauses, then the sums: cheapest first.
    #[inline(always)]
    fn deduce(&mut self, simd: S) -> Result<(), Conflict> {
        loop {
            self.trail.fill_singles()?;
            if let Some(&literal) = self.trail.literals.get(self.told) {
                self.told += 1;
                self.clauses.visit(!literal, &mut self.trail)?;
            } else if !self.summing.deduce(simd, &mut self.trail)? {
                return Ok(());
            }
        }
    }

    /// From now on, some cell must differ from this solution.
    fn bar(&mut self, solution: &[u8]) {
        self.back_to(0);
        let differs = |(cell, &number)| !self.trail.groups.member(cell, usize::from(number) - 1);
        self.require(solution.iter().enumerate().map(differs).collect());
        self.has_barred_first = true;
    }

    /// Adds a clause that is a rule. No guess may be in force.
    fn require(&mut self, mut clause: Vec<Literal>) {
        clause.retain(|&literal| !self.trail.is_false(literal));
        match clause[..] {
            [] => self.is_impossible = true,
            [only] if self.trail.is_true(only) => {}
            [only] => self.trail.assume(only, Reason::Guess),
            _ => self.clauses.add_lasting(&clause),
        }
    }

    /// Goes back to the earliest guess at which the clause implies its first literal.
    fn learn(&mut self, clause: &[Literal]) {
        let level = |&literal: &Literal| self.trail.origin(literal).level;
        let glue = clause.chunk_by(|a, b| level(a) == level(b)).count() as u32;
        self.back_to(clause.get(1).map_or(0, level));
        if clause.len() < 2 {
            self.require(clause.to_vec());
        } else {
            self.trail.assume(clause[0], Reason::Clause(self.clauses.add_learnt(clause, glue)));
        }
    }

    fn back_to(&mut self, level: u32) {
        if level == self.trail.level() {
            return;
        }
        self.trail.back_to(level);
        self.told = self.trail.literals.len();
        self.summing.back_to(level, &self.trail.alive);
    }
}
