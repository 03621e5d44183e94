//! Sixteen puzzles side by side: one vector for each cell, one puzzle in each lane.
//!
//! ```text
//!              lane 0     lane 1           lane 15
//!            ┌──────────┬──────────┬─────┬──────────┐
//! board[0]   │ r1c1     │ r1c1     │ ... │ r1c1     │  one vector of 16 × 16 bits
//! board[1]   │ r1c2     │ r1c2     │ ... │ r1c2     │
//!   ...      │          │          │     │          │
//! board[80]  │ r9c9     │ r9c9     │ ... │ r9c9     │
//!            └──────────┴──────────┴─────┴──────────┘
//!              puzzle 0   puzzle 1         puzzle 15
//!
//! one lane:  bit    15 ... 9   8 7 6 5 4 3 2 1 0
//!            digit   unused    9 8 7 6 5 4 3 2 1
//!                    0 ... 0   0 0 1 0 0 1 0 0 1    the cell may hold 1, 4 or 7
//! ```
//!
//! So `board[0] | board[1]` is "the digits that r1c1 or r1c2 may hold" in sixteen puzzles at once.
//! No instruction mixes lanes, and the code reads like a solver for one puzzle, except that it may
//! not branch: where that would say `if`, this makes a mask of all ones or all zeros in each lane.
//!
//! Vector code here uses plain loops and `#[inline(always)]` throughout. A closure, or a helper
//! that is not inlined, would be compiled without the processor's vector instructions.

use crate::sudoku::grid::CELLS;
use fearless_simd::{mask16x16, prelude::*, u16x16};

pub const LANES: usize = 16;

/// A set of digits in each lane.
pub type Digits<S> = u16x16<S>;

/// The digits that each cell of one puzzle may still hold.
pub type Candidates = [u16; CELLS];

/// A puzzle or a solution, as in a [`Grid`](crate::sudoku::Grid).
pub type Numbers = [u8; CELLS];

/// The candidates of sixteen puzzles.
pub type Board<S> = [Digits<S>; CELLS];

/// A set of lanes, with bit 0 for lane 0. It is how a vector's answer reaches code that branches.
pub type Lanes = u16;

pub const EVERY_LANE: Lanes = Lanes::MAX;

/// The lowest digit of a set.
#[inline(always)]
pub fn digit_of(set: u16) -> u8 {
    set.trailing_zeros() as u8 + 1
}

/// The lanes of a set, in rising order.
#[inline(always)]
pub fn each_lane(mut bits: Lanes) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then_some(bits.trailing_zeros() as usize % LANES);
        bits &= bits.wrapping_sub(1);
        lane
    })
}

/// The lanes in which `a` and `b` are equal.
#[inline(always)]
pub fn equal_lanes<S: Simd>(a: Digits<S>, b: Digits<S>) -> Lanes {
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

/// Taking 1 from a number clears its lowest bit and sets only lower ones. So the result is empty
/// exactly where there was at most one digit.
#[inline(always)]
pub fn without_lowest<S: Simd>(digits: Digits<S>) -> Digits<S> {
    digits & (digits - 1)
}

/// The set itself where it has just one digit, and the empty set elsewhere.
///
/// ```text
/// digits               0 0 1 0 0     1 0 1 0 0
/// less one             0 0 0 1 1     1 0 0 1 1
/// the bits flipped     0 0 1 1 1     0 0 1 1 1
/// flipped - less one   0 0 1 0 0     negative, so empty
/// ```
#[inline(always)]
pub fn single<S: Simd>(digits: Digits<S>) -> Digits<S> {
    (digits ^ (digits - 1)).saturating_sub(digits - 1)
}

/// All ones in these lanes.
#[inline(always)]
pub fn if_in<S: Simd>(simd: S, lanes: Lanes) -> Digits<S> {
    mask16x16::from_bitmask(simd, lanes.into()).to_vector().bitcast()
}
