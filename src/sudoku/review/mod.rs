//! What a setter wants to know of a draft: its solutions, and what would bring it to just one.
//!
//! Every search here has a budget, so that no draft keeps a processor for ever. What a search
//! could not settle is left out, and never guessed.

mod none;
mod one;
mod several;
#[cfg(test)]
mod tests;

pub use none::Repair;
pub use one::Spare;
pub use several::Ambiguity;

use super::count::Others;
use super::model::{Geometry, Puzzle};
use super::setter::Symmetry;
use super::solve::{Effort, GivenUp, Searcher, Verdict};
use crate::job::{Cancelled, Control};

/// Solutions are counted this far.
pub const MOST_COUNTED: usize = 1_000;

#[derive(Clone)]
pub struct Solutions {
    pub found: Vec<Puzzle>,
    /// If not, there are more than [`MOST_COUNTED`], or the budget ran out.
    pub are_all: bool,
}

pub enum Advice {
    /// There is no solution. The likeliest repair comes first.
    Repairs(Vec<Repair>),
    Spare(Spare),
    Ambiguity(Ambiguity),
}

impl Solutions {
    /// The rules must have passed their check.
    pub fn of(puzzle: &Puzzle, control: &Control) -> Result<Self, Cancelled> {
        let (geometry, givens) = (puzzle.geometry(), puzzle.numbers());
        let mut searcher = Searcher::new(geometry.rules());
        let verdict = searcher.prove(givens, effort(geometry, THOROUGH, control))?;
        let first = verdict.has_solution().then(|| Puzzle::new(geometry, searcher.solution()));
        let mut found = Vec::from_iter(first);
        if verdict != Verdict::Multiple {
            return Ok(Self { found, are_all: verdict != Verdict::Timeout });
        }
        let mut others = Others::new(puzzle.into(), found[0].numbers());
        let mut effort = effort(geometry, USUAL, control);
        while found.len() <= MOST_COUNTED {
            match others.next(&mut searcher, &mut effort) {
                Ok(Some(solution)) => found.push(Puzzle::new(geometry, &solution)),
                Ok(None) => return Ok(Self { found, are_all: true }),
                Err(GivenUp) => break,
            }
        }
        control.check().map(|()| Self { found, are_all: false })
    }

    pub fn only(&self) -> Option<&Puzzle> {
        self.found.first().filter(|_| self.are_all && self.found.len() == 1)
    }

    /// `None` if not even one search was settled.
    pub fn advice(
        &self,
        puzzle: &Puzzle,
        symmetry: Symmetry,
        control: &Control,
    ) -> Result<Option<Advice>, Cancelled> {
        Ok(match (self.found.len(), self.are_all) {
            (0, false) => None,
            (0, true) => Some(Advice::Repairs(none::repairs(puzzle, control)?)),
            (1, true) => Some(Advice::Spare(one::spare_clues(puzzle, symmetry, control)?)),
            _ => Some(Advice::Ambiguity(several::ambiguity(puzzle, self, control)?)),
        })
    }
}

/// Budgets for one search, in dead ends times cells, since a larger board's dead ends cost more.
const THOROUGH: u64 = 400_000_000;
const USUAL: u64 = 20_000_000;
/// For a search that is repeated for every candidate.
const SLIGHT: u64 = 1_000_000;

fn effort<'a>(geometry: &Geometry, budget: u64, control: &'a Control) -> Effort<'a> {
    Effort::new(control).within(budget / geometry.cell_count() as u64)
}
