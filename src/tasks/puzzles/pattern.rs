//! Patterns of clues: from a file into an order, and from an editor into a puzzle.

use super::{PuzzlesError, check_order, search};
use crate::format::read::{Asked, Conflict, Problem, ReadError, Source, read_pattern};
use crate::job::Control;
use crate::sudoku::model::{Cell, Geometry, Puzzle, Variant};
use crate::sudoku::setter::{Order, Pattern};
use crate::sudoku::solve::Solver;
use crate::tasks::TaskError;
use std::sync::Arc;

/// A puzzle with one solution whose givens stand in exactly these cells. The geometry's rules must
/// have passed their check. Its progress is the share of its tries that it has used.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub fn fill_pattern(
    geometry: &Arc<Geometry>,
    cells: &[Cell],
    seed: u64,
    control: &Control,
) -> Result<Puzzle, TaskError> {
    let (genre, pattern) = (geometry.rules().genre(), Some(Pattern::new(geometry, cells)));
    let order = Order { genre, pattern, seed, ..Order::default() };
    check_order(&order)?;
    let tries = order.usual_patience();
    control.set_total(tries);
    let (setter, mut solver) = (search::setter_for(&order, control)?, Solver::default());
    for number in 0..tries {
        let found = setter.attempt(number..number + 1, &mut solver, control)?.pop();
        control.advance(1, 1);
        if let Some((_, made)) = found {
            return Ok(Puzzle::new(geometry, made.puzzle.numbers()));
        }
    }
    Err(PuzzlesError::PatternUnfilled { tries }.into())
}

/// Gives an order the first pattern of a file, and its rules. Tells whether the file has more.
pub fn take_pattern(
    order: &mut Order,
    source: &Source,
    control: &Control,
) -> Result<bool, TaskError> {
    // The reader would miss the regions and cages that are yet to be made.
    let shapes = [Variant::Jigsaw, Variant::Killer];
    let (to_make, variants): (Vec<_>, Vec<_>) =
        source.asked.variants.iter().partition(|variant| shapes.contains(variant));
    let asked = Asked { variants: variants.into(), ..source.asked };
    let first = match read_pattern(&source.clone().with_asked(asked), control) {
        Err(ReadError::Refused { name, problem: Problem::NoPuzzle }) => {
            return Err(PuzzlesError::NoPattern(name).into());
        }
        other => other?,
    };
    let puzzle = first.puzzle.map_err(|it| PuzzlesError::DamagedPattern(source.name(), it))?;

    let (geometry, mut genre) = (puzzle.geometry(), puzzle.geometry().rules().genre());
    for variant in to_make {
        if geometry.rules().has_shapes() && !genre.variants.contains(variant) {
            let problem = Problem::Contradiction(first.line, Conflict::Lacks(variant));
            return Err(ReadError::Refused { name: source.name(), problem }.into());
        }
        genre = genre.with(variant);
    }
    let cells: Vec<Cell> = puzzle.filled().map(|(cell, _)| cell).collect();
    if cells.is_empty() && !genre.variants.contains(Variant::Killer) {
        return Err(PuzzlesError::NoPattern(source.name()).into());
    }
    (order.genre, order.pattern) = (genre, Some(Pattern::new(geometry, &cells)));
    Ok(first.count > 1)
}
