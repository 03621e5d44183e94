//! Choosing what to try when deduction is stuck.

use super::layout::{Board, Candidates, Digits, LANES, if_empty, thrice, without_lowest};
use crate::sudoku::grid::{CELLS, units_of};
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

/// A cell's number takes this many bits below its score.
const CELL_BITS: u32 = 7;

/// In each lane, the two-candidate cell with the most open peers: there a guess has the most
/// consequences. A lane holds the score above the cell's number, or zero if it has no such cell.
///
/// ```text
/// bit   15 ...... 7   6 ...... 0
///       open peers    cell          so the greatest number names the best cell
/// ```
pub struct BestPairs([u16; LANES]);

#[simd]
pub fn best_pairs<S: Simd>(simd: S, board: &Board<S>) -> BestPairs {
    let none = Digits::splat(simd, 0);
    // The open cells of each triad (see `sweep`), by band, line and box. All ones is -1, so a
    // filled cell takes one off.
    let [mut across, mut down] = [[[[none; 3]; 3]; 3]; 2];
    for band in 0..3 {
        thrice!(|stack| {
            let [mut in_rows, mut in_columns] = [[none + 3; 3]; 2];
            for row in 0..3 {
                for column in 0..3 {
                    let digits = board[band * 27 + row * 9 + stack * 3 + column];
                    let filled = if_empty(without_lowest(digits));
                    in_rows[row] += filled;
                    in_columns[column] += filled;
                }
            }
            for line in 0..3 {
                across[band][line][stack] = in_rows[line] << CELL_BITS;
                down[stack][line][band] = in_columns[line] << CELL_BITS;
            }
        });
    }

    let mut best = none;
    for band in 0..3 {
        thrice!(|stack| {
            let corner = band * 27 + stack * 3;
            let in_box = across[band][0][stack] + across[band][1][stack] + across[band][2][stack];
            // What lies in each row and each column beyond this box.
            let [mut rows, mut columns] = [[none; 3]; 2];
            for line in 0..3 {
                let (row, column) = (&across[band][line], &down[stack][line]);
                rows[line] = row[(stack + 1) % 3] + row[(stack + 2) % 3] + in_box;
                rows[line] += (corner + line * 9) as u16;
                columns[line] = column[(band + 1) % 3] + column[(band + 2) % 3] + line as u16;
            }
            for row in 0..3 {
                for column in 0..3 {
                    let rest = without_lowest(board[corner + row * 9 + column]);
                    let is_pair = if_empty(without_lowest(rest)) & !if_empty(rest);
                    best = best.max((rows[row] + columns[column]) & is_pair);
                }
            }
        });
    }
    BestPairs(best.to_array())
}

impl BestPairs {
    /// A cell, and the set of the one digit to try there. None if no cell is open.
    #[inline(always)]
    pub fn guess(&self, lane: usize, candidates: &Candidates) -> Option<(usize, u16)> {
        let (cell, digits) = match usize::from(self.0[lane]) {
            0 => without_pairs(candidates)?,
            best => (best % (1 << CELL_BITS), candidates[best % (1 << CELL_BITS)]),
        };
        let lowest = digits & digits.wrapping_neg();
        Some((cell, lowest))
    }
}

/// With no two-candidate cell, a digit that has two places in a unit is as good a guess. Failing
/// that too, any digit of the smallest open cell.
#[cold]
fn without_pairs(candidates: &Candidates) -> Option<(usize, u16)> {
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
        .max_by_key(|&cell| (scarce(cell).count_ones(), candidates[cell].count_zeros()))?;
    Some((cell, if scarce(cell) == 0 { candidates[cell] } else { scarce(cell) }))
}
