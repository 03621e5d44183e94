//! One board while it is dug: which cells are blank, and whose turn is next.

use super::Site;
use crate::job::{Cancelled, Control};
use crate::sudoku::model::{Cell, CellSets, Cells, Puzzle};
use crate::sudoku::setter::symmetry::Orbit;
use crate::sudoku::solve::{Effort, Searcher, Verdict};

/// The dead ends that a search may take to show that a board does not need a clue.
const BUDGET: u64 = 400;

/// One board on its way to being a puzzle.
pub struct Dig<'a, const N: usize> {
    pub solution: &'a Puzzle,
    sets: CellSets<'a, N>,
    /// The cells of each digit in the solution.
    homes: Vec<Cells<N>>,
    pub puzzle: Puzzle,
    blanks: Cells<N>,
    /// How many more cells may go.
    spare: usize,
    pub orbits: &'a [Orbit],
    untried: &'a [Orbit],
    pub latest: Orbit,
}

impl<'a, const N: usize> Dig<'a, N> {
    pub(super) fn new(Site { solution, orbits, floor }: &'a Site) -> Self {
        let geometry = solution.geometry();
        let mut homes = vec![Cells::NONE; geometry.side()];
        for (cell, digit) in solution.filled() {
            homes[digit.index()] |= Cells::of(cell);
        }
        Self {
            solution,
            sets: geometry.sets(),
            homes,
            puzzle: solution.clone(),
            blanks: Cells::NONE,
            spare: geometry.cell_count().saturating_sub(*floor),
            orbits,
            untried: orbits,
            latest: orbits[0],
        }
    }

    /// Blanks the next cell and its image. False once all have had their turn.
    pub fn blank_next(&mut self) -> bool {
        while let Some(&orbit) = self.untried.split_off_last() {
            if size_of_orbit(orbit) <= self.spare && !self.blanks.contains(orbit[0]) {
                self.blank(orbit);
                return true;
            }
        }
        false
    }

    /// Gives every clue that is left another turn.
    pub fn start_over(&mut self) {
        self.untried = self.orbits;
    }

    pub fn blank(&mut self, orbit: Orbit) {
        self.spare -= size_of_orbit(orbit);
        self.latest = orbit;
        for cell in orbit {
            self.puzzle.set(cell, None);
            self.blanks |= Cells::of(cell);
        }
    }

    pub fn restore(&mut self, orbit: Orbit) {
        self.spare += size_of_orbit(orbit);
        for cell in orbit {
            self.puzzle.set(cell, self.solution.get(cell));
            self.blanks -= Cells::of(cell);
        }
    }

    /// Puts back the cells blanked last.
    pub fn undo(&mut self) {
        self.restore(self.latest);
    }

    /// Blanks cells until only a solver can tell whether there is still one solution. False once
    /// all have had their turn.
    pub fn blank_until_in_doubt(&mut self) -> bool {
        while self.blank_next() {
            let [cell, image] = self.latest;
            if !(self.is_single(cell) && (image == cell || self.is_single(image))) {
                return true;
            }
        }
        false
    }

    /// Whether short searches show that the cells blanked last can hold no other digits.
    pub fn is_soon_proved(
        &self,
        searcher: &mut Searcher,
        control: &Control,
    ) -> Result<bool, Cancelled> {
        for &cell in &self.latest[..size_of_orbit(self.latest)] {
            let digit = self.solution.get(cell).expect("a solution has no blank");
            let effort = Effort::new(control).within(BUDGET);
            if searcher.find_without(self.puzzle.numbers(), cell, digit, effort)? != Verdict::None {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the clues force this blank at a glance, so that blanking it lost nothing.
    fn is_single(&self, cell: Cell) -> bool {
        let seen = self.sets.peers(cell) - self.blanks;
        let digits_seen = self.homes.iter().filter(|homes| homes.meets(seen)).count();
        if digits_seen == self.homes.len() - 1 {
            return true;
        }
        let Some(digit) = self.solution.get(cell) else { return false };
        let mut other_places = self.blanks.without(cell);
        for clue in (self.homes[digit.index()] - self.blanks).iter() {
            other_places -= self.sets.peers(clue);
        }
        let houses = self.solution.geometry().houses_of(cell);
        houses.iter().any(|&house| !other_places.meets(self.sets.house(house)))
    }
}

pub fn size_of_orbit([cell, image]: Orbit) -> usize {
    if cell == image { 1 } else { 2 }
}
