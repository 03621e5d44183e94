//! Fits halves into one word, once no more than 32 diagonals can still clash.

use super::cut::{CROSSING, Half, facing};
use crate::queens::board::ones;
use fearless_simd::{prelude::*, u32x8};

const MOST_MOVES: usize = (CROSSING >> 32).count_ones() as usize;

/// Moves each live diagonal of the high word to an idle bit of the low one.
#[derive(Clone, Copy)]
pub struct Narrowing {
    /// The live diagonals that are in the low word already.
    staying: u32,
    /// Each bit that moves, and where to. The spare entries are zeros, which move nothing.
    from_and_to: [[u32; 2]; MOST_MOVES],
    pub moves: usize,
}

impl Narrowing {
    /// `None` if too many diagonals are `live`.
    pub fn new(live: Half) -> Option<Self> {
        if live.count_ones() > u32::BITS {
            return None;
        }
        let (staying, moving) = (live as u32, (live >> 32) as u32);
        let mut from_and_to = [[0; 2]; _];
        for (bits, (from, to)) in from_and_to.iter_mut().zip(ones(moving).zip(ones(!staying))) {
            *bits = [1 << from, 1 << to];
        }
        Some(Self { staying, from_and_to, moves: moving.count_ones() as usize })
    }

    /// The same for the other side.
    pub fn facing(self) -> Self {
        let face = |bits: u32| facing(bits.into()) as u32;
        let from_and_to = self.from_and_to.map(|bits| bits.map(face));
        Self { staying: face(self.staying), from_and_to, ..self }
    }

    /// Where the live diagonals are afterwards.
    pub fn live(self) -> Half {
        self.from_and_to.iter().fold(self.staying, |live, [_, to]| live | to).into()
    }

    /// Narrows `lows` and `highs` into `room`.
    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, lows: &[u32], highs: &[u32], room: &mut [u32]) {
        let ((lows, last_lows), (highs, last_highs)) = (lows.as_chunks(), highs.as_chunks());
        let (room, last_room) = room.as_chunks_mut();
        for ((&low, &high), room) in lows.iter().zip(highs).zip(room) {
            let (low, high) = (u32x8::simd_from(simd, low), u32x8::simd_from(simd, high));
            *room = self.after(self.moves, low, high).to_array();
        }
        for ((&low, &high), room) in last_lows.iter().zip(last_highs).zip(last_room) {
            *room = self.after(self.moves, u32x8::splat(simd, low), u32x8::splat(simd, high))[0];
        }
    }

    /// Eight halves or strips after the first so many `moves`.
    #[inline(always)]
    pub fn after<S: Simd>(&self, moves: usize, low: u32x8<S>, high: u32x8<S>) -> u32x8<S> {
        let mut narrow = low & self.staying;
        for number in 0..moves {
            let [from, to] = self.from_and_to[number];
            let used: u32x8<S> = (high & from).simd_eq(from).to_vector().bitcast();
            narrow |= used & to;
        }
        narrow
    }
}
