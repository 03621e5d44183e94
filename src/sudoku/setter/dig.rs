//! The digger, for any size and rules. It blanks the cells of a completed board in a random order,
//! each unless that would spoil the puzzle.

use super::Symmetry;
use super::symmetry::Orbit;
use crate::job::{Cancelled, Control};
use crate::random::Random;
use crate::sudoku::logic;
use crate::sudoku::model::{Cell, CellSets, Cells, Geometry, Puzzle, at_width};
use crate::sudoku::solve::{Solver, Verdict};
use std::sync::Arc;

/// Digs boards of one geometry.
pub struct Digger {
    geometry: Arc<Geometry>,
    orbits: Vec<Orbit>,
    sites: Vec<Site>,
}

/// A completed board, and how to dig it.
struct Site {
    solution: Puzzle,
    /// The last is tried first.
    orbits: Vec<Orbit>,
    /// The fewest clues to leave.
    floor: usize,
}

impl Digger {
    pub fn new(geometry: &Arc<Geometry>, symmetry: Symmetry) -> Self {
        Self { geometry: geometry.clone(), orbits: symmetry.orbits(geometry), sites: Vec::new() }
    }

    /// Adds a board, of which at least `floor` clues are to stay.
    pub fn add(&mut self, solution: Puzzle, floor: usize, random: &mut Random) {
        let mut orbits = self.orbits.clone();
        random.shuffle(&mut orbits);
        self.sites.push(Site { solution, orbits, floor });
    }

    /// The boards in the order added, each dug as far as it keeps one solution.
    pub fn while_unique(
        &self,
        solver: &mut Solver,
        control: &Control,
    ) -> Result<Vec<Puzzle>, Cancelled> {
        at_width!(self.geometry, dig_while_unique(&self.sites, solver, control))
    }

    /// The same, but as far as easy steps solve them. Hardly any minimal puzzle is easy.
    pub fn while_easy(&self, control: &Control) -> Result<Vec<Puzzle>, Cancelled> {
        at_width!(self.geometry, dig_while_easy(&self.sites, control))
    }
}

/// The digs move in step, so that each round asks the solver one large batch of questions.
fn dig_while_unique<const N: usize>(
    sites: &[Site],
    solver: &mut Solver,
    control: &Control,
) -> Result<Vec<Puzzle>, Cancelled> {
    let mut digs: Vec<Dig<N>> = sites.iter().map(Dig::new).collect();
    let mut active: Vec<&mut Dig<N>> = digs.iter_mut().collect();
    while !active.is_empty() {
        control.check()?;
        active.retain_mut(|dig| dig.blank_until_in_doubt());
        let verdicts = solver.judge(active.iter().map(|dig| &dig.puzzle), control)?;
        for (dig, verdict) in active.iter_mut().zip(verdicts) {
            if verdict != Verdict::Unique {
                dig.undo();
            }
        }
    }
    Ok(digs.into_iter().map(|dig| dig.puzzle).collect())
}

fn dig_while_easy<const N: usize>(
    sites: &[Site],
    control: &Control,
) -> Result<Vec<Puzzle>, Cancelled> {
    let mut puzzles = Vec::new();
    for site in sites {
        let mut dig = Dig::<N>::new(site);
        while dig.blank_next() {
            control.check()?;
            // With these cells back, it is the easy puzzle that it was a moment ago.
            if !logic::easily_fills(&dig.puzzle, &dig.latest) {
                dig.undo();
            }
        }
        puzzles.push(dig.puzzle);
    }
    Ok(puzzles)
}

/// One board on its way to being a puzzle.
struct Dig<'a, const N: usize> {
    solution: &'a Puzzle,
    sets: CellSets<'a, N>,
    /// The cells of each digit in the solution.
    homes: Vec<Cells<N>>,
    puzzle: Puzzle,
    blanks: Cells<N>,
    /// How many more cells may go.
    spare: usize,
    untried: &'a [Orbit],
    latest: Orbit,
}

impl<'a, const N: usize> Dig<'a, N> {
    fn new(Site { solution, orbits, floor }: &'a Site) -> Self {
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
            untried: orbits,
            latest: orbits[0],
        }
    }

    /// Blanks the next cell and its image. False once all have had their turn.
    fn blank_next(&mut self) -> bool {
        while let Some(&orbit) = self.untried.split_off_last() {
            if size_of_orbit(orbit) <= self.spare {
                self.spare -= size_of_orbit(orbit);
                self.latest = orbit;
                for cell in orbit {
                    self.puzzle.set(cell, None);
                    self.blanks |= Cells::of(cell);
                }
                return true;
            }
        }
        false
    }

    /// Puts back the cells blanked last.
    fn undo(&mut self) {
        self.spare += size_of_orbit(self.latest);
        for cell in self.latest {
            self.puzzle.set(cell, self.solution.get(cell));
            self.blanks -= Cells::of(cell);
        }
    }

    /// Blanks cells until only a solver can tell whether there is still one solution. False once
    /// all have had their turn.
    fn blank_until_in_doubt(&mut self) -> bool {
        while self.blank_next() {
            let [cell, image] = self.latest;
            if !(self.is_single(cell) && (image == cell || self.is_single(image))) {
                return true;
            }
        }
        false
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

fn size_of_orbit([cell, image]: Orbit) -> usize {
    if cell == image { 1 } else { 2 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::logic::Level;
    use crate::sudoku::model::samples;
    use crate::sudoku::solve::prove;

    fn digger(geometry: &Arc<Geometry>, symmetry: Symmetry, floor: usize) -> (Digger, Puzzle) {
        let (mut digger, solution) =
            (Digger::new(geometry, symmetry), samples::solution(geometry, 1));
        digger.add(solution.clone(), floor, &mut Random::new(2));
        (digger, solution)
    }

    #[test]
    fn a_puzzle_of_any_size_and_rules_has_one_solution_and_needs_every_clue() {
        let control = Control::default();
        for geometry in samples::geometries() {
            let (puzzle, solution) = samples::minimal_puzzle(&geometry, 1);
            assert_eq!(prove(&puzzle, &control).unwrap().unique(), Some(solution));
            for (cell, _) in puzzle.filled() {
                let mut looser = puzzle.clone();
                looser.set(cell, None);
                assert_eq!(prove(&looser, &control).unwrap().verdict, Verdict::Multiple);
            }
        }
    }

    #[test]
    fn an_easy_puzzle_of_any_size_and_rules_keeps_its_symmetry_and_its_floor() {
        let control = Control::default();
        for geometry in samples::geometries() {
            let floor = geometry.cell_count() * 2 / 3;
            let (digger, solution) = digger(&geometry, Symmetry::Mirror, floor);
            let puzzle = digger.while_easy(&control).unwrap().remove(0);
            assert!((floor..=floor + 1).contains(&puzzle.clues()) && solution.solves(&puzzle));
            assert_eq!(logic::level(&puzzle, &control), Ok(Level::Easy));
            for (cell, _) in puzzle.filled() {
                let mirrored = geometry.side() - 1 - geometry.column_of(cell);
                assert!(puzzle.get(geometry.cell(geometry.row_of(cell), mirrored)).is_some());
            }
        }
    }

    #[test]
    fn a_cancel_stops_the_digging() {
        let ((digger, _), control) =
            (digger(Geometry::classic(), Symmetry::None, 0), Control::default());
        control.cancel();
        assert_eq!(digger.while_easy(&control), Err(Cancelled));
        assert_eq!(digger.while_unique(&mut Solver::default(), &control), Err(Cancelled));
    }
}
