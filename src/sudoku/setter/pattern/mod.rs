//! Puzzles whose clues stand in chosen cells.

mod flaws;
mod walk;

pub use flaws::Flaw;

use super::Made;
use super::aim::Aim;
use crate::job::{Cancelled, Control};
use crate::random::Random;
use crate::sudoku::generate::Unbuilt;
use crate::sudoku::model::{Cell, Geometry, Puzzle};
use crate::sudoku::solve::{Effort, Searcher, Verdict};
use std::sync::Arc;
use walk::Walk;

/// The dead ends that a search may take to find any board under a pattern's regions and cages.
const FIRST_BUDGET: u64 = 1_000_000;
/// The same for each further board.
const LATER_BUDGET: u64 = 2_000;

/// The cells that are to hold the clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// In reading order.
    cells: Vec<Cell>,
    /// The rules in full, where they are more than a genre can say. Without them, each jigsaw or
    /// killer gets regions or cages of its own.
    pub(super) shapes: Option<Arc<Geometry>>,
}

impl Pattern {
    pub fn new(geometry: &Arc<Geometry>, cells: &[Cell]) -> Self {
        Self {
            cells: geometry.cells().filter(|cell| cells.contains(cell)).collect(),
            shapes: geometry.rules().has_shapes().then(|| geometry.clone()),
        }
    }

    /// One try, which starts from the digits that a completed board has in the cells.
    pub(super) fn fill(
        &self,
        board: &Puzzle,
        aim: Aim,
        random: &mut Random,
        control: &Control,
    ) -> Result<Option<Made>, Cancelled> {
        let mut walk = Walk::from(board, &self.cells, random, control);
        if walk.until_unique()? { walk.until_met(aim) } else { Ok(None) }
    }
}

/// A completed board under a pattern's own rules. It is the same for every seed.
pub fn first_board(geometry: &Arc<Geometry>, control: &Control) -> Result<Puzzle, Unbuilt> {
    let (mut searcher, genre) = (Searcher::new(geometry.rules()), geometry.rules().genre());
    let effort = Effort::new(control).within(FIRST_BUDGET);
    match searcher.find(Puzzle::empty(geometry).numbers(), effort)? {
        Verdict::None => Err(Unbuilt::Impossible(genre)),
        Verdict::Timeout => Err(Unbuilt::NotFound(genre)),
        _ => Ok(Puzzle::new(geometry, searcher.solution())),
    }
}

/// A random board under the same rules, or the same board if they are too tight for that.
pub fn board_like(
    first: &Puzzle,
    random: &mut Random,
    control: &Control,
) -> Result<Puzzle, Cancelled> {
    let geometry = first.geometry();
    let mut searcher = Searcher::new(geometry.rules());
    let effort = Effort::new(control).within(LATER_BUDGET);
    let verdict = searcher.fill(Puzzle::empty(geometry).numbers(), random, effort)?;
    let numbers = if verdict.has_solution() { searcher.solution() } else { first.numbers() };
    Ok(Puzzle::new(geometry, numbers))
}
