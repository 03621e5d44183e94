//! One board on its way to being a puzzle.

use super::Puzzle;
use crate::random::Random;
use crate::sudoku::Grid;
use crate::sudoku::grid::CELLS;
use crate::sudoku::logic::sets::{Cells, cells_in, peers, unit_cells, units_around};

pub struct Dig {
    solution: Grid,
    grid: Grid,
    blanks: Cells,
    /// The cells of each digit in the solution.
    homes: [Cells; 9],
    /// The fewest clues to leave.
    floor: u32,
    untried: Vec<[u8; 2]>,
    latest: [u8; 2],
}

impl Dig {
    pub fn new(solution: Grid, orbits: &[[u8; 2]], floor: u32, random: &mut Random) -> Self {
        let mut untried = orbits.to_vec();
        random.shuffle(&mut untried);
        let mut homes = [0; 9];
        for (cell, digit) in solution.0.iter().enumerate() {
            homes[usize::from(digit - 1)] |= 1 << cell;
        }
        Self { solution, grid: solution, blanks: 0, homes, floor, untried, latest: [0; 2] }
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle { puzzle: self.grid, solution: self.solution }
    }

    /// Blanks the next cell and its image. False once all have had their turn.
    pub fn blank_next(&mut self) -> bool {
        while let Some(orbit @ [cell, image]) = self.untried.pop() {
            let blanks = self.blanks | 1 << cell | 1 << image;
            if CELLS as u32 - blanks.count_ones() >= self.floor {
                (self.blanks, self.latest) = (blanks, orbit);
                orbit.into_iter().for_each(|cell| self.grid.0[usize::from(cell)] = 0);
                return true;
            }
        }
        false
    }

    /// Puts back the cells blanked last.
    pub fn undo(&mut self) {
        for cell in self.latest.map(usize::from) {
            self.grid.0[cell] = self.solution.0[cell];
            self.blanks &= !(1 << cell);
        }
    }

    /// Blanks cells until only a solver can tell whether the grid still has one solution.
    pub fn next_question(&mut self) -> Option<Grid> {
        while self.blank_next() {
            let [cell, image] = self.latest;
            if !(self.is_single(cell) && (image == cell || self.is_single(image))) {
                return Some(self.grid);
            }
        }
        None
    }

    /// Whether the clues force this blank at a glance, so that blanking it lost nothing.
    fn is_single(&self, cell: u8) -> bool {
        let seen = peers(cell) & !self.blanks;
        if self.homes.iter().filter(|&&homes| homes & seen != 0).count() == 8 {
            return true;
        }
        let same_digit = self.homes[usize::from(self.solution.0[usize::from(cell)] - 1)];
        let places = cells_in(same_digit & !self.blanks)
            .fold(self.blanks, |places, clue| places & !peers(clue));
        units_around(cell).into_iter().any(|unit| places & unit_cells(unit) == 1 << cell)
    }
}
