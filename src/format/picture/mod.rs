//! A page or a picture as marks with real sizes and colours, and its three renderings.

mod embedding;
pub mod pdf;
pub mod png;
mod scene;
pub mod svg;
#[cfg(test)]
mod tests;

pub use scene::Inks;

use super::fonts::Line;
use crate::draw::{Pen, Point};
use std::sync::Arc;

/// Red, green, blue and opacity, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgba(pub [u8; 4]);

impl Rgba {
    pub const fn grey(lightness: u8) -> Self {
        Self([lightness, lightness, lightness, u8::MAX])
    }
}

/// To two decimals, which no eye can tell from more, and which keeps files small.
fn short(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}

/// The point of a line of text that is placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Left,
    Middle,
    Right,
}

pub struct Text {
    pub line: Arc<Line>,
    /// On the baseline.
    pub at: Point,
    pub anchor: Anchor,
    pub size: f32,
    pub ink: Rgba,
}

impl Text {
    pub fn width(&self) -> f32 {
        self.line.width * self.size
    }

    fn left(&self) -> f32 {
        match self.anchor {
            Anchor::Left => self.at.x,
            Anchor::Middle => self.at.x - self.width() / 2.0,
            Anchor::Right => self.at.x - self.width(),
        }
    }
}

pub struct Stroke {
    pub points: Vec<Point>,
    pub is_closed: bool,
    pub width: f32,
    pub pen: Pen,
    pub ink: Rgba,
}

pub enum Mark {
    Fill { corners: Vec<Point>, ink: Rgba },
    Stroke(Stroke),
    Text(Text),
}

/// Marks on white. Lengths are in points from the top left corner, and later marks cover earlier.
pub struct Picture {
    pub width: f32,
    pub height: f32,
    pub marks: Vec<Mark>,
}

impl Picture {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, marks: Vec::new() }
    }

    pub fn write(&mut self, text: Text) {
        self.marks.push(Mark::Text(text));
    }

    pub fn stroke(&mut self, points: Vec<Point>, width: f32, pen: Pen, ink: Rgba) {
        self.marks.push(Mark::Stroke(Stroke { points, is_closed: false, width, pen, ink }));
    }
}
