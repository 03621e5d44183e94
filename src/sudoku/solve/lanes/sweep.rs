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

use super::layout::{Board, Digits, Lanes, equal_lanes, if_empty, single, without_lowest};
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
    /// Perhaps solved, which [`solved_lanes`] tells.
    pub full: Lanes,
    /// Full, or found to have no solution. A cell with no candidate may go unnoticed for a while.
    pub ended: Lanes,
    /// The sum of all cells, which falls whenever a candidate goes.
    pub weight: Digits<S>,
}

/// What is summed up on the way through the bands, or through the stacks.
struct Tally<S: Simd> {
    /// In the stacks only, like `lost`.
    weight: Digits<S>,
    /// The digits that some triad lost.
    lost: Digits<S>,
    /// The digits that have a way to be placed in every band.
    placeable: Digits<S>,
}

/// Something about each triad, by line (row or column) and then by box.
type Triads<S> = [[Digits<S>; 3]; 9];

/// What a sweep notes between its steps. It is kept only because clearing it anew takes time.
pub struct Notes<S: Simd> {
    /// The digits that a triad has in any cell.
    possible: Triads<S>,
    /// In two cells or more.
    repeated: Triads<S>,
    /// Those that it may keep, as far as is known.
    allowed: Triads<S>,
}

impl<S: Simd> Notes<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let blank = [[Digits::splat(simd, 0); 3]; 9];
        Self { possible: blank, repeated: blank, allowed: blank }
    }
}

/// Applies the rules once to the three bands, and then to the three stacks.
#[simd]
pub fn sweep<S: Simd>(simd: S, board: &mut Board<S>, notes: &mut Notes<S>) -> Swept<S> {
    let none = Digits::splat(simd, 0);
    let bands = narrow::<S, true>(board, notes);
    let stacks = narrow::<S, false>(board, notes);
    let placeable = equal_lanes(bands.placeable & stacks.placeable, none | ALL);
    let spent = equal_lanes(stacks.weight.saturating_sub(SOLVED_WEIGHT), none);
    Swept {
        still: equal_lanes(stacks.lost, none),
        full: placeable & equal_lanes(stacks.weight, none | SOLVED_WEIGHT),
        ended: spent | !placeable,
        weight: stacks.weight,
    }
}

/// One half of a sweep: the bands if `IN_ROWS`, and otherwise the stacks.
///
/// Each step is a short loop of its own, so that what it works on fits the registers.
#[inline(always)]
fn narrow<S: Simd, const IN_ROWS: bool>(board: &mut Board<S>, notes: &mut Notes<S>) -> Tally<S> {
    let none = Digits::splat(board[0].simd, 0);
    let mut tally = Tally { weight: none, lost: none, placeable: !none };
    for line in 0..9 {
        gather::<S, IN_ROWS>(board, line, notes);
    }
    for band in notes.allowed.as_chunks_mut().0 {
        tally.placeable &= keep_usable(band);
    }
    for line in 0..9 {
        apply::<S, IN_ROWS>(board, line, notes, &mut tally);
    }
    tally
}

#[inline(always)]
fn cell_at<const IN_ROWS: bool>(line: usize, place: usize) -> usize {
    if IN_ROWS { line * 9 + place } else { place * 9 + line }
}

/// Notes what the triads of a line hold.
#[inline(always)]
fn gather<S: Simd, const IN_ROWS: bool>(board: &Board<S>, line: usize, notes: &mut Notes<S>) {
    // The digits that a triad has in any cell, and alone in a cell.
    let [mut possible, mut certain] = [[Digits::splat(board[0].simd, 0); 3]; 2];
    for part in 0..3 {
        let a = board[cell_at::<IN_ROWS>(line, part * 3)];
        let b = board[cell_at::<IN_ROWS>(line, part * 3 + 1)];
        let c = board[cell_at::<IN_ROWS>(line, part * 3 + 2)];
        possible[part] = a | b | c;
        certain[part] = single(a) | single(b) | single(c);
        if IN_ROWS {
            notes.repeated[line][part] = (a & b) | ((a | b) & c);
        } else {
            notes.possible[line][part] = possible[part];
        }
    }
    // A digit that is certain in one triad is in no other of its line. Every way that is left
    // then goes through that triad, which clears the rest of its box too.
    for part in 0..3 {
        notes.allowed[line][part] = possible[part] & !in_others(certain, part);
    }
}

