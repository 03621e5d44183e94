//! From step to step: the functions of [`logic`](super), at one width of a set of cells.

use super::proof::Writer;
use super::techniques::{Climber, last_resort, take_simple_steps};
use super::{Level, NO_STEP, Rating, Sheet, Step, Technique};
use crate::job::{Cancelled, Control};
use crate::sudoku::model::{Cell, Cells, Geometry, Position, Puzzle};

/// What the long searches of one path may spend. A hard 25×25 would keep them for hours. It is a
/// count and not a time, so that a rating is the same on every machine.
const MOST_EFFORT: u64 = 200_000_000;
const UNBOUNDED: u64 = u64::MAX;

/// Classic puzzles end soon enough by themselves. On wider sets the same work takes longer.
pub fn effort_for(geometry: &Geometry) -> u64 {
    if geometry.is_classic() { UNBOUNDED } else { MOST_EFFORT / geometry.set_width() as u64 }
}

pub fn explain_at<const N: usize>(
    puzzle: &Puzzle,
    solution: &Puzzle,
    effort: u64,
    control: &Control,
) -> Result<Vec<Step>, Cancelled> {
    let mut sheet = Sheet::<N>::new(puzzle);
    let (mut climber, mut path) = (Climber::new(Level::Expert.highest(), effort), Vec::new());
    while !sheet.is_full() {
        let step = proven_step(&sheet, solution, &mut climber, control)?;
        sheet.apply(&step);
        path.push(step);
    }
    Ok(path)
}

pub fn next_step_at<const N: usize>(
    position: &Position,
    solution: &Puzzle,
    effort: u64,
    control: &Control,
) -> Result<Step, Cancelled> {
    let mut climber = Climber::new(Level::Expert.highest(), effort);
    proven_step(&Sheet::<N>::at(position), solution, &mut climber, control)
}

pub fn rate_at<const N: usize>(
    puzzle: &Puzzle,
    solution: &Puzzle,
    effort: u64,
    control: &Control,
) -> Result<(Rating, Technique), Cancelled> {
    let mut sheet = Sheet::<N>::new(puzzle);
    let mut climber = Climber::new(Level::Expert.highest(), effort);
    let (mut rating, mut technique) = NO_STEP;
    while !sheet.is_full() && rating < Technique::TrialAndError.rating() {
        let step = next_step(&sheet, solution, &mut climber, control)?;
        if step.rating > rating {
            rating = step.rating;
            technique = step.technique;
        }
        sheet.apply(&step);
        take_simple_steps(&mut sheet, rating, Cells::ANY);
    }
    Ok((rating, technique))
}

pub fn level_at<const N: usize>(puzzle: &Puzzle, control: &Control) -> Result<Level, Cancelled> {
    let mut sheet = Sheet::<N>::new(puzzle);
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        solve_within(&mut sheet, level, control)?;
        if sheet.is_full() {
            return Ok(level);
        }
    }
    Ok(Level::Expert)
}

pub fn blanks_left_at<const N: usize>(
    puzzle: &Puzzle,
    level: Level,
    control: &Control,
) -> Result<Vec<Cell>, Cancelled> {
    let mut sheet = Sheet::<N>::new(puzzle);
    solve_within(&mut sheet, level, control)?;
    Ok(sheet.blanks().iter().collect())
}

pub fn easily_fills_at<const N: usize>(puzzle: &Puzzle, cells: &[Cell]) -> bool {
    let mut sheet = Sheet::<N>::new(puzzle);
    let wanted = cells.iter().copied().collect();
    take_simple_steps(&mut sheet, Level::Easy.highest(), wanted);
    !sheet.blanks().meets(wanted)
}

/// Takes every step that `level` allows.
pub fn solve_within<const N: usize>(
    sheet: &mut Sheet<N>,
    level: Level,
    control: &Control,
) -> Result<(), Cancelled> {
    take_simple_steps(sheet, level.highest(), Cells::ANY);
    let mut climber = Climber::new(level.highest(), UNBOUNDED);
    while !sheet.is_full()
        && let Some(step) = climber.easiest_step(sheet, control)?
    {
        sheet.apply(&step);
        take_simple_steps(sheet, level.highest(), Cells::ANY);
    }
    Ok(())
}

/// A rating needs no proof, so only a step that is to be shown gets one.
fn proven_step<const N: usize>(
    sheet: &Sheet<N>,
    solution: &Puzzle,
    climber: &mut Climber<N>,
    control: &Control,
) -> Result<Step, Cancelled> {
    let step = next_step(sheet, solution, climber, control)?;
    Ok(Step { proof: Writer::prove(sheet, &step), ..step })
}

/// Once the effort is spent, expert steps are no longer sought.
fn next_step<const N: usize>(
    sheet: &Sheet<N>,
    solution: &Puzzle,
    climber: &mut Climber<N>,
    control: &Control,
) -> Result<Step, Cancelled> {
    if let Some(step) = climber.easiest_step(sheet, control)? {
        return Ok(step);
    }
    if !climber.is_spent() {
        return Ok(last_resort(sheet, solution, Technique::TrialAndError));
    }
    let step = Climber::new(Level::Hard.highest(), UNBOUNDED).easiest_step(sheet, control)?;
    Ok(step.unwrap_or_else(|| last_resort(sheet, solution, Technique::BeyondTheScale)))
}
