//! N-Queens and Sudoku, fast.
//!
//! - [`puzzle`] reads, solves, counts, rates, explains and makes Sudoku of any size and rules.
//! - [`sudoku`] solves classic 9×9 grids in bulk, and generates completed boards.
//! - [`queens`] counts and lists the solutions of N-Queens.
//!
//! Depend on the crate with `default-features = false` to leave the window out.

// Inside, imports run one way:
//
// gui | cli | puzzle  →  tasks  →  format  →  draw | text  →  queens | sudoku  →  job, random, vectors

pub mod puzzle;
pub mod queens;
pub mod sudoku;

#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
mod draw;
mod format;
mod job;
#[cfg(test)]
mod public_sets;
mod random;
mod tasks;
mod text;
mod vectors;

// Public only so that the two programs can start.
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod gui;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct TheManualsExampleRuns;
