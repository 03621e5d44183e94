//! A puzzle with several solutions, which needs another clue.

use super::{MOST_COUNTED, SLIGHT, Solutions, effort};
use crate::job::{Cancelled, Control};
use crate::sudoku::model::{Candidate, Cell, Digits, Position, Puzzle};
use crate::sudoku::solve::Searcher;
use std::cmp::Reverse;

/// Enough for every candidate of an empty 9×9 board.
const MOST_CLUES_TRIED: usize = 729;

pub struct Ambiguity {
    /// The cells in which the solutions differ.
    pub cells: Vec<Cell>,
    /// The clue that leaves the fewest solutions.
    pub clue: Option<Candidate>,
    /// How many that is, unless every clue leaves too many to count.
    pub leaves: Option<usize>,
}

pub fn ambiguity(
    puzzle: &Puzzle,
    solutions: &Solutions,
    control: &Control,
) -> Result<Ambiguity, Cancelled> {
    if solutions.are_all {
        Ok(among_all(&solutions.found))
    } else {
        beyond_the_count(puzzle, &solutions.found, control)
    }
}

fn digits_at(cell: Cell, solutions: &[Puzzle]) -> Digits {
    solutions.iter().filter_map(|solution| solution.get(cell)).collect()
}

fn among_all(solutions: &[Puzzle]) -> Ambiguity {
    let all = solutions[0].geometry().cells();
    let cells: Vec<Cell> = all.filter(|&cell| digits_at(cell, solutions).len() > 1).collect();
    let clues = cells.iter().flat_map(|&cell| {
        digits_at(cell, solutions).iter().map(move |digit| Candidate { cell, digit })
    });
    let left_by = |clue: Candidate| {
        solutions.iter().filter(|solution| solution.get(clue.cell) == Some(clue.digit)).count()
    };
    let clue = clues.min_by_key(|&clue| left_by(clue));
    Ambiguity { cells, clue, leaves: clue.map(left_by) }
}

/// The solutions that a search meets first are much alike, so each question is asked anew.
fn beyond_the_count(
    puzzle: &Puzzle,
    known: &[Puzzle],
    control: &Control,
) -> Result<Ambiguity, Cancelled> {
    let (geometry, first) = (puzzle.geometry(), &known[0]);
    let mut searcher = Searcher::new(geometry.rules());
    let effort = effort(geometry, SLIGHT, control);
    let mut known = known.to_vec();
    let mut cells = Vec::new();
    for (cell, digit) in first.filled().filter(|&(cell, _)| puzzle.get(cell).is_none()) {
        control.check()?;
        if digits_at(cell, &known).len() == 1 {
            if !searcher.find_without(puzzle.numbers(), cell, digit, effort)?.has_solution() {
                continue;
            }
            known.push(Puzzle::new(geometry, searcher.solution()));
        }
        cells.push(cell);
    }

    // The more digits a cell could hold, the more a clue there is likely to settle.
    let position = Position::new(puzzle);
    let mut by_freedom = cells.clone();
    by_freedom.sort_by_key(|&cell| Reverse(position.candidates(cell).len()));
    let clues = by_freedom.iter().flat_map(|&cell| {
        position.candidates(cell).iter().map(move |digit| Candidate { cell, digit })
    });
    let mut best =
        by_freedom.first().and_then(|&cell| Some(Candidate { cell, digit: first.get(cell)? }));
    let mut leaves = None;
    for clue in clues.take(MOST_CLUES_TRIED) {
        control.check()?;
        let mut trial = puzzle.clone();
        trial.set(clue.cell, Some(clue.digit));
        let to_beat = leaves.unwrap_or(MOST_COUNTED + 1);
        let count = searcher.count(trial.numbers(), to_beat as u64, effort)?;
        if let Some(count) = count.map(|it| it as usize).filter(|it| (1..to_beat).contains(it)) {
            (best, leaves) = (Some(clue), Some(count));
        }
    }
    Ok(Ambiguity { cells, clue: best, leaves })
}
