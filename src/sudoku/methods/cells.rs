//! Backtracking as most courses teach it: take the first empty cell, and try each digit that fits
//! there, in order. When none fits, take back the last digit and try the next.
//!
//! In a cage, a digit fits only if the other blanks can still reach the sum.

use super::trail::{Need, Trail, Watcher};
use crate::sudoku::model::{Cell, Combinations, Digits, Puzzle};
use std::ops::ControlFlow;

pub fn search(trail: &mut Trail<impl Watcher>) -> ControlFlow<()> {
    let blanks: Vec<Cell> = trail.geometry().cells().filter(|&cell| trail.is_blank(cell)).collect();
    fill(&blanks, trail)
}

/// Tries every digit that fits the first blank, and with each, all the rest.
fn fill(blanks: &[Cell], trail: &mut Trail<impl Watcher>) -> ControlFlow<()> {
    let [cell, ref rest @ ..] = *blanks else { return trail.solved() };
    let digits = digits_that_fit(cell, trail.board());
    if digits.is_empty() {
        return trail.dead_end(Some(Need::Cell(cell)));
    }
    for digit in digits.iter() {
        trail.guess(cell, digit, Need::Cell(cell))?;
        fill(rest, trail)?;
        trail.undo(cell)?;
    }
    ControlFlow::Continue(())
}

pub fn digits_that_fit(cell: Cell, board: &Puzzle) -> Digits {
    let geometry = board.geometry();
    let seen: Digits = geometry.peers(cell).iter().filter_map(|&peer| board.get(peer)).collect();
    let unseen = geometry.all_digits() - seen;
    let cage = geometry.cage_of(cell).map(|index| &geometry.cages()[index]);
    match cage.and_then(|cage| Combinations::left_in(cage, board)) {
        Some(left) => unseen.iter().filter(|&digit| left.after(digit).is_in_reach()).collect(),
        None => unseen,
    }
}
