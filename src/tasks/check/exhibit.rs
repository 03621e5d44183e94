//! What a fault was found in, kept so that it can be shown.

use crate::format::read::{Batch, Detail, Excerpt};
use crate::job::Control;
use crate::queens::Square;
use crate::sudoku::model::{Cell, Digit, PuzzleRef, Rules};
use crate::sudoku::solve::{Effort, Searcher};
use std::sync::Arc;

/// A second solution only adds to the picture, so it gets no more dead ends than this for a cell.
const DEAD_ENDS: u64 = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exhibit {
    Sudoku {
        rules: Arc<Rules>,
        board: Vec<u8>,
        /// Those of its puzzle, or else the board itself.
        givens: Vec<u8>,
        /// The cells in which two of its solutions differ.
        open: Vec<Cell>,
    },
    Queens {
        size: usize,
        queens: Vec<Square>,
    },
    Text(Excerpt),
}

impl Exhibit {
    /// A board of the batch, or its text if it is damaged.
    pub(super) fn of(batch: &Batch, place: usize) -> Option<Self> {
        match (batch.damage_at(place), batch.detail_at(place)) {
            (None, _) => Some(Self::sudoku(batch.puzzles.at(place), Vec::new())),
            (Some(_), Some(Detail::Excerpt(excerpt))) => Some(Self::Text(excerpt.clone())),
            (Some(_), _) => None,
        }
    }

    /// A puzzle that has several solutions.
    pub(super) fn ambiguous(batch: &Batch, place: usize, control: &Control) -> Option<Self> {
        let puzzle = batch.puzzles.at(place);
        Some(Self::sudoku(puzzle, open_cells(puzzle, control).unwrap_or_default()))
    }

    fn sudoku(PuzzleRef { rules, numbers }: PuzzleRef, open: Vec<Cell>) -> Self {
        Self::Sudoku { rules: rules.clone(), board: numbers.into(), givens: numbers.into(), open }
    }

    /// With the rules and the givens of its puzzle, if that has the same size.
    pub(super) fn under(mut self, puzzle: PuzzleRef) -> Self {
        if let Self::Sudoku { rules, givens, .. } = &mut self
            && givens.len() == puzzle.numbers.len()
        {
            (*rules, *givens) = (puzzle.rules.clone(), puzzle.numbers.into());
        }
        self
    }
}

fn open_cells(PuzzleRef { rules, numbers }: PuzzleRef, control: &Control) -> Option<Vec<Cell>> {
    let (mut searcher, effort) = (Searcher::new(rules), Effort::new(control).within(DEAD_ENDS));
    searcher.find(numbers, effort).ok().filter(|verdict| verdict.has_solution())?;
    let first = searcher.solution().to_vec();
    let blanks = || (0..numbers.len()).filter(|&cell| numbers[cell] == 0);
    for cell in blanks() {
        let other =
            searcher.find_without(numbers, Cell::new(cell), Digit::new(first[cell])?, effort);
        if other.ok()?.has_solution() {
            let differing = blanks().filter(|&cell| first[cell] != searcher.solution()[cell]);
            return Some(differing.map(Cell::new).collect());
        }
    }
    None
}
