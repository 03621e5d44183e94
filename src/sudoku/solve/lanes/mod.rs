//! The kernel for classic 9×9 puzzles. It works on sixteen at a time, one in each lane of a vector.
//!
//! Read [`layout`] first, then [`kernel`], which calls the rest in order:
//!
//! ```text
//! grids ─ transpose ─▶ singles ─▶ sweep ─▶ search ─ transpose ─▶ solutions
//!                                            ├─ sweep
//!                                            └─ guess
//! ```

// An iterator in place of an index would hide the geometry of the grid.
#![expect(clippy::needless_range_loop)]

mod guess;
mod kernel;
mod layout;
mod search;
mod singles;
mod sweep;
mod transpose;

use crate::job::{Cancelled, Control};
use crate::sudoku::Grid;
use fearless_simd::{Level, dispatch};

/// The kernel at one vector level, with its working memory.
pub struct Kernel {
    level: Level,
    scratch: kernel::Scratch,
    counts: Vec<u8>,
}

impl Default for Kernel {
    fn default() -> Self {
        Self::at(crate::vectors::level())
    }
}

impl Kernel {
    pub fn at(level: Level) -> Self {
        Self { level, scratch: kernel::Scratch::default(), counts: Vec::new() }
    }

    /// Counts each puzzle's solutions up to `limit`, and writes the first of each.
    pub fn count(
        &mut self,
        puzzles: &[Grid],
        solutions: &mut [Grid],
        limit: u8,
        control: &Control,
    ) -> Result<&[u8], Cancelled> {
        let Self { level, scratch, counts } = self;
        counts.clear();
        counts.resize(puzzles.len(), 0);
        let mut answers = search::Answers { limit, counts, solutions };
        dispatch!(*level, simd => kernel::solve(simd, scratch, puzzles, &mut answers, control))?;
        Ok(counts)
    }
}
