//! N-Queens and Sudoku, fast. The public library is the two modules [`queens`] and [`sudoku`].
//!
//! Inside, imports run one way:
//!
//! ```text
//! gui | cli  →  tasks  →  format  →  draw | text  →  queens | sudoku  →  job, random, vectors
//! ```

pub mod queens;
pub mod sudoku;

#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
mod draw;
mod format;
mod job;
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
