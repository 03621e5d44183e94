//! Batched search: backtracking on eight boards at a time, with no branch on any one of them.
//!
//! Each open row has a stack of boards that have come that far. A sweep takes a batch from one
//! stack and gives every board its lowest untried square. The children go to the next stack and
//! the parents stay while they have squares left. The search goes down a row as soon as the
//! stack there holds a batch, so it needs little memory and its vectors are nearly always full.

use super::board::Board;
use super::lanes::{LANES, load, packed, selected};
use super::prefixes::{Attacks, OpenRow, open_rows};
use crate::job::{Cancelled, Control};
use fearless_simd::{Level, dispatch, f32x8, prelude::*, u32x8};
use fearless_simd_macros::simd;
use std::iter::once;
use std::ops::ControlFlow;

/// The boards that one sweep takes, and the most that a search can start from.
pub const BATCH: usize = 512;
/// A child is dropped at once if one of this many rows below it has no safe square.
const LOOKAHEAD: usize = 4;
/// Where one solution will do, this many last rows do not wait for a batch, which may never come.
const EAGER_ROWS: usize = 8;

/// A trail is 64 bits: the number of the start, then this many for the column of each row but
/// the last. Sorting trails therefore sorts solutions.
pub const COLUMN_BITS: usize = 5;
/// The most rows that a trail can follow.
pub const TRAIL_ROWS: usize = (64 - BATCH.ilog2() as usize) / COLUMN_BITS + 1;

// The fields of a board. Only a search that keeps trails has the last two.
const DOWN: usize = 0;
const DOWN_LEFT: usize = 1;
const DOWN_RIGHT: usize = 2;
const UNTRIED: usize = 3;
const TRAIL_LOW: usize = 4;
const TRAIL_HIGH: usize = 5;

/// Boards, stored field by field so that eight load as one vector.
#[derive(Clone)]
#[repr(C, align(32))]
struct Stack<const FIELDS: usize> {
    fields: [[u32; 2 * BATCH + 2 * LANES]; FIELDS],
    len: usize,
}

/// The stacks of one thread, kept from one search to the next.
pub struct Search<const FIELDS: usize> {
    level: Level,
    stacks: Vec<Stack<FIELDS>>,
}

pub type Counter = Search<4>;
pub type Tracer = Search<6>;

impl<const FIELDS: usize> Default for Search<FIELDS> {
    fn default() -> Self {
        Self::new(crate::vectors::level())
    }
}

impl Counter {
    /// Counts the ways to fill `rows` below each of `starts`.
    pub fn count(
        &mut self,
        rows: &[OpenRow],
        starts: impl Iterator<Item = Attacks>,
        control: &Control,
    ) -> Result<u64, Cancelled> {
        let mut count = 0;
        self.run(rows, starts, 0, control, |solved| {
            count += solved.len as u64;
            ControlFlow::Continue(())
        })?;
        Ok(count)
    }

    pub fn completions(&mut self, board: &Board, control: &Control) -> Result<u64, Cancelled> {
        self.count(&open_rows(board), once(Attacks::default()), control)
    }

    pub fn any_completion(&mut self, board: &Board, control: &Control) -> Result<bool, Cancelled> {
        let mut found = false;
        self.run(&open_rows(board), once(Attacks::default()), EAGER_ROWS, control, |_| {
            found = true;
            ControlFlow::Break(())
        })?;
        Ok(found)
    }
}

impl Tracer {
    /// Adds the trail of each way to fill `rows` below each of `starts`, in no particular order.
    pub fn trace(
        &mut self,
        rows: &[OpenRow],
        starts: impl Iterator<Item = Attacks>,
        control: &Control,
        trails: &mut Vec<u64>,
    ) -> Result<(), Cancelled> {
        self.run(rows, starts, 0, control, |solved| {
            let halves = solved.fields[TRAIL_HIGH].iter().zip(&solved.fields[TRAIL_LOW]);
            let whole = |(&high, &low)| u64::from(high) << 32 | u64::from(low);
            trails.extend(halves.take(solved.len).map(whole));
            ControlFlow::Continue(())
        })
    }
}

impl<const FIELDS: usize> Search<FIELDS> {
    pub fn new(level: Level) -> Self {
        Self { level, stacks: Vec::new() }
    }

