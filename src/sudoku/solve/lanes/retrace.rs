//! The way to the solution that [`search`](super::search) would have given, had it not given up.
//!
//! Of a puzzle's several solutions, the one that is printed must not depend on who finished it. It
//! is the leftmost in the search's tree. So this makes the same guesses, but asks a guide about
//! each, and never enters a branch with no solution.

use super::guess::{Chooser, choose};
use super::layout::{Candidates, Digits, digit_of, equal_lanes};
use super::search::Progress;
use super::sweep::{Notes, sweep};
use crate::job::Cancelled;
use crate::sudoku::grid::CELLS;
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

/// Says whether a solution has this number in this cell, and all the guesses that it approved.
pub type Guide<'a> = dyn FnMut(usize, u8) -> Result<bool, Cancelled> + 'a;

/// The start must have a solution. In the end, the approved guesses leave just the leftmost.
#[simd]
pub fn retrace<S: Simd>(simd: S, start: &Candidates, guide: &mut Guide) -> Result<(), Cancelled> {
    let mut board = [Digits::splat(simd, 0); CELLS];
    for cell in 0..CELLS {
        board[cell][0] = start[cell];
    }
    let (mut notes, mut chooser) = (Notes::new(simd), Chooser::new(simd));
    let mut progress = Progress::default();
    progress.begin(0);
    loop {
        let before = sweep(simd, &mut board, &mut notes);
        let swept = sweep(simd, &mut board, &mut notes);
        if swept.ended & 1 == 1 {
            return Ok(());
        }
        if progress.advance(equal_lanes(before.weight, swept.weight), swept.still, 0) == 0 {
            continue;
        }
        let position = board.map(|digits| digits[0]);
        let choice = choose(simd, &board, &mut chooser);
        let Some((cell, digit)) = choice.guess(simd, 0, &position) else { continue };
        if guide(cell, digit_of(digit))? {
            board[cell][0] = digit;
        } else {
            // The search would have met a dead end there, and come back.
            progress.advance(0, 0, 1);
            board[cell][0] ^= digit;
        }
    }
}
