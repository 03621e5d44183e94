//! Shapes with no pixels and no theme: lengths are in cells, and colours and weights are roles.

use std::f32::consts::TAU;

/// From the board's top left corner, rightwards and downwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    pub fn distance(self, other: Self) -> f32 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    /// This `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        self.moved(share * (other.x - self.x), share * (other.y - self.y))
    }

    /// The corners of a square that stands on one of them, each `reach` from this centre.
    pub fn diamond(self, reach: f32) -> Vec<Self> {
        let corners = [(0.0, -reach), (reach, 0.0), (0.0, reach), (-reach, 0.0)];
        corners.map(|(right, down)| self.moved(right, down)).into()
    }

    /// The corners of a square with this centre.
    pub fn square(self, side: f32) -> Vec<Self> {
        let half = side / 2.0;
        let corners = [(-half, -half), (half, -half), (half, half), (-half, half)];
        corners.map(|(right, down)| self.moved(right, down)).into()
    }

    /// The corners of a polygon that passes for a circle with this centre.
    pub fn circle(self, radius: f32) -> Vec<Self> {
        // Just enough to stay within a thousandth of a cell, since each costs the window triangles.
        let corners = 4 * (18.0 * radius.sqrt()).ceil() as u16;
        let angles = (0..corners).map(|corner| TAU * f32::from(corner) / f32::from(corners));
        angles.map(|angle| self.moved(radius * angle.cos(), radius * angle.sin())).collect()
    }

    /// The corners of a box with this centre, whose own corners are rounded by `radius`.
    pub fn rounded_box(self, width: f32, height: f32, radius: f32) -> Vec<Self> {
        let (across, down) = (width / 2.0 - radius, height / 2.0 - radius);
        let circle = Self::new(0.0, 0.0).circle(radius);
        let quarter = circle.len() / 4;
        let centres = [(across, down), (-across, down), (-across, -down), (across, -down)];
        let mut corners = Vec::new();
        for (index, (x, y)) in centres.into_iter().enumerate() {
            // With both of its ends, or the sides would slant.
            let arc = circle.iter().cycle().skip(index * quarter).take(quarter + 1);
            corners.extend(arc.map(|at| self.moved(x + at.x, y + at.y)));
        }
        corners
    }

    /// The corners of a stroke from here to `other`, whose width grows with the board.
    pub fn bar(self, other: Self, width: f32) -> Vec<Self> {
        let share = width / 2.0 / self.distance(other);
        let (x, y) = (share * (other.y - self.y), share * (self.x - other.x));
        vec![self.moved(x, y), other.moved(x, y), other.moved(-x, -y), self.moved(-x, -y)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Text,
    Muted,
    /// For the lines between cells.
    Faint,
    /// For the lines round regions.
    Frame,
    /// For a line that digits are written over.
    Guide,
    Accent,
    /// For text on a solid fill.
    Inverse,
    Good,
    Caution,
    Danger,
    /// The squares of a chessboard.
    LightSquare,
    DarkSquare,
    /// Duller than both, in any theme.
    AttackedSquare,
    /// One of a few that mean nothing, and only tell things apart.
    Spare(u8),
}

impl Colour {
    pub const SPARES: usize = 5;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Solid(Colour),
    /// Pale enough to write on.
    Wash(Colour),
    /// As pale, and what lies under it shows through.
    Haze(Colour),
    /// Paler still, and what lies under it shows through.
    Veil(Colour),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Thin,
    Medium,
    Thick,
    /// For the one line that matters most.
    Heavy,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pen {
    Plain,
    /// Longer by half its width at each end, so that two lines make a clean corner.
    Capped,
    /// Dashes and gaps of this length.
    Dashed(f32),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A convex polygon.
    Fill {
        corners: Vec<Point>,
        paint: Paint,
    },
    Outline {
        corners: Vec<Point>,
        weight: Weight,
        colour: Colour,
    },
    Line {
        ends: [Point; 2],
        pen: Pen,
        weight: Weight,
        colour: Colour,
    },
    /// A line through many points, which passes for a curve.
    Path {
        points: Vec<Point>,
        weight: Weight,
        colour: Colour,
    },
    Text {
        centre: Point,
        text: String,
        size: f32,
        bold: bool,
        colour: Colour,
    },
}

/// A square picture, `side` cells across. Later shapes cover earlier ones.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub side: usize,
    pub shapes: Vec<Shape>,
}

impl Scene {
    pub fn new(side: usize) -> Self {
        Self { side, shapes: Vec::new() }
    }

    pub fn fill(&mut self, corners: Vec<Point>, paint: Paint) {
        self.shapes.push(Shape::Fill { corners, paint });
    }

    pub fn outline(&mut self, corners: Vec<Point>, weight: Weight, colour: Colour) {
        self.shapes.push(Shape::Outline { corners, weight, colour });
    }

    pub fn line(&mut self, ends: [Point; 2], weight: Weight, colour: Colour) {
        self.stroke(ends, Pen::Plain, weight, colour);
    }

    pub fn stroke(&mut self, ends: [Point; 2], pen: Pen, weight: Weight, colour: Colour) {
        self.shapes.push(Shape::Line { ends, pen, weight, colour });
    }

    pub fn path(&mut self, points: Vec<Point>, weight: Weight, colour: Colour) {
        self.shapes.push(Shape::Path { points, weight, colour });
    }

    /// A level or upright line, whose dashes are stretched so that there is one at each end.
    pub fn dashes(&mut self, ends: [Point; 2], colour: Colour) {
        const DASH: f32 = 0.07;
        let length = (ends[1].x - ends[0].x).abs() + (ends[1].y - ends[0].y).abs();
        let dashes_and_gaps = (length / DASH / 2.0).floor() * 2.0 + 1.0;
        self.stroke(ends, Pen::Dashed(length / dashes_and_gaps), Weight::Thin, colour);
    }

    pub fn text(&mut self, centre: Point, text: String, size: f32, bold: bool, colour: Colour) {
        self.shapes.push(Shape::Text { centre, text, size, bold, colour });
    }
}
