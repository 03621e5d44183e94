//! What a trail knows.

use crate::sudoku::model::{Candidate, Cells, Digit, LARGEST_SIDE};

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fact {
    pub candidate: Candidate,
    pub holds: bool,
}

impl Fact {
    pub fn opposite(self) -> Self {
        Self { holds: !self.holds, ..self }
    }

    /// A number of its own, below twice the number of cells times the `side`.
    pub fn index(self, side: usize) -> usize {
        let Candidate { cell, digit } = self.candidate;
        (cell.index() * side + digit.index()) * 2 + usize::from(self.holds)
    }
}

/// A set of facts: for each digit, the cells where it is false and those where it is true.
pub struct Facts<const N: usize>([[Cells<N>; 2]; LARGEST_SIDE]);

impl<const N: usize> Facts<N> {
    pub const NONE: Self = Self([[Cells::NONE; 2]; LARGEST_SIDE]);

    pub fn cells(&self, holds: bool, digit: Digit) -> Cells<N> {
        self.0[digit.index()][usize::from(holds)]
    }

    pub fn contains(&self, Fact { candidate, holds }: Fact) -> bool {
        self.cells(holds, candidate.digit).contains(candidate.cell)
    }

    /// Adds a fact, and tells whether it is new.
    pub fn insert(&mut self, fact: Fact) -> bool {
        let is_new = !self.contains(fact);
        let Candidate { cell, digit } = fact.candidate;
        self.0[digit.index()][usize::from(fact.holds)] |= Cells::of(cell);
        is_new
    }
}
