//! The signs of a step. Any two that can meet differ in shape, and not only in colour.

use super::arrows::{Arrow, Force};
use crate::draw::{Colour, Paint, Point, Scene, Weight};
use crate::sudoku::logic::Claim;

/// What a step of reasoning says of a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// It never meets `True`, since a step has a pattern or a chain.
    Pattern,
    True,
    False,
    /// At least one of a few candidates is true.
    OneOf,
    /// True and false: in a contradiction, or in different cases.
    Both,
    Removed,
    Placed,
}

/// Whatever a legend may have to explain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// The cell of a supposition.
    Start,
    Mark(Mark),
    Link(Force),
}

impl Sign {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        use Mark::*;
        let marks = [Pattern, True, False, OneOf, Both, Removed, Placed].map(Self::Mark);
        let links = [Force::Strong, Force::Weak, Force::Sum].map(Self::Link);
        [Self::Start].into_iter().chain(marks).chain(links)
    }

    /// One cell, for a legend.
    pub fn sample(self) -> Scene {
        let (mut scene, centre) = (Scene::new(1), Point::new(0.5, 0.5));
        match self {
            Self::Start => {
                scene.fill(centre.square(0.8), Paint::Wash(Colour::Caution));
                scene.outline(centre.square(0.8), Weight::Thin, Colour::Guide);
            }
            Self::Mark(mark) => drop(mark.draw(&mut scene, centre, 0.7, mark.colour())),
            Self::Link(force) => Arrow::new(force, Colour::Accent).draw_sample(&mut scene),
        }
        scene
    }
}

impl Mark {
    pub(super) fn of(claim: &Claim) -> Self {
        match claim.candidates.len() {
            _ if !claim.holds => Self::False,
            1 => Self::True,
            _ => Self::OneOf,
        }
    }

    /// Unless it takes that of its branch.
    pub(super) fn colour(self) -> Colour {
        match self {
            Self::Pattern | Self::True | Self::False | Self::OneOf => Colour::Accent,
            Self::Both => Colour::Text,
            Self::Removed => Colour::Danger,
            Self::Placed => Colour::Good,
        }
    }

    /// Returns the colour for a digit on top of it.
    pub(super) fn draw(
        self,
        scene: &mut Scene,
        centre: Point,
        width: f32,
        colour: Colour,
    ) -> Colour {
        let radius = width * 0.48;
        let (corners, is_solid) = match self {
            Self::Pattern | Self::True => (centre.circle(radius), true),
            Self::False | Self::Removed => (centre.circle(radius), false),
            Self::OneOf => (centre.square(1.8 * radius), false),
            Self::Both => (centre.diamond(1.4 * radius), true),
            Self::Placed => (centre.square(2.0 * radius), true),
        };
        if is_solid {
            scene.fill(corners, Paint::Solid(colour));
            return Colour::Inverse;
        }
        if self == Self::Removed {
            let reach = radius * 0.7;
            scene.fill(corners.clone(), Paint::Wash(colour));
            scene.line(
                [centre.moved(-reach, reach), centre.moved(reach, -reach)],
                Weight::Thin,
                colour,
            );
        }
        scene.outline(corners, Weight::Thin, colour);
        colour
    }
}
