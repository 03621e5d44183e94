//! The board that a method works on, and the steps that it leaves behind.

use crate::sudoku::model::{Cell, Digit, Digits, Geometry, House, Puzzle};
use std::ops::ControlFlow;

/// Something that every solution has. A method deduces the only way to meet it, guesses one of
/// several, or is at a dead end because there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// A digit in this cell.
    Cell(Cell),
    InHouse(Digit, House),
    /// This digit in the cage with this index, unless its combination leaves the digit out.
    InCage(Digit, usize),
    /// The sum of the cage with this index.
    Sum(usize),
}

impl Need {
    /// Where it must be met.
    pub fn cells<'a>(&'a self, geometry: &'a Geometry) -> &'a [Cell] {
        match self {
            Self::Cell(cell) => std::slice::from_ref(cell),
            Self::InHouse(_, house) => geometry.cells_in(*house),
            Self::InCage(_, cage) | Self::Sum(cage) => &geometry.cages()[*cage].cells,
        }
    }
}

/// One thing that a method did. Applied in order to the puzzle, the steps give the method's board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// A digit that may have to be taken back.
    Guess {
        cell: Cell,
        digit: Digit,
        need: Need,
    },
    /// A digit that follows from those before it.
    Deduce {
        cell: Cell,
        digit: Digit,
        need: Need,
    },
    Undo {
        cell: Cell,
    },
    /// With the need that cannot be met, unless the board breaks a rule outright.
    DeadEnd(Option<Need>),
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

pub trait Watcher {
    /// Breaks to stop the method.
    fn step(&mut self, step: Step) -> ControlFlow<()>;

    /// Each cell's candidates, after sums have removed some. This is no step, and the iterator
    /// costs nothing unless it is read.
    fn narrowed(&mut self, _candidates: impl Iterator<Item = Digits>) {}
}

impl<F: FnMut(Step) -> ControlFlow<()>> Watcher for F {
    fn step(&mut self, step: Step) -> ControlFlow<()> {
        self(step)
    }
}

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

    pub fn guess(&mut self, cell: Cell, digit: Digit, need: Need) -> ControlFlow<()> {
        self.board.set(cell, Some(digit));
        self.watcher.step(Step::Guess { cell, digit, need })
    }

    pub fn deduce(&mut self, cell: Cell, digit: Digit, need: Need) -> ControlFlow<()> {
        self.board.set(cell, Some(digit));
        self.watcher.step(Step::Deduce { cell, digit, need })
    }

    pub fn undo(&mut self, cell: Cell) -> ControlFlow<()> {
        self.board.set(cell, None);
        self.watcher.step(Step::Undo { cell })
    }

    pub fn dead_end(&mut self, unmet: Option<Need>) -> ControlFlow<()> {
        self.watcher.step(Step::DeadEnd(unmet))
    }

    pub fn narrowed(&mut self, candidates: impl Iterator<Item = Digits>) {
        self.watcher.narrowed(candidates);
    }

    pub fn swap(&mut self, a: Cell, b: Cell, cost: u16, temperature: f32) -> ControlFlow<()> {
        self.board.swap(a, b);
        self.watcher.step(Step::Swap { a, b, cost, temperature })
    }

    pub fn reheat(&mut self) -> ControlFlow<()> {
        self.watcher.step(Step::Reheat)
    }

    /// Records the board as a solution.
    pub fn solved(&mut self) -> ControlFlow<()> {
        if self.found == 0 {
            self.first_solution = Some(self.board.clone());
        }
        self.found += 1;
        self.watcher.step(Step::Solved)?;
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
