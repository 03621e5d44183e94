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

use super::layout::{Board, Digits, EVERY_LANE, equal_lanes, if_empty, if_equal, without_lowest};
use crate::sudoku::grid::ALL;
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

/// The digits that each unit still lacks.
struct Lacking<S: Simd> {
    rows: [Digits<S>; 9],
    /// By stack, like the boxes.
    columns: [[Digits<S>; 3]; 3],
    boxes: [[Digits<S>; 3]; 3],
}

/// Fills in naked singles until every lane is solved or one is stuck, and says if all are solved.
///
/// A blank comes in as the empty set. If not all are solved, it goes out as its candidates.
#[simd]
pub fn fill_singles<S: Simd>(simd: S, board: &mut Board<S>) -> bool {
    let all = Digits::splat(simd, ALL);
    let mut lacking = Lacking { rows: [all; 9], columns: [[all; 3]; 3], boxes: [[all; 3]; 3] };
    for row in 0..9 {
        for stack in 0..3 {
            let mut givens = Digits::splat(simd, 0);
            for place in 0..3 {
                givens |= board[row * 9 + stack * 3 + place];
                lacking.columns[stack][place] &= !board[row * 9 + stack * 3 + place];
            }
            lacking.rows[row] &= !givens;
            lacking.boxes[stack][row / 3] &= !givens;
        }
    }
    let mut weight = sum(&lacking.rows);
    loop {
        pass(board, &mut lacking);
        let before = std::mem::replace(&mut weight, sum(&lacking.rows));
        let filled = equal_lanes(weight, Digits::splat(simd, 0));
        if filled == EVERY_LANE || equal_lanes(weight, before) & !filled != 0 {
            break;
        }
    }
    // No cell has two digits, so units that lack nothing are also free of repeats.
    let lacked = weight + sum(lacking.columns.as_flattened()) + sum(lacking.boxes.as_flattened());
    if equal_lanes(lacked, Digits::splat(simd, 0)) == EVERY_LANE {
        return true;
    }
    for row in 0..9 {
        for stack in 0..3 {
            let shared = lacking.rows[row] & lacking.boxes[stack][row / 3];
            for place in 0..3 {
                let cell = &mut board[row * 9 + stack * 3 + place];
                *cell |= if_empty(*cell) & shared & lacking.columns[stack][place];
            }
        }
    }
    false
}

/// Visits each cell once, a stack at a time, so that its columns and boxes stay in registers.
#[inline(always)]
fn pass<S: Simd>(board: &mut Board<S>, lacking: &mut Lacking<S>) {
    let none = Digits::splat(board[0].simd, 0);
    for stack in 0..3 {
        let (mut columns, mut boxes) = (lacking.columns[stack], lacking.boxes[stack]);
        for line in 0..3 {
            // Each triad is in another box than the last, so the processor overlaps them.
            for band in 0..3 {
                let row = band * 3 + line;
                // Nor do the three cells of a triad wait for one another. If two take the same
                // digit, the puzzle had no solution anyway.
                let shared = lacking.rows[row] & boxes[band];
                let mut in_triad = none;
                for place in 0..3 {
                    let cell = &mut board[row * 9 + stack * 3 + place];
                    let fits = shared & columns[place];
                    // One comparison asks both "is it blank?" and "does at most one digit fit?",
                    // since a filled cell's own digit is never among those that fit.
                    let digit = fits & if_equal(without_lowest(fits), *cell);
                    *cell |= digit;
                    columns[place] ^= digit;
                    in_triad |= digit;
                }
                boxes[band] ^= in_triad;
                lacking.rows[row] ^= in_triad;
            }
        }
        (lacking.columns[stack], lacking.boxes[stack]) = (columns, boxes);
    }
}

/// A number that falls whenever one of the units gets a digit, down to zero.
#[inline(always)]
fn sum<S: Simd>(units: &[Digits<S>]) -> Digits<S> {
    let mut sum = units[0];
    for unit in 1..9 {
        sum += units[unit];
    }
    sum
}
