//! Gives a scene a size and colours.

use super::{Anchor, Mark, Picture, Rgba, Stroke, Text};
use crate::draw::{Colour, Paint, Pen, Point, Scene, Shape, Weight};
use crate::format::fonts::{DIGIT_HEIGHT, Typesetter};

/// What a scene's roles stand for.
pub trait Inks {
    fn colour(&self, colour: Colour) -> Rgba;
    fn paint(&self, paint: Paint) -> Rgba;
    fn width(&self, weight: Weight) -> f32;
}

impl Picture {
    /// Draws the scene from its top left `corner`, with cells `cell` wide.
    pub fn scene(
        &mut self,
        scene: &Scene,
        corner: Point,
        cell: f32,
        inks: &impl Inks,
        typesetter: &mut Typesetter,
    ) {
        let place = |point: &Point| corner.moved(point.x * cell, point.y * cell);
        let places = |points: &[Point]| points.iter().map(place).collect();
        let stroke = |points: &[Point], is_closed, pen, weight, colour| {
            let pen = if let Pen::Dashed(dash) = pen { Pen::Dashed(dash * cell) } else { pen };
            let (width, ink) = (inks.width(weight), inks.colour(colour));
            Mark::Stroke(Stroke { points: places(points), is_closed, width, pen, ink })
        };
        self.marks.extend(scene.shapes.iter().map(|shape| match *shape {
            Shape::Fill { ref corners, paint } => {
                Mark::Fill { corners: places(corners), ink: inks.paint(paint) }
            }
            Shape::Outline { ref corners, weight, colour } => {
                stroke(corners, true, Pen::Plain, weight, colour)
            }
            Shape::Line { ref ends, pen, weight, colour } => {
                stroke(ends, false, pen, weight, colour)
            }
            Shape::Path { ref points, weight, colour } => {
                stroke(points, false, Pen::Plain, weight, colour)
            }
            Shape::Text { ref centre, ref text, size, bold, colour } => Mark::Text(Text {
                line: typesetter.line(text, bold),
                at: place(centre).moved(0.0, DIGIT_HEIGHT * size * cell / 2.0),
                anchor: Anchor::Middle,
                size: size * cell,
                ink: inks.colour(colour),
            }),
        }));
    }
}
