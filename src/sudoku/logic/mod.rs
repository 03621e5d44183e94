//! Solving as a person does, one named step at a time. It serves explanations, hints and ratings.
//!
//! Each step is the easiest that makes progress, and a puzzle's rating is that of its hardest
//! step. The values estimate the scale of Sudoku Explainer; those for variants are our own.
//!
//! The functions here take a puzzle of any size and rules. Behind them, everything is generic in
//! the width of a set of cells, and in nothing else.

mod bounded;
mod choosing;
mod layout;
mod path;
mod proof;
mod scale;
mod sheet;
mod step;
mod techniques;
#[cfg(test)]
pub mod tests;

pub use bounded::{Reached, rate_within};
pub use proof::{Bound, Claim, Objection, Proof, Rule, Statement};
pub use scale::{Level, Rating, Technique};
pub use step::{
    Escape, Finding, Group, Leftovers, Origin, Reason, Sequel, Step, StrongLink, Sum, Trap,
};

use super::model::{Cell, Position, Puzzle, at_width};
use crate::job::{Cancelled, Control};
use path::{blanks_left_at, easily_fills_at, explain_at, level_at, next_step_at, rate_at};
use sheet::Sheet;

/// The lowest rating, which is also that of a board with no blank.
const NO_STEP: (Rating, Technique) = (Technique::FullHouse.rating(), Technique::FullHouse);

/// Every step from `puzzle` to `solution`, which must be its only one.
pub fn explain(
    puzzle: &Puzzle,
    solution: &Puzzle,
    control: &Control,
) -> Result<Vec<Step>, Cancelled> {
    let effort = path::effort_for(puzzle.geometry());
    at_width!(puzzle.geometry(), explain_at(puzzle, solution, effort, control))
}

/// The easiest step from a position that has a blank. Its candidates may be fewer than its digits
/// allow, but must include those of `solution`, the puzzle's only one.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub fn next_step(
    position: &Position,
    solution: &Puzzle,
    control: &Control,
) -> Result<Step, Cancelled> {
    let effort = path::effort_for(solution.geometry());
    at_width!(solution.geometry(), next_step_at(position, solution, effort, control))
}

/// The rating and technique of the first of the hardest steps.
pub fn hardest(steps: &[Step]) -> (Rating, Technique) {
    let first = steps.iter().rev().max_by_key(|step| step.rating);
    first.map_or(NO_STEP, |step| (step.rating, step.technique))
}

/// The [`hardest`] of the steps that [`explain`] takes, found without keeping them.
pub fn rate(
    puzzle: &Puzzle,
    solution: &Puzzle,
    control: &Control,
) -> Result<(Rating, Technique), Cancelled> {
    let effort = path::effort_for(puzzle.geometry());
    at_width!(puzzle.geometry(), rate_at(puzzle, solution, effort, control))
}

/// The level that [`rate`] gives a puzzle with one solution. It is far cheaper, since a puzzle
/// is expert as soon as the techniques of the other levels run out.
pub fn level(puzzle: &Puzzle, control: &Control) -> Result<Level, Cancelled> {
    at_width!(puzzle.geometry(), level_at(puzzle, control))
}

/// The cells that are still blank when the steps of this level run out.
pub fn blanks_left(
    puzzle: &Puzzle,
    level: Level,
    control: &Control,
) -> Result<Vec<Cell>, Cancelled> {
    at_width!(puzzle.geometry(), blanks_left_at(puzzle, level, control))
}

/// Whether easy steps alone fill these cells.
pub fn easily_fills(puzzle: &Puzzle, cells: &[Cell]) -> bool {
    at_width!(puzzle.geometry(), easily_fills_at(puzzle, cells))
}
