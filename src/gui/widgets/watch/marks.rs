//! How a node of the tree looks. The kinds differ in shape, and not only in colour.

use crate::gui::player::Placed;
use crate::gui::player::tree::Choice;
use crate::gui::theme::{Palette, semibold};
use eframe::egui::{Align2, Color32, Rect, Shape, Stroke, Ui, vec2};

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    OnPath,
    /// Tried and taken back. Its children are drawn.
    Left,
    DeadEnd,
    Solution,
    Folded {
        has_solution: bool,
    },
}

impl Mark {
    pub fn of(placed: &Placed) -> Self {
        match placed.node {
            node if node.is_folded => Self::Folded { has_solution: node.counts().solutions > 0 },
            node if node.own.solutions > 0 => Self::Solution,
            node if node.own.dead_ends > 0 && node.below.choices == 0 => Self::DeadEnd,
            _ if placed.is_on_path() => Self::OnPath,
            _ => Self::Left,
        }
    }

    pub fn colour(self, palette: &Palette) -> Color32 {
        match self {
            Self::OnPath => palette.accent,
            Self::Left | Self::Folded { has_solution: false } => palette.muted,
            Self::DeadEnd => palette.danger,
            Self::Solution | Self::Folded { has_solution: true } => palette.good,
        }
    }

    pub fn paint(self, ui: &Ui, square: Rect, choice: Choice) {
        let (palette, painter) = (Palette::of(ui), ui.painter());
        let (colour, centre, radius) =
            (self.colour(palette), square.center(), square.width() / 2.0);
        let points = |points: &[(f32, f32)]| {
            points.iter().map(|&(x, y)| centre + vec2(x, y) * radius).collect::<Vec<_>>()
        };
        let write = |drop: f32, size: f32, ink| {
            let (place, font) = (centre + vec2(0.0, drop * radius), semibold(size * radius));
            painter.text(place, Align2::CENTER_CENTER, number_of(choice), font, ink);
        };
        match self {
            Self::OnPath => {
                painter.circle_filled(centre, radius, colour);
                write(0.0, 1.2, palette.on_accent);
            }
            Self::Left => {
                painter.circle(centre, radius - 1.0, palette.card, (1.0, colour));
                write(0.0, 1.15, colour);
            }
            Self::DeadEnd => {
                painter.circle_filled(centre, radius, palette.tint(colour));
                for cross in [[(-0.4, -0.4), (0.4, 0.4)], [(0.4, -0.4), (-0.4, 0.4)]] {
                    painter.line(points(&cross), Stroke::new(0.2 * radius, colour));
                }
            }
            Self::Solution => {
                painter.circle_filled(centre, radius, colour);
                let tick = points(&[(-0.48, 0.0), (-0.14, 0.38), (0.48, -0.36)]);
                painter.line(tick, Stroke::new(0.2 * radius, palette.on_accent));
            }
            Self::Folded { has_solution } => {
                let (fill, ink) = match has_solution {
                    true => (colour, palette.on_accent),
                    false => (palette.card.lerp_to_gamma(colour, 0.3), palette.text),
                };
                let triangle = points(&[(0.0, -1.05), (1.1, 1.0), (-1.1, 1.0)]);
                painter.add(Shape::convex_polygon(triangle, fill, Stroke::NONE));
                write(0.36, 1.05, ink);
            }
        }
    }
}

/// What tells a node from its siblings, in a digit or two.
fn number_of(choice: Choice) -> String {
    match choice {
        Choice::Queen(square) => (square.column + 1).to_string(),
        Choice::Digit { digit, .. } => digit.to_string(),
        Choice::Round(number @ ..100) => number.to_string(),
        Choice::Several => "…".into(),
        Choice::Start | Choice::Round(_) => String::new(),
    }
}
