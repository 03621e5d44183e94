//! The second stage: a search that learns a clause from each dead end, as SAT solvers do.

mod analyse;
mod clauses;
mod deduce;
mod groups;
mod guess;
mod plan;
mod trail;

pub use plan::Plan;

use super::bits;
use super::effort::{Effort, Stopped};
use crate::random::Random;
use analyse::Analysis;
use clauses::Clauses;
use deduce::Note;
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use groups::Groups;
use guess::Guide;
use trail::{Literal, Reason, Trail};

pub struct Learner<'a> {
    plan: &'a Plan,
    groups: Groups,
    clauses: Clauses,
    guide: Guide,
    trail: Trail,
    /// How much of the trail the groups and the clauses have been told.
    groups_done: usize,
    clauses_done: usize,
    /// For each group, the members that may still be true.
    alive: Vec<u32>,
    /// The same as it was before each guess.
    saved: Vec<u32>,
    notes: Vec<Note>,
    note_counts: Vec<usize>,
    /// Each cell's candidates when the sums last looked, its sums, and the sums yet to look.
    summed: Vec<u32>,
    sums_of: Vec<u128>,
    due: u128,
    is_impossible: bool,
    room: usize,
}

impl<'a> Learner<'a> {
    pub fn new(plan: &'a Plan, candidates: &[u32], random: Option<&mut Random>) -> Self {
        let groups = Groups::new(plan, candidates);
        let mut sums_of = vec![0; candidates.len()];
        for (index, sum) in plan.sums.iter().enumerate() {
            sum.cells().iter().for_each(|cell| sums_of[cell.index()] |= 1 << index);
        }
        let mut learner = Self {
            plan,
            clauses: Clauses::new(groups.variables),
            guide: Guide::new(&groups, random),
            trail: Trail::new(groups.variables),
            groups_done: 0,
            clauses_done: 0,
            alive: (0..groups.len()).map(|group| groups.mask(group)).collect(),
            saved: Vec::new(),
            notes: Vec::new(),
            note_counts: Vec::new(),
            summed: vec![0; candidates.len()],
            sums_of,
            due: !u128::MAX.unbounded_shl(plan.sums.len() as u32),
            is_impossible: false,
            room: 2000,
            groups,
        };
        learner.require(vec![Literal::TRUE]);
        for group in 0..learner.groups.len() {
            if learner.alive[group].count_ones() < 2 {
                learner.require(learner.groups.members(group).to_vec());
            }
        }
        for cells in &plan.extra_peers {
            for digit in bits(candidates[cells[0].index()] & candidates[cells[1].index()]) {
                learner
                    .require(cells.map(|cell| !learner.groups.member(cell.index(), digit)).into());
            }
        }
        learner
    }

    /// From now on, some cell must differ from this solution.
    pub fn forbid(&mut self, solution: &[u8]) {
        self.back_to(0);
        let holds = |(cell, &number)| self.groups.member(cell, usize::from(number) - 1);
        self.require(solution.iter().enumerate().map(|it| !holds(it)).collect());
    }

    /// Adds a clause that is a rule. No guess may be in force.
    fn require(&mut self, mut clause: Vec<Literal>) {
        clause.retain(|&literal| !self.trail.is_false(literal));
        match clause[..] {
            [] => self.is_impossible = true,
            [only] => self.is_impossible |= self.trail.imply(only, Reason::Guess).is_err(),
            _ => self.clauses.add_lasting(&clause),
        }
    }

    /// The next solution, if there is one.
    #[simd]
    pub fn search<S: Simd>(
        &mut self,
        simd: S,
        effort: &mut Effort,
    ) -> Result<Option<Vec<u8>>, Stopped> {
        let mut analysis = Analysis::default();
        let mut conflicts = 0;
        while !self.is_impossible {
            if let Err(conflict) = self.deduce() {
                if self.trail.level() == 0 {
                    break;
                }
                effort.spend_dead_end()?;
                conflicts += 1;
                self.analyse(conflict, &mut analysis);
                if analysis.clause.is_empty() {
                    break;
                }
                self.guide.note_conflict(&self.groups, &analysis.involved);
                self.learn(&analysis.clause);
            } else if conflicts >= 200 {
                conflicts = 0;
                self.back_to(0);
                if self.clauses.learnt_count() > self.room {
                    self.room = (self.room + 100).min(20_000);
                    self.clauses.forget();
                }
            } else if let Some(guess) = self.guide.choose(simd, &self.groups, &self.alive) {
                self.saved.extend(&self.alive);
                self.note_counts.push(self.notes.len());
                self.trail.guesses.push(self.trail.literals.len());
                let _ = self.trail.imply(guess, Reason::Guess);
            } else {
                let cells = &self.alive[..self.summed.len()];
                return Ok(Some(
                    cells.iter().map(|digits| digits.trailing_zeros() as u8 + 1).collect(),
                ));
            }
        }
        Ok(None)
    }

    /// Goes back to the earliest guess at which the clause implies its first literal.
    #[inline(always)]
    fn learn(&mut self, clause: &[Literal]) {
        let level = |&literal: &Literal| self.trail.origin(literal).level;
        let glue = clause.chunk_by(|a, b| level(a) == level(b)).count() as u32;
        self.back_to(clause.get(1).map_or(0, level) as usize);
        let reason = match clause {
            [_] => Reason::Guess,
            _ => Reason::Clause(self.clauses.add_learnt(clause, glue)),
        };
        let _ = self.trail.imply(clause[0], reason);
    }

    fn back_to(&mut self, level: usize) {
        if level == self.trail.guesses.len() {
            return;
        }
        self.trail.back_to(level, |literal| self.guide.last[literal.variable()] = literal);
        (self.groups_done, self.clauses_done) =
            (self.trail.literals.len(), self.trail.literals.len());
        let (groups, cells) = (self.alive.len(), self.summed.len());
        self.alive.copy_from_slice(&self.saved[level * groups..][..groups]);
        self.saved.truncate(level * groups);
        self.notes.truncate(self.note_counts[level]);
        self.note_counts.truncate(level);
        self.summed.copy_from_slice(&self.alive[..cells]);
        self.due = 0;
    }

    fn alive_at_root(&self) -> &[u32] {
        if self.saved.is_empty() { &self.alive } else { &self.saved }
    }
}
