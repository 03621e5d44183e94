//! Sixteen puzzles side by side: one vector for each cell, one puzzle in each lane.
//!
//! Vector code here uses plain loops and `#[inline(always)]` throughout. A closure, or a helper
//! that is not inlined, would be compiled without the processor's vector instructions.

use crate::sudoku::grid::CELLS;
use fearless_simd::{prelude::*, u16x16};

pub const LANES: usize = 16;

/// A set of digits in each lane.
pub type Digits<S> = u16x16<S>;

/// The digits that each cell of one puzzle may still hold.
pub type Candidates = [u16; CELLS];

/// The candidates of sixteen puzzles.
pub type Board<S> = [Digits<S>; CELLS];

/// `for index in 0..3`, written out. The compiler leaves a long body as a loop, and its indices
/// then cost more than its work.
#[cfg(not(debug_assertions))]
macro_rules! thrice {
    (|$index:ident| $body:block) => {
        thrice!($index in [0, 1, 2] $body)
    };
    ($index:ident in [$($value:literal),*] $body:block) => {
        $({
            let $index: usize = $value;
            $body
        })*
    };
}

/// A debug build keeps the loop, and compiles in a fraction of the time.
#[cfg(debug_assertions)]
macro_rules! thrice {
    (|$index:ident| $body:block) => {
        for $index in 0..3 $body
    };
}

pub(super) use thrice;

/// The lowest digit of a set.
#[inline(always)]
pub fn digit_of(set: u16) -> u8 {
    set.trailing_zeros() as u8 + 1
}

/// The lanes whose bits are set, in rising order.
#[inline(always)]
pub fn each_lane(mut bits: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then_some(bits.trailing_zeros() as usize % LANES);
        bits &= bits.wrapping_sub(1);
        lane
    })
}

/// A bit for each lane in which `a` and `b` are equal.
#[inline(always)]
pub fn equal_lanes<S: Simd>(a: Digits<S>, b: Digits<S>) -> u16 {
    a.simd_eq(b).to_bitmask() as u16
}

/// All ones in the lanes where `a` and `b` are equal, and zero in the others.
#[inline(always)]
pub fn if_equal<S: Simd>(a: Digits<S>, b: Digits<S>) -> Digits<S> {
    a.simd_eq(b).to_vector().bitcast()
}

#[inline(always)]
pub fn if_empty<S: Simd>(digits: Digits<S>) -> Digits<S> {
    if_equal(digits, Digits::splat(digits.simd, 0))
}

#[inline(always)]
pub fn without_lowest<S: Simd>(digits: Digits<S>) -> Digits<S> {
    digits & (digits - 1)
}
