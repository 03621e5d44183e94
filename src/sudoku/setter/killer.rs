//! Cages that make a puzzle without a single given. They are cut at random, and then cut afresh
//! wherever the steps of the level leave the board in doubt. No step argues from uniqueness under
//! cages, so steps that fill the board also prove that it has one solution.

use super::aim::{Aim, Grade};
use super::{LARGEST_MINIMAL_SIDE, Order};
use crate::job::{Cancelled, Control};
use crate::random::Random;
use crate::sudoku::generate::{Cages, Grain};
use crate::sudoku::logic::{self, Level, Rating};
use crate::sudoku::model::{Cell, Geometry, Puzzle};
use crate::sudoku::solve::{Effort, Searcher, Verdict};

/// How many recuts in a row may fail to help the steps on, before a cell gets a cage of its own.
const FRUITLESS_RECUTS: usize = 16;
/// The dead ends that a search may take to prove an expert killer.
const BUDGET: u64 = 30_000;

/// The board under cages that only it satisfies, if the try succeeds. They are no harder than
/// ordered. If the order is for experts, a rating or a technique, they are just as hard.
pub fn caged(
    board: &Puzzle,
    order: &Order,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Puzzle>, Cancelled> {
    let aim = order.aim();
    let grain = match aim.highest.level() {
        Level::Easy => Grain::FINEST,
        Level::Medium => Grain::FINE,
        _ if board.geometry().side() > LARGEST_MINIMAL_SIDE => Grain::FINE,
        _ => Grain::COARSE,
    };
    let cages = Cages::cut(board, order.symmetry, grain, random);
    let mut cutter = Cutter { board, cages, random, control };
    cutter.until_no_swap();
    let is_done = cutter.until_within(aim.highest.min(Level::Hard.highest()))?
        && match aim.lowest.level() {
            Level::Expert => cutter.until_met(aim)?,
            _ if !order.is_finer_than_levels() => true,
            _ => cutter.meets(&cutter.cages, aim)? || cutter.until_met(aim)?,
        };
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

    /// Recuts where the steps up to the ceiling get stuck, and keeps what gets them as far or
    /// further.
    fn until_within(&mut self, ceiling: Rating) -> Result<bool, Cancelled> {
        let (mut blanks, mut fruitless) = (self.blanks_left(&self.cages, ceiling)?, 0);
        for _ in 0..self.cell_count() * FRUITLESS_RECUTS / 4 {
            if blanks.is_empty() {
                break;
            }
            if fruitless == FRUITLESS_RECUTS {
                self.cages.isolate(blanks[self.random.below(blanks.len())]);
                (blanks, fruitless) = (self.blanks_left(&self.cages, ceiling)?, 0);
                continue;
            }
            fruitless += 1;
            let cages = self.recut_among(&blanks);
            if cages.swap().is_some() {
                continue;
            }
            let left = self.blanks_left(&cages, ceiling)?;
            if left.len() < blanks.len() {
                fruitless = 0;
            }
            if left.len() <= blanks.len() {
                (self.cages, blanks) = (cages, left);
            }
        }
        Ok(blanks.is_empty())
    }

    /// Joins cages until the easier steps no longer find the one solution, and those wanted do.
    /// Some recuts in between keep it from running out of joins.
    fn until_met(&mut self, aim: Aim) -> Result<bool, Cancelled> {
        let easier = aim.lowest.next_below().min(Level::Hard.highest());
        let everywhere: Vec<Cell> = self.board.geometry().cells().collect();
        for _ in 0..self.cell_count() {
            let mut cages = self.cages.clone();
            if self.random.below(5) < 2 || !cages.coarsen(self.random) {
                cages = self.recut_among(&everywhere);
            }
            if cages.swap().is_some() {
                continue;
            }
            let blanks = self.blanks_left(&cages, easier)?;
            if blanks.is_empty() {
                self.cages = cages;
                continue;
            }
            // Short steps prove the solution by finding it. Long ones must not be sought in vain.
            let may_rate =
                aim.highest.level() != Level::Expert || self.is_soon_proved(&cages, &blanks)?;
            if may_rate && self.meets(&cages, aim)? {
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

    fn blanks_left(&self, cages: &Cages, ceiling: Rating) -> Result<Vec<Cell>, Cancelled> {
        self.control.check()?;
        let puzzle = Puzzle::empty(&Geometry::of(&cages.rules()));
        Ok(logic::rate_within(&puzzle, ceiling..=ceiling, self.control)?.blanks)
    }

    fn meets(&self, cages: &Cages, aim: Aim) -> Result<bool, Cancelled> {
        let solution = cages.solution();
        let grade = aim.grade(&Puzzle::empty(solution.geometry()), &solution, self.control)?;
        Ok(matches!(grade, Grade::Met))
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
