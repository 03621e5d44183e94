//! The search for any size and rules. It has two stages, and most puzzles never leave the first:
//!
//! ```text
//! rules ─▶ layout ─▶ depth_first ── past its patience ──▶ learning
//!                      ├─ board      singles, on masks      ├─ a clause from each dead end
//!                      └─ sums       of the cages           └─ sums, with innies and outies
//! ```
//!
//! Nothing is carried from one question to the next, and work is counted and not timed. So an
//! answer depends on its question alone.

// An iterator in place of an index would hide which tables share it.
#![expect(clippy::needless_range_loop)]

mod board;
mod depth_first;
mod effort;
mod layout;
mod learning;
mod sums;

pub use effort::Effort;

use super::Verdict;
use crate::job::Cancelled;
use crate::random::Random;
use crate::sudoku::model::{Cell, Digit, Rules};
use depth_first::DepthFirst;
use effort::Stopped;
use fearless_simd::{Level, dispatch};
use layout::Layout;
use learning::{Learner, Plan};
use sums::Sum;

/// The dead ends after which learning pays for its set-up.
const PATIENCE: u64 = 200;

/// Answers questions about boards under one set of rules, and keeps its memory between them.
///
/// Givens are a number for each cell, with 0 for a blank. A search that spends its [`Effort`] gives
/// [`Verdict::Timeout`].
pub struct Searcher {
    level: Level,
    layout: Layout,
    sums: Vec<Sum>,
    /// Made when these rules first need the second stage.
    plan: Option<Plan>,
    depth_first: DepthFirst,
    found: Found,
}

struct Question<'a> {
    givens: &'a [u8],
    /// Digits that blank cells may not hold.
    barred: &'a [(Cell, Digit)],
    /// The search ends at this many solutions.
    limit: u64,
    /// The dead ends that the first stage may yet meet.
    patience: u64,
    random: Option<&'a mut Random>,
}

#[derive(Default)]
struct Found {
    count: u64,
    first_two: [Vec<u8>; 2],
}

impl Default for Searcher {
    fn default() -> Self {
        Self::new(Rules::classic())
    }
}

impl Searcher {
    /// The rules must have passed their check.
    pub fn new(rules: &Rules) -> Self {
        Self::at(crate::vectors::level(), rules)
    }

    pub(super) fn at(level: Level, rules: &Rules) -> Self {
        let (layout, sums, depth_first, found) = Default::default();
        let mut searcher = Self { level, layout, sums, plan: None, depth_first, found };
        searcher.set_rules(rules);
        searcher
    }

    pub fn set_rules(&mut self, rules: &Rules) {
        dispatch!(self.level, simd => self.layout.compile(simd, rules));
        self.sums.clear();
        self.sums.extend(Sum::of_cages(rules));
        self.plan = None;
    }

    /// None, unique or multiple.
    pub fn prove(&mut self, givens: &[u8], effort: Effort) -> Result<Verdict, Cancelled> {
        self.answer(Question { limit: 2, ..self.question(givens) }, effort)
    }

    /// None or solved. The solution is the one that [`prove`](Self::prove) gives.
    pub fn find(&mut self, givens: &[u8], effort: Effort) -> Result<Verdict, Cancelled> {
        self.answer(self.question(givens), effort)
    }

    /// Looks for a solution in which this blank cell has another digit.
    pub fn find_without(
        &mut self,
        givens: &[u8],
        cell: Cell,
        digit: Digit,
        effort: Effort,
    ) -> Result<Verdict, Cancelled> {
        self.answer(Question { barred: &[(cell, digit)], ..self.question(givens) }, effort)
    }

    /// Looks for a solution at random.
    pub fn fill(
        &mut self,
        givens: &[u8],
        random: &mut Random,
        effort: Effort,
    ) -> Result<Verdict, Cancelled> {
        self.answer(Question { random: Some(random), ..self.question(givens) }, effort)
    }

    /// Counts solutions up to `limit`, or gives nothing if the effort is spent first. This visits
    /// each one, as a dead end, and learns nothing.
    pub fn count(
        &mut self,
        givens: &[u8],
        limit: u64,
        mut effort: Effort,
    ) -> Result<Option<u64>, Cancelled> {
        let question =
            Question { limit: limit.max(1), patience: u64::MAX, ..self.question(givens) };
        match self.search(question, &mut effort) {
            Ok(()) => Ok(Some(self.found.count.min(limit))),
            Err(Stopped) => effort.control.check().map(|()| None),
        }
    }

    /// The first solution of the last question, if it had one.
    pub fn solution(&self) -> &[u8] {
        &self.found.first_two[0]
    }

    /// Another, if the last verdict was that there are several.
    pub fn second_solution(&self) -> &[u8] {
        &self.found.first_two[1]
    }

    fn question<'a>(&self, givens: &'a [u8]) -> Question<'a> {
        Question { givens, barred: &[], limit: 1, patience: PATIENCE, random: None }
    }

    fn answer(&mut self, question: Question, mut effort: Effort) -> Result<Verdict, Cancelled> {
        let limit = question.limit as u8;
        match self.search(question, &mut effort) {
            Ok(()) => Ok(Verdict::after_search(self.found.count as u8, limit)),
            Err(Stopped) => effort.control.check().map(|()| Verdict::Timeout),
        }
    }

    fn search(&mut self, mut question: Question, effort: &mut Effort) -> Result<(), Stopped> {
        let Self { level, layout, sums, plan, depth_first, found } = self;
        found.count = 0;
        let question = &mut question;
        if dispatch!(*level, simd => depth_first.search(simd, layout, sums, question, found, effort))?
        {
            return Ok(());
        }
        let plan = plan.get_or_insert_with(|| Plan::new(layout, sums));
        let candidates = dispatch!(*level, simd => depth_first.root(simd, layout, sums, question));
        let mut learner = Learner::new(plan, candidates, question.random.as_deref_mut());
        while found.count < question.limit {
            if found.count > 0 {
                learner.forbid(&found.first_two[0]);
            }
            match dispatch!(*level, simd => learner.search(simd, effort))? {
                Some(solution) => found.add(&solution),
                None => break,
            }
        }
        Ok(())
    }
}

impl Found {
    fn add(&mut self, solution: &[u8]) {
        if let Some(kept) = self.first_two.get_mut(self.count.min(2) as usize) {
            solution.clone_into(kept);
        }
        self.count += 1;
    }
}

/// The places of a mask's ones, from the lowest.
#[inline(always)]
fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then_some(mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
