//! The digger, for any size and rules. It blanks the cells of a completed board in a random order,
//! each unless that would spoil the puzzle.

use super::Symmetry;
use super::rehearsal::{Key, Reach, Rehearsal};
use super::symmetry::Orbit;
use crate::job::{Cancelled, Control};
use crate::random::Random;
use crate::sudoku::logic::{self, Level};
use crate::sudoku::model::{Cell, CellSets, Cells, Puzzle, at_width};
use crate::sudoku::solve::{Effort, Searcher, Solver, Verdict};

/// The dead ends that a search may take to show that a large board does not need a clue.
const BUDGET: u64 = 400;

/// How far a board is dug, unless it comes to its floor first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// As far as easy steps solve it. Hardly any minimal puzzle is easy.
    Easy,
    /// As far as singles solve it, so that it is at most medium.
    Singles,
    /// As far as intersections, pairs and triples solve it, so that it is at most hard.
    Subsets,
    /// On from there with short searches, until it is expert.
    PastHard,
    /// As far as it keeps one solution.
    Minimal,
    /// All the way, for rules that need no clue.
    Floor,
}

/// Digs boards of one size.
pub struct Digger {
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
    pub fn new(side: usize, symmetry: Symmetry) -> Self {
        Self { orbits: symmetry.orbits(side), sites: Vec::new() }
    }

    /// Adds a board, of which at least `floor` clues are to stay.
    pub fn add(&mut self, solution: Puzzle, floor: usize, random: &mut Random) {
        let mut orbits = self.orbits.clone();
        random.shuffle(&mut orbits);
        self.sites.push(Site { solution, orbits, floor });
    }

    /// The puzzles, in the order in which their boards were added.
    pub fn dig(
        &self,
        depth: Depth,
        solver: &mut Solver,
        control: &Control,
    ) -> Result<Vec<Puzzle>, Cancelled> {
        let Some(first) = self.sites.first() else { return Ok(Vec::new()) };
        at_width!(first.solution.geometry(), dig_all(&self.sites, depth, solver, control))
    }
}

fn dig_all<const N: usize>(
    sites: &[Site],
    depth: Depth,
    solver: &mut Solver,
    control: &Control,
) -> Result<Vec<Puzzle>, Cancelled> {
    let mut digs: Vec<Dig<N>> = sites.iter().map(Dig::new).collect();
    let mut each = digs.iter_mut();
    match depth {
        Depth::Easy => each.try_for_each(|dig| while_easy(dig, control))?,
        Depth::Singles => each.try_for_each(|dig| while_within(Reach::Singles, dig, control))?,
        Depth::Subsets => each.try_for_each(|dig| while_within(Reach::Subsets, dig, control))?,
        Depth::PastHard => each.try_for_each(|dig| until_past_hard(dig, control))?,
        Depth::Minimal => while_unique(each.collect(), solver, control)?,
        Depth::Floor => each.for_each(|dig| while dig.blank_next() {}),
    }
    Ok(digs.into_iter().map(|dig| dig.puzzle).collect())
}

/// The digs move in step, so that each round asks the solver one large batch of questions.
fn while_unique<const N: usize>(
    mut active: Vec<&mut Dig<N>>,
    solver: &mut Solver,
    control: &Control,
) -> Result<(), Cancelled> {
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
    Ok(())
}

fn while_easy<const N: usize>(dig: &mut Dig<N>, control: &Control) -> Result<(), Cancelled> {
    while dig.blank_next() {
        control.check()?;
        // With these cells back, it is the easy puzzle that it was a moment ago.
        if !logic::easily_fills(&dig.puzzle, &dig.latest) {
            dig.undo();
        }
    }
    Ok(())
}

fn while_within<const N: usize>(
    reach: Reach,
    dig: &mut Dig<N>,
    control: &Control,
) -> Result<(), Cancelled> {
    let key = Key::new(dig.solution);
    let mut rehearsal = Rehearsal::new(&key, reach);
    while dig.blank_next() {
        control.check()?;
        let cells = &dig.latest[..size_of_orbit(dig.latest)];
        cells.iter().for_each(|&cell| rehearsal.blank(cell));
        if !rehearsal.refills(cells) {
            cells.iter().for_each(|&cell| rehearsal.restore(cell));
            dig.undo();
        }
    }
    Ok(())
}

/// It stops at once, since a large board that is dug much further is beyond people.
fn until_past_hard<const N: usize>(dig: &mut Dig<N>, control: &Control) -> Result<(), Cancelled> {
    let orbits = dig.untried;
    while_within(Reach::Subsets, dig, control)?;
    dig.untried = orbits;
    let mut searcher = Searcher::new(dig.solution.geometry().rules());
    while dig.blank_next() {
        if !dig.is_soon_proved(&mut searcher, control)? {
            dig.undo();
        } else if !logic::blanks_left(&dig.puzzle, Level::Hard, control)?.is_empty() {
            break;
        }
    }
    Ok(())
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
            if size_of_orbit(orbit) <= self.spare && !self.blanks.contains(orbit[0]) {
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

    /// Whether short searches show that the cells blanked last can hold no other digits.
    fn is_soon_proved(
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

fn size_of_orbit([cell, image]: Orbit) -> usize {
    if cell == image { 1 } else { 2 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::model::{Geometry, samples};
    use crate::sudoku::solve::prove;
    use std::sync::Arc;

    fn digger(geometry: &Arc<Geometry>, symmetry: Symmetry, floor: usize) -> (Digger, Puzzle) {
        let (mut digger, solution) =
            (Digger::new(geometry.side(), symmetry), samples::solution(geometry, 1));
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
            let puzzle =
                digger.dig(Depth::Easy, &mut Solver::default(), &control).unwrap().remove(0);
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
        for depth in [Depth::Easy, Depth::Subsets, Depth::PastHard, Depth::Minimal] {
            assert_eq!(digger.dig(depth, &mut Solver::default(), &control), Err(Cancelled));
        }
    }
}
