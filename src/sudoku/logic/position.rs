//! A grid with its pencil marks.

use super::sets::{Cells, Digits, EVERY_DIGIT, cells_in, digit_bit, digits_in, peers, unit_cells};
use super::{Candidate, Group, Step};
use crate::sudoku::Grid;
use crate::sudoku::grid::{CELLS, UNITS, units_of};

/// The digits placed so far and the candidates left, kept both by cell and by digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    grid: Grid,
    blanks: Cells,
    candidates: [Digits; CELLS],
    places: [Cells; 9],
}

impl Position {
    /// Each blank gets every digit that none of its peers holds.
    pub fn new(grid: &Grid) -> Self {
        let mut used = [0; 27];
        let (mut blanks, mut barred) = (0, [0; 9]);
        for (cell, &digit) in grid.0.iter().enumerate() {
            if digit == 0 {
                blanks |= 1 << cell;
            } else {
                units_of(cell).into_iter().for_each(|unit| used[unit] |= digit_bit(digit));
                barred[usize::from(digit - 1)] |= peers(cell as u8);
            }
        }
        let mut candidates = [0; CELLS];
        for cell in cells_in(blanks).map(usize::from) {
            candidates[cell] = units_of(cell).iter().fold(EVERY_DIGIT, |left, &u| left & !used[u]);
        }
        Self { grid: *grid, blanks, candidates, places: barred.map(|barred| blanks & !barred) }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Bit `digit - 1` is set for each digit that `cell` can still hold. A filled cell has none.
    pub fn candidates(&self, cell: usize) -> u16 {
        self.candidates[cell]
    }

    pub fn apply(&mut self, step: &Step) {
        step.removed.iter().for_each(|&candidate| self.remove(candidate));
        if let Some(candidate) = step.placed {
            self.place(candidate);
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.blanks == 0
    }

    pub(super) fn blanks(&self) -> Cells {
        self.blanks
    }

    pub(super) fn digits(&self, cell: u8) -> Digits {
        self.candidates[usize::from(cell)]
    }

    /// The cells that can still hold `digit`.
    pub(super) fn places(&self, digit: u8) -> Cells {
        self.places[usize::from(digit - 1)]
    }

    pub(super) fn places_in(&self, unit: u8, digit: u8) -> Cells {
        self.places(digit) & unit_cells(unit)
    }

    /// The candidates of each of a unit's nine cells.
    pub(super) fn unit_digits(&self, unit: u8) -> [Digits; 9] {
        UNITS[usize::from(unit)].map(|cell| self.digits(cell))
    }

    /// The digits that any of `cells` can hold.
    pub(super) fn digits_among(&self, cells: Cells) -> Digits {
        cells_in(cells).fold(0, |digits, cell| digits | self.digits(cell))
    }

    /// The cells with exactly two candidates.
    pub(super) fn pairs(&self) -> Cells {
        let (mut once, mut twice, mut more) = (0, 0, 0);
        for places in self.places {
            more |= twice & places;
            twice |= once & places;
            once |= places;
        }
        twice & !more
    }

    /// The candidates that are in one of `cells` and are one of `digits`.
    pub(super) fn among(&self, cells: Cells, digits: Digits) -> impl Iterator<Item = Candidate> {
        cells_in(cells & self.blanks).flat_map(move |cell| {
            digits_in(self.digits(cell) & digits).map(move |digit| Candidate { cell, digit })
        })
    }

    /// The candidates of a group, exactly one of which is true.
    pub(super) fn members(&self, group: Group) -> impl Iterator<Item = Candidate> {
        match group {
            Group::Cell(cell) => self.among(1 << cell, EVERY_DIGIT),
            Group::Unit { unit, digit } => {
                self.among(self.places_in(unit, digit), digit_bit(digit))
            }
        }
    }

    pub(super) fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[usize::from(cell)] &= !digit_bit(digit);
        self.places[usize::from(digit - 1)] &= !(1 << cell);
    }

    pub(super) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for peer in cells_in(self.places(digit) & peers(cell)) {
            self.candidates[usize::from(peer)] &= !digit_bit(digit);
        }
        self.places[usize::from(digit - 1)] &= !peers(cell);
        self.blanks &= !(1 << cell);
        self.places.iter_mut().for_each(|places| *places &= self.blanks);
        self.candidates[usize::from(cell)] = 0;
        self.grid.0[usize::from(cell)] = digit;
    }
}
