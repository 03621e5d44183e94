//! A puzzle with no solution, which usually has one mistyped number.

use super::{SLIGHT, USUAL, effort};
use crate::job::{Cancelled, Control};
use crate::sudoku::model::{Cell, Digit, Position, Puzzle, Rules};
use crate::sudoku::solve::{Searcher, Verdict};

/// One change that gives the puzzle a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repair {
    /// Removing the clue is enough. With `better` in its place there is exactly one solution.
    Clue { cell: Cell, better: Option<Digit> },
    /// The same for the sum of the cage that starts at this cell.
    Sum { cell: Cell, better: Option<u16> },
}

impl Repair {
    pub fn cell(self) -> Cell {
        let (Self::Clue { cell, .. } | Self::Sum { cell, .. }) = self;
        cell
    }

    pub fn leaves_one_solution(self) -> bool {
        matches!(self, Self::Clue { better: Some(_), .. } | Self::Sum { better: Some(_), .. })
    }
}

pub fn repairs(puzzle: &Puzzle, control: &Control) -> Result<Vec<Repair>, Cancelled> {
    let mut repairs = of_clues(puzzle, control)?;
    repairs.extend(of_sums(puzzle, control)?);
    repairs.sort_by_key(|repair| !repair.leaves_one_solution());
    Ok(repairs)
}

fn of_clues(puzzle: &Puzzle, control: &Control) -> Result<Vec<Repair>, Cancelled> {
    let geometry = puzzle.geometry();
    let mut searcher = Searcher::new(geometry.rules());
    let mut repairs = Vec::new();
    for (cell, _) in puzzle.filled() {
        control.check()?;
        let mut trial = puzzle.clone();
        trial.set(cell, None);
        if !searcher.find(trial.numbers(), effort(geometry, USUAL, control))?.has_solution() {
            continue;
        }
        let mut better = None;
        for digit in Position::new(&trial).candidates(cell).iter() {
            trial.set(cell, Some(digit));
            let verdict = searcher.prove(trial.numbers(), effort(geometry, USUAL, control))?;
            if verdict == Verdict::Unique {
                better = Some(digit);
                break;
            }
        }
        repairs.push(Repair::Clue { cell, better });
    }
    Ok(repairs)
}

fn of_sums(puzzle: &Puzzle, control: &Control) -> Result<Vec<Repair>, Cancelled> {
    let (geometry, givens) = (puzzle.geometry(), puzzle.numbers());
    let mut repairs = Vec::new();
    for (index, cage) in geometry.cages().iter().enumerate() {
        let (Some(_), Some(&cell)) = (cage.sum, cage.cells.iter().min()) else { continue };
        let judge = |sum, budget| {
            control.check()?;
            let mut rules = Rules::clone(geometry.rules());
            rules.cages[index].sum = sum;
            Searcher::new(&rules).prove(givens, effort(geometry, budget, control))
        };
        if !judge(None, USUAL)?.has_solution() {
            continue;
        }
        let mut better = None;
        for sum in cage.possible_sums(geometry.side()).map(|sum| sum as u16) {
            if judge(Some(sum), SLIGHT)? == Verdict::Unique {
                better = Some(sum);
                break;
            }
        }
        repairs.push(Repair::Sum { cell, better });
    }
    Ok(repairs)
}
