//! The lanes on many easy puzzles that share their rules.
//!
//! Which lane does what depends on a puzzle's neighbours. So this settles only what no order of
//! work can change: that there is no solution, or exactly one.

use super::super::bits;
use super::{Crowd, LANES};
use crate::job::{Cancelled, Control};
use crate::sudoku::solve::Verdict;
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

/// A puzzle that needs more guesses than this is left to the other stages.
const MOST_GUESSES: u32 = 100;

/// Few puzzles would leave lanes empty, and large ones are seldom easy.
pub fn is_worth_skimming(side: usize, puzzles: usize) -> bool {
    side <= 12 && puzzles >= LANES
}

#[derive(Clone, Copy, Default)]
struct Progress {
    guesses: u32,
    solutions: u8,
}

impl Progress {
    fn is_abandoned(self) -> bool {
        self.guesses > MOST_GUESSES || self.solutions > 1
    }
}

impl<S: Simd> Crowd<'_, S> {
    #[simd]
    pub fn skim(
        &mut self,
        simd: S,
        givens: &[u8],
        solutions: &mut [u8],
        control: &Control,
    ) -> Result<Vec<Option<Verdict>>, Cancelled> {
        let cells = self.plan.cell_count();
        let all = u16::MAX >> (u16::BITS - self.plan.side as u32);
        let candidates = |&number: &u8| if number == 0 { all } else { 1 << (number - 1) };
        let mut progress = vec![Progress::default(); givens.len() / cells];
        let mut puzzles = givens.chunks(cells).enumerate();
        loop {
            control.check()?;
            for (puzzle, givens) in puzzles.by_ref().take(LANES.saturating_sub(self.positions())) {
                self.add(puzzle, givens.iter().map(candidates));
            }
            if self.positions() == 0 {
                break;
            }
            let round = self.round(simd);
            for lane in bits(round.solved) {
                let puzzle = self.tags[lane].puzzle;
                progress[puzzle].solutions += 1;
                self.write_solution(lane, &mut solutions[puzzle * cells..]);
            }
            for lane in bits(round.stuck) {
                let progress = &mut progress[self.tags[lane].puzzle];
                progress.guesses += 1;
                if progress.is_abandoned() {
                    self.busy &= !(1 << lane);
                } else {
                    self.guess(lane);
                }
            }
        }
        let verdict =
            |it: Progress| (!it.is_abandoned()).then(|| Verdict::after_search(it.solutions, 2));
        Ok(progress.into_iter().map(verdict).collect())
    }
}