    /// A board that reaches the last row has one safe square there, so it is handed to `solved`.
    fn run(
        &mut self,
        rows: &[OpenRow],
        starts: impl Iterator<Item = Attacks>,
        eager_rows: usize,
        control: &Control,
        mut solved: impl FnMut(&Stack<FIELDS>) -> ControlFlow<()>,
    ) -> Result<(), Cancelled> {
        while self.stacks.len() < rows.len() {
            self.stacks.push(Stack { fields: [[0; _]; _], len: 0 });
        }
        self.stacks.iter_mut().for_each(|stack| stack.len = 0);
        for (number, start) in (0..).zip(starts) {
            self.stacks[0].push(start, rows[0].safe & !start.all(), number);
        }

        // The stacks above `top` are empty. Those below it wait for a batch, unless eager.
        let (mut top, mut depth) = (0, 0);
        while top < rows.len() {
            let len = self.stacks[depth].len;
            if depth > top && len < if depth + eager_rows < rows.len() { BATCH } else { 1 } {
                depth -= 1;
            } else if len == 0 {
                (top, depth) = (top + 1, top + 1);
            } else if let [parents, children, ..] = &mut self.stacks[depth..rows.len()] {
                control.check()?;
                dispatch!(self.level, simd => sweep(simd, &rows[depth..], parents, children));
                depth += 1;
            } else if solved(&self.stacks[depth]).is_break() {
                break;
            } else {
                self.stacks[depth].len = 0;
            }
        }
        Ok(())
    }
}

impl<const FIELDS: usize> Stack<FIELDS> {
    fn push(&mut self, attacks: Attacks, untried: u32, trail: u32) {
        let values = [attacks.down, attacks.down_left, attacks.down_right, untried, trail, 0];
        for (field, value) in self.fields.iter_mut().zip(values) {
            field[self.len] = value;
        }
        self.len += usize::from(untried != 0);
    }
}

/// Places one queen in `rows[0]` on each of the top batch of `parents`.
#[simd]
fn sweep<S: Simd, const FIELDS: usize>(
    simd: S,
    rows: &[OpenRow],
    parents: &mut Stack<FIELDS>,
    children: &mut Stack<FIELDS>,
) {
    let zero = u32x8::splat(simd, 0);
    let (mut distance, mut safe) = ([0; LOOKAHEAD], [zero; LOOKAHEAD]);
    for ahead in 0..LOOKAHEAD {
        let row = rows[(ahead + 1).min(rows.len() - 1)];
        distance[ahead] = row.number - rows[0].number;
        safe[ahead] = u32x8::splat(simd, row.safe);
    }

    let (first, end) = (parents.len.saturating_sub(BATCH), parents.len);
    // The spare lanes of the last vector have nothing to try.
    parents.fields[UNTRIED][end..end + LANES].fill(0);
    let (mut kept, mut born) = (first, children.len);
    for at in (first..end).step_by(LANES) {
        let mut parent = [zero; FIELDS];
        for (value, field) in parent.iter_mut().zip(&parents.fields) {
            *value = load(simd, &field[at..]);
        }
        let queen = parent[UNTRIED] & (zero - parent[UNTRIED]);
        parent[UNTRIED] ^= queen;

        let down = parent[DOWN] | queen;
        let (left, right) = (parent[DOWN_LEFT] | queen, parent[DOWN_RIGHT] | queen);
        let mut child = parent;
        child[DOWN] = down;
        child[DOWN_LEFT] = left >> distance[0];
        child[DOWN_RIGHT] = right << distance[0];
        child[UNTRIED] = safe[0] & !(down | child[DOWN_LEFT] | child[DOWN_RIGHT]);
        // The least of several numbers is zero if any is.
        let mut least = queen.min(child[UNTRIED]);
        for ahead in 1..LOOKAHEAD {
            let attacked = down | left >> distance[ahead] | right << distance[ahead];
            least = least.min(safe[ahead] & !attacked);
        }
        if let [.., low, high] = &mut child[UNTRIED + 1..] {
            *high = *high << COLUMN_BITS as u32 | *low >> (32 - COLUMN_BITS as u32);
            *low = *low << COLUMN_BITS as u32 | column_of(queen);
        }

        let (unfinished, alive) = (!parent[UNTRIED].simd_eq(zero), !least.simd_eq(zero));
        for field in 0..FIELDS {
            packed(parent[field], unfinished)
                .store_slice(&mut parents.fields[field][kept..][..LANES]);
            packed(child[field], alive).store_slice(&mut children.fields[field][born..][..LANES]);
        }
        kept += selected(unfinished);
        born += selected(alive);
    }
    (parents.len, children.len) = (kept, born);
}

/// The position of each lane's one bit, read from its exponent as a float.
#[inline(always)]
fn column_of<S: Simd>(bit: u32x8<S>) -> u32x8<S> {
    let float: f32x8<S> = bit.cast_signed().to_float();
    ((float.to_bits() >> 23) - 127) & 31
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::oracle;

    #[test]
    fn every_level_counts_as_the_oracle_does() {
        let problems = [oracle::problems(9), oracle::large_problems(13)].concat();
        for problem in problems.iter().filter(|problem| !problem.unique) {
            let expected = oracle::solutions(problem).len() as u64;
            for level in crate::vectors::levels() {
                let counted =
                    Counter::new(level).completions(&problem.board(), &Control::default());
                assert_eq!(counted, Ok(expected), "{level:?} {problem:?}");
            }
        }
    }
}
