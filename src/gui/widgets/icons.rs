//! Small pictures, drawn as shapes because fonts differ in which symbols they have.

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};

#[derive(Clone, Copy)]
pub enum Icon {
    First,
    Previous,
    Next,
    Last,
    DeadEnd,
    Up,
    Down,
    Play,
    Pause,
    Close,
    Tick,
    Exclamation,
    Erase,
    Picture,
}

pub fn paint(painter: &Painter, icon: Icon, centre: Pos2, colour: Color32) {
    let points = |points: &[(f32, f32)]| points.iter().map(|&(x, y)| centre + vec2(x, y)).collect();
    let lines: &[&[(f32, f32)]] = match icon {
        Icon::First => &[&[(4.0, -5.0), (-1.0, 0.0), (4.0, 5.0)], &[(-4.0, -5.0), (-4.0, 5.0)]],
        Icon::Previous => &[&[(2.0, -5.0), (-3.0, 0.0), (2.0, 5.0)]],
        Icon::Next => &[&[(-2.0, -5.0), (3.0, 0.0), (-2.0, 5.0)]],
        Icon::Last => &[&[(-4.0, -5.0), (1.0, 0.0), (-4.0, 5.0)], &[(4.0, -5.0), (4.0, 5.0)]],
        Icon::DeadEnd => &[
            &[(-9.0, -5.0), (-4.0, 0.0), (-9.0, 5.0)],
            &[(0.0, -4.0), (8.0, 4.0)],
            &[(8.0, -4.0), (0.0, 4.0)],
        ],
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
        Icon::Picture => {
            let frame = Rect::from_center_size(centre, vec2(16.0, 13.0));
            painter.rect_stroke(frame, 2, (1.3, colour), StrokeKind::Inside);
            painter.circle_filled(centre + vec2(3.5, -2.5), 1.3, colour);
            &[&[(-6.5, 4.0), (-2.5, -1.0), (1.0, 3.0), (3.0, 1.5), (6.5, 4.5)]]
        }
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
