//! Five classic ways to solve a Sudoku, written to be read, watched and compared.
//!
//! Each method changes its board only through a [`Trail`], which reports every step. Watching and
//! plain solving therefore run the same code, compiled once for each.
//!
//! Each works at every size and under every rule, and its file says how it takes in a sum.

mod anneal;
mod backtrack;
mod cells;
mod cover;
mod propagate;
#[cfg(test)]
mod tests;
mod trail;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod watch;

use super::model::Puzzle;
use super::solve::{Answer, Approach, BATCH, Verdict};
use crate::job::{Cancelled, Control};
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow;
use std::time::Instant;
use trail::Trail;
#[cfg_attr(not(feature = "gui"), allow(unused_imports))]
pub use {
    anneal::HOT,
    trail::{Need, Step},
    watch::{Candidates, Narrowed, Report, watch},
};

/// A way to solve puzzles. Ask it what it can do, rather than which one it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    /// Sixteen puzzles at a time in the lanes of a vector
    #[default]
    Fast,
    /// The first empty cell, and its digits in order
    Cells,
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
    pub const ALL: [Self; 6] =
        [Self::Fast, Self::Cells, Self::Backtrack, Self::Propagate, Self::Cover, Self::Anneal];

    /// Whether it works in steps that can be watched and counted.
    pub fn has_steps(self) -> bool {
        self != Self::Fast
    }

    /// The method itself if it has steps, and otherwise its nearest relative that has.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn with_steps(self) -> Self {
        if self.has_steps() { self } else { Self::Propagate }
    }

    /// Whether one puzzle might keep it for longer than anyone would wait.
    pub fn needs_time_limit(self) -> bool {
        self.has_steps()
    }

    /// Whether its steps depend on a seed.
    pub fn is_random(self) -> bool {
        self == Self::Anneal
    }

    /// Whether it tries everything, and so can tell that there is no further solution.
    pub fn can_prove_uniqueness(self) -> bool {
        !self.is_random()
    }

    /// How many puzzles to hand it at a time.
    pub fn batch_size(self) -> usize {
        match self {
            _ if !self.has_steps() => BATCH,
            Self::Propagate | Self::Cover => 8,
            // One puzzle may take seconds, and should not hold back the results before it.
            _ => 1,
        }
    }
}

/// The clock is slower than a step, so it is read once in this many: a power of two.
const STEPS_PER_LOOK: u64 = 1024;
/// A step on a large board, or among large cages, can take a thousand times as long.
const SLOW_STEPS_PER_LOOK: u64 = 8;

/// Runs a method on one puzzle until it has a verdict or its time is up.
pub(super) fn attempt(
    puzzle: &Puzzle,
    approach: &Approach,
    control: &Control,
) -> Result<Answer, Cancelled> {
    let Approach { method, time_limit, seed, .. } = *approach;
    let started = Instant::now();
    let is_late = || method.needs_time_limit() && started.elapsed() > time_limit;
    let is_classic = puzzle.geometry().is_classic();
    let per_look = if is_classic { STEPS_PER_LOOK } else { SLOW_STEPS_PER_LOOK };
    let mut steps = 0;
    let limit = approach.solution_limit();
    let mut trail = Trail::new(puzzle, limit, |step: Step| {
        steps += 1;
        // A frozen board refuses nearly every swap, so its steps are far apart.
        let is_time_to_look = steps & (per_look - 1) == 0 || matches!(step, Step::Reheat);
        if is_time_to_look && (control.is_cancelled() || is_late()) {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    });
    let finished = run(method, seed, &mut trail).is_continue() || trail.has_enough();
    let (found, first) = trail.into_solutions();
    control.check()?;
    let verdict = if finished { Verdict::after_search(found, limit) } else { Verdict::Timeout };
    Ok(Answer { verdict, solution: first.filter(|_| finished), steps })
}

/// Continues only if every possibility was tried.
fn run(method: Method, seed: u64, trail: &mut Trail<impl trail::Watcher>) -> ControlFlow<()> {
    let board = trail.board();
    if board.clashes().next().is_some() || board.broken_cages().next().is_some() {
        return trail.dead_end(None);
    }
    match method {
        Method::Cells => cells::search(trail),
        Method::Backtrack => backtrack::search(trail),
        Method::Propagate | Method::Fast => propagate::search(trail),
        Method::Cover => cover::search(trail),
        Method::Anneal => anneal::search(trail, seed),
    }
}
