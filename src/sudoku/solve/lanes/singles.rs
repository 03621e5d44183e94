//! Naked singles alone, in every lane at once. It is the cheapest deduction, and all that the
//! easiest puzzles need.
//!
//! No candidates are kept. What fits a blank is what its row, its column and its box all lack:
//!
//! ```text
//! the row lacks      1 . . 4 . . 7 . .
//! the column lacks   . 2 . 4 . . 7 . 9
//! the box lacks      1 . . 4 5 . . . 9
//! so there fits      . . . 4 . . . . .     one digit, which is placed
//! ```

use super::layout::{
    Board, Digits, EVERY_LANE, Lanes, equal_lanes, if_empty, if_equal, without_lowest,
};
use crate::sudoku::grid::ALL;
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

/// The digits that each unit still lacks.
struct Lacking<S: Simd> {
    rows: [Digits<S>; 9],
    columns: [Digits<S>; 9],
    boxes: [Digits<S>; 9],
}

/// Fills in naked singles until every lane is solved or one is stuck, and says if all are solved.
///
/// A blank comes in as the empty set. If not all are solved, it goes out as its candidates.
#[simd]
pub fn fill_singles<S: Simd>(simd: S, board: &mut Board<S>) -> bool {
    let all = Digits::splat(simd, ALL);
    let mut lacking = Lacking { rows: [all; 9], columns: [all; 9], boxes: [all; 9] };
    for row in 0..9 {
        for stack in 0..3 {
            let mut givens = Digits::splat(simd, 0);
            for place in 0..3 {
                givens |= board[row * 9 + stack * 3 + place];
                lacking.columns[stack * 3 + place] &= !board[row * 9 + stack * 3 + place];
            }
            lacking.rows[row] &= !givens;
            lacking.boxes[row / 3 * 3 + stack] &= !givens;
        }
    }
    loop {
        let still = pass(board, &mut lacking);
        let solved = lacking.solved_lanes();
        if solved == EVERY_LANE {
            return true;
        }
        if still & !solved != 0 {
            break;
        }
    }
    for row in 0..9 {
        for stack in 0..3 {
            let shared = lacking.rows[row] & lacking.boxes[row / 3 * 3 + stack];
            for place in 0..3 {
                let cell = &mut board[row * 9 + stack * 3 + place];
                *cell |= if_empty(*cell) & shared & lacking.columns[stack * 3 + place];
            }
        }
    }
    false
}

/// Visits each cell once, and returns the lanes in which it placed nothing.
#[inline(always)]
fn pass<S: Simd>(board: &mut Board<S>, lacking: &mut Lacking<S>) -> Lanes {
    let none = Digits::splat(board[0].simd, 0);
    let mut anywhere = none;
    for row in 0..9 {
        let mut in_row = none;
        for stack in 0..3 {
            // The three cells of a triad do not wait for one another, so the processor overlaps
            // them. If two take the same digit, the puzzle had no solution anyway.
            let shared = lacking.rows[row] & lacking.boxes[row / 3 * 3 + stack] & !in_row;
            let mut in_triad = none;
            for place in 0..3 {
                let (column, cell) = (stack * 3 + place, row * 9 + stack * 3 + place);
                let fits = shared & lacking.columns[column];
                // One comparison asks both "is it blank?" and "does at most one digit fit?",
                // since a filled cell's own digit is never among those that fit.
                let digit = fits & if_equal(without_lowest(fits), board[cell]);
                board[cell] |= digit;
                lacking.columns[column] ^= digit;
                in_triad |= digit;
            }
            lacking.boxes[row / 3 * 3 + stack] ^= in_triad;
            in_row |= in_triad;
        }
        lacking.rows[row] ^= in_row;
        anywhere |= in_row;
    }
    equal_lanes(anywhere, none)
}

impl<S: Simd> Lacking<S> {
    /// No cell has two digits, so units that lack nothing are also free of repeats.
    #[inline(always)]
    fn solved_lanes(&self) -> Lanes {
        let none = Digits::splat(self.rows[0].simd, 0);
        let mut anywhere = none;
        for unit in 0..9 {
            anywhere |= self.rows[unit] | self.columns[unit] | self.boxes[unit];
        }
        equal_lanes(anywhere, none)
    }
}
