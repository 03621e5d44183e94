//! The grid as a method's steps leave it.

use crate::gui::player::{Landmark, Player, Scene};
use crate::sudoku::Grid;
use crate::sudoku::grid::CELLS;
use crate::sudoku::methods::{self, Method, Step};
use crate::sudoku::model::Cell;

/// When the plot has this many points, every second one is dropped.
const MOST_POINTS: usize = 256;

#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    pub grid: Grid,
    pub guessed: [bool; CELLS],
    pub last: Option<Step>,
    /// Annealing's cost and temperature, at every `stride`th swap since the start.
    pub plot: Vec<(u16, f32)>,
    /// The cost and temperature after the latest swap.
    pub latest: Option<(u16, f32)>,
    swaps: u64,
    stride: u64,
}

pub struct Watching {
    pub method: Method,
    pub puzzle: Grid,
    pub player: Player<Search>,
}

impl Watching {
    pub fn start(method: Method, puzzle: Grid, seed: u64) -> Self {
        let scene = Search {
            grid: puzzle,
            guessed: [false; CELLS],
            last: None,
            plot: Vec::new(),
            latest: None,
            swaps: 0,
            stride: 1,
        };
        let player = Player::new(scene, move |mut watch| {
            methods::watch(method, &puzzle.into(), seed, &mut watch);
        });
        Self { method, puzzle, player }
    }
}

impl Search {
    fn write(&mut self, cell: Cell, digit: u8, guessed: bool) {
        self.grid.0[cell.index()] = digit;
        self.guessed[cell.index()] = guessed;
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
            Step::Guess { cell, digit } => self.write(cell, digit.number(), true),
            Step::Deduce { cell, digit } => self.write(cell, digit.number(), false),
            Step::Undo { cell } => self.write(cell, 0, false),
            Step::Swap { a, b, cost, temperature } => {
                self.grid.0.swap(a.index(), b.index());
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
    use crate::sudoku::generate::{Boards, Kind};

    #[test]
    fn every_method_plays_to_a_solution_and_back() {
        let mut puzzle = Boards::new(Kind::Varied, None, 1).get(0);
        puzzle.0.iter_mut().step_by(2).for_each(|digit| *digit = 0);
        for method in Method::ALL.into_iter().filter(|&method| method.has_steps()) {
            let mut player = Watching::start(method, puzzle, 1).player;
            player.settle(Move::To(20));
            let earlier = player.frame.clone();
            player.settle(Move::Last);
            assert!(player.frame.scene.grid.solves(&puzzle), "{method:?}");
            player.settle(Move::To(20));
            assert_eq!(player.frame, earlier);
        }
    }
}
