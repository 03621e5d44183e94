//! Lists of halves, and picking from them by their diagonals.

use super::cut::Half;
use crate::queens::lanes::{reorders_at_once, selected, sorted};
use fearless_simd::{i32x8, prelude::*, u64x4};
use fearless_simd_macros::simd;

/// A list that keeps its memory from one use to the next.
#[derive(Default)]
pub struct List {
    room: Vec<Half>,
    len: usize,
}

impl List {
    pub fn halves(&self) -> &[Half] {
        &self.room[..self.len]
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Adds `count` places for the caller to fill.
    #[inline(always)]
    pub fn grow(&mut self, count: usize) -> &mut [Half] {
        let first = self.len;
        self.len += count;
        if self.room.len() < self.len {
            self.room.resize(self.len, 0);
        }
        &mut self.room[first..self.len]
    }

    /// Becomes those of `halves` whose diagonals among `mask` are exactly `wanted`.
    #[simd]
    pub fn select<S: Simd>(
        &mut self,
        simd: S,
        halves: &[Half],
        mask: Half,
        wanted: Half,
    ) -> &[Half] {
        self.clear();
        let (room, mut count) = (self.grow(halves.len()), 0);
        let (singles, fours) = singles_and_fours(simd, halves);
        for &half in singles {
            room[count] = half;
            count += usize::from(half & mask == wanted);
        }
        for four in fours {
            let (four, chosen) = sort_four(simd, four, mask, wanted);
            four.store_slice(&mut room[count..count + 4]);
            count += chosen;
        }
        self.len = count;
        self.halves()
    }

    /// Becomes all of `halves`: first those that [`List::select`] would keep, then the others.
    #[simd]
    pub fn partition<S: Simd>(
        &mut self,
        simd: S,
        halves: &[Half],
        mask: Half,
        wanted: Half,
    ) -> (&[Half], &[Half]) {
        self.clear();
        // Everything is written at both ends of the gap, and stays at the end that then moves on.
        let (room, mut front, mut back) = (self.grow(halves.len()), 0, halves.len());
        let (singles, fours) = singles_and_fours(simd, halves);
        for &half in singles {
            (room[front], room[back - 1]) = (half, half);
            let chosen = usize::from(half & mask == wanted);
            (front, back) = (front + chosen, back + chosen - 1);
        }
        for four in fours {
            let (four, chosen) = sort_four(simd, four, mask, wanted);
            four.store_slice(&mut room[front..front + 4]);
            four.store_slice(&mut room[back - 4..back]);
            (front, back) = (front + chosen, back + chosen - 4);
        }
        self.halves().split_at(front)
    }
}

/// Which halves to take one by one, and which as vectors.
#[inline(always)]
fn singles_and_fours<S: Simd>(simd: S, halves: &[Half]) -> (&[Half], &[[Half; 4]]) {
    if reorders_at_once(simd) { halves.as_rchunks() } else { (halves, &[]) }
}

/// Four halves with the chosen ones first, and how many those are.
#[inline(always)]
fn sort_four<S: Simd>(simd: S, four: &[Half; 4], mask: Half, wanted: Half) -> (u64x4<S>, usize) {
    let four = u64x4::simd_from(simd, *four);
    let words: i32x8<S> = (four & mask).simd_eq(wanted).to_vector().bitcast();
    let chosen = words.simd_lt(0);
    (sorted(four.bitcast(), chosen).bitcast(), selected(chosen) / 2)
}
