//! A puzzle with one solution, which may have more clues than it needs.

use super::{USUAL, effort};
use crate::job::{Cancelled, Control};
use crate::sudoku::model::{Cell, Puzzle};
use crate::sudoku::setter::Symmetry;
use crate::sudoku::solve::{Searcher, Verdict};

/// Under a symmetry, a clue goes only together with its image.
pub struct Spare {
    /// Any one of these clues can go.
    pub each: Vec<Cell>,
    /// All of these can go at once, and then no other can.
    pub together: Vec<Cell>,
}

pub fn spare_clues(
    puzzle: &Puzzle,
    symmetry: Symmetry,
    control: &Control,
) -> Result<Spare, Cancelled> {
    let geometry = puzzle.geometry();
    let mut searcher = Searcher::new(geometry.rules());
    let mut unique_without = |puzzle: &Puzzle, cell| {
        control.check()?;
        let mut trial = puzzle.clone();
        trial.set(cell, None);
        trial.set(symmetry.image(geometry.side(), cell), None);
        let verdict = searcher.prove(trial.numbers(), effort(geometry, USUAL, control))?;
        Ok((verdict == Verdict::Unique).then_some(trial))
    };
    let (mut each, mut lean) = (Vec::new(), puzzle.clone());
    for (cell, _) in puzzle.filled() {
        if unique_without(puzzle, cell)?.is_some() {
            each.push(cell);
            lean = unique_without(&lean, cell)?.unwrap_or(lean);
        }
    }
    let together = each.iter().copied().filter(|&cell| lean.get(cell).is_none()).collect();
    Ok(Spare { each, together })
}
