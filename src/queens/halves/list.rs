//! Lists of halves, and picking from them by their diagonals.

use super::cut::Half;
use super::narrowing::Narrowing;
use crate::queens::lanes::{LANES, load, reorders_at_once, selected, sorted};
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

/// Some halves of one side, each as a low and a high word.
#[derive(Clone, Copy)]
pub struct Halves<'a> {
    pub lows: &'a [u32],
    /// Gone after a [`Narrowing`].
    pub highs: Option<&'a [u32]>,
}

impl Halves<'_> {
    pub fn len(self) -> usize {
        self.lows.len()
    }

    pub fn is_wide(self) -> bool {
        self.highs.is_some()
    }

    pub fn split_at(self, count: usize) -> (Self, Self) {
        let (first, rest) = self.lows.split_at(count);
        let (first_highs, rest_highs) = self.highs.map(|highs| highs.split_at(count)).unzip();
        (Self { lows: first, highs: first_highs }, Self { lows: rest, highs: rest_highs })
    }
}

/// A list that keeps its memory from one use to the next.
#[derive(Default)]
pub struct List {
    lows: Vec<u32>,
    highs: Vec<u32>,
    len: usize,
    wide: bool,
}

impl List {
    pub fn halves(&self) -> Halves<'_> {
        Halves { lows: &self.lows[..self.len], highs: self.wide.then(|| &self.highs[..self.len]) }
    }

    /// The low words of the first `count` places, and if `wide` their high words. What they held
    /// stays.
    #[inline(always)]
    pub fn room(&mut self, count: usize, wide: bool) -> [&mut [u32]; 2] {
        self.wide = wide;
        [first(&mut self.lows, count), first(&mut self.highs, if wide { count } else { 0 })]
    }

    /// Becomes the first `count` halves in its [`List::room`].
    pub fn keep(&mut self, count: usize) -> Halves<'_> {
        self.len = count;
        self.halves()
    }

    /// Becomes those of `halves` whose diagonals among `mask` are exactly `wanted`. `mask` must be
    /// in the low word.
    pub fn select<S: Simd>(
        &mut self,
        simd: S,
        halves: Halves,
        mask: Half,
        wanted: Half,
    ) -> Halves<'_> {
        let sort = if halves.is_wide() {
            Self::sort::<S, true, false>
        } else {
            Self::sort::<S, false, false>
        };
        let chosen = sort(self, simd, halves, mask as u32, wanted as u32);
        self.keep(chosen)
    }

    /// Becomes all of `halves`: first those that [`List::select`] would keep, then the others.
    pub fn partition<S: Simd>(
        &mut self,
        simd: S,
        halves: Halves,
        mask: Half,
        wanted: Half,
    ) -> (Halves<'_>, Halves<'_>) {
        let sort = if halves.is_wide() {
            Self::sort::<S, true, true>
        } else {
            Self::sort::<S, false, true>
        };
        let chosen = sort(self, simd, halves, mask as u32, wanted as u32);
        self.keep(halves.len()).split_at(chosen)
    }

    /// Copies the chosen halves to the front of the room, and perhaps the `OTHERS` to its back.
    /// Returns how many were chosen.
    #[simd]
    fn sort<S: Simd, const WIDE: bool, const OTHERS: bool>(
        &mut self,
        simd: S,
        halves: Halves,
        mask: u32,
        wanted: u32,
    ) -> usize {
        let (len, words) = (halves.len(), 1 + usize::from(WIDE));
        let from = [halves.lows, &halves.highs.unwrap_or(halves.lows)[..len]];
        let to = self.room(len, WIDE);
        // Everything is written at both ends of the gap, and stays at the end that then moves on.
        let (mut front, mut back) = (0, len);
        let singles = if reorders_at_once(simd) { len % LANES } else { len };
        for (at, low) in halves.lows[..singles].iter().enumerate() {
            for word in 0..words {
                to[word][front] = from[word][at];
                if OTHERS {
                    to[word][back - 1] = from[word][at];
                }
            }
            let chosen = usize::from(low & mask == wanted);
            (front, back) = (front + chosen, back + chosen - 1);
        }
        let [lows, highs] = from.map(|words| words[singles..].as_chunks::<LANES>().0);
        for (lows, highs) in lows.iter().zip(highs) {
            let chosen = (load(simd, lows) & mask).simd_eq(wanted);
            for word in 0..words {
                let eight = sorted(load(simd, [lows, highs][word]), chosen);
                eight.store_slice(&mut to[word][front..front + LANES]);
                if OTHERS {
                    eight.store_slice(&mut to[word][back - LANES..back]);
                }
            }
            (front, back) = (front + selected(chosen), back + selected(chosen) - LANES);
        }
        front
    }

    /// Becomes the wide `halves`, narrowed.
    #[simd]
    pub fn narrow<S: Simd>(&mut self, simd: S, halves: Halves, narrowing: Narrowing) -> Halves<'_> {
        let [room, _] = self.room(halves.len(), false);
        narrowing.apply(simd, halves.lows, halves.highs.unwrap_or_default(), room);
        self.keep(halves.len())
    }
}

/// The first `count` of `words`, which grow if need be.
#[inline(always)]
fn first(words: &mut Vec<u32>, count: usize) -> &mut [u32] {
    if words.len() < count {
        words.resize(count, 0);
    }
    &mut words[..count]
}
