//! Small pictures, drawn as shapes because fonts differ in which symbols they have.

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

#[derive(Clone, Copy)]
pub enum Icon {
    First,
    Previous,
    Next,
    Last,
    Up,
    Down,
    Play,
    Pause,
    Close,
    Tick,
    Exclamation,
    Erase,
}

pub fn paint(painter: &Painter, icon: Icon, centre: Pos2, colour: Color32) {
    let points = |points: &[(f32, f32)]| points.iter().map(|&(x, y)| centre + vec2(x, y)).collect();
    let lines: &[&[(f32, f32)]] = match icon {
        Icon::First => &[&[(4.0, -5.0), (-1.0, 0.0), (4.0, 5.0)], &[(-4.0, -5.0), (-4.0, 5.0)]],
        Icon::Previous => &[&[(2.0, -5.0), (-3.0, 0.0), (2.0, 5.0)]],
        Icon::Next => &[&[(-2.0, -5.0), (3.0, 0.0), (-2.0, 5.0)]],
        Icon::Last => &[&[(-4.0, -5.0), (1.0, 0.0), (-4.0, 5.0)], &[(4.0, -5.0), (4.0, 5.0)]],
        Icon::Up => &[&[(-4.0, 2.0), (0.0, -2.0), (4.0, 2.0)]],
        Icon::Down => &[&[(-4.0, -2.0), (0.0, 2.0), (4.0, -2.0)]],
        Icon::Close => &[&[(-4.0, -4.0), (4.0, 4.0)], &[(4.0, -4.0), (-4.0, 4.0)]],
        Icon::Tick => &[&[(-4.5, 0.0), (-1.5, 3.5), (4.5, -3.5)]],
        Icon::Exclamation => &[&[(0.0, -5.0), (0.0, 1.5)], &[(0.0, 3.0), (0.0, 5.0)]],
        Icon::Erase => &[
            &[(-9.0, 0.0), (-4.0, -6.0), (8.0, -6.0), (8.0, 6.0), (-4.0, 6.0), (-9.0, 0.0)],
            &[(-1.0, -2.5), (4.0, 2.5)],
            &[(4.0, -2.5), (-1.0, 2.5)],
        ],
        Icon::Play => {
            let triangle = points(&[(-4.0, -7.0), (7.0, 0.0), (-4.0, 7.0)]);
            painter.add(Shape::convex_polygon(triangle, colour, Stroke::NONE));
            &[]
        }
        Icon::Pause => {
            for x in [-3.5, 3.5] {
                let bar = Rect::from_center_size(centre + vec2(x, 0.0), vec2(4.0, 13.0));
                painter.rect_filled(bar, 1, colour);
            }
            &[]
        }
    };
    for line in lines {
        painter.line(points(line), Stroke::new(1.7, colour));
    }
}

/// A chess queen that fills `square`: five points with pearls, a waist and a base.
pub fn queen(painter: &Painter, square: Rect, colour: Color32) {
    let at = |x: f32, y: f32| square.lerp_inside(vec2(x, y));
    let polygon =
        |corners: Vec<Pos2>| painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    let size = square.width();
    for (place, (x, y)) in [(0.17, 0.31), (0.33, 0.22), (0.5, 0.18), (0.67, 0.22), (0.83, 0.31)]
        .into_iter()
        .enumerate()
    {
        let foot = 0.28 + 0.07 * place as f32;
        // A blunt tip, since the smoothed edge of a sharp one overshoots the pearl.
        polygon(vec![at(x - 0.012, y), at(x + 0.012, y), at(foot + 0.16, 0.64), at(foot, 0.64)]);
        painter.circle_filled(at(x, y), 0.05 * size, colour);
    }
    polygon(vec![at(0.275, 0.62), at(0.725, 0.62), at(0.69, 0.725), at(0.31, 0.725)]);
    painter.rect_filled(Rect::from_min_max(at(0.24, 0.755), at(0.76, 0.85)), 0.04 * size, colour);
}
