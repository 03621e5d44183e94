//! Digits typed into a board, with undo.

use crate::sudoku::model::{Cell, Digit, Geometry, Puzzle};
use std::sync::Arc;

pub struct Editor {
    /// Cells that cannot be typed over.
    fixed: Puzzle,
    board: Puzzle,
    earlier: Vec<Puzzle>,
    undone: Vec<Puzzle>,
}

impl Editor {
    pub fn new(fixed: Puzzle, board: Puzzle) -> Self {
        Self { fixed, board, earlier: Vec::new(), undone: Vec::new() }
    }

    pub fn board(&self) -> &Puzzle {
        &self.board
    }

    pub fn fixed(&self) -> &Puzzle {
        &self.fixed
    }

    /// Whether there is nothing to clear.
    pub fn is_bare(&self) -> bool {
        self.board == self.fixed
    }

    /// `None` erases.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        if self.fixed.get(cell).is_none() {
            let mut board = self.board.clone();
            board.set(cell, digit);
            self.change_to(board);
        }
    }

    pub fn clear(&mut self) {
        self.change_to(self.fixed.clone());
    }

    pub fn change_to(&mut self, board: Puzzle) {
        if board != self.board {
            self.earlier.push(std::mem::replace(&mut self.board, board));
            self.undone.clear();
        }
    }

    /// Keeps the digits and their history, under other rules for the same side.
    pub fn put_under(&mut self, geometry: &Arc<Geometry>) {
        let history = self.earlier.iter_mut().chain(&mut self.undone);
        for board in history.chain([&mut self.fixed, &mut self.board]) {
            *board = Puzzle::new(geometry, board.numbers());
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn has_history(&self) -> bool {
        self.can_undo() || !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(board) = self.earlier.pop() {
            self.undone.push(std::mem::replace(&mut self.board, board));
        }
    }

    pub fn redo(&mut self) {
        if let Some(board) = self.undone.pop() {
            self.earlier.push(std::mem::replace(&mut self.board, board));
        }
    }

    /// The cells that differ from `solution`.
    pub fn mistakes(&self, solution: &Puzzle) -> Vec<Cell> {
        let wrong = self.board.filled().filter(|&(cell, digit)| solution.get(cell) != Some(digit));
        wrong.map(|(cell, _)| cell).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn givens_stay_and_every_change_can_be_undone() {
        let cells = [0, 1, 2].map(Cell::new);
        let numbers = |editor: &Editor| cells.map(|cell| editor.board.get(cell).map(Digit::number));
        let mut givens = Puzzle::empty(Geometry::classic());
        givens.set(cells[0], Digit::new(5));
        let mut editor = Editor::new(givens.clone(), givens);
        editor.set(cells[0], Digit::new(1));
        assert!(editor.is_bare() && !editor.has_history());

        editor.set(cells[1], Digit::new(2));
        editor.set(cells[2], Digit::new(3));
        editor.clear();
        editor.undo();
        assert_eq!(numbers(&editor), [Some(5), Some(2), Some(3)]);
        editor.undo();
        editor.undo();
        editor.redo();
        assert_eq!(numbers(&editor), [Some(5), Some(2), None]);
    }
}
