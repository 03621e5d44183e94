//! The signs that a step puts on candidates.

use crate::draw::{Colour, Paint, Point, Scene, Weight};

/// What a step of reasoning does with a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Pattern,
    Removed,
    Placed,
}

impl Mark {
    /// One cell, for a legend.
    pub fn sample(self) -> Scene {
        let mut scene = Scene::new(1);
        self.draw(&mut scene, Point::new(0.5, 0.5), 0.75);
        scene
    }

    /// Returns the colour for a digit on top of it.
    pub(super) fn draw(self, scene: &mut Scene, centre: Point, width: f32) -> Colour {
        let radius = width * 0.48;
        match self {
            Self::Pattern => scene.fill(centre.circle(radius), Paint::Solid(Colour::Accent)),
            Self::Placed => scene.fill(centre.square(2.0 * radius), Paint::Solid(Colour::Good)),
            Self::Removed => {
                let reach = radius * 0.7;
                let stroke = [centre.moved(-reach, reach), centre.moved(reach, -reach)];
                scene.fill(centre.circle(radius), Paint::Wash(Colour::Danger));
                scene.outline(centre.circle(radius), Weight::Thin, Colour::Danger);
                scene.line(stroke, Weight::Thin, Colour::Danger);
            }
        }
        if self == Self::Removed { Colour::Danger } else { Colour::Inverse }
    }
}
