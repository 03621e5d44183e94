//! Where a person is on the board, and what they have just typed there.

use crate::sudoku::model::{Cell, Digit, Geometry};

#[derive(Default)]
pub struct Hand {
    /// The cursor's row and column, which outlast a change to a smaller board.
    place: (usize, usize),
    /// The digit that was last chosen.
    pub digit: Option<Digit>,
    /// The number that the last keys made, and when.
    number: Option<(usize, f64)>,
    /// The board should take the keys as soon as it is drawn.
    pub wants_keys: bool,
}

impl Hand {
    pub fn cursor(&self, geometry: &Geometry) -> Cell {
        let last = geometry.side() - 1;
        geometry.cell(self.place.0.min(last), self.place.1.min(last))
    }

    pub fn move_to(&mut self, geometry: &Geometry, cell: Cell) {
        self.place = (geometry.row_of(cell), geometry.column_of(cell));
        self.end_number();
    }

    /// On the first cell, ready to type.
    pub fn rewind(&mut self) {
        *self = Self { wants_keys: true, ..Self::default() };
    }

    /// The cell that far from the cursor, or as far as the edge.
    pub fn beside(&self, geometry: &Geometry, down: isize, right: isize) -> Cell {
        let cursor = self.cursor(geometry);
        let step = |from: usize, by| from.saturating_add_signed(by).min(geometry.side() - 1);
        geometry.cell(step(geometry.row_of(cursor), down), step(geometry.column_of(cursor), right))
    }

    /// The cursor's neighbour on the way to `goal`, unless it is there.
    pub fn towards(&self, geometry: &Geometry, goal: Cell) -> Option<Cell> {
        let cursor = self.cursor(geometry);
        let distance = |&cell: &Cell| {
            let down = geometry.row_of(cell).abs_diff(geometry.row_of(goal));
            down.pow(2) + geometry.column_of(cell).abs_diff(geometry.column_of(goal)).pow(2)
        };
        geometry.neighbours(cursor).min_by_key(distance).filter(|_| cursor != goal)
    }

    /// Moves in reading order, and stops at either end.
    pub fn move_on(&mut self, geometry: &Geometry, cells: isize) {
        let index = self.cursor(geometry).index().saturating_add_signed(cells);
        self.move_to(geometry, Cell::new(index.min(geometry.cell_count() - 1)));
    }

    /// The number that a figure makes with those before it, if it came within `patience` seconds
    /// of them and stays within `most`. Otherwise it begins a new one.
    pub fn join(&mut self, figure: u8, time: f64, patience: f64, most: usize) -> usize {
        let earlier = self.number.filter(|&(_, then)| time - then < patience);
        let joined = earlier.map(|(tens, _)| tens * 10 + usize::from(figure));
        let number = joined.filter(|&it| it <= most).unwrap_or(figure.into());
        self.number = Some((number, time));
        number
    }

    pub fn end_number(&mut self) {
        self.number = None;
    }
}
