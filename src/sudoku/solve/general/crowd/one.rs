//! All the lanes on one hard puzzle, learning as they go which cells are worth a guess.

use super::super::effort::{Effort, Stop};
use super::super::{Found, bits};
use super::{Crowd, Lanes};
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

/// How the search is going since it last started.
#[derive(Default)]
pub struct Attempt {
    dead_ends: u64,
    /// The shares of the positions that are finished.
    done: f32,
    reviews: u32,
}

/// The dead ends before the first look at how far an attempt has come. Each look doubles it.
const FIRST_REVIEW: u64 = 1000;

impl<S: Simd> Crowd<'_, S> {
    /// After a stop, it can go on where it was.
    #[simd]
    pub(in super::super) fn search(
        &mut self,
        simd: S,
        root: &[u32],
        found: &mut Found,
        effort: &mut Effort,
    ) -> Result<(), Stop> {
        let mut solution = vec![0; root.len()];
        let mut filled = vec![Lanes::MAX; root.len()];
        if self.attempt.dead_ends == 0 {
            self.start_again(root);
        }
        while self.positions() > 0 {
            let round = self.round(simd);
            if self.plan.sums.is_empty() {
                self.weigh_newly_filled(&mut filled);
            }
            for lane in bits(round.solved) {
                self.write_solution(lane, &mut solution);
                found.add(&solution);
                if found.is_enough() {
                    return Ok(());
                }
            }
            for lane in bits(round.stuck) {
                self.guess(lane);
            }
            let ended = round.dead | round.solved;
            for tag in bits(ended).map(|lane| self.tags[lane]) {
                self.weights[tag.cell] += tag.blame;
                self.attempt.done += tag.share;
                self.attempt.dead_ends += 1;
            }
            if self.positions() > 0 {
                bits(ended).try_for_each(|_| effort.spend_dead_end())?;
            }

            // The first guesses matter most, and were made knowing least. So unless the end is in
            // sight, start again with the new weights. A count would meet its solutions twice.
            let Attempt { dead_ends, done, reviews } = self.attempt;
            if dead_ends >> reviews >= FIRST_REVIEW && found.limit <= Found::SURE_COUNT {
                self.attempt.reviews += 1;
                if done < 0.25 {
                    self.start_again(root);
                }
            }
        }
        Ok(())
    }

    /// The candidates of each position that an unfinished search has left.
    pub(in super::super) fn rest(&self) -> Vec<Vec<u32>> {
        let waiting = self.stack.chunks(self.plan.cell_count());
        let waiting = waiting.map(|cells| cells.iter().map(|&digits| digits.into()).collect());
        let in_lane = |lane| self.board.cells.iter().map(|it| u32::from(it[lane])).collect();
        waiting.chain(bits(self.busy).map(in_lane)).collect()
    }

    fn start_again(&mut self, root: &[u32]) {
        (self.attempt.dead_ends, self.attempt.done) = (0, 0.0);
        self.busy = 0;
        self.stack.clear();
        self.stacked_tags.clear();
        self.add(0, root.iter().map(|&digits| digits as u16));
    }

    /// A cell that deduction often fills is tied to many others, so a guess there goes far.
    #[inline(always)]
    fn weigh_newly_filled(&mut self, filled: &mut [Lanes]) {
        for ((digits, filled), weight) in self.board.cells.iter().zip(filled).zip(&mut self.weights)
        {
            let now = (*digits & (*digits - 1)).simd_eq(0).to_bitmask() as Lanes;
            *weight += 0.2 * (now & !*filled & self.busy).count_ones() as f32;
            *filled = now | !self.busy;
        }
    }
}
