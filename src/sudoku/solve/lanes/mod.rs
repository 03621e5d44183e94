//! The kernel for classic 9×9 puzzles. It works on sixteen at a time, one in each lane of a vector.
//!
//! Read [`layout`] first, then [`kernel`], which calls the rest in order:
//!
//! ```text
//! grids ─ transpose ─▶ singles ─▶ sweep ─▶ search ─ transpose ─▶ solutions
//!                                            ├─ sweep
//!                                            ├─ guess
//!                                            └─ stack
//! ```

// An iterator in place of an index would hide the geometry of the grid.
#![expect(clippy::needless_range_loop)]

mod guess;
mod kernel;
mod layout;
mod retrace;
mod search;
mod singles;
mod stack;
mod sweep;
mod transpose;

pub use layout::Numbers;
pub use search::UNFINISHED;

use crate::job::{Cancelled, Control};
use fearless_simd::{Level, dispatch};

/// The kernel at one vector level, with its working memory.
pub struct Kernel {
    level: Level,
    /// The dead ends at which a puzzle is given up.
    pub patience: u16,
    scratch: kernel::Scratch,
    counts: Vec<u8>,
    dead_ends: Vec<u16>,
    strayed: Vec<bool>,
}

impl Default for Kernel {
    fn default() -> Self {
        Self::at(crate::vectors::level())
    }
}

impl Kernel {
    pub fn at(level: Level) -> Self {
        Self {
            level,
            patience: search::PATIENCE,
            scratch: kernel::Scratch::default(),
            counts: Vec::new(),
            dead_ends: Vec::new(),
            strayed: Vec::new(),
        }
    }

    /// Counts each puzzle's solutions up to `limit`, and writes the first of each. The count of a
    /// puzzle that takes too long is [`UNFINISHED`].
    pub fn count(
        &mut self,
        puzzles: &[Numbers],
        solutions: &mut [Numbers],
        limit: u8,
        control: &Control,
    ) -> Result<&[u8], Cancelled> {
        let Self { level, patience, scratch, counts, dead_ends, strayed } = self;
        strayed.clear();
        strayed.resize(puzzles.len(), false);
        dead_ends.clear();
        dead_ends.resize(puzzles.len(), 0);
        counts.clear();
        counts.resize(puzzles.len(), 0);
        // A solution found by learning can be kept only with the proof that it is the only one.
        let learns_after = if limit > 1 { search::LEARNS_AFTER } else { u16::MAX };
        let mut answers = search::Answers {
            limit,
            patience: *patience,
            learns_after,
            counts,
            dead_ends,
            strayed,
            solutions,
        };
        dispatch!(*level, simd => kernel::solve(simd, scratch, puzzles, &mut answers, control))?;
        Ok(counts)
    }

    /// Leads a guide to the first solution of a puzzle that the last count left unfinished.
    pub fn retrace(&self, puzzle: usize, guide: &mut retrace::Guide) -> Result<(), Cancelled> {
        let jobs = &self.scratch.jobs;
        let job = &jobs[jobs.partition_point(|job| job.puzzle < puzzle)];
        dispatch!(self.level, simd => retrace::retrace(simd, &job.start, guide))
    }
}
