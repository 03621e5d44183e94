//! A line chart whose upright axis is logarithmic, and says so.

use super::{Colour, Paint, Pen, Point, Scene, Weight};
use std::ops::RangeInclusive;

const SIDE: usize = 10;
const LEFT: f32 = 1.6;
const RIGHT: f32 = 9.6;
const TOP: f32 = 2.0;
const BOTTOM: f32 = 8.8;
const SMALL: f32 = 0.34;

/// So that the first few points do not jump about while more arrive.
const NARROWEST: usize = 8;

pub struct Series {
    pub name: String,
    pub colour: Colour,
    /// Each value is above zero.
    pub points: Vec<(usize, f64)>,
}

pub struct Chart {
    pub title: String,
    /// How to read the scale.
    pub note: String,
    pub across: String,
    /// Told apart by the shapes of their dots too, for print without colour.
    pub series: [Series; 2],
}

impl Chart {
    /// `name_of_power` labels the line at a power of ten.
    pub fn scene(&self, name_of_power: impl Fn(i32) -> String) -> Scene {
        let (mut scene, axes) = (Scene::new(SIDE), Axes::around(&self.series));
        let middle = SIDE as f32 / 2.0;
        scene.text(Point::new(middle, 0.35), self.title.clone(), 0.44, true, Colour::Text);
        scene.text(Point::new(middle, 0.9), self.note.clone(), SMALL, false, Colour::Muted);
        axes.draw(&mut scene, name_of_power);
        let foot = Point::new((LEFT + RIGHT) / 2.0, BOTTOM + 0.85);
        scene.text(foot, self.across.clone(), SMALL, false, Colour::Muted);

        let dots = [|at: Point| at.circle(0.1), |at: Point| at.diamond(0.14)];
        let keys = [('●', 3.0), ('◆', 7.0)];
        for ((series, dot), (sign, x)) in self.series.iter().zip(dots).zip(keys) {
            let key = format!("{sign} {}", series.name);
            scene.text(Point::new(x, 1.45), key, SMALL, true, series.colour);
            let points: Vec<_> =
                series.points.iter().map(|&(x, value)| axes.place(x, value.log10())).collect();
            scene.path(points.clone(), Weight::Thick, series.colour);
            for point in points {
                scene.fill(dot(point), Paint::Solid(series.colour));
            }
        }
        scene
    }
}

struct Axes {
    across: RangeInclusive<usize>,
    powers: RangeInclusive<i32>,
}

impl Axes {
    /// Whole powers of ten, with every point between them.
    fn around(series: &[Series]) -> Self {
        let points = || series.iter().flat_map(|series| &series.points);
        let first = points().map(|&(x, _)| x).min().unwrap_or(0);
        let last = points().map(|&(x, _)| x).fold(first + NARROWEST, usize::max);
        let powers = || points().map(|(_, value)| value.log10());
        let lowest = powers().map(|power| power.floor() as i32).min().unwrap_or(0);
        let highest = powers().map(|power| power.ceil() as i32).fold(lowest + 1, i32::max);
        Self { across: first..=last, powers: lowest..=highest }
    }

    fn place(&self, x: usize, power: f64) -> Point {
        let (first, last) = self.across.clone().into_inner();
        let (lowest, highest) = self.powers.clone().into_inner();
        let right = (x - first) as f32 / (last - first) as f32;
        let up = (power as f32 - lowest as f32) / (highest - lowest) as f32;
        Point::new(LEFT + right * (RIGHT - LEFT), BOTTOM - up * (BOTTOM - TOP))
    }

    fn draw(&self, scene: &mut Scene, name_of_power: impl Fn(i32) -> String) {
        for power in self.powers.clone() {
            let start = self.place(*self.across.start(), power.into());
            scene.line([start, Point::new(RIGHT, start.y)], Weight::Thin, Colour::Faint);
            let centre = Point::new(LEFT / 2.0, start.y);
            scene.text(centre, name_of_power(power), SMALL, false, Colour::Muted);
        }
        for x in self.across.clone() {
            let foot = self.place(x, (*self.powers.start()).into());
            scene.line([foot, foot.moved(0.0, 0.1)], Weight::Thin, Colour::Frame);
            scene.text(foot.moved(0.0, 0.35), x.to_string(), SMALL, false, Colour::Muted);
        }
        for end in [Point::new(LEFT, TOP), Point::new(RIGHT, BOTTOM)] {
            scene.stroke([Point::new(LEFT, BOTTOM), end], Pen::Capped, Weight::Thin, Colour::Frame);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Shape;

    #[test]
    fn a_value_stands_at_the_height_of_its_label() {
        let series = |points| Series { name: String::new(), colour: Colour::Accent, points };
        let series = [series(vec![(4, 0.01), (5, 1.0), (6, 1e3)]), series(vec![(4, 0.002)])];
        let [title, note, across] = Default::default();
        let scene = Chart { title, note, across, series }.scene(|power| format!("1e{power}"));
        let height_of = |label: &str| {
            scene.shapes.iter().find_map(|shape| match shape {
                Shape::Text { centre, text, .. } if text == label => Some(centre.y),
                _ => None,
            })
        };
        let line = scene.shapes.iter().find_map(|shape| match shape {
            Shape::Path { points, .. } => Some(points),
            _ => None,
        });
        let heights: Vec<_> = line.unwrap().iter().map(|point| Some(point.y)).collect();
        assert_eq!(heights, ["1e-2", "1e0", "1e3"].map(height_of));
        assert_eq!(["1e-4", "1e-3", "1e4"].map(height_of), [None, Some(BOTTOM), None]);
    }
}
