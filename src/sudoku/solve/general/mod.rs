//! The search for any size and rules. A question passes from stage to stage until one answers it:
//!
//! | Stage        | How it searches                                   | What it is for           |
//! |--------------|---------------------------------------------------|--------------------------|
//! | [`masks`]    | one position at a time, with no set-up            | most puzzles             |
//! | [`crowd`]    | 32 positions at a time, with [`sums`] for cages   | killers, and sheer size  |
//! | [`learning`] | a clause from each dead end, with the same sums   | traps, and large boards  |
//!
//! [`stages`] gives each its turn. Nothing is carried from one question to the next, and work is
//! counted and not timed, so an answer depends on its question alone.

mod crowd;
mod effort;
mod learning;
mod masks;
mod plan;
mod stages;
mod sums;
#[cfg(test)]
mod tests;
mod visit;

pub use effort::Effort;
pub use visit::{GivenUp, Visit};

use super::Verdict;
use crate::job::{Cancelled, Control};
use crate::random::Random;
use crate::sudoku::model::{Cell, Digit, Rules};
use crowd::Crowd;
use fearless_simd::{Level, dispatch};
use masks::{Layout, Masks};
use plan::Plan;

/// Answers questions about boards under one set of rules, and keeps its memory between them.
///
/// Givens are a number for each cell, with 0 for a blank. A search that spends its [`Effort`] gives
/// [`Verdict::Timeout`].
pub struct Searcher {
    level: Level,
    layout: Layout,
    /// Made when these rules first outlast the masks.
    plan: Option<Plan>,
    masks: Masks,
    found: Found,
}

struct Question<'a> {
    givens: &'a [u8],
    /// The digits that each cell may hold, unless this is empty.
    candidates: &'a [u32],
    /// A digit that a blank cell may not hold.
    barred: Option<(Cell, Digit)>,
    /// The search ends at this many solutions.
    limit: u64,
    random: Option<&'a mut Random>,
}

#[derive(Default)]
struct Found {
    count: u64,
    limit: u64,
    first: Vec<u8>,
    /// Every solution, if they are wanted.
    all: Option<Vec<Vec<u8>>>,
}

impl Searcher {
    /// The rules must have passed their check.
    pub fn new(rules: &Rules) -> Self {
        Self::at(crate::vectors::level(), rules)
    }

    fn at(level: Level, rules: &Rules) -> Self {
        let (layout, masks, found) = Default::default();
        let mut searcher = Self { level, layout, plan: None, masks, found };
        searcher.set_rules(rules);
        searcher
    }

    pub fn set_rules(&mut self, rules: &Rules) {
        dispatch!(self.level, simd => self.layout.compile(simd, rules));
        self.plan = None;
    }

    /// None, unique or multiple.
    pub fn prove(&mut self, givens: &[u8], effort: Effort) -> Result<Verdict, Cancelled> {
        self.answer(Question { limit: 2, ..Question::of(givens) }, effort)
    }

    /// None or solved. The solution is the one that [`prove`](Self::prove) gives.
    pub fn find(&mut self, givens: &[u8], effort: Effort) -> Result<Verdict, Cancelled> {
        self.answer(Question::of(givens), effort)
    }

    /// Looks for a solution in which this blank cell has another digit.
    pub fn find_without(
        &mut self,
        givens: &[u8],
        cell: Cell,
        digit: Digit,
        effort: Effort,
    ) -> Result<Verdict, Cancelled> {
        self.answer(Question { barred: Some((cell, digit)), ..Question::of(givens) }, effort)
    }

    /// Looks for a solution at random.
    pub fn fill(
        &mut self,
        givens: &[u8],
        random: &mut Random,
        effort: Effort,
    ) -> Result<Verdict, Cancelled> {
        self.answer(Question { random: Some(random), ..Question::of(givens) }, effort)
    }

    /// Counts solutions up to `limit`, or gives nothing if the effort is spent first. This visits
    /// each one, as a dead end, and learns nothing.
    pub fn count(
        &mut self,
        givens: &[u8],
        limit: u64,
        effort: Effort,
    ) -> Result<Option<u64>, Cancelled> {
        let count = self.ask(Question { limit: limit.max(1), ..Question::of(givens) }, effort)?;
        Ok(count.map(|count| count.min(limit)))
    }

    /// Takes a quick look at many puzzles together, and writes the solutions that it finds. For
    /// each, it gives none or unique, or nothing if the puzzle must be asked about by itself.
    pub fn skim(
        &mut self,
        givens: &[u8],
        solutions: &mut [u8],
        control: &Control,
    ) -> Result<Vec<Option<Verdict>>, Cancelled> {
        let puzzles = givens.len() / self.layout.cell_count();
        if !crowd::is_worth_skimming(self.layout.side, puzzles) {
            return Ok(vec![None; puzzles]);
        }
        let plan = self.plan.get_or_insert_with(|| Plan::new(&self.layout));
        dispatch!(self.level, simd => Crowd::new(simd, plan).skim(simd, givens, solutions, control))
    }

    /// Each cell's candidates once singles and locked candidates run out, with bit 0 for the digit
    /// 1, or nothing if they reach a dead end. Sums are left aside.
    pub fn candidates(&mut self, givens: &[u8]) -> Option<&[u32]> {
        let Self { level, layout, masks, .. } = self;
        dispatch!(*level, simd => masks.root(simd, layout, &Question::of(givens)))
    }

    /// The first solution of the last question, if it had one.
    pub fn solution(&self) -> &[u8] {
        &self.found.first
    }

    fn answer(&mut self, question: Question, effort: Effort) -> Result<Verdict, Cancelled> {
        let limit = question.limit as u8;
        let count = self.ask(question, effort)?;
        Ok(count.map_or(Verdict::Timeout, |count| Verdict::after_search(count as u8, limit)))
    }

    fn ask(&mut self, question: Question, mut effort: Effort) -> Result<Option<u64>, Cancelled> {
        match self.run(question, &mut effort) {
            None => effort.control.check().map(|()| None),
            count => Ok(count),
        }
    }

    /// The number of solutions, or nothing if the search gave up.
    fn run(&mut self, mut question: Question, effort: &mut Effort) -> Option<u64> {
        dispatch!(self.level, simd => self.search(simd, &mut question, effort)).ok()?;
        Some(self.found.count)
    }
}

impl<'a> Question<'a> {
    fn of(givens: &'a [u8]) -> Self {
        Self { givens, candidates: &[], barred: None, limit: 1, random: None }
    }

    fn among(candidates: &'a [u32], limit: u64) -> Self {
        Self { candidates, limit, ..Self::of(&[]) }
    }

    /// A count has just one stage, which never starts afresh.
    fn is_count(&self) -> bool {
        self.limit > Found::SURE_COUNT
    }
}

impl Found {
    /// Only the first solution is known when it is met again, so a search that starts afresh can
    /// count no further than this.
    const SURE_COUNT: u64 = 2;

    fn start(&mut self, limit: u64) {
        (self.count, self.limit) = (0, limit);
    }

    /// A later stage, or a fresh start, meets the first solution again.
    fn add(&mut self, solution: &[u8]) {
        if self.first() == Some(solution) {
            return;
        }
        if self.count == 0 {
            solution.clone_into(&mut self.first);
        }
        if let Some(all) = &mut self.all {
            all.push(solution.to_vec());
        }
        self.count += 1;
    }

    fn first(&self) -> Option<&[u8]> {
        (self.count > 0).then_some(&self.first)
    }

    fn is_enough(&self) -> bool {
        self.count == self.limit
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
