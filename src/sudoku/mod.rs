//! Sudoku on the 9×9 grid.

pub(crate) mod generate;
pub(crate) mod grid;
pub(crate) mod logic;
pub(crate) mod methods;
pub(crate) mod setter;
pub(crate) mod solve;

pub use grid::{Grid, ParseGridError};
