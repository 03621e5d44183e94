//! Deduction, in every lane at once and without a branch.
//!
//! A band is three rows, or three boxes. Where a row and a box meet lie three cells: a triad.
//! Each digit takes three of a band's nine triads, one in each row and one in each box, and there
//! are only six ways to do that. Keeping just the triads that one of those ways can use covers
//! naked singles, hidden singles and locked candidates in a single rule. Stacks are the same, with
//! columns for rows.

use super::lanes::{ALL, Board, Digits, equal_lanes, if_empty, without_lowest};
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

pub const BANDS: bool = true;
pub const STACKS: bool = false;

/// The sum of all cells of a solved board.
const SOLVED_WEIGHT: u16 = 9 * ALL;

/// What a sweep found.
#[derive(Clone, Copy)]
pub struct Swept<S: Simd> {
    /// The sum of all cells. It falls whenever a candidate goes, so it shows progress.
    pub weight: Digits<S>,
    /// The lanes that are solved or have no solution. [`solved_lanes`] tells which.
    pub ended: u16,
}

/// Something about each triad of a band, by line (row or column) and then by box.
type Triads<S> = [[Digits<S>; 3]; 3];

/// Applies the rule once to the three bands, or to the three stacks.
#[simd]
pub fn sweep<S: Simd, const ACROSS: bool>(simd: S, board: &mut Board<S>) -> Swept<S> {
    let none = Digits::splat(simd, 0);
    let (mut weight, mut smallest, mut placeable) = (none, !none, !none);
    // From one cell to the next in a line, and from one line to the next.
    let (along, between) = if ACROSS { (1, 9) } else { (9, 1) };
    for band in 0..3 {
        let corner = band * 3 * between;
        let mut singles = [[[none; 3]; 3]; 3];
        let [mut possible, mut repeated, mut certain] = [[[none; 3]; 3]; 3];
        for line in 0..3 {
            for part in 0..3 {
                let first = corner + line * between + part * 3 * along;
                let [a, b, c] = [board[first], board[first + along], board[first + 2 * along]];
                let alone = [single(a), single(b), single(c)];
                singles[line][part] = alone;
                certain[line][part] = alone[0] | alone[1] | alone[2];
                possible[line][part] = a | b | c;
                repeated[line][part] = (a & b) | ((a | b) & c);
            }
        }

        let allowed = usable(&possible, &certain);
        placeable &= allowed[0][0] | allowed[0][1] | allowed[0][2];

        for line in 0..3 {
            for part in 0..3 {
                let elsewhere = allowed[line][(part + 1) % 3] | allowed[line][(part + 2) % 3];
                let hidden = !(elsewhere | repeated[line][part]);
                let open = allowed[line][part] & !certain[line][part];
                for place in 0..3 {
                    let cell = corner + line * between + (part * 3 + place) * along;
                    let left = (board[cell] & open) | singles[line][part][place];
                    let forced = left & hidden;
                    let left = forced.simd_eq(0).select(left, forced);
                    board[cell] = left;
                    weight += left;
                    smallest = smallest.min(left);
                }
            }
        }
    }
    let full = equal_lanes(weight.saturating_sub(SOLVED_WEIGHT), none);
    let dead = equal_lanes(smallest, none) | !equal_lanes(placeable, none | ALL);
    Swept { weight, ended: full | dead }
}

/// The digits that each triad can hold in some way of placing them in the band.
#[inline(always)]
fn usable<S: Simd>(possible: &Triads<S>, certain: &Triads<S>) -> Triads<S> {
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
#[simd]
pub fn solved_lanes<S: Simd>(simd: S, board: &Board<S>) -> u16 {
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
    equal_lanes((everywhere ^ ALL) | spare, none)
}
