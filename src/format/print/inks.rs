//! The greys and line widths of a printed grid.

use crate::draw::{Colour, Paint, Weight};
use crate::format::picture::{Inks, Rgba};

pub const BLACK: Rgba = Rgba::grey(0);
/// Dark enough to survive a photocopier.
pub const GREY: Rgba = Rgba::grey(90);
pub const LIGHT: Rgba = Rgba::grey(180);
const PALE: Rgba = Rgba::grey(230);
const WHITE: Rgba = Rgba::grey(255);

/// For a grid and its cells of these widths.
pub struct Greys {
    pub side: f32,
    pub cell: f32,
}

impl Inks for Greys {
    fn colour(&self, colour: Colour) -> Rgba {
        match colour {
            Colour::Text | Colour::Frame | Colour::Danger => BLACK,
            Colour::Guide | Colour::DarkSquare => LIGHT,
            Colour::Inverse | Colour::LightSquare => WHITE,
            _ => GREY,
        }
    }

    fn paint(&self, paint: Paint) -> Rgba {
        if let Paint::Solid(colour) = paint { self.colour(colour) } else { PALE }
    }

    fn width(&self, weight: Weight) -> f32 {
        let thick = (self.side / 160.0).max(self.cell / 17.0).clamp(1.1, 2.4);
        match weight {
            Weight::Thin => (self.side / 560.0).clamp(0.3, 0.7),
            Weight::Medium => thick / 2.0,
            Weight::Thick | Weight::Heavy => thick,
        }
    }
}
