//! Thirty-two positions under the same rules, one in each lane of a vector, as the classic kernel
//! has sixteen. Deduction is then so cheap that every rule is applied in every round.
//!
//! ```text
//!            ┌────────── a lane that is stuck guesses, and leaves the alternative ──────────┐
//!            ▼                                                                              │
//! stack of positions ── a free lane takes the newest ──▶ sweep ──▶ dead, solved, stuck or moving
//! ```
//!
//! The positions come from [`one`] hard puzzle, or from [`many`] easy ones. There are 32 lanes on
//! every processor, so the order of work is the same on all.

mod many;
mod one;
mod sweep;

pub use many::is_worth_skimming;

use super::bits;
use super::plan::Plan;
use fearless_simd::{mask16x32, prelude::*, u16x32};
use fearless_simd_macros::simd;
use sweep::Board;

pub const LARGEST_SIDE: usize = u16::BITS as usize;
const LANES: usize = 32;

/// A set of digits in each lane.
pub type Digits<S> = u16x32<S>;

/// A set of lanes, with bit 0 for lane 0.
type Lanes = u32;

/// What is known of a position besides its candidates.
#[derive(Clone, Copy, Default)]
struct Tag {
    puzzle: usize,
    /// The cell of its last guess.
    cell: usize,
    /// What a dead end here says about that cell. It is less with each guess.
    blame: f32,
    /// Its part of the whole search, if all of a cell's digits took equally long.
    share: f32,
}

pub struct Crowd<'a, S: Simd> {
    plan: &'a Plan,
    board: Board<S>,
    tags: [Tag; LANES],
    /// The positions that wait for a lane, and their tags.
    stack: Vec<u16>,
    stacked_tags: Vec<Tag>,
    busy: Lanes,
    /// The number of candidates that each lane had after the last round.
    counts: Digits<S>,
    /// How promising a guess in each cell is.
    weights: Vec<f32>,
    attempt: one::Attempt,
}

/// The lanes that need attention after a round. Those that are dead or solved are free again.
struct Round {
    dead: Lanes,
    solved: Lanes,
    stuck: Lanes,
}

impl<'a, S: Simd> Crowd<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, plan: &'a Plan) -> Self {
        Self {
            plan,
            board: Board::new(simd, plan),
            tags: [Tag::default(); LANES],
            stack: Vec::new(),
            stacked_tags: Vec::new(),
            busy: 0,
            counts: Digits::splat(simd, 0),
            weights: first_weights(plan),
            attempt: one::Attempt::default(),
        }
    }

    #[inline(always)]
    fn add(&mut self, puzzle: usize, candidates: impl Iterator<Item = u16>) {
        self.stack.extend(candidates);
        self.stacked_tags.push(Tag { puzzle, cell: 0, blame: 10.0, share: 1.0 });
    }

    fn positions(&self) -> usize {
        self.busy.count_ones() as usize + self.stacked_tags.len()
    }

    #[simd]
    fn round(&mut self, simd: S) -> Round {
        let cells = self.plan.cell_count();
        let was_busy = self.busy;
        for lane in bits(!was_busy) {
            let Some(tag) = self.stacked_tags.pop() else { break };
            for (cell, digits) in
                self.board.cells.iter_mut().zip(self.stack.drain(self.stack.len() - cells..))
            {
                cell[lane] = digits;
            }
            self.tags[lane] = tag;
            self.busy |= 1 << lane;
        }
        let none = Digits::splat(simd, 0);
        let before = mask16x32::from_bitmask(simd, was_busy.into()).select(self.counts, none);

        let faults = self.board.sweep(self.plan);
        let (mut counts, mut least) = (none, none + 1);
        for &digits in &self.board.cells {
            counts += digits.count_ones();
            least = least.min(digits);
        }
        self.counts = counts;
        let dead = (faults.simd_ne(0) | least.simd_eq(0)).to_bitmask() as Lanes & self.busy;
        // A full board is solved only when a whole sweep has found no fault with it.
        let still = counts.simd_eq(before).to_bitmask() as Lanes & self.busy & !dead;
        let solved = still & counts.simd_eq(cells as u16).to_bitmask() as Lanes;
        self.busy &= !(dead | solved);
        Round { dead, solved, stuck: still & !solved }
    }

    /// Splits a lane's position at the cell with the most weight for its number of candidates.
    #[inline(always)]
    fn guess(&mut self, lane: usize) {
        let top = self.stack.len();
        self.stack.extend(self.board.cells.iter().map(|digits| digits[lane]));
        let position = &mut self.stack[top..];
        // Positive numbers are in the order of their bits, whose lowest make room for the cell.
        let mut best = 0;
        for (cell, (&digits, &weight)) in position.iter().zip(&self.weights).enumerate() {
            let size = digits.count_ones() as f32;
            let score = (weight / (size * size)).to_bits() & !0xff | cell as u32;
            best = best.max(if size > 1.0 { score } else { 0 });
        }
        let cell = (best & 0xff) as usize;

        // The digit furthest from the middle says the most about a sum.
        let digits = position[cell];
        let (lowest, highest) = (digits.trailing_zeros(), digits.ilog2());
        let digit = 1 << if lowest + highest < self.plan.side as u32 { lowest } else { highest };
        position[cell] ^= digit;
        self.board.cells[cell][lane] = digit;
        self.counts[lane] -= position[cell].count_ones() as u16;

        let Tag { puzzle, blame, share, .. } = self.tags[lane];
        let tag =
            Tag { puzzle, cell, blame: blame * 0.8, share: share / digits.count_ones() as f32 };
        self.tags[lane] = tag;
        self.stacked_tags.push(Tag { share: share - tag.share, ..tag });
    }

    #[inline(always)]
    fn write_solution(&self, lane: usize, numbers: &mut [u8]) {
        for (number, digits) in numbers.iter_mut().zip(&self.board.cells) {
            *number = digits[lane].trailing_zeros() as u8 + 1;
        }
    }
}

/// Before any dead end, the promising cells are those in many houses and in short sums.
fn first_weights(plan: &Plan) -> Vec<f32> {
    let mut weights = vec![0.0; plan.cell_count()];
    for cell in plan.houses.iter().flatten() {
        weights[cell.index()] += 0.3;
    }
    for cells in plan.sums.iter().map(|sum| sum.cells()) {
        cells.iter().for_each(|cell| weights[cell.index()] += 50.0 / cells.len().pow(2) as f32);
    }
    weights
}
