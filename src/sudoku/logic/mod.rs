//! Solving as a person does, one named step at a time. It serves explanations, hints and ratings.
//!
//! Each step is the easiest that makes progress, and a puzzle's rating is that of its hardest
//! step. The values estimate the scale of Sudoku Explainer.

mod position;
mod scale;
mod sentence;
pub(super) mod sets;
mod step;
mod techniques;
#[cfg(test)]
mod tests;

pub use position::Position;
pub use scale::{Level, Rating, Technique};
pub use sentence::{cell_name, losses};
pub use sets::digits_in;
pub use step::{Candidate, Escape, Group, Reason, Step, Trap};

use super::Grid;
use crate::job::{Cancelled, Control};
use techniques::{easiest_step, fill_singles, trial_and_error};

/// The lowest rating, which is also that of a grid with no blank.
const NO_STEP: (Rating, Technique) = (Technique::FullHouse.rating(), Technique::FullHouse);

/// Every step from `puzzle` to `solution`, which must be its only one.
pub fn explain(puzzle: &Grid, solution: &Grid, control: &Control) -> Result<Vec<Step>, Cancelled> {
    let mut position = Position::new(puzzle);
    let mut path = Vec::new();
    while !position.is_full() {
        control.check()?;
        let step = next_step(&position, solution);
        position.apply(&step);
        path.push(step);
    }
    Ok(path)
}

/// The rating and technique of the first of the hardest steps.
pub fn hardest(steps: &[Step]) -> (Rating, Technique) {
    let first = steps.iter().rev().max_by_key(|step| step.rating);
    first.map_or(NO_STEP, |step| (step.rating, step.technique))
}

/// The [`hardest`] of the steps that [`explain`] takes, found without keeping them.
pub fn rate(
    puzzle: &Grid,
    solution: &Grid,
    control: &Control,
) -> Result<(Rating, Technique), Cancelled> {
    let mut position = Position::new(puzzle);
    let mut hardest = NO_STEP;
    while !position.is_full() && hardest.1 != Technique::TrialAndError {
        control.check()?;
        let step = next_step(&position, solution);
        if step.rating > hardest.0 {
            hardest = (step.rating, step.technique);
        }
        position.apply(&step);
        fill_singles(&mut position, hardest.0);
    }
    Ok(hardest)
}

/// The level that [`rate`] gives a puzzle with one solution. It is far cheaper, since a puzzle
/// is expert as soon as the techniques of the other levels run out.
pub fn level(puzzle: &Grid) -> Level {
    let mut position = Position::new(puzzle);
    [Level::Easy, Level::Medium, Level::Hard]
        .into_iter()
        .find(|&level| solve_within(&mut position, level))
        .unwrap_or(Level::Expert)
}

/// Whether easy steps alone fill the grid, which also proves that it has one solution.
pub fn is_easy(puzzle: &Grid) -> bool {
    let mut position = Position::new(puzzle);
    fill_singles(&mut position, Level::Easy.highest());
    position.is_full()
}

/// Takes every step that `level` allows, and tells whether that fills the grid.
fn solve_within(position: &mut Position, level: Level) -> bool {
    loop {
        fill_singles(position, level.highest());
        if position.is_full() {
            return true;
        }
        let Some(step) = easiest_step(position, level.highest()) else { return false };
        position.apply(&step);
    }
}

fn next_step(position: &Position, solution: &Grid) -> Step {
    easiest_step(position, Level::Expert.highest())
        .unwrap_or_else(|| trial_and_error(position, solution))
}
