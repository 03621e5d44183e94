//! An arrow along a route: solid for a strong link, dashed for a weak one, and dotted for a sum.

use crate::draw::{Colour, Paint, Point, Scene, Weight};

/// How one candidate decides another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Force {
    /// A false candidate makes one true.
    Strong,
    /// A true candidate makes one false.
    Weak,
    /// Through a cage's sum, a true or a false candidate makes one false.
    Sum,
}

#[derive(Clone, Copy)]
pub struct Arrow {
    pub force: Force,
    pub is_current: bool,
    colour: Colour,
}

/// A route, cut into the two parts of an arrow.
pub struct Course {
    pub shaft: Vec<Point>,
    /// The tip, and the two barbs.
    pub head: [Point; 3],
    head_length: f32,
}

impl Course {
    /// `None` if there is no route.
    pub fn new(mut route: Vec<Point>, head_length: f32) -> Option<Self> {
        let tip = *route.last()?;
        let neck = route.iter().rposition(|point| point.distance(tip) >= head_length).unwrap_or(0);
        route.truncate(neck + 1);
        let base = route[neck];
        let (right, down) = (0.4 * (tip.y - base.y), 0.4 * (base.x - tip.x));
        let head = [tip, base.moved(-right, -down), base.moved(right, down)];
        Some(Self { shaft: route, head, head_length })
    }

    pub fn shaft_length(&self) -> f32 {
        self.shaft.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
    }
}

impl Arrow {
    pub fn new(force: Force, colour: Colour) -> Self {
        Self { force, is_current: false, colour }
    }

    /// The cells of a large board are small, and its arrows must not shrink with them.
    pub fn head_length(self, side: usize) -> f32 {
        let length = if self.is_current { 0.16 } else { 0.125 };
        length * (side as f32 / 9.0).clamp(1.0, 2.0)
    }

    /// The shaft is left out wherever it `is_hidden`, as if it passed under something.
    pub fn draw(self, scene: &mut Scene, course: &Course, is_hidden: impl Fn(Point) -> bool) {
        // A short arrow has short dashes, so that it still shows a gap.
        let period = (1.5 * course.head_length).min(course.shaft_length() / 1.5);
        let (period, inked) = match self.force {
            Force::Strong => (period, 1.0),
            Force::Weak => (period, 0.6),
            Force::Sum => (period / 2.0, 0.4),
        };
        let mut travelled = 0.0;
        let mut shaft: Vec<(Point, bool)> = Vec::new();
        for &point in &course.shaft {
            travelled += shaft.last().map_or(0.0, |(last, _)| last.distance(point));
            let is_in_a_gap = (travelled / period).fract() > inked;
            shaft.push((point, is_in_a_gap || is_hidden(point)));
        }
        let weight = if self.is_current { Weight::Heavy } else { Weight::Medium };
        for piece in shaft.split(|&(_, is_left_out)| is_left_out).filter(|it| it.len() > 1) {
            scene.path(piece.iter().map(|&(point, _)| point).collect(), weight, self.colour);
        }
        scene.fill(course.head.into(), Paint::Solid(self.colour));
    }

    /// Across a scene of one cell.
    pub fn draw_sample(self, scene: &mut Scene) {
        let route = (1..38).map(|at| Point::new(at as f32 / 40.0, 0.5)).collect();
        if let Some(course) = Course::new(route, 0.3) {
            self.draw(scene, &course, |_| false);
        }
    }
}
