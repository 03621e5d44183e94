//! The classic 9×9 board as plain bytes: the public type, and what the hot paths work on.
//! Everything else uses the [`model`](super::model).
//!
//! Cells are numbered 0 to 80, row by row. A unit is a row, a column or a box.

use std::{fmt, str::FromStr};

pub const CELLS: usize = 81;

/// A set of digits has the bits of a [`Digits`](super::model::Digits). This is the set of all nine.
pub const ALL: u16 = 0b1_1111_1111;

/// The six orders of the lines of a band, or of any three things.
pub const ORDERS_OF_THREE: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// The set of just this digit, or the empty set for a blank.
#[inline(always)]
pub fn set_of(digit: u8) -> u16 {
    1 << digit >> 1
}

pub const fn row_of(cell: usize) -> usize {
    cell / 9
}

pub const fn column_of(cell: usize) -> usize {
    cell % 9
}

const fn box_of(cell: usize) -> usize {
    cell / 27 * 3 + cell % 9 / 3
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

    /// Whether every unit holds each digit once.
    pub(crate) fn is_solved(&self) -> bool {
        UNITS.iter().all(|unit| {
            unit.iter().fold(0, |seen, &cell| seen | set_of(self.0[usize::from(cell)])) == ALL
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
        let symbols = self.0.map(|digit| if digit == 0 { b'.' } else { b'0' + digit });
        f.pad(str::from_utf8(&symbols).map_err(|_| fmt::Error)?)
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
