//! Patterns that no digits can give one solution.

use crate::sudoku::model::{Cell, Geometry, HouseKind};
use crate::sudoku::setter::{Order, clue_range};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NoBlank,
    TooFewClues {
        clues: usize,
        fewest: usize,
    },
    /// Two rows without a clue, which could change places in any solution. They count from 1.
    FreeRows(usize, usize),
    FreeColumns(usize, usize),
}

impl Order {
    /// The genre must have passed its check.
    pub fn check_pattern(&self) -> Result<(), Flaw> {
        let Some(pattern) = &self.pattern else { return Ok(()) };
        let geometry = self.typical_geometry();
        let (clues, fewest) = (pattern.cells.len(), fewest_clues(&geometry));
        if clues == geometry.cell_count() {
            return Err(Flaw::NoBlank);
        }
        if clues < fewest {
            return Err(Flaw::TooFewClues { clues, fewest });
        }
        // Regions and cages that are yet to be made may tie any two lines.
        if self.genre.has_shapes() && pattern.shapes.is_none() {
            return Ok(());
        }
        if let Some((one, other)) = free_lines(&geometry, HouseKind::Row, &pattern.cells) {
            return Err(Flaw::FreeRows(one + 1, other + 1));
        }
        match free_lines(&geometry, HouseKind::Column, &pattern.cells) {
            Some((one, other)) => Err(Flaw::FreeColumns(one + 1, other + 1)),
            None => Ok(()),
        }
    }
}

fn fewest_clues(geometry: &Geometry) -> usize {
    let (rules, side) = (geometry.rules(), geometry.side());
    let is_plain = rules.variants.is_empty() && !rules.has_shapes();
    match side {
        _ if rules.cages.iter().any(|cage| cage.sum.is_some()) => 0,
        // Both are known from exhaustive searches.
        4 if is_plain => 4,
        6 if is_plain => 8,
        _ if is_plain => (*clue_range(rules.genre()).start()).into(),
        _ => side - 1,
    }
}

/// Two lines of a kind that have no clue, and that the rules cannot tell apart.
fn free_lines(geometry: &Geometry, kind: HouseKind, clues: &[Cell]) -> Option<(usize, usize)> {
    let line = |number| geometry.cells_in(geometry.house(kind, number));
    let is_empty = |&number: &usize| !line(number).iter().any(|cell| clues.contains(cell));
    let empty: Vec<usize> = (0..geometry.side()).filter(is_empty).collect();
    let later = |one| empty.iter().filter(move |&&other| other > one).map(move |&it| (one, it));
    let mut pairs = empty.iter().copied().flat_map(later);
    pairs.find(|&(one, other)| can_swap(geometry, line(one), line(other)))
}

/// Whether every house, cage and pair of peers is one again after two lines change places.
fn can_swap(geometry: &Geometry, one: &[Cell], other: &[Cell]) -> bool {
    let mut images: Vec<Cell> = geometry.cells().collect();
    one.iter().zip(other).for_each(|(a, b)| images.swap(a.index(), b.index()));
    let image = |cell: Cell| images[cell.index()];
    let becomes = |from: &[Cell], to: &[Cell]| {
        from.len() == to.len() && from.iter().all(|&cell| to.contains(&image(cell)))
    };
    let houses = || geometry.houses().map(|house| geometry.cells_in(house));
    let cages = || geometry.cages().iter();
    houses().all(|from| houses().any(|to| becomes(from, to)))
        && cages()
            .all(|from| cages().any(|to| from.sum == to.sum && becomes(&from.cells, &to.cells)))
        && geometry.cells().all(|cell| becomes(geometry.peers(cell), geometry.peers(image(cell))))
}
