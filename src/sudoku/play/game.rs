//! A puzzle with a player's digits and pencil marks.

use crate::sudoku::logic::Step;
use crate::sudoku::model::{Candidate, Cell, Digit, Digits, Geometry, Position, Puzzle};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    givens: Puzzle,
    board: Puzzle,
    /// A digit hides the marks that it rules out and does not erase them, so taking back a wrong
    /// digit leaves no damage behind.
    written: Vec<Digits>,
}

/// What a player must put right before any sound step can follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The cell holds this digit, and should hold another.
    WrongDigit(Candidate),
    /// The cell has marks, but not this one, which is its true digit.
    LostMark(Candidate),
}

impl Mistake {
    pub fn cell(self) -> Cell {
        let (Self::WrongDigit(candidate) | Self::LostMark(candidate)) = self;
        candidate.cell
    }
}

impl Game {
    pub fn new(givens: &Puzzle) -> Self {
        let written = vec![Digits::NONE; givens.geometry().cell_count()];
        Self { givens: givens.clone(), board: givens.clone(), written }
    }

    pub fn givens(&self) -> &Puzzle {
        &self.givens
    }

    /// The givens and the player's digits.
    pub fn board(&self) -> &Puzzle {
        &self.board
    }

    /// The player's own digit.
    pub fn entry(&self, cell: Cell) -> Option<Digit> {
        self.board.get(cell).filter(|_| self.givens.get(cell).is_none())
    }

    /// The marks that can be seen.
    pub fn marks(&self, cell: Cell) -> Digits {
        if self.board.get(cell).is_some() || self.written[cell.index()].is_empty() {
            return Digits::NONE;
        }
        let peers = self.board.geometry().peers(cell).iter();
        self.written[cell.index()] - peers.filter_map(|&peer| self.board.get(peer)).collect()
    }

    /// The marks, with those that a digit hides.
    pub fn written_marks(&self, cell: Cell) -> Digits {
        self.written[cell.index()]
    }

    /// A peer whose digit would hide this mark.
    pub fn peer_holding(&self, Candidate { cell, digit }: Candidate) -> Option<Cell> {
        let mut peers = self.board.geometry().peers(cell).iter().copied();
        peers.find(|&peer| self.board.get(peer) == Some(digit))
    }

    /// How many more of the digit the board needs.
    pub fn remaining(&self, digit: Digit) -> usize {
        let placed = self.board.filled().filter(|&(_, held)| held == digit).count();
        self.board.geometry().side().saturating_sub(placed)
    }

    pub fn is_bare(&self) -> bool {
        self.board == self.givens && !self.has_marks()
    }

    pub fn is_won(&self) -> bool {
        self.board != self.givens && self.board.is_solved()
    }

    pub fn has_marks(&self) -> bool {
        self.cells().any(|cell| !self.marks(cell).is_empty())
    }

    /// Whether [`fill_marks`](Self::fill_marks) would show anything new.
    pub fn lacks_marks(&self) -> bool {
        let open = Position::new(&self.board);
        self.cells().any(|cell| self.marks(cell).is_empty() && !open.candidates(cell).is_empty())
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        self.board.numbers() == other.board.numbers()
            && self.cells().all(|cell| self.marks(cell) == other.marks(cell))
    }

    /// `None` erases. A given stays.
    pub fn enter(&mut self, cell: Cell, digit: Option<Digit>) {
        if self.givens.get(cell).is_none() {
            self.board.set(cell, digit);
        }
    }

    /// Takes away the cell's digit, or else its marks.
    pub fn erase(&mut self, cell: Cell) {
        match self.board.get(cell) {
            Some(_) => self.enter(cell, None),
            None => self.write_marks(cell, Digits::NONE),
        }
    }

    pub fn write_marks(&mut self, cell: Cell, marks: Digits) {
        if self.givens.get(cell).is_none() {
            self.written[cell.index()] = marks;
        }
    }

    pub fn toggle_mark(&mut self, candidate @ Candidate { cell, digit }: Candidate) {
        if self.board.get(cell).is_none() && self.peer_holding(candidate).is_none() {
            let (marks, mark) = (self.written_marks(cell), Digits::of(digit));
            self.write_marks(cell, if marks.contains(digit) { marks - mark } else { marks | mark });
        }
    }

    /// Gives every cell without marks all that its peers allow. The others keep theirs.
    pub fn fill_marks(&mut self) {
        self.cells().for_each(|cell| self.fill_marks_of(cell));
    }

    fn fill_marks_of(&mut self, cell: Cell) {
        if self.marks(cell).is_empty() {
            self.write_marks(cell, self.board.geometry().all_digits());
        }
    }

    pub fn clear_marks(&mut self) {
        self.written.fill(Digits::NONE);
    }

    /// Keeps the digits and marks, under other rules for the same side.
    pub fn put_under(&mut self, geometry: &Arc<Geometry>) {
        self.givens = Puzzle::new(geometry, self.givens.numbers());
        self.board = Puzzle::new(geometry, self.board.numbers());
    }

    /// The same digits and marks on a puzzle that has had a few clues mended, if that is what it is.
    pub fn carried_to(&self, mended: &Puzzle) -> Option<Self> {
        let (old, new) = (self.givens.numbers(), mended.numbers());
        let changes = old.iter().zip(new).filter(|(old, new)| old != new).count();
        if old.len() != new.len() || changes > mended.geometry().side() {
            return None;
        }
        let mut game = Self::new(mended);
        for cell in self.cells() {
            game.enter(cell, self.entry(cell));
            game.write_marks(cell, self.written_marks(cell));
        }
        Some(game)
    }

    /// Wrong digits come first, since they may be what hides a true mark.
    pub fn mistakes(&self, solution: &Puzzle) -> Vec<Mistake> {
        let wrong = self.board.filled().filter(|&(cell, digit)| solution.get(cell) != Some(digit));
        let lost = solution.filled().filter(|&(cell, digit)| {
            !self.marks(cell).is_empty() && !self.written_marks(cell).contains(digit)
        });
        let candidate = |(cell, digit)| Candidate { cell, digit };
        let wrong = wrong.map(candidate).map(Mistake::WrongDigit);
        wrong.chain(lost.map(candidate).map(Mistake::LostMark)).collect()
    }

    pub fn mend(&mut self, mistake: Mistake) {
        match mistake {
            Mistake::WrongDigit(wrong) => self.enter(wrong.cell, None),
            Mistake::LostMark(Candidate { cell, digit }) => {
                self.write_marks(cell, self.written_marks(cell) | Digits::of(digit));
            }
        }
    }

    /// What the player knows. A cell without marks may hold all that its peers allow.
    pub fn position(&self) -> Position {
        let mut position = Position::new(&self.board);
        for cell in self.cells().filter(|&cell| !self.marks(cell).is_empty()) {
            for digit in (position.candidates(cell) - self.marks(cell)).iter() {
                position.remove(Candidate { cell, digit });
            }
        }
        position
    }

    /// A cell that loses a candidate gets marks, so that the step is seen to be done.
    pub fn apply(&mut self, step: &Step) {
        for &Candidate { cell, digit } in &step.removed {
            self.fill_marks_of(cell);
            self.write_marks(cell, self.written_marks(cell).without(digit));
        }
        if let Some(Candidate { cell, digit }) = step.placed {
            self.enter(cell, Some(digit));
        }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.board.geometry().cells()
    }
}
