//! The board as a method's steps leave it.

mod figure;
mod plot;
#[cfg(test)]
mod tests;
mod words;

use crate::gui::player::tree::{Choice, Growth};
use crate::gui::player::{Player, Scene};
use crate::sudoku::methods::{self, Candidates, Method, Narrowed, Need, Report, Step};
use crate::sudoku::model::{Candidate, Cell, Digit, Puzzle};
pub use plot::Plot;

#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    pub method: Method,
    givens: Puzzle,
    pub board: Puzzle,
    pub last: Option<Step>,
    /// The digits that stand, in the order of writing.
    written: Vec<Written>,
    /// The digit that the last step took back.
    undone: Option<Written>,
    narrowed: Option<Narrowed>,
    /// Whether the method used the sums just before the last step.
    has_narrowed: bool,
    /// How often annealing has started to cool.
    rounds: u64,
    pub plot: Plot,
}

#[derive(Clone, Debug, PartialEq)]
struct Written {
    cell: Cell,
    digit: Digit,
    is_guess: bool,
    /// As it was then, and is again once the digit is undone.
    narrowed: Option<Narrowed>,
}

impl Search {
    pub fn player(method: Method, puzzle: &Puzzle, seed: u64) -> Player<Self> {
        let (start, puzzle) = (Self::new(method, puzzle), puzzle.clone());
        Player::new(start, move |watch| methods::watch(method, &puzzle, seed, watch))
    }

    fn new(method: Method, puzzle: &Puzzle) -> Self {
        Self {
            method,
            givens: puzzle.clone(),
            board: puzzle.clone(),
            last: None,
            written: Vec::new(),
            undone: None,
            narrowed: None,
            has_narrowed: false,
            rounds: 0,
            plot: Plot::default(),
        }
    }

    /// Those that the method had before it when it took the last step. They are a digit's reason.
    fn candidates(&self) -> Candidates {
        self.candidates_within(self.narrowed.as_ref())
    }

    /// The same, before the use of the sums that came just before that step, if one did.
    fn candidates_before_sums(&self) -> Option<Candidates> {
        let earlier = match self.last {
            Some(Step::Guess { .. } | Step::Deduce { .. }) => self.written.iter().nth_back(1),
            _ => self.written.last(),
        };
        let narrowed = earlier.and_then(|it| it.narrowed.as_ref());
        self.has_narrowed.then(|| self.candidates_within(narrowed))
    }

    fn removed_by_sums(&self) -> Vec<Candidate> {
        let Some(before) = self.candidates_before_sums() else { return Vec::new() };
        let after = self.candidates();
        let all = self.board.geometry().cells().flat_map(|cell| before.meeting(Need::Cell(cell)));
        all.filter(|it| !after.of(it.cell).contains(it.digit)).collect()
    }

    fn candidates_within(&self, narrowed: Option<&Narrowed>) -> Candidates {
        let mut board = self.board.clone();
        if let Some(Step::Guess { cell, .. } | Step::Deduce { cell, .. }) = self.last {
            board.set(cell, None);
        }
        Candidates::new(self.method, &board, narrowed)
    }

    fn write(&mut self, cell: Cell, digit: Digit, is_guess: bool) -> Growth {
        self.board.set(cell, Some(digit));
        self.written.push(Written { cell, digit, is_guess, narrowed: self.narrowed.clone() });
        let geometry = self.board.geometry();
        let (row, column) = (geometry.row_of(cell), geometry.column_of(cell));
        match is_guess {
            // Annealing never takes a digit back, so its first filling is no choice.
            _ if self.method.is_random() => Growth::None,
            true => Growth::Branch(Choice::Digit { row, column, digit }),
            false => Growth::Deduction,
        }
    }

    fn undo(&mut self, cell: Cell) -> Growth {
        self.board.set(cell, None);
        self.undone = self.written.pop();
        let undone = self.undone.as_ref().expect("a method undoes only what it wrote");
        self.narrowed = undone.narrowed.clone();
        if undone.is_guess { Growth::Back } else { Growth::None }
    }

    /// Annealing's tree has a branch for each time that it cools.
    fn swap(&mut self, a: Cell, b: Cell) -> Growth {
        self.board.swap(a, b);
        if matches!(self.last, Some(Step::Swap { .. })) {
            return Growth::None;
        }
        self.rounds += 1;
        Growth::Instead(Choice::Round(self.rounds))
    }
}

impl Scene for Search {
    type Step = Report;

    fn apply(&mut self, Report { step, narrowed }: &Report) -> Growth {
        self.has_narrowed = narrowed.is_some();
        if self.has_narrowed {
            self.narrowed = narrowed.clone();
        }
        self.undone = None;
        let growth = match *step {
            Step::Guess { cell, digit, .. } => self.write(cell, digit, true),
            Step::Deduce { cell, digit, .. } => self.write(cell, digit, false),
            Step::Undo { cell } => self.undo(cell),
            Step::Swap { a, b, cost, temperature } => {
                self.plot.record((cost, temperature));
                self.swap(a, b)
            }
            // A reheat is how annealing gets out of a dead end.
            Step::Reheat => {
                self.plot.reheat();
                Growth::DeadEnd
            }
            Step::DeadEnd(_) => Growth::DeadEnd,
            Step::Solved => Growth::Solution,
        };
        self.last = Some(*step);
        growth
    }
}
