//! A chess queen, drawn as shapes because fonts differ in which symbols they have.

use super::{Colour, Paint, Point, Scene};

/// Fills the square round `centre`: five points with pearls, a waist and a base.
pub fn draw(scene: &mut Scene, centre: Point, colour: Colour) {
    let at = |x: f32, y: f32| centre.moved(x - 0.5, y - 0.5);
    let mut fill = |corners| scene.fill(corners, Paint::Solid(colour));
    let tips = [(0.17, 0.31), (0.33, 0.22), (0.5, 0.18), (0.67, 0.22), (0.83, 0.31)];
    for (place, (x, y)) in tips.into_iter().enumerate() {
        let foot = 0.28 + 0.07 * place as f32;
        // A blunt tip, since the smoothed edge of a sharp one overshoots the pearl.
        fill(vec![at(x - 0.012, y), at(x + 0.012, y), at(foot + 0.16, 0.64), at(foot, 0.64)]);
        fill(at(x, y).circle(0.05));
    }
    fill(vec![at(0.275, 0.62), at(0.725, 0.62), at(0.69, 0.725), at(0.31, 0.725)]);
    fill(at(0.5, 0.8025).rounded_box(0.52, 0.095, 0.04));
}

/// The queen alone, as the program's badge.
pub fn emblem(colour: Colour) -> Scene {
    let mut scene = Scene::new(1);
    draw(&mut scene, Point::new(0.5, 0.5), colour);
    scene
}
