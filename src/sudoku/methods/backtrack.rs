//! Backtracking, digit by digit and box by box: place the 1 in each box that lacks it, then the 2,
//! and so on. When a box has no place for the digit, take back the last one and move it on.
//!
//! Digits go in in rising order, so the blanks of a cage must make its sum from those yet to come.

use super::trail::{Need, Trail, Watcher};
use crate::sudoku::model::{Cage, Cell, Combinations, Digit, Digits, House, Houses, Puzzle};
use std::ops::ControlFlow;

pub fn search(trail: &mut Trail<impl Watcher>) -> ControlFlow<()> {
    let geometry = trail.geometry();
    // For each digit, the houses that have it.
    let mut taken = vec![Houses::default(); geometry.side()];
    for (cell, digit) in trail.board().filled() {
        taken[digit.index()] = taken[digit.index()].union(geometry.house_set_of(cell));
    }
    let missing: Vec<(Digit, House)> = (geometry.digits())
        .flat_map(|digit| geometry.boxes().map(move |house| (digit, house)))
        .filter(|&(digit, house)| !taken[digit.index()].contains(house))
        .collect();
    place(&missing, &mut taken, trail)
}

/// Tries every place for the first missing digit in its box, and with each, all the rest.
fn place(
    missing: &[(Digit, House)],
    taken: &mut [Houses],
    trail: &mut Trail<impl Watcher>,
) -> ControlFlow<()> {
    let [(digit, house), ref rest @ ..] = *missing else { return trail.solved() };
    let geometry = trail.geometry();
    let has_only_houses = geometry.has_only_houses();
    if !has_only_houses && let Some(sum) = sum_out_of_reach(digit, trail.board()) {
        return trail.dead_end(Some(sum));
    }
    let need = Need::InHouse(digit, house);
    let taken_before = taken[digit.index()];
    let mut had_a_place = false;
    for &cell in geometry.cells_in(house) {
        if trail.is_blank(cell)
            && !taken_before.meets(geometry.house_set_of(cell))
            && (has_only_houses || suits_peers_and_sum(cell, digit, digit, trail.board()))
        {
            had_a_place = true;
            trail.guess(cell, digit, need)?;
            taken[digit.index()] = taken_before.union(geometry.house_set_of(cell));
            place(rest, taken, trail)?;
            taken[digit.index()] = taken_before;
            trail.undo(cell)?;
        }
    }
    if had_a_place { ControlFlow::Continue(()) } else { trail.dead_end(Some(need)) }
}

/// The first sum that the digits from `lowest` up cannot make.
fn sum_out_of_reach(lowest: Digit, board: &Puzzle) -> Option<Need> {
    let is_out = |cage| left_from(lowest, cage, board).is_some_and(|left| !left.is_in_reach());
    board.geometry().cages().iter().position(is_out).map(Need::Sum)
}

/// Whether the digit may go in the cell, if only those from `lowest` up are left to finish its cage.
pub fn suits_peers_and_sum(cell: Cell, digit: Digit, lowest: Digit, board: &Puzzle) -> bool {
    let geometry = board.geometry();
    let cage = geometry.cage_of(cell).map(|index| &geometry.cages()[index]);
    let left = cage.and_then(|cage| left_from(lowest, cage, board));
    geometry.extra_peers(cell).iter().all(|&peer| board.get(peer) != Some(digit))
        && left.is_none_or(|left| left.after(digit).is_in_reach())
}

/// What a cage's blanks must make of the digits from `lowest` up. `None` if it has no sum.
fn left_from(lowest: Digit, cage: &Cage, board: &Puzzle) -> Option<Combinations> {
    let left = Combinations::left_in(cage, board)?;
    Some(Combinations { usable: left.usable - Digits::up_to(lowest.index()), ..left })
}
