//! The stages that a question goes through, and how long each may try.

use super::crowd::{self, Crowd};
use super::effort::{Effort, Stop};
use super::learning::Learner;
use super::plan::Plan;
use super::{Found, Question, Searcher};
use fearless_simd::prelude::*;

/// The dead ends after which the later stages would have paid for their set-up.
fn patience_of_masks(side: usize) -> u64 {
    if side <= 9 { 100 } else { 4 }
}

#[derive(Clone, Copy)]
enum Stage {
    Crowd,
    Learning,
}

/// A few clauses disarm a trap that would hold the crowd for ever. But where a puzzle is hard all
/// over, the crowd's dead ends cost a tenth as much. Neither can tell which it has, so they take
/// turns, of this many dead ends at first and twice as many each time round.
fn turns(plan: &Plan, question: &Question) -> Vec<(Stage, u64)> {
    if question.is_count() {
        vec![(Stage::Crowd, u64::MAX)]
    } else if plan.side > crowd::LARGEST_SIDE || question.random.is_some() {
        vec![(Stage::Learning, u64::MAX)]
    } else if plan.sums.is_empty() {
        vec![(Stage::Learning, 800), (Stage::Crowd, 20_000)]
    } else {
        // Clauses say less about sums, and cost more.
        vec![(Stage::Crowd, 100_000), (Stage::Learning, 250)]
    }
}

impl Searcher {
    #[inline(always)]
    pub(super) fn search<S: Simd>(
        &mut self,
        simd: S,
        question: &mut Question,
        effort: &mut Effort,
    ) -> Result<(), Stop> {
        let Self { layout, plan, masks, found, .. } = self;
        found.start(question.limit);
        if !layout.has_sums() {
            let is_only_stage = question.is_count() || effort.is_slight();
            let patience = if is_only_stage { u64::MAX } else { patience_of_masks(layout.side) };
            let outcome = masks.search(simd, layout, question, found, effort.turn(patience));
            if outcome != Err(Stop::Impatient) {
                return outcome;
            }
        }
        let Some(root) = masks.root(simd, layout, question) else { return Ok(()) };
        take_turns(
            simd,
            plan.get_or_insert_with(|| Plan::new(layout)),
            root,
            question,
            found,
            effort,
        )
    }
}

fn take_turns<S: Simd>(
    simd: S,
    plan: &Plan,
    root: &[u32],
    question: &mut Question,
    found: &mut Found,
    effort: &mut Effort,
) -> Result<(), Stop> {
    let mut turns = turns(plan, question);
    let (mut crowd, mut learner) = (None, None);
    loop {
        for (stage, patience) in &mut turns {
            let effort = effort.turn(*patience);
            let outcome = match stage {
                Stage::Crowd => {
                    let new = || Crowd::new(simd, plan);
                    crowd.get_or_insert_with(new).search(simd, root, found, effort)
                }
                Stage::Learning => {
                    let new = || Learner::new(simd, plan, root, question.random.as_deref_mut());
                    learner.get_or_insert_with(new).search(simd, found, effort)
                }
            };
            if outcome != Err(Stop::Impatient) {
                return outcome;
            }
            *patience = patience.saturating_mul(2);
        }
    }
}
