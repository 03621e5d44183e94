//! A board as lines, fills and text, which the window and print both render.

mod board;
mod cages;
#[cfg(feature = "gui")]
mod chart;
mod chessboard;
mod grid;
mod queen;
mod room;
mod scene;
mod step;
#[cfg(test)]
mod tests;

pub use board::{Figure, Ink};
#[cfg(feature = "gui")]
pub use chart::{Chart, Series};
pub use chessboard::{Chessboard, Piece};
pub use grid::unseen_rules;
pub use queen::emblem;
pub use scene::{Colour, Paint, Pen, Point, Scene, Shape, Weight};
pub use step::{Force, Mark, Sign, branch_colour};
