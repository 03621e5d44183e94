//! Four classic ways to solve a Sudoku, written to be read, watched and compared.
//!
//! Each method changes its board only through a [`Trail`], which reports every step. Watching and
//! plain solving therefore run the same code, compiled once for each.

mod anneal;
mod backtrack;
mod cover;
mod propagate;
mod trail;

use super::Grid;
use super::solve::{Solver, Status};
use crate::job::{Cancelled, Control};
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};
pub use trail::Step;
use trail::Trail;

/// A way to solve puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Method {
    /// Sixteen puzzles at a time in the lanes of a vector
    #[default]
    Fast,
    /// Digit by digit and box by box, undoing on a dead end
    Backtrack,
    /// Candidate sets, propagation, and a guess on the smallest set
    Propagate,
    /// Exact cover, by Algorithm X with dancing links
    Cover,
    /// Simulated annealing, which never proves uniqueness or that there is no solution
    Anneal,
}

impl Method {
    pub const ALL: [Self; 5] =
        [Self::Fast, Self::Backtrack, Self::Propagate, Self::Cover, Self::Anneal];
}

/// How to attempt a puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub method: Method,
    pub prove_unique: bool,
    pub time_limit: Duration,
    pub seed: u64,
}

/// How an attempt went.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub status: Status,
    /// [`Grid::EMPTY`] unless the status has a solution.
    pub solution: Grid,
    /// Zero for [`Method::Fast`], which does not work in steps.
    pub steps: u64,
}

/// The clock is slower than a step, so it is read once in this many.
const STEPS_PER_LOOK: u64 = 1024;

/// Runs a method on one puzzle until it has a verdict or its time is up.
pub fn attempt(puzzle: &Grid, rules: &Rules, control: &Control) -> Result<Attempt, Cancelled> {
    let Rules { method, prove_unique, time_limit, seed } = *rules;
    if method == Method::Fast {
        let (status, solution) = Solver::default().solve(puzzle, prove_unique);
        return Ok(Attempt { status, solution, steps: 0 });
    }
    let prove_unique = prove_unique && method != Method::Anneal;
    let (started, mut steps) = (Instant::now(), 0);
    let mut trail = Trail::new(puzzle, 1 + u8::from(prove_unique), |_| {
        steps += 1;
        if steps % STEPS_PER_LOOK == 0 && (control.is_cancelled() || started.elapsed() > time_limit)
        {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    });
    let finished = run(method, seed, &mut trail).is_continue() || trail.has_enough();
    let (found, first) = trail.into_solutions();
    control.check()?;
    let status =
        if finished { Status::after_search(puzzle, found, prove_unique) } else { Status::Timeout };
    Ok(Attempt { status, solution: if finished { first } else { Grid::EMPTY }, steps })
}

/// Reports each step of a classic method up to its first solution, or until `on_step` breaks.
/// [`Method::Fast`] has no steps to report.
pub fn watch(
    method: Method,
    puzzle: &Grid,
    seed: u64,
    on_step: &mut impl FnMut(Step) -> ControlFlow<()>,
) {
    let _ = run(method, seed, &mut Trail::new(puzzle, 1, on_step));
}

/// Continues only if every possibility was tried.
fn run(method: Method, seed: u64, trail: &mut Trail<impl trail::Watcher>) -> ControlFlow<()> {
    if trail.board().clashes().next().is_some() {
        return trail.dead_end();
    }
    match method {
        Method::Fast => ControlFlow::Break(()),
        Method::Backtrack => backtrack::search(trail),
        Method::Propagate => propagate::search(trail),
        Method::Cover => cover::search(trail),
        Method::Anneal => anneal::search(trail, seed),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::solve::oracle::{self, assorted_puzzles};

    const EXACT: [Method; 3] = [Method::Backtrack, Method::Propagate, Method::Cover];

    fn attempted(puzzle: &Grid, method: Method, prove_unique: bool, limit_ms: u64) -> Attempt {
        let time_limit = Duration::from_millis(limit_ms);
        attempt(puzzle, &Rules { method, prove_unique, time_limit, seed: 1 }, &Control::default())
            .unwrap()
    }

    /// No clash, but the last cell of the first row can hold nothing.
    fn impossible() -> Grid {
        format!("12345678.........9{}", ".".repeat(63)).parse().unwrap()
    }

    #[test]
    fn exact_methods_agree_with_the_oracle() {
        for puzzle in assorted_puzzles(1, 120, 32) {
            for (method, prove) in EXACT.into_iter().flat_map(|m| [(m, true), (m, false)]) {
                let Attempt { status, solution, .. } = attempted(&puzzle, method, prove, 60_000);
                assert_eq!(status, oracle::status(&puzzle, prove), "{method:?} {puzzle}");
                assert_eq!(solution.solves(&puzzle), status.has_solution());
            }
        }
    }

    #[test]
    fn annealing_claims_only_a_checked_solution() {
        for puzzle in assorted_puzzles(2, 40, 36) {
            let expected = match oracle::status(&puzzle, false) {
                Status::None => Status::Timeout,
                status => status,
            };
            let limit = if expected == Status::Timeout { 5 } else { 60_000 };
            let Attempt { status, solution, .. } = attempted(&puzzle, Method::Anneal, true, limit);
            assert_eq!(status, expected, "{puzzle}");
            assert_eq!(solution.solves(&puzzle), status.has_solution());
        }
        assert_eq!(attempted(&impossible(), Method::Anneal, true, 5).status, Status::Timeout);
    }

    #[test]
    fn a_cancel_ends_an_attempt_that_has_no_end() {
        let control = Control::default();
        control.cancel();
        let rules = Rules {
            method: Method::Anneal,
            prove_unique: true,
            time_limit: Duration::MAX,
            seed: 0,
        };
        assert!(attempt(&impossible(), &rules, &control).is_err());
    }

    #[test]
    fn the_steps_replay_to_the_solution() {
        let puzzles = assorted_puzzles(3, 30, 34);
        for puzzle in puzzles.iter().filter(|puzzle| oracle::status(puzzle, false).has_solution()) {
            for method in Method::ALL.into_iter().skip(1) {
                let (mut board, mut last) = (*puzzle, None);
                watch(method, puzzle, 1, &mut |step| {
                    match step {
                        Step::Guess { cell, digit } | Step::Deduce { cell, digit } => {
                            assert_eq!(
                                std::mem::replace(&mut board.0[usize::from(cell)], digit),
                                0
                            );
                        }
                        Step::Undo { cell } => {
                            assert_ne!(std::mem::take(&mut board.0[usize::from(cell)]), 0);
                        }
                        Step::Swap { a, b, .. } => board.0.swap(a.into(), b.into()),
                        Step::DeadEnd | Step::Reheat | Step::Solved => {}
                    }
                    last = Some(step);
                    ControlFlow::Continue(())
                });
                assert_eq!(last, Some(Step::Solved));
                assert_eq!(board, attempted(puzzle, method, false, 60_000).solution);
            }
        }
    }

    #[test]
    fn no_step_follows_a_break() {
        for method in Method::ALL.into_iter().skip(1) {
            let mut steps = 0;
            watch(method, &Grid::EMPTY, 1, &mut |_| {
                steps += 1;
                if steps < 50 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            assert_eq!(steps, 50);
        }
    }
}
