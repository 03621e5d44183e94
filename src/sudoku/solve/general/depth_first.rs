//! The first stage: singles, and a guess where they end. It has no set-up, and forgets its dead
//! ends, so it is the quickest way through an easy puzzle and a hopeless one through a hard one.

use super::board::{Board, State};
use super::effort::{Effort, Stopped};
use super::layout::{Block, Layout};
use super::sums::Sum;
use super::{Found, Question, bits};
use crate::random::Random;
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

#[derive(Default)]
pub struct DepthFirst {
    /// The position being worked on, above the alternative to each guess that led to it.
    stack: Vec<Block>,
    numbers: Vec<u8>,
    candidates: Vec<u32>,
}

impl DepthFirst {
    /// Returns whether the question is answered, which it is not if `patience` dead ends were too
    /// few.
    #[simd]
    pub fn search<S: Simd>(
        &mut self,
        simd: S,
        layout: &Layout,
        sums: &[Sum],
        question: &mut Question,
        found: &mut Found,
        effort: &mut Effort,
    ) -> Result<bool, Stopped> {
        if !self.start(simd, layout, question) {
            return Ok(true);
        }
        let Self { stack, numbers, candidates } = self;
        let size = Board::<S>::size(layout);
        while let Some(top) = stack.len().checked_sub(size) {
            let mut board = Board::new(simd, layout, &mut stack[top..], numbers);
            match deduce(&mut board, sums, candidates) {
                State::Open => {
                    let (cell, digit) = guess(&board, candidates, &mut question.random);
                    stack.extend_from_within(top..);
                    let (lower, upper) = stack[top..].split_at_mut(size);
                    Board::new(simd, layout, lower, numbers).rule_out(cell, digit);
                    Board::new(simd, layout, upper, numbers).place(cell, digit);
                    continue;
                }
                State::Solved => found.add(numbers),
                State::DeadEnd => {}
            }
            stack.truncate(top);
            if found.count == question.limit || stack.is_empty() {
                break;
            }
            effort.spend_dead_end()?;
            question.patience -= 1;
            if question.patience == 0 {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Each cell's candidates before the first guess, for a question that `search` left open.
    #[simd]
    pub fn root<S: Simd>(
        &mut self,
        simd: S,
        layout: &Layout,
        sums: &[Sum],
        question: &Question,
    ) -> &[u32] {
        self.start(simd, layout, question);
        let mut board = Board::new(simd, layout, &mut self.stack, &mut self.numbers);
        deduce(&mut board, sums, &mut self.candidates);
        board.list_candidates(&mut self.candidates);
        &self.candidates
    }

    /// Returns false if the givens clash.
    #[inline(always)]
    fn start<S: Simd>(&mut self, simd: S, layout: &Layout, question: &Question) -> bool {
        self.stack.resize(Board::<S>::size(layout), Block::default());
        self.numbers.resize(layout.cell_count(), 0);
        let mut board = Board::new(simd, layout, &mut self.stack, &mut self.numbers);
        let agree = board.start(question.givens);
        for &(cell, digit) in question.barred {
            board.rule_out(cell.index(), digit.index());
        }
        agree
    }
}

/// Singles and sums in turn, until neither finds anything.
#[inline(always)]
fn deduce<S: Simd>(board: &mut Board<S>, sums: &[Sum], candidates: &mut Vec<u32>) -> State {
    loop {
        let state = board.fill_singles();
        if sums.is_empty() || matches!(state, State::DeadEnd) {
            return state;
        }
        board.list_candidates(candidates);
        let mut has_changed = false;
        for sum in sums {
            let Some(narrowed) = sum.narrow(&sum.gather(candidates)) else { return State::DeadEnd };
            for (cell, digits) in sum.cells().iter().map(|cell| cell.index()).zip(narrowed) {
                for digit in bits(candidates[cell] & !digits) {
                    board.rule_out(cell, digit);
                    has_changed = true;
                }
                candidates[cell] = digits;
            }
        }
        if !has_changed {
            return state;
        }
    }
}

/// A cell with the fewest candidates, and one of them.
#[inline(always)]
fn guess<S: Simd>(
    board: &Board<S>,
    candidates: &mut Vec<u32>,
    random: &mut Option<&mut Random>,
) -> (usize, usize) {
    let cell = match board.pair() {
        Some(cell) => cell,
        None => {
            board.list_candidates(candidates);
            // Filled cells wrap round to the greatest number.
            let spare = |&cell: &usize| candidates[cell].count_ones().wrapping_sub(2);
            (0..candidates.len()).min_by_key(spare).unwrap_or_default()
        }
    };
    let digits = board.digits_of(cell);
    let skipped = random.as_mut().map_or(0, |random| random.below(digits.count_ones() as usize));
    (cell, bits(digits).nth(skipped).unwrap_or_default())
}
