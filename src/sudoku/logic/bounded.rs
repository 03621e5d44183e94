//! A rating that stops at a ceiling, for those who only ask whether a puzzle is in a range.

use super::techniques::{Climber, take_simple_steps};
use super::{NO_STEP, Rating, Sheet, Technique, path};
use crate::job::{Cancelled, Control};
use crate::sudoku::model::{Cell, Cells, Puzzle, at_width};
use std::ops::RangeInclusive;

/// How far the steps up to a ceiling get.
pub struct Reached {
    /// The first of the hardest steps taken. It is exact only if it is in the range.
    pub hardest: (Rating, Technique),
    /// None if they solve the puzzle.
    pub blanks: Vec<Cell>,
}

/// Takes every step up to the top of the range. Singles below the range are taken unseen.
pub fn rate_within(
    puzzle: &Puzzle,
    range: RangeInclusive<Rating>,
    control: &Control,
) -> Result<Reached, Cancelled> {
    at_width!(puzzle.geometry(), rate_within_at(puzzle, range, control))
}

fn rate_within_at<const N: usize>(
    puzzle: &Puzzle,
    range: RangeInclusive<Rating>,
    control: &Control,
) -> Result<Reached, Cancelled> {
    let mut sheet = Sheet::<N>::new(puzzle);
    let mut climber = Climber::new(*range.end(), path::effort_for(puzzle.geometry()));
    let (below, mut hardest) = (range.start().next_below(), NO_STEP);
    loop {
        take_simple_steps(&mut sheet, below.max(hardest.0), Cells::ANY);
        if sheet.is_full() {
            break;
        }
        let Some(step) = climber.easiest_step(&sheet, control)? else { break };
        if step.rating > hardest.0 {
            hardest = (step.rating, step.technique);
        }
        sheet.apply(&step);
    }
    Ok(Reached { hardest, blanks: sheet.blanks().iter().collect() })
}
