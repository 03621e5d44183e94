//! Cages that make a puzzle without a single given. They are cut at random, and then cut afresh
//! wherever the steps of the level leave the board in doubt. No step argues from uniqueness under
//! cages, so steps that fill the board also prove that it has one solution.

use super::{LARGEST_MINIMAL_SIDE, Order};
use crate::job::{Cancelled, Control};
use crate::random::Random;
use crate::sudoku::generate::{Cages, Grain};
use crate::sudoku::logic::{self, Level};
use crate::sudoku::model::{Cell, Geometry, Puzzle};
use crate::sudoku::solve::{Effort, Searcher, Verdict};

/// How many recuts in a row may fail to help the steps on, before a cell gets a cage of its own.
const FRUITLESS_RECUTS: usize = 16;
/// The dead ends that a search may take to prove an expert killer.
const BUDGET: u64 = 30_000;

/// The board under cages that only it satisfies, if the try succeeds. They are expert if that was
/// ordered, and otherwise no harder than ordered.
pub fn caged(
    board: &Puzzle,
    order: &Order,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Puzzle>, Cancelled> {
    let (grain, ceiling) = match order.level {
        Some(Level::Easy) => (Grain::FINEST, Level::Easy),
        Some(Level::Medium) => (Grain::FINE, Level::Medium),
        _ if board.geometry().side() > LARGEST_MINIMAL_SIDE => (Grain::FINE, Level::Hard),
        _ => (Grain::COARSE, Level::Hard),
    };
    let cages = Cages::cut(board, order.symmetry, grain, random);
    let mut cutter = Cutter { board, cages, random, control };
    cutter.until_no_swap();
    let is_done = cutter.until_within(ceiling)?
        && (order.level != Some(Level::Expert) || cutter.until_past_hard()?);
    Ok(is_done.then(|| cutter.cages.solution()))
}

struct Cutter<'a> {
    board: &'a Puzzle,
    cages: Cages<'a>,
    random: &'a mut Random,
    control: &'a Control,
}

impl<'a> Cutter<'a> {
    fn until_no_swap(&mut self) {
        for _ in 0..self.cell_count() {
            let Some(chain) = self.cages.swap() else { break };
            self.cages = self.recut_among(&chain);
        }
    }

    /// Recuts where the steps of the level get stuck, and keeps what gets them as far or further.
    fn until_within(&mut self, level: Level) -> Result<bool, Cancelled> {
        let (mut blanks, mut fruitless) = (self.blanks_left(&self.cages, level)?, 0);
        for _ in 0..self.cell_count() * FRUITLESS_RECUTS / 4 {
            if blanks.is_empty() {
                break;
            }
            if fruitless == FRUITLESS_RECUTS {
                self.cages.isolate(blanks[self.random.below(blanks.len())]);
                (blanks, fruitless) = (self.blanks_left(&self.cages, level)?, 0);
                continue;
            }
            fruitless += 1;
            let cages = self.recut_among(&blanks);
            if cages.swap().is_some() {
                continue;
            }
            let left = self.blanks_left(&cages, level)?;
            if left.len() < blanks.len() {
                fruitless = 0;
            }
            if left.len() <= blanks.len() {
                (self.cages, blanks) = (cages, left);
            }
        }
        Ok(blanks.is_empty())
    }

    /// Joins cages until the hard steps no longer find the one solution. Some recuts in between
    /// keep it from running out of joins.
    fn until_past_hard(&mut self) -> Result<bool, Cancelled> {
        let everywhere: Vec<Cell> = self.board.geometry().cells().collect();
        for _ in 0..self.cell_count() {
            let mut cages = self.cages.clone();
            if self.random.below(5) < 2 || !cages.coarsen(self.random) {
                cages = self.recut_among(&everywhere);
            }
            if cages.swap().is_some() {
                continue;
            }
            let blanks = self.blanks_left(&cages, Level::Hard)?;
            if blanks.is_empty() {
                self.cages = cages;
            } else if self.is_soon_proved(&cages, &blanks)? {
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

    fn blanks_left(&self, cages: &Cages, level: Level) -> Result<Vec<Cell>, Cancelled> {
        self.control.check()?;
        logic::blanks_left(&Puzzle::empty(&Geometry::of(&cages.rules())), level, self.control)
    }

    /// Whether a short search finds that the blanks which the steps left have one solution.
    fn is_soon_proved(&self, cages: &Cages, blanks: &[Cell]) -> Result<bool, Cancelled> {
        let mut numbers = self.board.numbers().to_vec();
        blanks.iter().for_each(|cell| numbers[cell.index()] = 0);
        let effort = Effort::new(self.control).within(BUDGET);
        Ok(Searcher::new(&cages.rules()).prove(&numbers, effort)? == Verdict::Unique)
    }

    fn cell_count(&self) -> usize {
        self.board.geometry().cell_count()
    }
}
