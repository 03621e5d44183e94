//! Paints a [`Scene`] in the window's theme.

use crate::draw::{Colour, Paint, Point, Scene, Shape, Weight};
use crate::gui::theme::{Palette, regular, semibold};
use eframe::egui::{self, Align2, Color32, Rect, Stroke, Ui, vec2};

pub fn paint(ui: &Ui, square: Rect, scene: &Scene) {
    let (palette, painter) = (Palette::of(ui), ui.painter());
    let cell = square.width() / scene.side as f32;
    let place = |point: &Point| square.min + vec2(point.x, point.y) * cell;
    let places = |points: &[Point]| points.iter().map(place).collect();
    let stroke = |weight, colour| Stroke::new(width(weight, cell), themed(palette, colour));
    for shape in &scene.shapes {
        match *shape {
            Shape::Fill { ref corners, paint } => {
                let fill = match paint {
                    Paint::Solid(colour) => themed(palette, colour),
                    Paint::Wash(colour) => palette.tint(themed(palette, colour)),
                };
                painter.add(egui::Shape::convex_polygon(places(corners), fill, Stroke::NONE));
            }
            Shape::Outline { ref corners, weight, colour } => {
                painter.add(egui::Shape::closed_line(places(corners), stroke(weight, colour)));
            }
            Shape::Line { ref ends, weight, colour } => {
                painter.line_segment(ends.each_ref().map(place), stroke(weight, colour));
            }
            Shape::Text { ref centre, ref text, size, bold, colour } => {
                let font = if bold { semibold(size * cell) } else { regular(size * cell) };
                let ink = themed(palette, colour);
                painter.text(place(centre), Align2::CENTER_CENTER, text, font, ink);
            }
        }
    }
}

fn width(weight: Weight, cell: f32) -> f32 {
    let growth = (cell / 56.0).max(1.0);
    match weight {
        Weight::Thin => 1.0,
        Weight::Medium => 1.4 * growth,
        Weight::Thick => (2.0 * growth).floor(),
    }
}

fn themed(palette: &Palette, colour: Colour) -> Color32 {
    match colour {
        Colour::Text => palette.text,
        Colour::Muted | Colour::Frame => palette.muted,
        Colour::Faint => palette.border,
        Colour::Accent => palette.accent,
        Colour::Inverse => palette.on_accent,
        Colour::Good => palette.good,
        Colour::Caution => palette.caution,
        Colour::Danger => palette.danger,
    }
}
