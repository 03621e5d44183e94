//! A Sudoku board as lines, fills and text, which the window and print both render.

mod board;
mod scene;
#[cfg(test)]
mod tests;

pub use board::{Figure, Ink, Mark};
pub use scene::{Colour, Paint, Point, Scene, Shape, Weight};
