//! Sixteen puzzles side by side: one vector for each cell, one puzzle in each lane.
//!
//! Vector code here uses plain loops and `#[inline(always)]` throughout. A closure, or a helper
//! that is not inlined, would be compiled without the processor's vector instructions.

use crate::sudoku::grid::{CELLS, Grid};
use fearless_simd::{prelude::*, u8x16, u8x32, u16x8, u16x16};
use fearless_simd_macros::simd;

pub const LANES: usize = 16;

/// A set of digits has bit `d - 1` for digit `d`. This is the set of all nine.
pub const ALL: u16 = 0b1_1111_1111;

/// A set of digits in each lane.
pub type Digits<S> = u16x16<S>;

/// The digits that each cell of one puzzle may still hold.
pub type Candidates = [u16; CELLS];

/// The candidates of sixteen puzzles.
pub type Board<S> = [Digits<S>; CELLS];

/// The transposes move 80 cells in blocks, and this one by itself.
const LAST: usize = CELLS - 1;

const _: () = assert!(cfg!(target_endian = "little"), "two cells are read as one 16-bit word");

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

/// All ones in the lanes where `digits` is empty, and zero in the others.
#[inline(always)]
pub fn if_empty<S: Simd>(digits: Digits<S>) -> Digits<S> {
    digits.simd_eq(0).to_vector().bitcast()
}

#[inline(always)]
pub fn without_lowest<S: Simd>(digits: Digits<S>) -> Digits<S> {
    digits & (digits - 1)
}

/// Fills the board from grids: a given is its cell's only candidate, and a blank has all nine.
#[simd]
pub fn load_grids<S: Simd>(simd: S, board: &mut Board<S>, grids: &[Grid; LANES]) {
    const LOW_BYTE: [u8; 16] = [255, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
    const HIGH_BYTE: [u8; 16] = [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0];
    for block in 0..5 {
        let first = block * 16;
        let mut words = [Digits::splat(simd, 0); 8];
        for lane in 0..8 {
            let low = u8x16::from_slice(simd, &grids[lane].0[first..first + 16]);
            let high = u8x16::from_slice(simd, &grids[lane + 8].0[first..first + 16]);
            words[lane] = low.combine(high).bitcast();
        }
        for (pair, two_cells) in transpose(words).into_iter().enumerate() {
            let (low, high) = (look_up(LOW_BYTE, two_cells), look_up(HIGH_BYTE, two_cells));
            board[first + 2 * pair] = (low & 0x00ff) | (high << 8);
            board[first + 2 * pair + 1] = (low >> 8) | (high & 0xff00);
        }
    }
    for (lane, grid) in grids.iter().enumerate() {
        let digit = usize::from(grid.0[LAST]) % 16;
        board[LAST][lane] = u16::from_le_bytes([LOW_BYTE[digit], HIGH_BYTE[digit]]);
    }
}

/// Writes the board as grids. Only the lanes that are solved give grids with a meaning.
#[simd]
pub fn store_grids<S: Simd>(simd: S, board: &Board<S>, grids: &mut [Grid; LANES]) {
    // Multiplying this de Bruijn number by a single bit leaves a different top nibble for each.
    const DE_BRUIJN: u16 = 0x09af;
    const DIGIT: [u8; 16] = [1, 2, 3, 6, 4, 0, 7, 0, 0, 5, 9, 0, 0, 8, 0, 0];
    for block in 0..5 {
        let first = block * 16;
        let mut words = [Digits::splat(simd, 0); 8];
        for pair in 0..8 {
            let even = (board[first + 2 * pair] * DE_BRUIJN) >> 12;
            let odd = (board[first + 2 * pair + 1] * DE_BRUIJN) >> 12;
            words[pair] = look_up(DIGIT, even | (odd << 8));
        }
        for (lane, two_lanes) in transpose(words).into_iter().enumerate() {
            let (low, high) = two_lanes.bitcast::<u8x32<S>>().split();
            low.store_slice(&mut grids[lane].0[first..first + 16]);
            high.store_slice(&mut grids[lane + 8].0[first..first + 16]);
        }
    }
    for (lane, grid) in grids.iter_mut().enumerate() {
        grid.0[LAST] = DIGIT[usize::from(board[LAST][lane].wrapping_mul(DE_BRUIJN) >> 12)];
    }
}

/// Fills each lane of the board from a puzzle's candidates.
#[simd]
pub fn load<S: Simd>(simd: S, board: &mut Board<S>, puzzles: &[&mut Candidates; LANES]) {
    for block in 0..10 {
        let first = block * 8;
        let mut words = [Digits::splat(simd, 0); 8];
        for lane in 0..8 {
            let low = u16x8::from_slice(simd, &puzzles[lane][first..first + 8]);
            let high = u16x8::from_slice(simd, &puzzles[lane + 8][first..first + 8]);
            words[lane] = low.combine(high);
        }
        board[first..first + 8].copy_from_slice(&transpose(words));
    }
    for (lane, puzzle) in puzzles.iter().enumerate() {
        board[LAST][lane] = puzzle[LAST];
    }
}

/// The reverse of [`load`].
#[simd]
pub fn store<S: Simd>(simd: S, board: &Board<S>, puzzles: &mut [&mut Candidates; LANES]) {
    for block in 0..10 {
        let first = block * 8;
        let mut words = [Digits::splat(simd, 0); 8];
        words.copy_from_slice(&board[first..first + 8]);
        for (lane, two_lanes) in transpose(words).into_iter().enumerate() {
            let (low, high) = two_lanes.split();
            low.store_slice(&mut puzzles[lane][first..first + 8]);
            high.store_slice(&mut puzzles[lane + 8][first..first + 8]);
        }
    }
    for (lane, puzzle) in puzzles.iter_mut().enumerate() {
        puzzle[LAST] = board[LAST][lane];
    }
}

/// Replaces each byte, which must be below 16, by its entry in `table`.
#[inline(always)]
fn look_up<S: Simd>(table: [u8; 16], bytes: Digits<S>) -> Digits<S> {
    let table = u8x32::block_splat(u8x16::simd_from(bytes.simd, table));
    table.swizzle_dyn_within_blocks(bytes.bitcast::<u8x32<S>>()).bitcast()
}

/// Transposes the two 8×8 blocks that lie side by side in eight vectors.
#[inline(always)]
fn transpose<S: Simd>(rows: [Digits<S>; 8]) -> [Digits<S>; 8] {
    riffle(riffle(riffle(rows)))
}

/// A perfect shuffle of each block. It rotates the six bits of a word's place by one, so three
/// of them exchange row and column.
#[inline(always)]
fn riffle<S: Simd>(rows: [Digits<S>; 8]) -> [Digits<S>; 8] {
    let mut shuffled = rows;
    for i in 0..4 {
        let ((a_left, a_right), (b_left, b_right)) = (rows[i].split(), rows[i + 4].split());
        shuffled[2 * i] = a_left.zip_low(b_left).combine(a_right.zip_low(b_right));
        shuffled[2 * i + 1] = a_left.zip_high(b_left).combine(a_right.zip_high(b_right));
    }
    shuffled
}
