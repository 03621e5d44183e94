//! Choosing what to try when deduction is stuck.

use super::lanes::{Board, Candidates, Digits, LANES};
use crate::sudoku::grid::{CELLS, units_of};
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

/// A cell's number takes this many bits below its score.
const CELL_BITS: u32 = 7;

/// In each lane, the two-candidate cell with the most candidates in its row, column and box:
/// there a guess has the most consequences.
pub struct BestPairs([u16; LANES]);

#[simd]
pub fn best_pairs<S: Simd>(simd: S, board: &Board<S>) -> BestPairs {
    let none = Digits::splat(simd, 0);
    let mut sizes = [none; CELLS];
    let [mut rows, mut columns, mut boxes] = [[none; 9]; 3];
    for band in 0..3 {
        for row in band * 3..band * 3 + 3 {
            for stack in 0..3 {
                let mut in_triad = none;
                for column in stack * 3..stack * 3 + 3 {
                    let size = board[row * 9 + column].count_ones();
                    sizes[row * 9 + column] = size;
                    columns[column] += size;
                    in_triad += size;
                }
                rows[row] += in_triad;
                boxes[band * 3 + stack] += in_triad;
            }
        }
    }
    for unit in 0..9 {
        rows[unit] = (rows[unit] << CELL_BITS) + 9 * unit as u16;
        columns[unit] = (columns[unit] << CELL_BITS) + unit as u16;
        boxes[unit] <<= CELL_BITS;
    }
    let mut best = none;
    for band in 0..3 {
        for row in band * 3..band * 3 + 3 {
            for stack in 0..3 {
                let shared = rows[row] + boxes[band * 3 + stack];
                for column in stack * 3..stack * 3 + 3 {
                    let is_pair = sizes[row * 9 + column].simd_eq(2);
                    best = best.max(is_pair.select(shared + columns[column], none));
                }
            }
        }
    }
    BestPairs(best.to_array())
}

impl BestPairs {
    /// A cell, and the set of the one digit to try there.
    #[inline(always)]
    pub fn guess(&self, lane: usize, candidates: &Candidates) -> (usize, u16) {
        let (cell, digits) = match usize::from(self.0[lane]) {
            0 => without_pairs(candidates),
            best => (best % (1 << CELL_BITS), candidates[best % (1 << CELL_BITS)]),
        };
        (cell, digits & digits.wrapping_neg())
    }
}

/// With no two-candidate cell, a digit that has two places in a unit is as good a guess. Failing
/// that too, any digit of the smallest open cell.
#[cold]
fn without_pairs(candidates: &Candidates) -> (usize, u16) {
    let [mut once, mut twice, mut thrice] = [[0; 27]; 3];
    for (cell, digits) in candidates.iter().enumerate() {
        for unit in units_of(cell) {
            thrice[unit] |= twice[unit] & digits;
            twice[unit] |= once[unit] & digits;
            once[unit] |= digits;
        }
    }
    let scarce = |cell: usize| {
        let [row, column, in_box] = units_of(cell).map(|unit| thrice[unit]);
        candidates[cell] & !(row & column & in_box)
    };
    let cell = (0..CELLS)
        .filter(|&cell| candidates[cell].count_ones() > 1)
        .max_by_key(|&cell| (scarce(cell).count_ones(), candidates[cell].count_zeros()))
        .expect("a board that has not ended has an open cell");
    (cell, if scarce(cell) == 0 { candidates[cell] } else { scarce(cell) })
}
