//! A cage: dashes just inside its cells, broken at the first corner by its sum.

use super::grid::runs;
use super::room::centre_of;
use super::{Colour, Point, Scene};
use crate::sudoku::model::{Cage, Geometry};

/// How far the dashes lie inside the cage's cells.
const INSET: f32 = 0.085;
const SUM_SIZE: f32 = 0.23;
const SUM_DIGIT_WIDTH: f32 = 0.62 * SUM_SIZE;

pub fn draw(scene: &mut Scene, geometry: &Geometry, cage: &Cage, is_broken: bool) {
    let (dashes, digits) =
        if is_broken { (Colour::Danger, Colour::Danger) } else { (Colour::Muted, Colour::Text) };
    let mut edges = edges(geometry, cage);
    if let (Some(sum), Some(&first)) = (cage.sum, cage.cells.iter().min()) {
        let corner = centre_of(geometry, first).moved(-0.5, -0.5);
        let (sum, start) = (sum.to_string(), corner.moved(INSET, INSET));
        let width = sum.len() as f32 * SUM_DIGIT_WIDTH;
        scene.text(corner.moved(0.06 + width / 2.0, 0.16), sum, SUM_SIZE, is_broken, digits);
        let is_start = |at: Point| (at.x - start.x).abs() + (at.y - start.y).abs() < INSET;
        for [from, to] in edges.iter_mut().filter(|[from, _]| is_start(*from)) {
            let is_level = from.y == to.y;
            *from = if is_level { from.moved(width + 0.02, 0.0) } else { from.moved(0.0, 0.23) };
        }
    }
    for ends in edges {
        scene.dashes(ends, dashes);
    }
}

/// The straight parts of the outline, each running rightwards or downwards.
fn edges(geometry: &Geometry, cage: &Cage) -> Vec<[Point; 2]> {
    let side = geometry.side();
    let holds = |row: usize, column: usize| {
        row < side && column < side && cage.cells.contains(&geometry.cell(row, column))
    };
    let level = edges_along(side, holds);
    let upright = edges_along(side, |column, row| holds(row, column));
    let turned = upright.into_iter().map(|ends| ends.map(|end| Point::new(end.y, end.x)));
    level.into_iter().chain(turned).collect()
}

/// The edges above and below the cells of each row. A row or column of -1 wraps off the board.
fn edges_along(side: usize, holds: impl Fn(usize, usize) -> bool) -> Vec<[Point; 2]> {
    let mut edges = Vec::new();
    for row in 0..side {
        for (beyond, down) in [(row.wrapping_sub(1), INSET), (row + 1, 1.0 - INSET)] {
            for [start, end] in runs(side, |column| holds(row, column) && !holds(beyond, column)) {
                // Where the cage goes on, the edge reaches into the next cell to turn outwards.
                let reach = |column| if holds(row, column) { INSET } else { -INSET };
                let across = [start as f32 - reach(start.wrapping_sub(1)), end as f32 + reach(end)];
                edges.push(across.map(|x| Point::new(x, row as f32 + down)));
            }
        }
    }
    edges
}
