//! A puzzle part of the way to its solution.

use super::{Cell, Digit, Digits, Puzzle};

/// A digit that a cell might hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

/// The digits placed so far, and the candidates left in the blanks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Puzzle,
    candidates: Vec<Digits>,
}

impl Position {
    /// Each blank gets every digit that none of its peers holds.
    pub fn new(puzzle: &Puzzle) -> Self {
        let geometry = puzzle.geometry();
        let candidates = vec![geometry.all_digits(); geometry.cell_count()];
        let mut position = Self { board: Puzzle::empty(geometry), candidates };
        for (cell, digit) in puzzle.filled() {
            position.place(Candidate { cell, digit });
        }
        position
    }

    pub fn board(&self) -> &Puzzle {
        &self.board
    }

    /// A filled cell has none.
    pub fn candidates(&self, cell: Cell) -> Digits {
        self.candidates[cell.index()]
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell.index()] -= Digits::of(digit);
    }

    /// Fills the cell, and takes the digit from its peers' candidates.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.board.set(cell, Some(digit));
        self.candidates[cell.index()] = Digits::NONE;
        for peer in self.board.geometry().peers(cell) {
            self.candidates[peer.index()] -= Digits::of(digit);
        }
    }
}
