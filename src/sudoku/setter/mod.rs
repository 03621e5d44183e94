//! Puzzles made to order.
//!
//! Try number `k` of an order takes completed board `k` of the order's seed and blanks its cells
//! in a random order, each unless that would allow a second solution. The result is kept if it has
//! the level and clues asked for. Tries are independent, so they can run in any order, and their
//! boards differ, so no puzzle repeats.

mod dig;
mod symmetry;

pub use symmetry::Symmetry;

use super::Grid;
use super::generate::{Boards, Kind};
use super::logic::{self, Level};
use super::solve::{Solver, Status};
use crate::job::{Cancelled, Control};
use crate::random::Random;
use dig::Dig;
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

/// A puzzle and its only solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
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
) -> Result<Vec<(u64, Puzzle)>, Cancelled> {
    // Each level has its own boards, so that sheets made with one seed do not share answers.
    let mut seeds = Random::for_item(order.seed, order.level.map_or(0, |level| level as u64 + 1));
    let (boards, dig_seed) = (Boards::new(Kind::Varied, None, seeds.bits()), seeds.bits());
    let (fewest, most) = order.clues.unwrap_or((FEWEST_CLUES, MOST_CLUES));
    let (fewest, most) = (fewest.max(FEWEST_CLUES), most.min(MOST_CLUES));
    let orbits = order.symmetry.orbits();

    let start = |number: u64| {
        let mut random = Random::for_item(dig_seed, number);
        let choices = if order.clues.is_some() { most.saturating_sub(fewest) + 1 } else { 1 };
        let floor = u32::from(fewest) + random.below(choices.into()) as u32;
        Dig::new(boards.get(number), &orbits, floor, &mut random)
    };
    let mut digs: Vec<Dig> = tries.clone().map(start).collect();
    if order.level == Some(Level::Easy) {
        dig_while_easy(&mut digs, control)?;
    } else {
        dig_while_unique(&mut digs, solver, control)?;
    }

    let mut found = Vec::new();
    for (number, dig) in tries.zip(digs) {
        control.check()?;
        let made = dig.puzzle();
        if made.puzzle.clues() <= most.into()
            && order.level.is_none_or(|level| logic::level(&made.puzzle) == level)
        {
            found.push((number, made));
        }
    }
    Ok(found)
}

/// The digs move in step, so that each round asks the solver one large batch of questions.
fn dig_while_unique(
    digs: &mut [Dig],
    solver: &mut Solver,
    control: &Control,
) -> Result<(), Cancelled> {
    let mut active: Vec<&mut Dig> = digs.iter_mut().collect();
    let (mut questions, mut solutions, mut statuses) = (Vec::new(), Vec::new(), Vec::new());
    while !active.is_empty() {
        control.check()?;
        questions.clear();
        active.retain_mut(|dig| dig.next_question().map(|grid| questions.push(grid)).is_some());
        solver.solve_all(&questions, true, &mut solutions, &mut statuses);
        for (dig, &status) in active.iter_mut().zip(&statuses) {
            if status != Status::Unique {
                dig.undo();
            }
        }
    }
    Ok(())
}

/// Hardly any minimal puzzle is easy, so easy ones are dug under a stricter test.
fn dig_while_easy(digs: &mut [Dig], control: &Control) -> Result<(), Cancelled> {
    for dig in digs {
        control.check()?;
        while dig.blank_next() {
            if !logic::is_easy(&dig.puzzle().puzzle) {
                dig.undo();
            }
        }
    }
    Ok(())
}
