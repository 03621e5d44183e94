//! Choosing what to try when deduction is stuck.

use super::layout::{
    Board, Candidates, Digits, LANES, Lanes, equal_lanes, if_empty, if_equal, if_in, without_lowest,
};
use crate::sudoku::grid::{CELLS, UNITS};
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

/// A cell's number takes this many bits below its score, so the greatest bid names the best cell.
///
/// ```text
/// bit   15 ...... 7   6 ...... 0
///       score         cell
/// ```
const CELL_BITS: u32 = 7;

/// A cell and its peers are this many. Its score starts here, and loses one for each filled peer.
const IN_SIGHT: u16 = 21;

/// Chooses, in each lane, the two-candidate cell with the most open peers: there a guess has the
/// most consequences.
///
/// A lane that learns also scores a point for each dead end that has left the cell empty, since a
/// guess there is likely to fail soon. A score that overflows only makes for a poorer guess.
pub struct Chooser<S: Simd> {
    /// What each cell bids if it has two candidates and no filled peer.
    worth: Board<S>,
    /// That, or zero for another number of candidates.
    bids: Board<S>,
    /// Minus the filled cells of each triad (see `sweep`), by band, stack and line.
    across: [[[Digits<S>; 3]; 3]; 3],
    down: [[[Digits<S>; 3]; 3]; 3],
}

/// What a look at every cell found.
pub struct Choice {
    /// The best bid in each lane, which is positive if a cell has two candidates.
    best: [i16; LANES],
    /// The lanes in which a cell has no candidate.
    pub emptied: Lanes,
}

impl<S: Simd> Chooser<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let none = Digits::splat(simd, 0);
        let (board, triads) = ([none; CELLS], [[[none; 3]; 3]; 3]);
        let mut chooser = Self { worth: board, bids: board, across: triads, down: triads };
        chooser.forget(!0);
        chooser
    }

    /// Notes the empty cells of these lanes.
    #[inline(always)]
    pub fn learn(&mut self, board: &Board<S>, lanes: Lanes) {
        let point = if_in(board[0].simd, lanes) & (1 << CELL_BITS);
        for cell in 0..CELLS {
            self.worth[cell] += if_empty(board[cell]) & point;
        }
    }

    #[inline(always)]
    pub fn forget(&mut self, lanes: Lanes) {
        let forgotten = if_in(self.worth[0].simd, lanes);
        let mut at_first = forgotten & (IN_SIGHT << CELL_BITS);
        for worth in &mut self.worth {
            *worth = (*worth & !forgotten) | at_first;
            at_first += forgotten & 1;
        }
    }
}

#[simd]
pub fn choose<S: Simd>(simd: S, board: &Board<S>, chooser: &mut Chooser<S>) -> Choice {
    let Chooser { worth, bids, across, down } = chooser;
    let none = Digits::splat(simd, 0);
    let mut smallest = !none;
    for band in 0..3 {
        for stack in 0..3 {
            let [mut in_rows, mut in_columns] = [[none; 3]; 2];
            for row in 0..3 {
                for column in 0..3 {
                    let cell = band * 27 + row * 9 + stack * 3 + column;
                    smallest = smallest.min(board[cell]);
                    let rest = without_lowest(board[cell]);
                    // All ones is -1. It is also never a set, so a filled cell is no pair.
                    let filled = if_empty(rest);
                    bids[cell] = worth[cell] & if_equal(without_lowest(rest), filled);
                    in_rows[row] += filled;
                    in_columns[column] += filled;
                }
            }
            for line in 0..3 {
                across[band][stack][line] = in_rows[line] << CELL_BITS;
                down[band][stack][line] = in_columns[line] << CELL_BITS;
            }
        }
    }

    let mut best = none.cast_signed();
    for band in 0..3 {
        let mut rows = [none; 3];
        for line in 0..3 {
            rows[line] = across[band][0][line] + across[band][1][line] + across[band][2][line];
        }
        for stack in 0..3 {
            // What lies in each column beyond this box.
            let mut columns = [none; 3];
            for line in 0..3 {
                columns[line] =
                    down[(band + 1) % 3][stack][line] + down[(band + 2) % 3][stack][line];
            }
            for row in 0..3 {
                let first = band * 27 + row * 9 + stack * 3;
                let mut in_triad = (bids[first] + columns[0]).cast_signed();
                for column in 1..3 {
                    in_triad = in_triad.max((bids[first + column] + columns[column]).cast_signed());
                }
                let in_box =
                    across[band][stack][(row + 1) % 3] + across[band][stack][(row + 2) % 3];
                best = best.max(in_triad + (rows[row] + in_box).cast_signed());
            }
        }
    }
    Choice { best: best.to_array(), emptied: equal_lanes(smallest, none) }
}

impl Choice {
    /// A cell, and the set of the one digit to try there. None if no cell is open.
    #[inline(always)]
    pub fn guess<S: Simd>(
        &self,
        simd: S,
        lane: usize,
        candidates: &Candidates,
    ) -> Option<(usize, u16)> {
        let (cell, digits) = match self.best[lane] as usize {
            0 => without_pairs(simd, candidates)?,
            best => (best % (1 << CELL_BITS), candidates[best % (1 << CELL_BITS)]),
        };
        let lowest = digits & digits.wrapping_neg();
        Some((cell, lowest))
    }
}

/// With no two-candidate cell, a digit that has two places in a unit is as good a guess. Failing
/// that too, any digit of the smallest open cell.
#[simd]
fn without_pairs<S: Simd>(_simd: S, candidates: &Candidates) -> Option<(usize, u16)> {
    let mut plentiful = [0; 27];
    for (unit, cells) in UNITS.iter().enumerate() {
        let [mut once, mut twice] = [0; 2];
        for &cell in cells {
            let digits = candidates[usize::from(cell)];
            plentiful[unit] |= twice & digits;
            twice |= once & digits;
            once |= digits;
        }
    }
    let mut scarce = *candidates;
    for row in 0..9 {
        for column in 0..9 {
            let in_box = plentiful[18 + row / 3 * 3 + column / 3];
            scarce[row * 9 + column] &= !(plentiful[row] & plentiful[9 + column] & in_box);
        }
    }
    let mut best = 0;
    for cell in 0..CELLS {
        let count = candidates[cell].count_ones() as u16;
        let score = scarce[cell].count_ones() as u16 * 16 + 16 - count;
        best = best.max(if count > 1 { score << CELL_BITS | cell as u16 } else { 0 });
    }
    let cell = usize::from(best) % (1 << CELL_BITS);
    (best != 0).then(|| (cell, if scarce[cell] == 0 { candidates[cell] } else { scarce[cell] }))
}
