//! A search that can be put down and taken up again, by another thread too, since it hands back
//! what it has not yet looked at.

use super::crowd::Crowd;
use super::effort::{Effort, Stop};
use super::plan::Plan;
use super::{Question, Searcher};
use crate::sudoku::solve::Verdict;
use fearless_simd::{dispatch, prelude::*};

/// The search was cancelled, or has spent its effort.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GivenUp;

/// What a turn of searching met.
pub struct Visit {
    pub count: u64,
    /// Empty unless they were wanted.
    pub solutions: Vec<Vec<u8>>,
    /// The candidates of the positions that hold all the other solutions, largest first.
    pub rest: Vec<Vec<u32>>,
}

impl Searcher {
    /// Visits the solutions among each cell's candidates, for a turn of so many dead ends. A
    /// solution is a dead end too.
    pub fn visit(
        &mut self,
        candidates: &[u32],
        turn: u64,
        wants_solutions: bool,
        effort: &mut Effort,
    ) -> Result<Visit, GivenUp> {
        effort.control.check().map_err(|_| GivenUp)?;
        let mut question = Question::among(candidates, u64::MAX);
        self.found.start(question.limit);
        self.found.all = wants_solutions.then(Vec::new);
        let effort = effort.turn(turn);
        let rest = dispatch!(self.level, simd => self.take_turn(simd, &mut question, effort));
        let solutions = self.found.all.take().unwrap_or_default();
        Ok(Visit { count: self.found.count, solutions, rest: rest? })
    }

    /// As [`prove`](Self::prove), among each cell's candidates.
    pub fn prove_among(
        &mut self,
        candidates: &[u32],
        effort: &mut Effort,
    ) -> Result<Verdict, GivenUp> {
        let count = self.run(Question::among(candidates, 2), effort).ok_or(GivenUp)?;
        Ok(Verdict::after_search(count as u8, 2))
    }

    #[inline(always)]
    fn take_turn<S: Simd>(
        &mut self,
        simd: S,
        question: &mut Question,
        effort: &mut Effort,
    ) -> Result<Vec<Vec<u32>>, GivenUp> {
        let Self { layout, plan, masks, found, .. } = self;
        if !layout.has_sums() {
            let outcome = masks.search(simd, layout, question, found, effort);
            return rest_after(outcome, || masks.rest(simd, layout));
        }
        let Some(root) = masks.root(simd, layout, question) else { return Ok(Vec::new()) };
        let mut crowd = Crowd::new(simd, plan.get_or_insert_with(|| Plan::new(layout)));
        let outcome = crowd.search(simd, root, found, effort);
        rest_after(outcome, || crowd.rest())
    }
}

fn rest_after(
    outcome: Result<(), Stop>,
    rest: impl FnOnce() -> Vec<Vec<u32>>,
) -> Result<Vec<Vec<u32>>, GivenUp> {
    match outcome {
        Ok(()) => Ok(Vec::new()),
        Err(Stop::Impatient) => Ok(rest()),
        Err(Stop::GivenUp) => Err(GivenUp),
    }
}
