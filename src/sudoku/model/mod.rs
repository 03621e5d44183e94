//! What a puzzle is, whatever its size and rules.
//!
//! ```text
//! Rules ── compile ──▶ Geometry ◀── Puzzle ◀── Position
//!                      houses,      a digit or   and the candidates
//!                      peers        a blank      of each blank
//!                                   a cell
//! ```
//!
//! A house is a set of cells that holds every digit once: a row, a column, a box. A cell's peers
//! are the cells that may not hold the same digit as it. A [`Cell`] or a [`House`] is only a
//! number, to which a [`Geometry`] gives a meaning.

#[cfg(test)]
pub mod assorted;
mod cells;
mod check;
mod combinations;
mod digits;
mod genre;
mod geometry;
mod houses;
mod position;
mod puzzle;
mod puzzles;
mod rules;
#[cfg(test)]
pub mod samples;
mod tie;

pub use cells::Cell;
pub use check::RulesError;
pub use combinations::{Combinations, Fit};
pub use digits::{Digit, Digits};
pub use genre::{Boxes, Genre, Variant, Variants};
pub use geometry::Geometry;
pub use houses::{House, HouseKind, Houses};
pub use position::{Candidate, Position};
#[cfg_attr(not(feature = "gui"), allow(unused_imports))]
pub use puzzle::{Clash, Puzzle};
pub use puzzles::{PuzzleRef, Puzzles};
pub use rules::{Cage, Rules, diagonals};
pub use tie::Tie;

pub(super) use cells::{CellSets, Cells, MIDDLE, NARROW, WIDE, at_width};

pub const SMALLEST_SIDE: usize = 4;
/// The side of the largest board that may have cages.
pub const LARGEST_CAGED_SIDE: usize = 16;
/// The side of the largest board, which is also its number of digits.
pub const LARGEST_SIDE: usize = 25;
