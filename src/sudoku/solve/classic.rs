//! Classic puzzles go to the lane kernel, which hands the few that trap it to the general search.
//!
//! When it does so depends on the puzzle's neighbours in the lanes, so the answer must not.

use super::lanes::{Numbers, UNFINISHED};
use super::{Effort, Solver, Verdict, searcher_for};
use crate::job::{Cancelled, Control};
use crate::sudoku::model::Rules;

impl Solver {
    /// Counts each puzzle's solutions up to `limit`, writes the first, and adds its verdict.
    pub(super) fn solve_classic(
        &mut self,
        puzzles: &[Numbers],
        solutions: &mut [Numbers],
        verdicts: &mut Vec<Verdict>,
        limit: u8,
        control: &Control,
    ) -> Result<(), Cancelled> {
        let counts = self.kernel.count(puzzles, solutions, limit, control)?;
        let first = verdicts.len();
        verdicts.extend(counts.iter().map(|&found| Verdict::after_search(found, limit)));
        let unfinished: Vec<usize> = memchr::memchr_iter(UNFINISHED, counts).collect();
        for index in unfinished {
            let found = self.take_over(index, puzzles[index], &mut solutions[index], control)?;
            verdicts[first + index] = Verdict::after_search(found.min(limit), limit);
        }
        Ok(())
    }

    /// Counts to 2, and writes the solution that the kernel would have given in the end.
    fn take_over(
        &mut self,
        index: usize,
        mut givens: Numbers,
        solution: &mut Numbers,
        control: &Control,
    ) -> Result<u8, Cancelled> {
        let searcher = searcher_for(&mut self.searcher, Rules::classic());
        let effort = Effort::new(control);
        let verdict = searcher.prove(&givens, effort)?;
        if !verdict.has_solution() {
            return Ok(0);
        }
        solution.copy_from_slice(searcher.solution());
        if verdict == Verdict::Unique {
            return Ok(1);
        }
        self.kernel.retrace(index, &mut |cell, number| {
            givens[cell] = number;
            if solution[cell] == number {
                return Ok(true);
            }
            let is_possible = searcher.find(&givens, effort)?.has_solution();
            if is_possible {
                solution.copy_from_slice(searcher.solution());
            } else {
                givens[cell] = 0;
            }
            Ok(is_possible)
        })?;
        Ok(2)
    }
}
