//! Deduction, and a guess where it ends. This has no set-up and forgets its dead ends, so it is
//! the quickest way through an easy puzzle and a hopeless one through a hard one.

mod board;
mod layout;

pub use layout::Layout;

use super::effort::{Effort, Stop};
use super::{Found, Question, bits};
use crate::random::Random;
use board::{Board, State};
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use layout::Block;

/// The working memory.
#[derive(Default)]
pub struct Masks {
    /// The position being worked on, above the alternative to each guess that led to it.
    stack: Vec<Block>,
    numbers: Vec<u8>,
    candidates: Vec<u32>,
}

impl Masks {
    /// It knows nothing of sums.
    #[simd]
    pub(super) fn search<S: Simd>(
        &mut self,
        simd: S,
        layout: &Layout,
        question: &mut Question,
        found: &mut Found,
        effort: &mut Effort,
    ) -> Result<(), Stop> {
        match layout.width {
            // Most 9×9 boards.
            2 => self.search_at_width(simd, layout, 2, question, found, effort),
            width => self.search_at_width(simd, layout, width, question, found, effort),
        }
    }

    #[inline(always)]
    fn search_at_width<S: Simd>(
        &mut self,
        simd: S,
        layout: &Layout,
        width: usize,
        question: &mut Question,
        found: &mut Found,
        effort: &mut Effort,
    ) -> Result<(), Stop> {
        if !self.start(simd, layout, width, question) {
            return Ok(());
        }
        let Self { stack, numbers, candidates } = self;
        let size = board::size(layout);
        loop {
            let top = stack.len() - size;
            let mut board = Board::new(simd, layout, width, &mut stack[top..], numbers);
            match board.deduce() {
                State::Open => {
                    let (cell, digit) = guess(&board, candidates, &mut question.random);
                    stack.extend_from_within(top..);
                    let (lower, upper) = stack[top..].split_at_mut(size);
                    Board::new(simd, layout, width, lower, numbers).rule_out(cell, digit);
                    Board::new(simd, layout, width, upper, numbers).place(cell, digit);
                    continue;
                }
                State::Solved => found.add(numbers),
                State::DeadEnd => {}
            }
            stack.truncate(top);
            if found.is_enough() || stack.is_empty() {
                return Ok(());
            }
            effort.spend_dead_end()?;
        }
    }

    /// Each cell's candidates before the first guess, or nothing if deduction reaches a dead end.
    #[simd]
    pub(super) fn root<S: Simd>(
        &mut self,
        simd: S,
        layout: &Layout,
        question: &Question,
    ) -> Option<&[u32]> {
        let agree = self.start(simd, layout, layout.width, question);
        let mut board = Board::new(simd, layout, layout.width, &mut self.stack, &mut self.numbers);
        if !agree || matches!(board.deduce(), State::DeadEnd) {
            return None;
        }
        board.list_candidates(&mut self.candidates);
        Some(&self.candidates)
    }

    /// The candidates of each position that an unfinished search has left.
    #[simd]
    pub(super) fn rest<S: Simd>(&mut self, simd: S, layout: &Layout) -> Vec<Vec<u32>> {
        let mut rest = Vec::new();
        for sets in self.stack.chunks_mut(board::size(layout)) {
            let board = Board::new(simd, layout, layout.width, sets, &mut self.numbers);
            board.list_candidates(&mut self.candidates);
            rest.push(self.candidates.clone());
        }
        rest
    }

    /// Returns false if the givens clash.
    #[inline(always)]
    fn start<S: Simd>(
        &mut self,
        simd: S,
        layout: &Layout,
        width: usize,
        question: &Question,
    ) -> bool {
        self.stack.resize(board::size(layout), Block::default());
        self.numbers.resize(layout.cell_count(), 0);
        let mut board = Board::new(simd, layout, width, &mut self.stack, &mut self.numbers);
        let agree = board.start(question.givens);
        for (cell, candidates) in question.candidates.iter().enumerate() {
            for digit in bits(!candidates & ((1 << layout.side) - 1)) {
                board.rule_out(cell, digit);
            }
        }
        if let Some((cell, digit)) = question.barred {
            board.rule_out(cell.index(), digit.index());
        }
        agree
    }
}

/// A cell with the fewest candidates, and one of them.
#[inline(always)]
fn guess<S: Simd>(
    board: &Board<S>,
    candidates: &mut Vec<u32>,
    random: &mut Option<&mut Random>,
) -> (usize, usize) {
    let cell = match board.best_pair() {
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
