//! Builds every half on a set of columns, by trying each upper strip on eight lower ones at a time.

use super::list::List;
use super::narrowing::Narrowing;
use super::prefetch::prefetch;
use super::strips::{Lowers, Shelf, Upper};
use crate::job::{Cancelled, Control};
use crate::queens::board::ones;
use crate::queens::lanes::{LANES, load, packed, selected};
use fearless_simd::{prelude::*, u32x8};
use fearless_simd_macros::simd;

/// A [`Narrowing`] of so many moves is cheap enough to make on the strips. It is enough for N ≤ 19.
pub const MOVES: usize = 1;
/// The strips of a split are fetched this many splits before their turn.
const AHEAD: usize = 3;

/// One way to share the columns of a half between its two strips.
struct Split<'a> {
    upper_columns: u32,
    /// `None` if they are not kept.
    uppers: Option<&'a [Upper]>,
    lowers: &'a [Lowers],
}

/// One thread's means to build halves.
#[derive(Default)]
pub struct Builder {
    /// Every subset of a half's columns, numbered by which of them it has.
    subsets: Vec<u32>,
}

impl Builder {
    /// Fills `halves` with every half on `columns` that `shelf` has the strips for. They are wide,
    /// or else after a `narrowing` of at most [`MOVES`] moves.
    #[simd]
    pub fn build<S: Simd>(
        &mut self,
        simd: S,
        shelf: &Shelf,
        columns: u32,
        narrowing: Option<Narrowing>,
        halves: &mut List,
        control: &Control,
    ) -> Result<(), Cancelled> {
        self.subsets.resize(1 << columns.count_ones(), 0);
        for (number, column) in ones(columns).enumerate() {
            let (without, with) = self.subsets.split_at_mut(1 << number);
            with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | 1 << column);
        }

        // Looking every split up first lets the processor wait for many cache misses at once.
        let mut splits = Vec::with_capacity(shelf.splits.len());
        for &split in &shelf.splits {
            let upper_columns = self.subsets[split as usize];
            let uppers = shelf.uppers.as_ref().map(|uppers| uppers.get(upper_columns));
            let lowers = shelf.lowers.get(columns ^ upper_columns);
            splits.push(Split { upper_columns, uppers, lowers });
        }

        let (mut count, mut fresh) = (0, Vec::new());
        for (number, split) in splits.iter().enumerate() {
            control.check()?;
            if let Some(later) = splits.get(number + AHEAD) {
                prefetch::<S, _, 8>(simd, later.lowers);
                prefetch::<S, _, 3>(simd, later.uppers.unwrap_or_default());
            }
            let uppers =
                split.uppers.unwrap_or_else(|| shelf.make_uppers(split.upper_columns, &mut fresh));
            let most = count + LANES * (uppers.len() * split.lowers.len() + 1);
            let room = &mut halves.room(most, narrowing.is_none());
            // Two calls, so that each is compiled for its case.
            count = match &narrowing {
                Some(narrowing) => {
                    stack_all(simd, uppers, split.lowers, Some(narrowing), room, count)
                }
                None => stack_all(simd, uppers, split.lowers, None, room, count),
            };
        }
        halves.keep(count);
        Ok(())
    }
}

/// Adds every upper strip on every lower one that it fits to the `count` halves in `room`.
#[inline(always)]
fn stack_all<S: Simd>(
    simd: S,
    uppers: &[Upper],
    lowers: &[Lowers],
    narrowing: Option<&Narrowing>,
    room: &mut [&mut [u32]; 2],
    mut count: usize,
) -> usize {
    let (threes, rest) = lowers.as_chunks::<3>();
    for three in threes {
        count = stack(simd, uppers, three, narrowing, room, count);
    }
    match *rest {
        [a, b] => stack(simd, uppers, &[a, b], narrowing, room, count),
        [a] => stack(simd, uppers, &[a], narrowing, room, count),
        _ => count,
    }
}

/// The same, for as few lower strips as stay in registers.
#[inline(always)]
fn stack<S: Simd, const N: usize>(
    simd: S,
    uppers: &[Upper],
    lowers: &[Lowers; N],
    narrowing: Option<&Narrowing>,
    [lows, highs]: &mut [&mut [u32]; 2],
    count: usize,
) -> usize {
    // The words of each lower strip, and what it adds to the low word of a half.
    let mut vectors = [[u32x8::splat(simd, 0); 3]; N];
    for (vectors, Lowers([low, high])) in vectors.iter_mut().zip(lowers) {
        let (low, high) = (load(simd, low), load(simd, high));
        *vectors = [low, high, narrowed(narrowing, low, high)];
    }
    // An index of 32 bits cannot overflow, which saves a check.
    let mut count = count as u32;
    for upper in uppers {
        let (upper_low, upper_high) = (u32x8::splat(simd, upper[0]), u32x8::splat(simd, upper[1]));
        let upper = narrowed(narrowing, upper_low, upper_high);
        for &[low, high, lower] in &vectors {
            let fits = (low & upper_low | high & upper_high).simd_eq(0);
            let next = count as usize..count as usize + LANES;
            packed(lower | upper, fits).store_slice(&mut lows[next.clone()]);
            if narrowing.is_none() {
                packed(high | upper_high, fits).store_slice(&mut highs[next]);
            }
            count += selected(fits) as u32;
        }
    }
    count as usize
}

#[inline(always)]
fn narrowed<S: Simd>(narrowing: Option<&Narrowing>, low: u32x8<S>, high: u32x8<S>) -> u32x8<S> {
    match narrowing {
        Some(narrowing) => narrowing.after(MOVES, low, high),
        None => low,
    }
}
