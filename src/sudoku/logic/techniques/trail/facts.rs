//! What a trail can know: in full, and as a number.

use crate::sudoku::model::Candidate;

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
}

/// A fact's number in a [`Web`](super::Web): twice its candidate's, and one more if it holds.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Node(u32);

impl Node {
    pub(super) fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn of(candidate: usize, holds: bool) -> Self {
        Self::new(2 * candidate + usize::from(holds))
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn holds(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub fn candidate(self) -> usize {
        self.index() / 2
    }
}
