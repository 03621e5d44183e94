//! From step to step: the functions of [`logic`](super), at one width of a set of cells.

use super::techniques::{easiest_step, fill_singles, trial_and_error};
use super::{Level, NO_STEP, Rating, Sheet, Step, Technique};
use crate::job::{Cancelled, Control};
use crate::sudoku::model::{Cell, Cells, Puzzle};

pub fn explain_at<const N: usize>(
    puzzle: &Puzzle,
    solution: &Puzzle,
    control: &Control,
) -> Result<Vec<Step>, Cancelled> {
    let mut sheet = Sheet::<N>::new(puzzle);
    let mut path = Vec::new();
    while !sheet.is_full() {
        let step = next_step(&sheet, solution, control)?;
        sheet.apply(&step);
        path.push(step);
    }
    Ok(path)
}

pub fn rate_at<const N: usize>(
    puzzle: &Puzzle,
    solution: &Puzzle,
    control: &Control,
) -> Result<(Rating, Technique), Cancelled> {
    let mut sheet = Sheet::<N>::new(puzzle);
    let (mut rating, mut technique) = NO_STEP;
    while !sheet.is_full() && technique != Technique::TrialAndError {
        let step = next_step(&sheet, solution, control)?;
        if step.rating > rating {
            rating = step.rating;
            technique = step.technique;
        }
        sheet.apply(&step);
        fill_singles(&mut sheet, rating, Cells::ANY);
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

pub fn easily_fills_at<const N: usize>(puzzle: &Puzzle, cells: &[Cell]) -> bool {
    let mut sheet = Sheet::<N>::new(puzzle);
    let wanted = cells.iter().copied().collect();
    fill_singles(&mut sheet, Level::Easy.highest(), wanted);
    !sheet.blanks().meets(wanted)
}

/// Takes every step that `level` allows.
pub fn solve_within<const N: usize>(
    sheet: &mut Sheet<N>,
    level: Level,
    control: &Control,
) -> Result<(), Cancelled> {
    fill_singles(sheet, level.highest(), Cells::ANY);
    while !sheet.is_full()
        && let Some(step) = easiest_step(sheet, level.highest(), control)?
    {
        sheet.apply(&step);
        fill_singles(sheet, level.highest(), Cells::ANY);
    }
    Ok(())
}

fn next_step<const N: usize>(
    sheet: &Sheet<N>,
    solution: &Puzzle,
    control: &Control,
) -> Result<Step, Cancelled> {
    let step = easiest_step(sheet, Level::Expert.highest(), control)?;
    Ok(step.unwrap_or_else(|| trial_and_error(sheet, solution)))
}
