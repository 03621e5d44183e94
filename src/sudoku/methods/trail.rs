//! The board that a method works on, and the steps that it leaves behind.

use crate::sudoku::Grid;
use std::ops::ControlFlow;

/// One thing that a method did. Applied in order to the puzzle, the steps give the method's board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// A digit that may have to be taken back.
    Guess {
        cell: u8,
        digit: u8,
    },
    /// A digit that follows from those before it.
    Deduce {
        cell: u8,
        digit: u8,
    },
    Undo {
        cell: u8,
    },
    DeadEnd,
    /// An accepted move of annealing, with the cost after it.
    Swap {
        a: u8,
        b: u8,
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
pub struct Trail<W> {
    board: Grid,
    first_solution: Grid,
    found: u8,
    wanted: u8,
    watcher: W,
}

impl<W: Watcher> Trail<W> {
    /// A trail that stops the method at its `wanted`-th solution.
    pub fn new(puzzle: &Grid, wanted: u8, watcher: W) -> Self {
        Self { board: *puzzle, first_solution: Grid::EMPTY, found: 0, wanted, watcher }
    }

    pub fn board(&self) -> &Grid {
        &self.board
    }

    pub fn is_blank(&self, cell: usize) -> bool {
        self.board.0[cell] == 0
    }

    pub fn guess(&mut self, cell: usize, digit: u8) -> ControlFlow<()> {
        self.board.0[cell] = digit;
        (self.watcher)(Step::Guess { cell: cell as u8, digit })
    }

    pub fn deduce(&mut self, cell: usize, digit: u8) -> ControlFlow<()> {
        self.board.0[cell] = digit;
        (self.watcher)(Step::Deduce { cell: cell as u8, digit })
    }

    pub fn undo(&mut self, cell: usize) -> ControlFlow<()> {
        self.board.0[cell] = 0;
        (self.watcher)(Step::Undo { cell: cell as u8 })
    }

    pub fn dead_end(&mut self) -> ControlFlow<()> {
        (self.watcher)(Step::DeadEnd)
    }

    pub fn swap(&mut self, a: usize, b: usize, cost: u16, temperature: f32) -> ControlFlow<()> {
        self.board.0.swap(a, b);
        (self.watcher)(Step::Swap { a: a as u8, b: b as u8, cost, temperature })
    }

    pub fn reheat(&mut self) -> ControlFlow<()> {
        (self.watcher)(Step::Reheat)
    }

    /// Records the board as a solution.
    pub fn solved(&mut self) -> ControlFlow<()> {
        if self.found == 0 {
            self.first_solution = self.board;
        }
        self.found += 1;
        (self.watcher)(Step::Solved)?;
        if self.has_enough() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub fn has_enough(&self) -> bool {
        self.found == self.wanted
    }

    /// How many solutions were found, and the first of them.
    pub fn into_solutions(self) -> (u8, Grid) {
        (self.found, self.first_solution)
    }
}
