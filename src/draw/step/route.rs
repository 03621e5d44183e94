//! The way of an arrow between the digits. A hundred curves are tried on a map of what is drawn
//! already, and the clearest is taken.

use super::arrows::Course;
use super::bow::Bow;
use crate::draw::room::Place;
use crate::draw::{Pen, Point, Scene, Shape, Weight};

/// The squares of the map along one cell.
const RESOLUTION: f32 = 40.0;

/// The costs of running a cell's length over a digit, close to a mark, and along a line.
const DIGIT_TOLL: f32 = 20.0;
const MARK_TOLL: f32 = 8.0;
const LINE_TOLL: f32 = 3.0;

#[derive(Clone, Copy, Default)]
struct Square {
    has_digit: bool,
    has_line: bool,
    /// How many marks are so close that an arrow here would seem to be about them.
    marks_near: i8,
}

pub struct Map {
    across: usize,
    squares: Vec<Square>,
}

impl Map {
    /// Of the text and the bolder lines of a scene, and of marks that are yet to be drawn on it.
    pub fn of(scene: &Scene, marks: impl Iterator<Item = Place>) -> Self {
        let across = scene.side * RESOLUTION as usize;
        let mut map = Self { across, squares: vec![Square::default(); across * across] };
        for shape in &scene.shapes {
            match *shape {
                Shape::Text { centre, ref text, size, .. } => {
                    let reach = [0.31 * size * text.len() as f32 + 0.03, 0.37 * size + 0.03];
                    map.in_box(centre, reach, |_, square| square.has_digit = true);
                }
                Shape::Line { ends: [a, b], pen, weight, .. }
                    if (a.x == b.x || a.y == b.y)
                        && (weight == Weight::Thick || pen != Pen::Plain) =>
                {
                    let reach = [a.x - b.x, a.y - b.y].map(|length| length.abs() / 2.0 + 0.04);
                    map.in_box(a.towards(b, 0.5), reach, |_, square| square.has_line = true);
                }
                _ => {}
            }
        }
        for mark in marks {
            map.in_disc(mark.centre, mark.width / 2.0, |square| square.has_digit = true);
            map.count_as_near(&mark, 1);
        }
        map
    }

    pub fn is_on_a_digit(&self, point: Point) -> bool {
        self.square_at(point).has_digit
    }

    /// From the rim of one mark to that of another. Later routes keep clear of this one too.
    pub fn route(&mut self, ends: &[Place; 2], head_length: f32) -> Option<Course> {
        ends.iter().for_each(|end| self.count_as_near(end, -1));
        let bow = self.clearest_bow(ends, head_length);
        ends.iter().for_each(|end| self.count_as_near(end, 1));
        let course = Course::new(bow?.between(ends, 0.012), head_length)?;
        for &point in course.shaft.iter().chain(&course.head) {
            self.in_box(point, [0.06; 2], |_, square| square.has_line = true);
        }
        Some(course)
    }

    fn clearest_bow(&self, ends: &[Place; 2], head_length: f32) -> Option<Bow> {
        let length = ends[0].centre.distance(ends[1].centre);
        let (mut lowest_cost, mut clearest) = (f32::INFINITY, None);
        for bow in Bow::all() {
            if bow.cost(length) < lowest_cost
                && let Some(rough) = Course::new(bow.between(ends, 0.03), head_length)
            {
                let cost = bow.cost(length) + self.cost(&rough, head_length);
                if cost < lowest_cost {
                    (lowest_cost, clearest) = (cost, Some(bow));
                }
            }
        }
        clearest
    }

    fn cost(&self, course: &Course, head_length: f32) -> f32 {
        let stretches = course.shaft.windows(2);
        let shaft: f32 = stretches.map(|it| it[0].distance(it[1]) * self.toll(it[1])).sum();
        // A shaft can pass under a digit, but a head cannot.
        let [tip, left, right] = course.head;
        let edges = [[tip, left], [left, right], [right, tip]];
        let head: f32 =
            edges.iter().map(|&[a, b]| self.toll(a) + self.toll(a.towards(b, 0.5))).sum();
        // Neighbours have no room between them, so their arrow must arch to be seen at all.
        let too_short = (0.8 * head_length - course.shaft_length()).max(0.0);
        shaft + 0.1 * head + 100.0 * too_short
    }

    fn toll(&self, point: Point) -> f32 {
        let Square { has_digit, has_line, marks_near } = self.square_at(point);
        DIGIT_TOLL * f32::from(has_digit)
            + MARK_TOLL * f32::from(marks_near)
            + LINE_TOLL * f32::from(has_line)
    }

    /// Beyond the board there are the digits of its coordinates.
    fn square_at(&self, point: Point) -> Square {
        let [x, y] = [point.x, point.y].map(|length| length * RESOLUTION);
        if x.min(y) < 0.0 || x.max(y) >= self.across as f32 {
            return Square { has_digit: true, ..Square::default() };
        }
        self.squares[y as usize * self.across + x as usize]
    }

    fn count_as_near(&mut self, mark: &Place, count: i8) {
        self.in_disc(mark.centre, 0.75 * mark.width, |square| square.marks_near += count);
    }

    fn in_disc(&mut self, centre: Point, radius: f32, change: impl Fn(&mut Square)) {
        self.in_box(centre, [radius; 2], |middle, square| {
            if middle.distance(centre) < radius {
                change(square);
            }
        });
    }

    /// Changes the squares whose middles are within `reach` of `centre`, across and down.
    fn in_box(&mut self, centre: Point, reach: [f32; 2], change: impl Fn(Point, &mut Square)) {
        let edge = |length: f32| ((length * RESOLUTION).round() as usize).min(self.across);
        for y in edge(centre.y - reach[1])..edge(centre.y + reach[1]) {
            for x in edge(centre.x - reach[0])..edge(centre.x + reach[0]) {
                let [right, down] = [x, y].map(|square| (square as f32 + 0.5) / RESOLUTION);
                change(Point::new(right, down), &mut self.squares[y * self.across + x]);
            }
        }
    }
}
