//! A local search over the digits of a pattern.
//!
//! A move changes a clue or a few, and the givens always keep a solution. Counting solutions would
//! be far too slow a guide, so the search follows the *doubt*: how many ways there would be to fill
//! the blanks from the candidates that quick deduction leaves. Only a move that this lets pass goes
//! to the solver.

use crate::job::{Cancelled, Control};
use crate::random::Random;
use crate::sudoku::model::{Cell, Digit, Digits, Geometry, Puzzle};
use crate::sudoku::setter::Made;
use crate::sudoku::setter::aim::{Aim, Grade};
use crate::sudoku::solve::{Effort, Searcher, Verdict};
use std::sync::Arc;

/// The fewest and the most dead ends that the solver may take over a move. One that takes more is
/// dropped, since the next may be easy.
const LEAST_BUDGET: u64 = 20;
const MOST_BUDGET: u64 = 20_000;
/// How often each digit may be tried in each cell, on average, without a new record.
const ROUNDS: usize = 10;
/// The [slack](Walk::slack) in doubt, and in a puzzle's distance from the aim.
const DOUBT_SLACK: u32 = 48;
const MISS_SLACK: u32 = 2;

pub struct Walk<'a> {
    geometry: &'a Arc<Geometry>,
    cells: &'a [Cell],
    givens: Vec<u8>,
    /// The givens after the move that is being weighed.
    moved: Vec<u8>,
    searcher: Searcher,
    budget: u64,
    random: &'a mut Random,
    control: &'a Control,
}

impl<'a> Walk<'a> {
    pub fn from(
        board: &'a Puzzle,
        cells: &'a [Cell],
        random: &'a mut Random,
        control: &'a Control,
    ) -> Self {
        let geometry = board.geometry();
        let mut givens = vec![0; geometry.cell_count()];
        cells.iter().for_each(|cell| givens[cell.index()] = board.numbers()[cell.index()]);
        let searcher = Searcher::new(geometry.rules());
        let (moved, budget) = (givens.clone(), MOST_BUDGET);
        Self { geometry, cells, givens, moved, searcher, budget, random, control }
    }

    /// Lowers the doubt until there is one solution. False if it comes to a standstill.
    pub fn until_unique(&mut self) -> Result<bool, Cancelled> {
        if self.verdict()? == Verdict::Unique {
            return Ok(true);
        }
        let mut doubt = self.doubt().unwrap_or(u32::MAX);
        let (mut least, mut fruitless) = (doubt, 0);
        while fruitless < self.patience() {
            fruitless += 1;
            let tolerated = doubt.saturating_add(self.slack(DOUBT_SLACK));
            if !self.propose()? {
                continue;
            }
            let Some(new) = self.doubt().filter(|&new| new <= tolerated) else { continue };
            let verdict = self.verdict()?;
            if verdict.has_solution() {
                self.givens.clone_from(&self.moved);
                doubt = new;
            }
            if verdict == Verdict::Unique {
                return Ok(true);
            }
            if doubt < least {
                (least, fruitless) = (doubt, 0);
            }
        }
        Ok(false)
    }

    /// Goes on from puzzle to puzzle, each with one solution, towards the aim.
    pub fn until_met(&mut self, aim: Aim) -> Result<Option<Made>, Cancelled> {
        let (mut miss, mut least, mut fruitless) = (u32::MAX, u32::MAX, 0);
        // The solver still has the solution of the givens.
        let mut is_puzzle = true;
        loop {
            if is_puzzle {
                let [puzzle, solution] = [&self.moved, self.searcher.solution()]
                    .map(|it| Puzzle::new(self.geometry, it));
                let Some(new) = miss_of(aim.grade(&puzzle, &solution, self.control)?, aim) else {
                    return Ok(Some(Made { puzzle, solution }));
                };
                if new <= miss.saturating_add(self.slack(MISS_SLACK)) {
                    self.givens.clone_from(&self.moved);
                    miss = new;
                }
                if miss < least {
                    (least, fruitless) = (miss, 0);
                }
            }
            fruitless += 1;
            if fruitless > self.patience() {
                return Ok(None);
            }
            is_puzzle = self.propose()? && self.verdict()? == Verdict::Unique;
        }
    }

    /// Lifts some clues, and gives each a digit that deduction still allows there. The first must
    /// change. False if there is no such digit.
    fn propose(&mut self) -> Result<bool, Cancelled> {
        self.control.check()?;
        self.moved.clone_from(&self.givens);
        let mut lifted = vec![self.any_clue()];
        while self.random.below(3) == 0 {
            lifted.push(self.any_clue());
        }
        lifted.iter().for_each(|&cell| self.moved[cell] = 0);
        let mut barred = Digit::new(self.givens[lifted[0]]).map_or(Digits::NONE, Digits::of);
        for cell in lifted {
            let Some(candidates) = self.searcher.candidates(&self.moved) else { return Ok(false) };
            let digits = Digits::from_bits(candidates[cell]) - std::mem::take(&mut barred);
            let Some(digit) = digits.iter().nth(self.random.below(digits.len())) else {
                return Ok(false);
            };
            self.moved[cell] = digit.number();
        }
        Ok(true)
    }

    fn any_clue(&mut self) -> usize {
        self.cells[self.random.below(self.cells.len())].index()
    }

    /// A logarithm, in sixteenths of a bit. `None` at a dead end.
    fn doubt(&mut self) -> Option<u32> {
        /// By the number of candidates. Whole numbers are the same on every machine.
        const BITS: [u32; 26] = [
            0, 0, 16, 25, 32, 37, 41, 45, 48, 51, 53, 55, 57, 59, 61, 63, 64, 65, 67, 68, 69, 70,
            71, 72, 73, 74,
        ];
        let candidates = self.searcher.candidates(&self.moved)?;
        Some(candidates.iter().map(|digits| BITS[digits.count_ones() as usize]).sum())
    }

    /// The budget follows the puzzles, so that about half of the moves get an answer.
    fn verdict(&mut self) -> Result<Verdict, Cancelled> {
        let effort = Effort::new(self.control).within(self.budget);
        let verdict = self.searcher.prove(&self.moved, effort)?;
        let budget = match verdict {
            Verdict::Timeout => self.budget * 5 / 4,
            _ => self.budget * 3 / 4,
        };
        self.budget = budget.clamp(LEAST_BUDGET, MOST_BUDGET);
        Ok(verdict)
    }

    /// How much worse a move may be. Each further `unit` is half as likely, which lets the walk out
    /// of a hollow.
    fn slack(&mut self, unit: u32) -> u32 {
        unit * self.random.bits().trailing_zeros() + self.random.below(unit as usize) as u32
    }

    /// The moves in a row that may fail to set a record.
    fn patience(&self) -> usize {
        ROUNDS * self.cells.len() * self.geometry.side()
    }
}

/// How far a puzzle is from the aim, in about the worth of a blank. `None` if it meets it.
fn miss_of(grade: Grade, aim: Aim) -> Option<u32> {
    Some(match grade {
        Grade::Met => return None,
        Grade::TooHard { blanks, is_promising: true } => blanks.len() as u32 / 2,
        Grade::Beside => 30,
        Grade::TooHard { .. } => 35,
        Grade::TooEasy(rating) => 35 + u32::from(aim.lowest.0 - rating.0) / 4,
    })
}
