//! One pass of deduction over every rule, in all lanes at once.

use super::super::plan::{Cage, Pieces, Plan};
use super::Digits;
use crate::sudoku::model::Cell;
use fearless_simd::prelude::*;

/// The candidates of each cell in each lane.
pub struct Board<S: Simd> {
    simd: S,
    pub cells: Vec<Digits<S>>,
    /// For each piece, the digits that it may hold and those that it must.
    pieces: Vec<[Digits<S>; 2]>,
}

/// What some cells whose digits differ have among them.
struct Tally<S: Simd> {
    once: Digits<S>,
    twice: Digits<S>,
    placed: Digits<S>,
    placed_twice: Digits<S>,
}

impl<S: Simd> Board<S> {
    #[inline(always)]
    pub fn new(simd: S, plan: &Plan) -> Self {
        let none = Digits::splat(simd, 0);
        let pieces = vec![[none; 2]; plan.pieces.cells.len()];
        Self { simd, cells: vec![none; plan.cell_count()], pieces }
    }

    /// The result is not zero in lanes that break a rule. Others may be left with an empty cell.
    #[inline(always)]
    pub fn sweep(&mut self, plan: &Plan) -> Digits<S> {
        let (simd, board) = (self.simd, &mut self.cells[..]);
        let all = Digits::splat(simd, u16::MAX >> (u16::BITS - plan.side as u32));
        let mut faults = Digits::splat(simd, 0);
        for house in &plan.houses {
            let tally = Tally::of(simd, board, house);
            faults |= all & !tally.once;
            singles(board, house, all, tally.placed, !tally.twice);
        }
        for cage in &plan.cages {
            faults |= narrow_cage(board, cage, all);
        }
        faults |= lock_candidates(simd, board, &plan.pieces, &mut self.pieces);
        for sum in &plan.sums {
            faults |= sum.narrow(simd, board);
        }
        faults
    }
}

impl<S: Simd> Tally<S> {
    #[inline(always)]
    fn of(simd: S, board: &[Digits<S>], cells: &[Cell]) -> Self {
        let none = Digits::splat(simd, 0);
        let [mut once, mut twice, mut placed, mut placed_twice] = [none; 4];
        for cell in cells {
            let digits = board[cell.index()];
            twice |= once & digits;
            once |= digits;
            let single = (digits & (digits - 1)).simd_eq(0).select(digits, none);
            placed_twice |= placed & single;
            placed |= single;
        }
        Self { once, twice, placed, placed_twice }
    }
}

/// Keeps the cells to the `allowed` digits, takes the `placed` ones from the blanks, and gives each
/// `hidden` digit to the one cell that has it.
#[inline(always)]
fn singles<S: Simd>(
    board: &mut [Digits<S>],
    cells: &[Cell],
    allowed: Digits<S>,
    placed: Digits<S>,
    hidden: Digits<S>,
) {
    let free = allowed & !placed;
    for cell in cells {
        let digits = board[cell.index()];
        let left = digits & (digits & (digits - 1)).simd_eq(0).select(allowed, free);
        // A cell that is the only place of two digits keeps one, and the other is soon missed.
        let forced = digits & hidden;
        board[cell.index()] = forced.simd_eq(0).select(left, forced & !(forced - 1));
    }
}

/// A cage may hold the digits of any set that still fits, and must hold those that all such have.
#[inline(always)]
fn narrow_cage<S: Simd>(board: &mut [Digits<S>], cage: &Cage, all: Digits<S>) -> Digits<S> {
    let none = Digits::splat(all.simd, 0);
    let tally = Tally::of(all.simd, board, &cage.cells);
    let (mut allowed, mut required) = if cage.sets.is_some() { (none, all) } else { (all, none) };
    for &set in cage.sets.as_deref().unwrap_or_default() {
        let set = none + set as u16;
        let fits = ((set & !tally.once) | (tally.placed & !set)).simd_eq(0);
        allowed = fits.select(allowed | set, allowed);
        required = fits.select(required & set, required);
    }
    singles(board, &cage.cells, allowed, tally.placed, required & !tally.twice);
    tally.placed_twice | (required & !allowed)
}

/// A digit that one house has only in one piece is in that piece, and so in no other piece of the
/// house that crosses it there.
#[inline(always)]
fn lock_candidates<S: Simd>(
    simd: S,
    board: &mut [Digits<S>],
    pieces: &Pieces,
    digits: &mut [[Digits<S>; 2]],
) -> Digits<S> {
    let none = Digits::splat(simd, 0);
    let mut faults = none;
    for (digits, cells) in digits.iter_mut().zip(&pieces.cells) {
        let mut may = none;
        for cell in cells {
            may |= board[cell.index()];
        }
        *digits = [may, none];
    }
    for house in &pieces.houses {
        let (mut once, mut twice) = (none, none);
        for &piece in house {
            let [may, _] = digits[piece];
            twice |= once & may;
            once |= may;
        }
        for &piece in house {
            let [may, must] = &mut digits[piece];
            *must |= *may & !twice;
        }
    }
    for house in &pieces.houses {
        let mut taken = none;
        for &piece in house {
            let [_, must] = digits[piece];
            faults |= taken & must;
            taken |= must;
        }
        for &piece in house {
            let [may, must] = &mut digits[piece];
            *may &= *must | !taken;
        }
    }
    for (&[may, _], cells) in digits.iter().zip(&pieces.cells) {
        for cell in cells {
            board[cell.index()] &= may;
        }
    }
    faults
}
