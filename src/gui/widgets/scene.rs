//! Paints a [`Scene`] in the window's theme.

use crate::draw::{Colour, Paint, Pen, Point, Scene, Shape, Weight};
use crate::gui::theme::{Palette, regular, semibold};
use eframe::egui::{self, Align2, Color32, Painter, Pos2, Rect, Stroke, Ui, vec2};

pub fn paint(ui: &Ui, square: Rect, scene: &Scene) {
    let (palette, painter) = (Palette::of(ui), ui.painter());
    let cell = square.width() / scene.side as f32;
    let place = |point: &Point| square.min + vec2(point.x, point.y) * cell;
    let places = |points: &[Point]| points.iter().map(place).collect();
    let stroke = |weight, colour| Stroke::new(width(weight, cell), themed(palette, colour));
    for shape in &scene.shapes {
        match *shape {
            Shape::Fill { ref corners, paint } => {
                let fill = filling(palette, paint);
                painter.add(egui::Shape::convex_polygon(places(corners), fill, Stroke::NONE));
            }
            Shape::Outline { ref corners, weight, colour } => {
                painter.add(egui::Shape::closed_line(places(corners), stroke(weight, colour)));
            }
            Shape::Line { ref ends, pen, weight, colour } => {
                line(painter, ends.each_ref().map(place), pen, stroke(weight, colour), cell);
            }
            Shape::Path { ref points, weight, colour } => {
                painter.line(places(points), stroke(weight, colour));
            }
            Shape::Text { ref centre, ref text, size, bold, colour } => {
                let font = if bold { semibold(size * cell) } else { regular(size * cell) };
                let ink = themed(palette, colour);
                painter.text(place(centre), Align2::CENTER_CENTER, text, font, ink);
            }
        }
    }
}

fn line(painter: &Painter, [from, to]: [Pos2; 2], pen: Pen, stroke: Stroke, cell: f32) {
    let heading = (to - from).normalized();
    let part = |start: f32, end: f32| {
        painter.line_segment([from + heading * start, from + heading * end], stroke);
    };
    match pen {
        Pen::Plain => drop(painter.line_segment([from, to], stroke)),
        Pen::Capped => part(-stroke.width / 2.0, from.distance(to) + stroke.width / 2.0),
        Pen::Dashed(dash) => {
            let (dash, length) = (dash * cell, from.distance(to));
            let starts = (0..).map(|count| count as f32 * 2.0 * dash);
            starts.take_while(|&start| start < length).for_each(|start| part(start, start + dash));
        }
    }
}

pub fn filling(palette: &Palette, paint: Paint) -> Color32 {
    match paint {
        Paint::Solid(colour) => themed(palette, colour),
        Paint::Wash(colour) => palette.tint(themed(palette, colour)),
        Paint::Haze(colour) => themed(palette, colour).gamma_multiply(0.16),
        Paint::Veil(colour) => themed(palette, colour).gamma_multiply(0.06),
    }
}

pub fn width(weight: Weight, cell: f32) -> f32 {
    let growth = (cell / 56.0).max(1.0);
    match weight {
        Weight::Thin => 1.0,
        Weight::Medium => 1.4 * growth,
        Weight::Thick => (2.0 * growth).floor(),
        Weight::Heavy => 2.6 * growth,
    }
}

pub fn themed(palette: &Palette, colour: Colour) -> Color32 {
    match colour {
        Colour::Text => palette.text,
        Colour::Muted | Colour::Frame => palette.muted,
        Colour::Faint => palette.border,
        Colour::Guide => palette.card.lerp_to_gamma(palette.muted, 0.4),
        Colour::Accent => palette.accent,
        Colour::Inverse => palette.on_accent,
        Colour::Good => palette.good,
        Colour::Caution => palette.caution,
        Colour::Danger => palette.danger,
        Colour::LightSquare => palette.light_square,
        Colour::DarkSquare => palette.dark_square,
        Colour::AttackedSquare => palette.attacked_square,
        Colour::Spare(index) => palette.spares[usize::from(index)],
    }
}
