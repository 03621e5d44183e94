//! Cages that make a puzzle without a single given. They are cut at random, and then cut afresh
//! wherever they leave the board in doubt.

use super::{LARGEST_MINIMAL_SIDE, Order};
use crate::job::{Cancelled, Control};
use crate::random::Random;
use crate::sudoku::generate::{Cages, Grain};
use crate::sudoku::logic::{self, Level};
use crate::sudoku::model::{Cell, Geometry, Puzzle};
use crate::sudoku::solve::{Effort, Searcher, Verdict};

/// A killer that takes a search more dead ends than this is no puzzle for people.
const BUDGET: u64 = 500;
/// How often a try may cut afresh in the hope of a single solution.
const MOST_RECUTS: usize = 30;
/// How many recuts in a row may fail to help the steps on, before a cell gets a cage of its own.
const FRUITLESS_RECUTS: usize = 16;

/// The board under cages that only it satisfies, if the try succeeds. The level is aimed at, but
/// is for the caller to check.
pub fn caged(
    board: &Puzzle,
    order: &Order,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Puzzle>, Cancelled> {
    let is_small = board.geometry().side() <= LARGEST_MINIMAL_SIDE;
    let grain = match order.level {
        Some(Level::Easy) => Grain::FINEST,
        Some(Level::Expert) if is_small => Grain::COARSEST,
        Some(Level::Hard) | None if is_small => Grain::COARSE,
        _ => Grain::FINE,
    };
    let cages = Cages::cut(board, order.symmetry, grain, random);
    let mut cutter = Cutter { cages, random, control };
    let is_done = match order.level {
        Some(Level::Expert) | None if is_small => cutter.until_unique()?,
        Some(Level::Expert) => cutter.until_within(Level::Hard)? && cutter.until_past_hard()?,
        level => cutter.until_within(level.unwrap_or(Level::Hard))?,
    };
    Ok(is_done.then(|| cutter.cages.solution()))
}

struct Cutter<'a> {
    cages: Cages<'a>,
    random: &'a mut Random,
    control: &'a Control,
}

impl<'a> Cutter<'a> {
    /// Recuts where two solutions differ.
    fn until_unique(&mut self) -> Result<bool, Cancelled> {
        for _ in 0..MOST_RECUTS {
            let Some(doubts) = self.doubts_of_search(&self.cages)? else { break };
            if doubts.is_empty() {
                return Ok(true);
            }
            self.cages = self.recut_among(&doubts);
        }
        Ok(false)
    }

    /// Recuts where the steps of the level get stuck, and keeps what gets them further.
    fn until_within(&mut self, level: Level) -> Result<bool, Cancelled> {
        let mut doubts = self.doubts_of_steps(&self.cages, level)?;
        let mut fruitless = 0;
        while !doubts.is_empty() {
            let is_stuck = fruitless == FRUITLESS_RECUTS;
            let mut cages = self.cages.clone();
            if is_stuck {
                cages.isolate(doubts[self.random.below(doubts.len())]);
            } else {
                cages = self.recut_among(&doubts);
            }
            let left = self.doubts_of_steps(&cages, level)?;
            fruitless = if is_stuck || left.len() < doubts.len() { 0 } else { fruitless + 1 };
            if is_stuck || left.len() <= doubts.len() {
                (self.cages, doubts) = (cages, left);
            }
            if self.cages.lone_cells().count() > self.cages.cell_count() / 4 {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Recuts anywhere, until the hard steps no longer find the one solution.
    fn until_past_hard(&mut self) -> Result<bool, Cancelled> {
        let cells: Vec<Cell> = (0..self.cages.cell_count()).map(Cell::new).collect();
        for _ in 0..cells.len() {
            let cages = self.recut_among(&cells);
            if self.doubts_of_steps(&cages, Level::Hard)?.is_empty() {
                self.cages = cages;
            } else if self.doubts_of_search(&cages)?.is_some_and(|doubts| doubts.is_empty()) {
                self.cages = cages;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The cages, recut round one of these cells. They stay as they are if that adds a lone cell.
    fn recut_among(&mut self, cells: &[Cell]) -> Cages<'a> {
        let mut cages = self.cages.clone();
        cages.recut(cells[self.random.below(cells.len())], self.random);
        let is_worse = cages.lone_cells().count() > self.cages.lone_cells().count();
        if is_worse { self.cages.clone() } else { cages }
    }

    /// The cells in which two solutions differ. `None` if the search passes its budget.
    fn doubts_of_search(&self, cages: &Cages) -> Result<Option<Vec<Cell>>, Cancelled> {
        let (mut searcher, blank) = (Searcher::new(&cages.rules()), vec![0; cages.cell_count()]);
        Ok(match searcher.prove(&blank, Effort::new(self.control).within(BUDGET))? {
            Verdict::Unique => Some(Vec::new()),
            Verdict::Multiple => {
                let (one, other) = (searcher.solution(), searcher.second_solution());
                Some((0..blank.len()).filter(|&at| one[at] != other[at]).map(Cell::new).collect())
            }
            _ => None,
        })
    }

    /// The cells that the steps of the level leave blank.
    fn doubts_of_steps(&self, cages: &Cages, level: Level) -> Result<Vec<Cell>, Cancelled> {
        self.control.check()?;
        logic::blanks_left(&Puzzle::empty(&Geometry::of(&cages.rules())), level, self.control)
    }
}
