//! The vocabulary of Sudoku: cell, unit, peer, grid.
//!
//! Cells are numbered 0 to 80, row by row. A unit is a row, a column or a box. A cell's peers
//! are the 20 other cells that share a unit with it.

use std::{fmt, str::FromStr};

pub const CELLS: usize = 81;

pub const fn row_of(cell: usize) -> usize {
    cell / 9
}

pub const fn column_of(cell: usize) -> usize {
    cell % 9
}

pub const fn box_of(cell: usize) -> usize {
    cell / 27 * 3 + cell % 9 / 3
}

/// A cell's row, column and box, as indices into [`UNITS`].
pub const fn units_of(cell: usize) -> [usize; 3] {
    [row_of(cell), 9 + column_of(cell), 18 + box_of(cell)]
}

pub const fn are_peers(a: usize, b: usize) -> bool {
    a != b && (row_of(a) == row_of(b) || column_of(a) == column_of(b) || box_of(a) == box_of(b))
}

/// The cells of the nine rows, then of the nine columns, then of the nine boxes.
pub static UNITS: [[u8; 9]; 27] = {
    let mut units = [[0; 9]; 27];
    let mut cell = 0;
    while cell < CELLS {
        let (row, column) = (row_of(cell), column_of(cell));
        units[row][column] = cell as u8;
        units[9 + column][row] = cell as u8;
        units[18 + box_of(cell)][row % 3 * 3 + column % 3] = cell as u8;
        cell += 1;
    }
    units
};

/// Each cell's peers, in rising order.
pub static PEERS: [[u8; 20]; CELLS] = {
    let mut peers = [[0; 20]; CELLS];
    let mut cell = 0;
    while cell < CELLS {
        let (mut other, mut found) = (0, 0);
        while other < CELLS {
            if are_peers(cell, other) {
                peers[cell][found] = other as u8;
                found += 1;
            }
            other += 1;
        }
        cell += 1;
    }
    peers
};

/// A puzzle or a completed board: 81 cells, row by row, each a digit from 1 to 9 or 0 for a blank.
///
/// It parses from, and displays as, 81 characters with `.` (or `0`) for a blank.
///
/// ```
/// use gridsmith::sudoku::Grid;
///
/// let grid: Grid = format!("12{}", "0".repeat(79)).parse()?;
/// assert_eq!(grid.digits()[..3], [1, 2, 0]);
/// assert!(grid.to_string().starts_with("12."));
/// # Ok::<(), gridsmith::sudoku::ParseGridError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid(pub(crate) [u8; CELLS]);

/// Two cells of one unit that hold the same digit; the first is the smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash(pub u8, pub u8);

impl Grid {
    /// The grid of 81 blanks.
    pub const EMPTY: Self = Self([0; CELLS]);

    /// The grid with these digits, or `None` if one is above 9.
    pub fn from_digits(digits: [u8; CELLS]) -> Option<Self> {
        digits.iter().all(|&digit| digit <= 9).then_some(Self(digits))
    }

    /// The digits, row by row, 0 for a blank.
    pub fn digits(&self) -> &[u8; CELLS] {
        &self.0
    }

    /// The number of filled cells.
    pub(crate) fn clues(&self) -> usize {
        self.0.iter().filter(|&&digit| digit != 0).count()
    }

    /// Every pair of cells that contradict each other, in reading order.
    pub(crate) fn clashes(&self) -> impl Iterator<Item = Clash> {
        (0..CELLS as u8).filter(|&cell| self.0[usize::from(cell)] != 0).flat_map(move |cell| {
            let digit = self.0[usize::from(cell)];
            PEERS[usize::from(cell)]
                .iter()
                .filter(move |&&peer| peer > cell && self.0[usize::from(peer)] == digit)
                .map(move |&peer| Clash(cell, peer))
        })
    }

    /// Whether every unit holds each digit once.
    pub(crate) fn is_solved(&self) -> bool {
        UNITS.iter().all(|unit| {
            unit.iter().fold(0u16, |seen, &cell| seen | 1 << self.0[usize::from(cell)])
                == 0b11_1111_1110
        })
    }

    /// Whether this is a valid completed board that keeps every given of `puzzle`.
    /// The check shares nothing with any search.
    pub fn solves(&self, puzzle: &Self) -> bool {
        self.is_solved()
            && puzzle.0.iter().zip(&self.0).all(|(&given, &digit)| given == 0 || given == digit)
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// Why a text is not a [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// The text has this many characters instead of 81.
    #[error("a grid has 81 characters, not {0}")]
    Length(usize),
    /// The character at this place, counted from 1, is neither a digit nor a dot.
    #[error("character {0} is {1:?}, not a digit or a dot")]
    Character(usize, char),
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let length = text.chars().count();
        if length != CELLS {
            return Err(ParseGridError::Length(length));
        }
        let mut grid = Self::EMPTY;
        for (cell, character) in text.chars().enumerate() {
            grid.0[cell] = match character {
                '.' => 0,
                '0'..='9' => character as u8 - b'0',
                _ => return Err(ParseGridError::Character(cell + 1, character)),
            };
        }
        Ok(grid)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |&digit: &u8| if digit == 0 { '.' } else { char::from(b'0' + digit) };
        f.pad(&self.0.iter().map(symbol).collect::<String>())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clashes_name_both_cells() {
        let mut grid = Grid::EMPTY;
        for cell in [0, 10, 73, 80] {
            grid.0[cell] = 4;
        }
        let found: Vec<_> = grid.clashes().collect();
        assert_eq!(found, [Clash(0, 10), Clash(10, 73), Clash(73, 80)]);
    }

    #[test]
    fn a_latin_square_with_bad_boxes_is_not_solved() {
        let board = |step: fn(usize) -> usize| {
            Grid(std::array::from_fn(|cell| ((step(row_of(cell)) + cell) % 9 + 1) as u8))
        };
        assert!(board(|row| row * 3 + row / 3).solves(&Grid::EMPTY));
        assert!(!board(|row| row).is_solved());
    }

    #[test]
    fn parse_errors_name_the_place() {
        assert_eq!("123".parse::<Grid>(), Err(ParseGridError::Length(3)));
        let stray = format!("1z{}", ".".repeat(79));
        assert_eq!(stray.parse::<Grid>(), Err(ParseGridError::Character(2, 'z')));
    }
}
