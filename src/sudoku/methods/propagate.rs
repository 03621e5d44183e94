//! Constraint programming. Each cell has a set of candidates, and two rules shrink the sets until
//! neither applies: a cell with one candidate takes it, and a digit with one place in a house goes
//! there. Only then is there a guess, on the smallest set.
//!
//! A killer has a third rule: a cage keeps only the candidates that some way to make its sum uses.

use super::trail::{Need, Trail, Watcher};
use crate::sudoku::model::{Cage, Cell, Digit, Digits, Fit, Geometry};
use std::ops::ControlFlow;

/// What the rules say about a position.
enum Finding {
    Forced {
        cell: Cell,
        digit: Digit,
        need: Need,
    },
    /// A cell has no candidate, or a digit has no place in a house.
    Contradiction(Need),
    /// Nothing is forced, and this cell has the fewest candidates.
    Choice {
        cell: Cell,
    },
    Complete,
}

pub fn search(trail: &mut Trail<impl Watcher>) -> ControlFlow<()> {
    let geometry = trail.geometry();
    // By cell. A filled cell keeps just its own digit, so a house's sets must cover all digits.
    let mut candidates = vec![geometry.all_digits(); geometry.cell_count()];
    for (cell, digit) in trail.board().filled() {
        assign(geometry, &mut candidates, cell, digit);
    }
    explore(&mut candidates, trail)
}

/// Finds every solution from this position, and leaves the board as it was.
fn explore(candidates: &mut [Digits], trail: &mut Trail<impl Watcher>) -> ControlFlow<()> {
    let mut finding = examine(candidates, trail);
    // Sums are dear to work through, so they wait until the other rules force nothing.
    while matches!(finding, Finding::Choice { .. } | Finding::Complete)
        && narrow_cages(trail.geometry(), candidates)
    {
        trail.narrowed(candidates.iter().copied());
        finding = examine(candidates, trail);
    }
    match finding {
        Finding::Complete => trail.solved(),
        Finding::Contradiction(need) => trail.dead_end(Some(need)),
        Finding::Forced { cell, digit, need } => {
            trail.deduce(cell, digit, need)?;
            assign(trail.geometry(), candidates, cell, digit);
            explore(candidates, trail)?;
            trail.undo(cell)
        }
        Finding::Choice { cell } => {
            for digit in candidates[cell.index()].iter() {
                // A copy is the simplest way to get the candidates back.
                let mut supposed = candidates.to_vec();
                trail.guess(cell, digit, Need::Cell(cell))?;
                assign(trail.geometry(), &mut supposed, cell, digit);
                explore(&mut supposed, trail)?;
                trail.undo(cell)?;
            }
            ControlFlow::Continue(())
        }
    }
}

fn assign(geometry: &Geometry, candidates: &mut [Digits], cell: Cell, digit: Digit) {
    candidates[cell.index()] = Digits::of(digit);
    for peer in geometry.peers(cell) {
        candidates[peer.index()] -= Digits::of(digit);
    }
}

/// Tells whether any candidate went. A cage that cannot make its sum loses them all.
fn narrow_cages(geometry: &Geometry, candidates: &mut [Digits]) -> bool {
    let mut has_narrowed = false;
    for cage in geometry.cages() {
        let Some(sum) = cage.sum else { continue };
        let before: Vec<Digits> = cage.cells.iter().map(|cell| candidates[cell.index()]).collect();
        let after = Fit::of_cage(&before, sum.into(), |_| true).possible;
        has_narrowed |= !after.starts_with(&before);
        cage.cells.iter().zip(after).for_each(|(cell, left)| candidates[cell.index()] = left);
    }
    has_narrowed
}

/// The first cell that has no candidate, or its cage if the sum has emptied all of that.
fn emptied(geometry: &Geometry, candidates: &[Digits]) -> Need {
    let is_empty = |cell: &Cell| candidates[cell.index()].is_empty();
    let cell = geometry.cells().find(is_empty).expect("some cell has no candidate");
    let is_emptied = |cage: &Cage| cage.sum.is_some() && cage.cells.iter().all(is_empty);
    let cage = geometry.cage_of(cell).filter(|&cage| is_emptied(&geometry.cages()[cage]));
    cage.map_or(Need::Cell(cell), Need::Sum)
}

fn examine(candidates: &[Digits], trail: &Trail<impl Watcher>) -> Finding {
    let geometry = trail.geometry();
    let blanks = geometry.cells().filter(|&cell| trail.is_blank(cell));
    if candidates.contains(&Digits::NONE) {
        return Finding::Contradiction(emptied(geometry, candidates));
    }
    for cell in blanks.clone() {
        if let Some(digit) = candidates[cell.index()].only() {
            return Finding::Forced { cell, digit, need: Need::Cell(cell) };
        }
    }
    for house in geometry.houses() {
        let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
        for cell in geometry.cells_in(house) {
            twice |= once & candidates[cell.index()];
            once |= candidates[cell.index()];
        }
        if let Some(digit) = (geometry.all_digits() - once).first() {
            return Finding::Contradiction(Need::InHouse(digit, house));
        }
        for &cell in geometry.cells_in(house) {
            if let Some(digit) = (candidates[cell.index()] - twice).first()
                && trail.is_blank(cell)
            {
                return Finding::Forced { cell, digit, need: Need::InHouse(digit, house) };
            }
        }
    }
    let smallest = blanks.min_by_key(|cell| candidates[cell.index()].len());
    smallest.map_or(Finding::Complete, |cell| Finding::Choice { cell })
}
