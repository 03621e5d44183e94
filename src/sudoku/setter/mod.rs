//! Puzzles made to order.
//!
//! Try number `k` of an order takes completed board `k` of the order's seed and blanks its cells
//! in a random order, each unless that would allow a second solution. The result is kept if it has
//! the level and clues asked for. Tries are independent, so they can run in any order, and their
//! boards differ, so no puzzle repeats.

mod dig;
mod symmetry;

pub use dig::Digger;
pub use symmetry::Symmetry;

use super::Grid;
use super::generate::{Boards, Kind};
use super::logic::{self, Level};
use super::model::Geometry;
use super::solve::Solver;
use crate::job::{Cancelled, Control};
use crate::random::Random;
use std::ops::Range;

/// No puzzle with fewer clues has one solution (McGuire, Tugemann and Civario, 2012).
pub const FEWEST_CLUES: u8 = 17;
/// A puzzle needs a blank.
pub const MOST_CLUES: u8 = 80;

/// What to make. `None` accepts any level, or as few clues as each board allows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub level: Option<Level>,
    pub symmetry: Symmetry,
    /// The fewest and the most clues.
    pub clues: Option<(u8, u8)>,
    pub seed: u64,
}

/// A classic puzzle and its only solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Made {
    pub puzzle: Grid,
    pub solution: Grid,
}

/// Makes the tries numbered `tries`, and returns those that succeed, each with its number.
/// Some hundreds at a time keep the solver's lanes full.
pub fn attempt(
    order: &Order,
    tries: Range<u64>,
    solver: &mut Solver,
    control: &Control,
) -> Result<Vec<(u64, Made)>, Cancelled> {
    // Each level has its own boards, so that sheets made with one seed do not share answers.
    let mut seeds = Random::for_item(order.seed, order.level.map_or(0, |level| level as u64 + 1));
    let (boards, dig_seed) = (Boards::new(Kind::Varied, None, seeds.bits()), seeds.bits());
    let (fewest, most) = order.clues.unwrap_or((FEWEST_CLUES, MOST_CLUES));
    let (fewest, most) = (fewest.max(FEWEST_CLUES), most.min(MOST_CLUES));
    let floors = if order.clues.is_some() { most.saturating_sub(fewest) + 1 } else { 1 };

    let solutions: Vec<Grid> = tries.clone().map(|number| boards.get(number)).collect();
    let mut digger = Digger::new(Geometry::classic(), order.symmetry);
    for (number, &solution) in tries.clone().zip(&solutions) {
        let mut random = Random::for_item(dig_seed, number);
        let floor = usize::from(fewest) + random.below(floors.into());
        digger.add(solution.into(), floor, &mut random);
    }
    let puzzles = match order.level {
        Some(Level::Easy) => digger.while_easy(control)?,
        _ => digger.while_unique(solver, control)?,
    };

    let mut found = Vec::new();
    for ((number, solution), puzzle) in tries.zip(solutions).zip(puzzles) {
        if puzzle.clues() > most.into() {
            continue;
        }
        if order.level.is_none() || order.level == Some(logic::level(&puzzle, control)?) {
            let puzzle = puzzle.to_grid().expect("it was dug from a grid");
            found.push((number, Made { puzzle, solution }));
        }
    }
    Ok(found)
}