/// Keeps in each triad the digits that it can hold in some way of placing them in the band, and
/// returns the digits that have a way.
#[inline(always)]
fn keep_usable<S: Simd>(band: &mut [[Digits<S>; 3]; 3]) -> Digits<S> {
    // The six ways are the diagonals, which wrap round. One of each kind crosses each triad.
    let [mut falling, mut rising] = [band[0]; 2];
    for start in 0..3 {
        falling[start] &= band[1][(start + 1) % 3] & band[2][(start + 2) % 3];
        rising[start] &= band[1][(start + 2) % 3] & band[2][(start + 1) % 3];
    }
    for line in 0..3 {
        for part in 0..3 {
            band[line][part] = falling[(part + 3 - line) % 3] | rising[(part + line) % 3];
        }
    }
    band[0][0] | band[0][1] | band[0][2]
}

/// Takes from the cells of a line what their triads cannot hold.
#[inline(always)]
fn apply<S: Simd, const IN_ROWS: bool>(
    board: &mut Board<S>,
    line: usize,
    notes: &Notes<S>,
    tally: &mut Tally<S>,
) {
    let allowed = notes.allowed[line];
    for part in 0..3 {
        // A digit that the line has nowhere else is needed here.
        let needed = allowed[part] & !in_others(allowed, part);
        // A triad that needs three digits has no room for others.
        let has_room = without_lowest(without_lowest(needed)).simd_eq(0);
        let kept = has_room.select(allowed[part], needed);
        for place in 0..3 {
            let cell = cell_at::<IN_ROWS>(line, part * 3 + place);
            let left = board[cell] & kept;
            // A column's hidden single becomes its box's, so rows alone find them all.
            if IN_ROWS {
                let hidden = board[cell] & (needed & !notes.repeated[line][part]);
                board[cell] = hidden.simd_eq(0).select(left, hidden);
            } else {
                board[cell] = left;
                tally.weight += left;
            }
        }
        if !IN_ROWS {
            tally.lost |= notes.possible[line][part] & !kept;
        }
    }
}

/// The digits in the other two triads of a line.
#[inline(always)]
fn in_others<S: Simd>(line: [Digits<S>; 3], part: usize) -> Digits<S> {
    line[(part + 1) % 3] | line[(part + 2) % 3]
}

/// Those of the `full` lanes in which no cell is empty and every unit has all nine digits. Their
/// weight leaves no room for a second digit in any cell.
#[inline(always)]
pub fn solved_lanes<S: Simd>(simd: S, board: &Board<S>, full: Lanes) -> Lanes {
    full & equal_lanes(faults(simd, board), Digits::splat(simd, 0))
}

/// The digits that some unit lacks, or all ones if a cell is empty.
#[simd]
fn faults<S: Simd>(simd: S, board: &Board<S>) -> Digits<S> {
    let none = Digits::splat(simd, 0);
    let (mut everywhere, mut smallest, mut columns) = (!none, !none, [none; 9]);
    for band in 0..3 {
        let mut rows = [none; 3];
        for stack in 0..3 {
            let mut in_box = none;
            for row in 0..3 {
                let mut in_triad = none;
                for place in 0..3 {
                    let digits = board[band * 27 + row * 9 + stack * 3 + place];
                    smallest = smallest.min(digits);
                    columns[stack * 3 + place] |= digits;
                    in_triad |= digits;
                }
                rows[row] |= in_triad;
                in_box |= in_triad;
            }
            everywhere &= in_box;
        }
        everywhere &= rows[0] & rows[1] & rows[2];
    }
    for column in columns {
        everywhere &= column;
    }
    (everywhere ^ ALL) | if_empty(smallest)
}
