//! The one way in to solving. A [`Solver`] takes puzzles and an [`Approach`], and chooses the
//! engine: the vector kernel in [`lanes`] for classic puzzles, the [`general`] search for all
//! others, or one of the searches in [`methods`].

mod classic;
mod general;
mod lanes;
#[cfg(test)]
pub mod oracle;
#[cfg(test)]
mod tests;
mod verdict;

pub use general::{Effort, GivenUp, Searcher, Visit};
pub use verdict::{Answer, Verdict, Verdicts};

use super::Grid;
use super::methods::{self, Method};
use super::model::{Geometry, Puzzle, Puzzles, Rules};
use crate::job::{Cancelled, Control};
use lanes::Numbers;
use std::time::Duration;

/// Enough puzzles to keep the lanes full, and few enough to stay in the cache.
pub const BATCH: usize = 1024;

/// How to go about a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Approach {
    pub method: Method,
    /// Look for a second solution, if the method can.
    pub prove_unique: bool,
    /// For each puzzle, and `Duration::MAX` for none. No classic puzzle keeps the fast method long,
    /// so there it is ignored.
    pub time_limit: Duration,
    /// For a method that is random.
    pub seed: u64,
}

impl Approach {
    /// The quickest way to a sure verdict: none, unique or multiple.
    pub const PROOF: Self =
        Self { method: Method::Fast, prove_unique: true, time_limit: Duration::MAX, seed: 0 };

    /// The search stops when it has found this many solutions.
    pub(super) fn solution_limit(&self) -> u8 {
        if self.prove_unique && self.method.can_prove_uniqueness() { 2 } else { 1 }
    }
}

/// The solver's working memory, which is worth keeping from batch to batch.
///
/// Every function notices a cancel within 100 ms, inside one puzzle too.
#[derive(Default)]
pub struct Solver {
    kernel: lanes::Kernel,
    /// Most runs never need it.
    searcher: Option<Searcher>,
}

impl Solver {
    /// The sure verdicts on classic puzzles, and the solution of each that has one.
    pub fn prove_grids(
        &mut self,
        puzzles: impl Iterator<Item = Grid>,
        control: &Control,
    ) -> Result<(Vec<Verdict>, Vec<Numbers>), Cancelled> {
        let puzzles: Vec<_> = puzzles.map(|grid| grid.0).collect();
        let (mut verdicts, mut solutions) = (Vec::new(), puzzles.clone());
        self.solve_classic(&puzzles, &mut solutions, &mut verdicts, 2, control)?;
        Ok((verdicts, solutions))
    }

    /// Solves puzzles of any sizes and rules. Each solution has the place of its puzzle's numbers.
    /// Where the verdict has no solution, that place is left with digits that mean nothing.
    pub fn solve_all(
        &mut self,
        puzzles: &Puzzles,
        solutions: &mut Vec<u8>,
        approach: &Approach,
        control: &Control,
    ) -> Result<Verdicts, Cancelled> {
        solutions.resize(puzzles.numbers().len(), 0);
        let mut verdicts = Verdicts::default();
        for run in puzzles.runs() {
            let givens = &puzzles.numbers()[run.numbers.clone()];
            let solutions = &mut solutions[run.numbers.clone()];
            self.solve_run(&run.rules, givens, solutions, &mut verdicts, approach, control)?;
        }
        Ok(verdicts)
    }

    /// Solves puzzles that share their rules, and adds to the verdicts.
    fn solve_run(
        &mut self,
        rules: &Rules,
        givens: &[u8],
        solutions: &mut [u8],
        verdicts: &mut Verdicts,
        approach: &Approach,
        control: &Control,
    ) -> Result<(), Cancelled> {
        let cells = rules.cell_count();
        if approach.method.has_steps() {
            let geometry = Geometry::of(rules);
            for (givens, solution) in givens.chunks(cells).zip(solutions.chunks_mut(cells)) {
                let answer = methods::attempt(&Puzzle::new(&geometry, givens), approach, control)?;
                solution.copy_from_slice(answer.solution.as_ref().map_or(givens, Puzzle::numbers));
                verdicts.each.push(answer.verdict);
                verdicts.steps += answer.steps;
            }
        } else if rules.is_classic() {
            let (givens, solutions) = (givens.as_chunks().0, solutions.as_chunks_mut().0);
            let limit = approach.solution_limit();
            self.solve_classic(givens, solutions, &mut verdicts.each, limit, control)?;
        } else {
            let searcher = searcher_for(&mut self.searcher, rules);
            let skimmed = searcher.skim(givens, solutions, control)?;
            let each = givens.chunks(cells).zip(solutions.chunks_mut(cells));
            for ((givens, solution), skimmed) in each.zip(skimmed) {
                verdicts.each.push(match skimmed {
                    Some(Verdict::Unique) if !approach.prove_unique => Verdict::Solved,
                    Some(verdict) => verdict,
                    None => search(searcher, givens, solution, approach, control)?,
                });
            }
        }
        Ok(())
    }

    /// Solves one puzzle of any size and rules.
    pub fn solve(
        &mut self,
        puzzle: &Puzzle,
        approach: &Approach,
        control: &Control,
    ) -> Result<Answer, Cancelled> {
        let (geometry, givens) = (puzzle.geometry(), puzzle.numbers());
        let (mut solution, mut verdicts) = (givens.to_vec(), Verdicts::default());
        self.solve_run(geometry.rules(), givens, &mut solution, &mut verdicts, approach, control)?;
        let verdict = verdicts.each[0];
        let solution = verdict.has_solution().then(|| Puzzle::new(geometry, &solution));
        Ok(Answer { verdict, solution, steps: verdicts.steps })
    }

    /// The sure verdicts on puzzles of any size and rules. Classic ones go as one batch.
    pub fn judge<'a>(
        &mut self,
        puzzles: impl ExactSizeIterator<Item = &'a Puzzle> + Clone,
        control: &Control,
    ) -> Result<Vec<Verdict>, Cancelled> {
        if puzzles.clone().all(|puzzle| puzzle.geometry().is_classic()) {
            let grids = puzzles.map(|puzzle| puzzle.to_grid().unwrap_or_default());
            return Ok(self.prove_grids(grids, control)?.0);
        }
        puzzles.map(|puzzle| Ok(self.solve(puzzle, &Approach::PROOF, control)?.verdict)).collect()
    }
}

fn searcher_for<'a>(kept: &'a mut Option<Searcher>, rules: &Rules) -> &'a mut Searcher {
    if let Some(searcher) = kept {
        searcher.set_rules(rules);
    }
    kept.get_or_insert_with(|| Searcher::new(rules))
}

/// Gives one puzzle to the general search.
fn search(
    searcher: &mut Searcher,
    givens: &[u8],
    solution: &mut [u8],
    approach: &Approach,
    control: &Control,
) -> Result<Verdict, Cancelled> {
    control.check()?;
    let ask = if approach.prove_unique { Searcher::prove } else { Searcher::find };
    let verdict = ask(searcher, givens, Effort::new(control).lasting(approach.time_limit))?;
    if verdict.has_solution() {
        solution.copy_from_slice(searcher.solution());
    }
    Ok(verdict)
}

/// Solves one puzzle to a sure verdict: none, unique or multiple.
pub fn prove(puzzle: &Puzzle, control: &Control) -> Result<Answer, Cancelled> {
    Solver::default().solve(puzzle, &Approach::PROOF, control)
}
