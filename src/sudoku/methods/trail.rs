//! The board that a method works on, and the steps that it leaves behind.

use crate::sudoku::model::{Cell, Digit, Geometry, Puzzle};
use std::ops::ControlFlow;

/// One thing that a method did. Applied in order to the puzzle, the steps give the method's board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// A digit that may have to be taken back.
    Guess {
        cell: Cell,
        digit: Digit,
    },
    /// A digit that follows from those before it.
    Deduce {
        cell: Cell,
        digit: Digit,
    },
    Undo {
        cell: Cell,
    },
    DeadEnd,
    /// An accepted move of annealing, with the cost after it.
    Swap {
        a: Cell,
        b: Cell,
        cost: u16,
        temperature: f32,
    },
    Reheat,
    Solved,
}

/// Is told each step, and breaks to stop the method.
pub trait Watcher: FnMut(Step) -> ControlFlow<()> {}

impl<F: FnMut(Step) -> ControlFlow<()>> Watcher for F {}

/// Every change breaks when the method should stop, so methods call them with `?`.
pub struct Trail<'a, W> {
    puzzle: &'a Puzzle,
    board: Puzzle,
    first_solution: Option<Puzzle>,
    found: u8,
    wanted: u8,
    watcher: W,
}

impl<'a, W: Watcher> Trail<'a, W> {
    /// A trail that stops the method at its `wanted`-th solution.
    pub fn new(puzzle: &'a Puzzle, wanted: u8, watcher: W) -> Self {
        Self { puzzle, board: puzzle.clone(), first_solution: None, found: 0, wanted, watcher }
    }

    pub fn puzzle(&self) -> &'a Puzzle {
        self.puzzle
    }

    pub fn geometry(&self) -> &'a Geometry {
        self.puzzle.geometry()
    }

    pub fn board(&self) -> &Puzzle {
        &self.board
    }

    pub fn is_blank(&self, cell: Cell) -> bool {
        self.board.get(cell).is_none()
    }

    pub fn guess(&mut self, cell: Cell, digit: Digit) -> ControlFlow<()> {
        self.board.set(cell, Some(digit));
        (self.watcher)(Step::Guess { cell, digit })
    }

    pub fn deduce(&mut self, cell: Cell, digit: Digit) -> ControlFlow<()> {
        self.board.set(cell, Some(digit));
        (self.watcher)(Step::Deduce { cell, digit })
    }

    pub fn undo(&mut self, cell: Cell) -> ControlFlow<()> {
        self.board.set(cell, None);
        (self.watcher)(Step::Undo { cell })
    }

    pub fn dead_end(&mut self) -> ControlFlow<()> {
        (self.watcher)(Step::DeadEnd)
    }

    pub fn swap(&mut self, a: Cell, b: Cell, cost: u16, temperature: f32) -> ControlFlow<()> {
        self.board.swap(a, b);
        (self.watcher)(Step::Swap { a, b, cost, temperature })
    }

    pub fn reheat(&mut self) -> ControlFlow<()> {
        (self.watcher)(Step::Reheat)
    }

    /// Records the board as a solution.
    pub fn solved(&mut self) -> ControlFlow<()> {
        if self.found == 0 {
            self.first_solution = Some(self.board.clone());
        }
        self.found += 1;
        (self.watcher)(Step::Solved)?;
        if self.has_enough() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub fn has_enough(&self) -> bool {
        self.found == self.wanted
    }

    /// How many solutions were found, and the first of them.
    pub fn into_solutions(self) -> (u8, Option<Puzzle>) {
        (self.found, self.first_solution)
    }
}
