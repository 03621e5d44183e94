//! Deduction, in every lane at once and without a branch.
//!
//! A band is three rows, or three boxes. Where a row and a box meet lie three cells: a triad.
//! Reasoning on triads comes from Tom Dillon's tdoku, which spreads one puzzle over its vectors.
//!
//! ```text
//!            part 0    part 1    part 2         the six ways to place a digit in a band
//!          ┌─────────┬─────────┬─────────┐
//! line 0   │ a  b  c │ .  .  . │ .  .  . │      x..   x..   .x.   .x.   ..x   ..x
//! line 1   │ .  .  . │ .  .  . │ .  .  . │      .x.   ..x   x..   ..x   x..   .x.
//! line 2   │ .  .  . │ .  .  . │ .  .  . │      ..x   .x.   ..x   x..   .x.   x..
//!          └─────────┴─────────┴─────────┘
//! ```
//!
//! Each digit takes three of a band's nine triads, one in each row and one in each box, and there
//! are only six ways to do that. Keeping just the triads that one of those ways can use covers
//! naked singles and locked candidates, and shows which digits a triad needs. A needed digit with
//! one cell left is a hidden single. Stacks are the same, with columns for rows.

use super::layout::{Board, Digits, Lanes, equal_lanes, if_empty, thrice, without_lowest};
use crate::sudoku::grid::ALL;
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

/// The sum of all cells of a solved board.
const SOLVED_WEIGHT: u16 = 9 * ALL;

/// What a sweep found.
#[derive(Clone, Copy)]
pub struct Swept<S: Simd> {
    /// Nothing changed in the stacks.
    pub still: Lanes,
    /// No choice is left. [`solved_lanes`] tells if the board is right.
    pub full: Lanes,
    /// Full, or found to have no solution.
    pub ended: Lanes,
    /// The sum of all cells, which falls whenever a candidate goes.
    pub weight: Digits<S>,
}

/// What is noted on the way through the bands, or through the stacks.
struct Tally<S: Simd> {
    weight: Digits<S>,
    /// The least of all cells, which is zero if one has no candidate.
    smallest: Digits<S>,
    /// The digits that have a way to be placed in every band.
    placeable: Digits<S>,
}

/// Something about each triad of a band, by line (row or column) and then by box.
type Triads<S> = [[Digits<S>; 3]; 3];

/// Applies the rules once to the three bands, and then to the three stacks.
#[simd]
pub fn sweep<S: Simd>(simd: S, board: &mut Board<S>) -> Swept<S> {
    let none = Digits::splat(simd, 0);
    let (bands, stacks) = (narrow::<S, true>(simd, board), narrow::<S, false>(simd, board));
    let full = equal_lanes(stacks.weight.saturating_sub(SOLVED_WEIGHT), none);
    let placeable = equal_lanes(bands.placeable & stacks.placeable, none | ALL);
    Swept {
        still: equal_lanes(bands.weight, stacks.weight),
        full,
        ended: full | !placeable | equal_lanes(stacks.smallest, none),
        weight: stacks.weight,
    }
}

/// One half of a sweep: the bands if `IN_ROWS`, and otherwise the stacks.
#[inline(always)]
fn narrow<S: Simd, const IN_ROWS: bool>(simd: S, board: &mut Board<S>) -> Tally<S> {
    let none = Digits::splat(simd, 0);
    let mut tally = Tally { weight: none, smallest: !none, placeable: !none };
    // From one cell to the next in a line, and from one line to the next.
    let (along, across) = if IN_ROWS { (1, 9) } else { (9, 1) };
    for band in 0..3 {
        let corner = band * 3 * across;
        // The digits that a triad has in any cell, in two or more, and alone in a cell.
        let [mut possible, mut repeated, mut certain] = [[[none; 3]; 3]; 3];
        thrice!(|line| {
            for part in 0..3 {
                let first = corner + line * across + part * 3 * along;
                let [a, b, c] = [board[first], board[first + along], board[first + 2 * along]];
                possible[line][part] = a | b | c;
                repeated[line][part] = (a & b) | ((a | b) & c);
                certain[line][part] = single(a) | single(b) | single(c);
            }
        });

        let allowed = usable(&possible, &certain);
        tally.placeable &= allowed[0][0] | allowed[0][1] | allowed[0][2];

        thrice!(|line| {
            for part in 0..3 {
                // A digit that the line has nowhere else is needed here.
                let elsewhere = allowed[line][(part + 1) % 3] | allowed[line][(part + 2) % 3];
                let needed = allowed[line][part] & !elsewhere;
                // A triad that needs three digits has no room for others.
                let has_room = without_lowest(without_lowest(needed)).simd_eq(0);
                let kept = has_room.select(allowed[line][part], needed);
                let hidden = needed & !repeated[line][part];
                for place in 0..3 {
                    let cell = corner + line * across + (part * 3 + place) * along;
                    let mut left = board[cell] & kept;
                    // A column's hidden single becomes its box's, so rows alone find them all.
                    if IN_ROWS {
                        left = (left & hidden).simd_eq(0).select(left, left & hidden);
                    }
                    board[cell] = left;
                    tally.weight += left;
                    tally.smallest = tally.smallest.min(left);
                }
            }
        });
    }
    tally
}

/// The digits that each triad can hold in some way of placing them in the band.
#[inline(always)]
fn usable<S: Simd>(possible: &Triads<S>, certain: &Triads<S>) -> Triads<S> {
    // A digit that is certain in one triad is in no other of its line or its box.
    let mut free = *possible;
    for line in 0..3 {
        for part in 0..3 {
            let in_line = certain[line][(part + 1) % 3] | certain[line][(part + 2) % 3];
            let in_box = certain[(line + 1) % 3][part] | certain[(line + 2) % 3][part];
            free[line][part] &= !(in_line | in_box);
        }
    }
    let mut usable = free;
    for line in 0..3 {
        for part in 0..3 {
            // The other two lines must take the other two boxes, one way round or the other.
            let (next, last) = (free[(line + 1) % 3], free[(line + 2) % 3]);
            let (left, right) = ((part + 1) % 3, (part + 2) % 3);
            usable[line][part] &= (next[left] & last[right]) | (next[right] & last[left]);
        }
    }
    usable
}

/// The set itself where it has just one digit, and the empty set elsewhere.
#[inline(always)]
fn single<S: Simd>(digits: Digits<S>) -> Digits<S> {
    digits & if_empty(without_lowest(digits))
}

/// The lanes in which every cell has one digit and every unit has all nine.
#[inline(always)]
pub fn solved_lanes<S: Simd>(simd: S, board: &Board<S>) -> Lanes {
    equal_lanes(faults(simd, board), Digits::splat(simd, 0))
}

/// The digits that some unit lacks, or that share a cell with a lower one.
#[simd]
fn faults<S: Simd>(simd: S, board: &Board<S>) -> Digits<S> {
    let none = Digits::splat(simd, 0);
    let (mut everywhere, mut spare, mut columns) = (!none, none, [none; 9]);
    for band in 0..3 {
        let mut rows = [none; 3];
        for stack in 0..3 {
            let mut in_box = none;
            for row in 0..3 {
                for column in 0..3 {
                    let digits = board[band * 27 + row * 9 + stack * 3 + column];
                    spare |= without_lowest(digits);
                    rows[row] |= digits;
                    columns[stack * 3 + column] |= digits;
                    in_box |= digits;
                }
            }
            everywhere &= in_box;
        }
        everywhere &= rows[0] & rows[1] & rows[2];
    }
    for column in columns {
        everywhere &= column;
    }
    (everywhere ^ ALL) | spare
}
