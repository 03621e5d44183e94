//! Moving puzzles into the lanes and out again.
//!
//! ```text
//! in memory, a puzzle a row          in the board, a cell a row
//! a0 a1 a2 ... a80                   a0  b0  c0  ... p0
//! b0 b1 b2 ... b80          ◀──▶     a1  b1  c1  ... p1
//! ...                                ...
//! p0 p1 p2 ... p80                   a80 b80 c80 ... p80
//! ```
//!
//! Each function starts with the portable way, one cell at a time, which also says what it does.
//! With vectors, the same is done for blocks of cells by shuffles.

use super::layout::{Board, Candidates, Digits, LANES, Numbers, digit_of};
use crate::sudoku::grid::{CELLS, set_of};
use fearless_simd::{prelude::*, u8x16, u8x32, u16x8};
use fearless_simd_macros::simd;

/// The transposes move 80 cells in blocks, and this one by itself.
const LAST: usize = CELLS - 1;

// Multiplying this de Bruijn number by a single bit leaves a different top nibble for each.
const DE_BRUIJN: u16 = 0x09af;
const DIGIT: [u8; 16] = [1, 2, 3, 6, 4, 0, 7, 0, 0, 5, 9, 0, 0, 8, 0, 0];

const _: () = assert!(cfg!(target_endian = "little"), "two cells are read as one 16-bit word");

/// Fills the board from up to sixteen grids, with the empty set for a blank. Lanes left over
/// repeat the last grid.
#[simd]
pub fn load_grids<S: Simd>(simd: S, board: &mut Board<S>, group: &[Numbers]) {
    let grids: [&Numbers; LANES] = std::array::from_fn(|lane| &group[lane.min(group.len() - 1)]);
    if simd.level().is_fallback() {
        for (lane, grid) in grids.iter().enumerate() {
            for cell in 0..CELLS {
                board[cell][lane] = set_of(grid[cell]);
            }
        }
        return;
    }
    // The two bytes of each digit's set. A 16-bit word carries two cells through the transpose.
    const LOW_BYTE: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
    const HIGH_BYTE: [u8; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0];
    for block in 0..5 {
        let first = block * 16;
        let mut words = [Digits::splat(simd, 0); 8];
        for lane in 0..8 {
            let low = u8x16::from_slice(simd, &grids[lane][first..first + 16]);
            let high = u8x16::from_slice(simd, &grids[lane + 8][first..first + 16]);
            words[lane] = low.combine(high).bitcast();
        }
        for (pair, two_cells) in transpose(words).into_iter().enumerate() {
            let (low, high) = (look_up(LOW_BYTE, two_cells), look_up(HIGH_BYTE, two_cells));
            board[first + 2 * pair] = (low & 0x00ff) | (high << 8);
            board[first + 2 * pair + 1] = (low >> 8) | (high & 0xff00);
        }
    }
    for (lane, grid) in grids.iter().enumerate() {
        board[LAST][lane] = set_of(grid[LAST]);
    }
}

/// Writes the board as grids. Only the lanes that are solved give grids with a meaning.
#[simd]
pub fn store_grids<S: Simd>(simd: S, board: &Board<S>, grids: &mut [Numbers]) {
    if simd.level().is_fallback() {
        for (lane, grid) in grids.iter_mut().enumerate() {
            for cell in 0..CELLS {
                grid[cell] = digit_of(board[cell][lane]);
            }
        }
        return;
    }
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
            if let Some(grid) = grids.get_mut(lane) {
                low.store_slice(&mut grid[first..first + 16]);
            }
            if let Some(grid) = grids.get_mut(lane + 8) {
                high.store_slice(&mut grid[first..first + 16]);
            }
        }
    }
    for (lane, grid) in grids.iter_mut().enumerate() {
        grid[LAST] = digit_of(board[LAST][lane]);
    }
}

/// Writes one solved position as a grid.
#[inline(always)]
pub fn write_digits<S: Simd>(simd: S, solved: &Candidates, grid: &mut Numbers) {
    if simd.level().is_fallback() {
        *grid = solved.map(digit_of);
        return;
    }
    for block in 0..5 {
        let first = block * 16;
        let sets = Digits::from_slice(simd, &solved[first..first + 16]);
        let (low, high) = look_up(DIGIT, (sets * DE_BRUIJN) >> 12).bitcast::<u8x32<S>>().split();
        low.unzip_low(high).store_slice(&mut grid[first..first + 16]);
    }
    grid[LAST] = digit_of(solved[LAST]);
}

/// Fills each lane of the board from a puzzle's candidates.
#[simd]
pub fn load<S: Simd>(simd: S, board: &mut Board<S>, puzzles: &[&mut Candidates; LANES]) {
    if simd.level().is_fallback() {
        for (lane, puzzle) in puzzles.iter().enumerate() {
            for cell in 0..CELLS {
                board[cell][lane] = puzzle[cell];
            }
        }
        return;
    }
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
    if simd.level().is_fallback() {
        for (lane, puzzle) in puzzles.iter_mut().enumerate() {
            for cell in 0..CELLS {
                puzzle[cell] = board[cell][lane];
            }
        }
        return;
    }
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
///
/// ```text
/// row 0   a0 a1 a2 a3 a4 a5 a6 a7    ─▶    row 0   a0 e0 a1 e1 a2 e2 a3 e3
/// row 4   e0 e1 e2 e3 e4 e5 e6 e7          row 1   a4 e4 a5 e5 a6 e6 a7 e7
/// ```
#[inline(always)]
fn riffle<S: Simd>(rows: [Digits<S>; 8]) -> [Digits<S>; 8] {
    let mut shuffled = rows;
    for i in 0..4 {
        (shuffled[2 * i], shuffled[2 * i + 1]) = interleave_halves(rows[i], rows[i + 4]);
    }
    shuffled
}

/// Interleaves the left halves of two vectors, and beside them the right halves.
#[inline(always)]
fn interleave_halves<S: Simd>(a: Digits<S>, b: Digits<S>) -> (Digits<S>, Digits<S>) {
    // AVX2 does both halves in one instruction, which the compiler does not see by itself.
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = a.simd.level().as_avx2() {
        use std::arch::x86_64::{__m256i, _mm256_unpackhi_epi16, _mm256_unpacklo_epi16};
        fearless_simd::kernel!(
            #[inline(always)]
            fn unpack(avx2: Avx2, a: __m256i, b: __m256i) -> [__m256i; 2] {
                [_mm256_unpacklo_epi16(a, b), _mm256_unpackhi_epi16(a, b)]
            }
        );
        let [low, high] = unpack(avx2, a.into(), b.into());
        return (low.simd_into(a.simd), high.simd_into(a.simd));
    }
    let ((a_left, a_right), (b_left, b_right)) = (a.split(), b.split());
    let (left, right) = (a_left.interleave(b_left), a_right.interleave(b_right));
    (left.0.combine(right.0), left.1.combine(right.1))
}
