//! Backtracking, digit by digit and box by box: place the 1 in each box that lacks it, then the 2,
//! and so on. When a box has no place for the digit, take back the last one and move it on.

use super::trail::{Trail, Watcher};
use crate::sudoku::grid::{UNITS, units_of};
use std::ops::ControlFlow;

/// For each digit, whether each row, column and box has it.
type Taken = [[bool; 27]; 10];

pub fn search(trail: &mut Trail<impl Watcher>) -> ControlFlow<()> {
    let mut taken = [[false; 27]; 10];
    for (cell, &digit) in trail.board().0.iter().enumerate() {
        mark(&mut taken, cell, digit, true);
    }
    let boxes = 18..27;
    let missing: Vec<(u8, usize)> = (1..=9)
        .flat_map(|digit| boxes.clone().map(move |unit| (digit, unit)))
        .filter(|&(digit, unit)| !taken[usize::from(digit)][unit])
        .collect();
    place(&missing, &mut taken, trail)
}

/// Tries every place for the first missing digit in its box, and with each, all the rest.
fn place(
    missing: &[(u8, usize)],
    taken: &mut Taken,
    trail: &mut Trail<impl Watcher>,
) -> ControlFlow<()> {
    let [(digit, unit), ref rest @ ..] = *missing else { return trail.solved() };
    let mut had_a_place = false;
    for cell in UNITS[unit].map(usize::from) {
        let [row, column, _] = units_of(cell);
        let has_digit = &taken[usize::from(digit)];
        if trail.is_blank(cell) && !has_digit[row] && !has_digit[column] {
            had_a_place = true;
            trail.guess(cell, digit)?;
            mark(taken, cell, digit, true);
            place(rest, taken, trail)?;
            mark(taken, cell, digit, false);
            trail.undo(cell)?;
        }
    }
    if had_a_place { ControlFlow::Continue(()) } else { trail.dead_end() }
}

fn mark(taken: &mut Taken, cell: usize, digit: u8, is_there: bool) {
    for unit in units_of(cell) {
        taken[usize::from(digit)][unit] = is_there;
    }
}
