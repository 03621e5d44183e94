//! The digger, for any size and rules. It blanks the cells of a completed board in a random order,
//! each unless that would spoil the puzzle.

mod one;
mod tuning;

use super::Symmetry;
use super::aim::Aim;
use super::rehearsal::{Key, Reach, Rehearsal};
use super::symmetry::Orbit;
use crate::job::{Cancelled, Control};
use crate::random::Random;
use crate::sudoku::logic::{self, Level};
use crate::sudoku::model::{Puzzle, at_width};
use crate::sudoku::solve::{Searcher, Solver, Verdict};
use one::{Dig, size_of_orbit};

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
    #[cfg(test)]
    pub fn dig(
        &self,
        depth: Depth,
        solver: &mut Solver,
        control: &Control,
    ) -> Result<Vec<Puzzle>, Cancelled> {
        Ok(self.dig_for(Aim::ANY, depth, solver, control)?.into_iter().flatten().collect())
    }

    /// The same, but each is then tuned to the aim, and is `None` if that fails.
    pub fn dig_for(
        &self,
        aim: Aim,
        depth: Depth,
        solver: &mut Solver,
        control: &Control,
    ) -> Result<Vec<Option<Puzzle>>, Cancelled> {
        let Some(first) = self.sites.first() else { return Ok(Vec::new()) };
        at_width!(first.solution.geometry(), dig_all(&self.sites, aim, depth, solver, control))
    }
}

fn dig_all<const N: usize>(
    sites: &[Site],
    aim: Aim,
    depth: Depth,
    solver: &mut Solver,
    control: &Control,
) -> Result<Vec<Option<Puzzle>>, Cancelled> {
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
    let tuned = |mut dig| Ok(tuning::tune(&mut dig, aim, depth, control)?.then_some(dig.puzzle));
    digs.into_iter().map(tuned).collect()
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
    while_within(Reach::Subsets, dig, control)?;
    dig.start_over();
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
