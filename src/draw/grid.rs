//! The empty board: its lines, and the houses that its rules add.

use super::room::centre_of;
use super::{Colour, Paint, Pen, Point, Scene, Weight};
use crate::sudoku::model::{Cell, Geometry, Rules, Variant, diagonals};

/// The rules that no line or shade can show, so that they have to be named beside the board.
pub fn unseen_rules(rules: &Rules) -> impl Iterator<Item = Variant> + use<> {
    let is_unseen = |variant: &Variant| {
        matches!(variant, Variant::Disjoint | Variant::AntiKnight | Variant::AntiKing)
    };
    rules.variants.iter().filter(is_unseen)
}

/// The houses beyond rows, columns and regions, by how they are shown.
pub struct ExtraHouses {
    diagonals: Vec<Vec<Cell>>,
    shaded: Vec<Vec<Cell>>,
    /// Houses of a puzzle's own may touch, overlap or be scattered, which one shade cannot show.
    pub are_lettered: bool,
}

impl ExtraHouses {
    pub fn of(rules: &Rules) -> Self {
        let both = diagonals(rules.side());
        let (diagonals, shaded): (Vec<_>, Vec<_>) = (rules.extras().into_iter())
            .filter(|(variant, _)| *variant != Some(Variant::Disjoint))
            .partition(|(_, house)| both.contains(house));
        let are_lettered = shaded.len() > 1 && shaded.iter().any(|(variant, _)| variant.is_none());
        let cells = |houses: Vec<_>| houses.into_iter().map(|(_, cells)| cells).collect();
        Self { diagonals: cells(diagonals), shaded: cells(shaded), are_lettered }
    }

    pub fn draw_shade(&self, scene: &mut Scene, geometry: &Geometry) {
        for &cell in self.shaded.iter().flatten() {
            scene.fill(centre_of(geometry, cell).square(1.0), Paint::Wash(Colour::Muted));
        }
    }

    pub fn draw_diagonals(&self, scene: &mut Scene) {
        let side = scene.side as f32;
        for house in &self.diagonals {
            let [from, to] = if house[0].index() == 0 { [0.0, side] } else { [side, 0.0] };
            let ends = [Point::new(from, 0.0), Point::new(to, side)];
            scene.line(ends, Weight::Thick, Colour::Guide);
        }
    }

    /// Each shaded cell gets the letters of its houses, leftwards from its top right corner.
    pub fn draw_letters(&self, scene: &mut Scene, geometry: &Geometry) {
        const SIZE: f32 = 0.19;
        for cell in geometry.cells().filter(|_| self.are_lettered) {
            let mut right = centre_of(geometry, cell).moved(0.38, -0.34);
            for place in (0..self.shaded.len()).rev().filter(|&at| self.shaded[at].contains(&cell))
            {
                // After z come aa, bb and so on.
                let name = char::from(b'a' + (place % 26) as u8).to_string().repeat(place / 26 + 1);
                let width = name.len() as f32 * SIZE * 0.7;
                scene.text(right.moved(-width / 2.0, 0.0), name, SIZE, false, Colour::Muted);
                right.x -= width;
            }
        }
    }
}

/// Thin lines between all cells, then thick ones wherever two regions meet.
pub fn draw_lines(scene: &mut Scene, geometry: &Geometry) {
    let (side, rules) = (geometry.side(), geometry.rules());
    let region = |row, column| geometry.region_of(geometry.cell(row, column));
    let level = |line: usize, ends: [usize; 2]| ends.map(|x| Point::new(x as f32, line as f32));
    let upright = |line: usize, ends: [usize; 2]| ends.map(|y| Point::new(line as f32, y as f32));
    for line in 1..side {
        scene.line(level(line, [0, side]), Weight::Thin, Colour::Faint);
        scene.line(upright(line, [0, side]), Weight::Thin, Colour::Faint);
    }
    let is_jigsaw = rules.regions.is_some();
    let pen = if is_jigsaw { Pen::Capped } else { Pen::Plain };
    // Boxes that are only rows or columns add no rule.
    if is_jigsaw || rules.boxes.height.min(rules.boxes.width) > 1 {
        for line in 1..side {
            for ends in runs(side, |column| region(line - 1, column) != region(line, column)) {
                scene.stroke(level(line, ends), pen, Weight::Thick, Colour::Frame);
            }
            for ends in runs(side, |row| region(row, line - 1) != region(row, line)) {
                scene.stroke(upright(line, ends), pen, Weight::Thick, Colour::Frame);
            }
        }
    }
    let middle = side as f32 / 2.0;
    scene.outline(Point::new(middle, middle).square(side as f32), Weight::Thick, Colour::Frame);
}

/// Where each unbroken stretch of border starts and ends, along a line of `length` cells.
pub fn runs(length: usize, is_border: impl Fn(usize) -> bool) -> Vec<[usize; 2]> {
    let mut runs: Vec<[usize; 2]> = Vec::new();
    for place in (0..length).filter(|&place| is_border(place)) {
        match runs.last_mut() {
            Some([_, end]) if *end == place => *end += 1,
            _ => runs.push([place, place + 1]),
        }
    }
    runs
}
