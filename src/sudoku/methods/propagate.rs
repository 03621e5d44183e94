//! Constraint programming. Each cell has a set of candidates, and two rules shrink the sets until
//! neither applies: a cell with one candidate takes it, and a digit with one place in a unit goes
//! there. Only then is there a guess, on the smallest set.

use super::trail::{Trail, Watcher};
use crate::sudoku::grid::{CELLS, PEERS, UNITS};
use std::ops::ControlFlow;

/// For each cell, a set with bit `d` for digit `d`. A filled cell has just its own digit.
type Candidates = [u16; CELLS];

const ALL_DIGITS: u16 = 0b11_1111_1110;

/// What the rules say about a position.
enum Finding {
    Forced {
        cell: usize,
        digit: u8,
    },
    /// A cell has no candidate, or a digit has no place in a unit.
    Contradiction,
    /// Nothing is forced, and this cell has the fewest candidates.
    Choice {
        cell: usize,
    },
    Complete,
}

pub fn search(trail: &mut Trail<impl Watcher>) -> ControlFlow<()> {
    let mut candidates = [ALL_DIGITS; CELLS];
    for (cell, &digit) in trail.board().0.iter().enumerate() {
        if digit != 0 {
            assign(&mut candidates, cell, digit);
        }
    }
    explore(&mut candidates, trail)
}

/// Finds every solution from this position, and leaves the board as it was.
fn explore(candidates: &mut Candidates, trail: &mut Trail<impl Watcher>) -> ControlFlow<()> {
    match examine(candidates, trail) {
        Finding::Complete => trail.solved(),
        Finding::Contradiction => trail.dead_end(),
        Finding::Forced { cell, digit } => {
            trail.deduce(cell, digit)?;
            assign(candidates, cell, digit);
            explore(candidates, trail)?;
            trail.undo(cell)
        }
        Finding::Choice { cell } => {
            for digit in (1..=9).filter(|digit| candidates[cell] & 1 << digit != 0) {
                // A copy is the simplest way to get the candidates back.
                let mut supposed = *candidates;
                trail.guess(cell, digit)?;
                assign(&mut supposed, cell, digit);
                explore(&mut supposed, trail)?;
                trail.undo(cell)?;
            }
            ControlFlow::Continue(())
        }
    }
}

fn assign(candidates: &mut Candidates, cell: usize, digit: u8) {
    candidates[cell] = 1 << digit;
    for peer in PEERS[cell] {
        candidates[usize::from(peer)] &= !(1 << digit);
    }
}

fn examine(candidates: &Candidates, trail: &Trail<impl Watcher>) -> Finding {
    let lowest = |digits: u16| digits.trailing_zeros() as u8;
    let blanks = (0..CELLS).filter(|&cell| trail.is_blank(cell));
    let Some(smallest) = blanks.min_by_key(|&cell| candidates[cell].count_ones()) else {
        return Finding::Complete;
    };
    match candidates[smallest].count_ones() {
        0 => return Finding::Contradiction,
        1 => return Finding::Forced { cell: smallest, digit: lowest(candidates[smallest]) },
        _ => {}
    }
    for unit in &UNITS {
        let cells = unit.map(usize::from);
        let (mut once, mut twice) = (0, 0);
        for cell in cells {
            twice |= once & candidates[cell];
            once |= candidates[cell];
        }
        if once != ALL_DIGITS {
            return Finding::Contradiction;
        }
        for cell in cells {
            let only_here = candidates[cell] & !twice;
            if only_here != 0 && trail.is_blank(cell) {
                return Finding::Forced { cell, digit: lowest(only_here) };
            }
        }
    }
    Finding::Choice { cell: smallest }
}
