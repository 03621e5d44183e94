//! The board as a method's steps leave it.

use crate::gui::player::{Landmark, Player, Scene};
use crate::sudoku::methods::{self, Method, Step};
use crate::sudoku::model::{Cell, Digit, Puzzle};

/// When the plot has this many points, every second one is dropped.
const MOST_POINTS: usize = 256;

#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    pub board: Puzzle,
    /// For each cell, whether its digit is a guess.
    pub guessed: Vec<bool>,
    pub last: Option<Step>,
    /// Annealing's cost and temperature, at every `stride`th swap since the start.
    pub plot: Vec<(u16, f32)>,
    /// The cost and temperature after the latest swap.
    pub latest: Option<(u16, f32)>,
    swaps: u64,
    stride: u64,
}

impl Search {
    pub fn player(method: Method, puzzle: &Puzzle, seed: u64) -> Player<Self> {
        let start = Self {
            board: puzzle.clone(),
            guessed: vec![false; puzzle.geometry().cell_count()],
            last: None,
            plot: Vec::new(),
            latest: None,
            swaps: 0,
            stride: 1,
        };
        let puzzle = puzzle.clone();
        Player::new(start, move |mut watch| methods::watch(method, &puzzle, seed, &mut watch))
    }

    fn write(&mut self, cell: Cell, digit: Option<Digit>, is_guess: bool) {
        self.board.set(cell, digit);
        self.guessed[cell.index()] = is_guess;
    }

    fn record(&mut self, point: (u16, f32)) {
        if self.swaps.is_multiple_of(self.stride) {
            self.plot.push(point);
        }
        if self.plot.len() == MOST_POINTS {
            self.plot = self.plot.iter().step_by(2).copied().collect();
            self.stride *= 2;
        }
        self.swaps += 1;
        self.latest = Some(point);
    }
}

impl Scene for Search {
    type Step = Step;

    fn apply(&mut self, step: Step) -> Landmark {
        self.last = Some(step);
        match step {
            Step::Guess { cell, digit } => self.write(cell, Some(digit), true),
            Step::Deduce { cell, digit } => self.write(cell, Some(digit), false),
            Step::Undo { cell } => self.write(cell, None, false),
            Step::Swap { a, b, cost, temperature } => {
                self.board.swap(a, b);
                self.record((cost, temperature));
            }
            // A reheat is how annealing gets out of a dead end.
            Step::DeadEnd | Step::Reheat => return Landmark::DeadEnd,
            Step::Solved => return Landmark::Solution,
        }
        Landmark::None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::command::Move;

    #[test]
    fn every_method_plays_to_a_solution_and_back() {
        let mut puzzle = Puzzle::from(crate::sudoku::boards(1).next().unwrap());
        puzzle.geometry().cells().step_by(2).for_each(|cell| puzzle.set(cell, None));
        for method in Method::ALL.into_iter().filter(|method| method.has_steps()) {
            let mut player = Search::player(method, &puzzle, 1);
            player.settle(Move::To(20));
            let earlier = player.frame.clone();
            player.settle(Move::Last);
            assert!(player.frame.scene.board.solves(&puzzle), "{method:?}");
            player.settle(Move::To(20));
            assert_eq!(player.frame, earlier);
        }
    }
}
