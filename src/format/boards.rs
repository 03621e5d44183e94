//! Classic boards as text.

use crate::sudoku::Grid;
use crate::sudoku::grid::CELLS;
use crate::sudoku::model::{Digit, Puzzle};
use serde::{Deserialize, Serialize};

/// How a board is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum BoardFormat {
    /// Nine lines of nine digits, and an empty line between boards
    #[default]
    Grid,
    /// 81 characters a line
    Line,
}

impl BoardFormat {
    /// The bytes that `count` boards take.
    pub fn file_size(self, count: u64) -> u64 {
        match self {
            Self::Grid => count.saturating_mul(2 * CELLS as u64 + 1).saturating_sub(1),
            Self::Line => count.saturating_mul(CELLS as u64 + 1),
        }
    }

    /// Adds a board to a file's text. `is_first` says that nothing comes before it in the file.
    #[inline]
    pub fn append(self, board: &Grid, is_first: bool, out: &mut Vec<u8>) {
        self.separate(is_first, out);
        match self {
            Self::Grid => append_grid(board, out),
            Self::Line => append_line(board, b'\n', out),
        }
    }

    /// A board by itself, with its last line end.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn text(self, board: &Grid) -> String {
        let mut out = Vec::new();
        self.append(board, true, &mut out);
        out.into_iter().map(char::from).collect()
    }

    #[inline]
    pub(super) fn separate(self, is_first: bool, out: &mut Vec<u8>) {
        if self == Self::Grid && !is_first {
            out.push(b'\n');
        }
    }
}

/// A board of any size in the `grid` layout. Files of many classic ones use [`BoardFormat`].
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub fn puzzle_text(board: &Puzzle) -> String {
    let geometry = board.geometry();
    let number = |cell| board.get(cell).map_or(0, Digit::number).to_string();
    let numbers: Vec<String> = geometry.cells().map(number).collect();
    numbers.chunks(geometry.side()).map(|row| row.join(" ") + "\n").collect()
}

/// A cell and what follows it make one 16-bit word, so the compiler writes many at a time.
#[inline]
fn append_grid(board: &Grid, out: &mut Vec<u8>) {
    const BLANK_ROW: [u8; 18] = *b"0 0 0 0 0 0 0 0 0\n";
    let blanks = [BLANK_ROW; 9];
    let mut words = [[0; 2]; CELLS];
    let cells = blanks.as_flattened().as_chunks().0.iter().zip(&board.0);
    for (word, (&blank, &digit)) in words.iter_mut().zip(cells) {
        *word = (u16::from_le_bytes(blank) | u16::from(digit)).to_le_bytes();
    }
    out.extend_from_slice(words.as_flattened());
}

#[inline(always)]
pub(super) fn append_line(board: &Grid, ending: u8, out: &mut Vec<u8>) {
    let start = out.len();
    out.extend_from_slice(&[ending; CELLS + 1]);
    let symbol = |digit: u8| if digit == 0 { b'.' } else { b'0' + digit };
    // In runs of a vector's width, or the compiler leaves many cells to a slow loop.
    let (runs, last) = out[start..][..CELLS].as_chunks_mut::<16>();
    for (run, digits) in runs.iter_mut().zip(board.0.as_chunks().0) {
        *run = digits.map(symbol);
    }
    last[0] = symbol(board.0[CELLS - 1]);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_known_beforehand() {
        for format in [BoardFormat::Grid, BoardFormat::Line] {
            let mut out = Vec::new();
            for count in 0..3 {
                assert_eq!(out.len() as u64, format.file_size(count));
                format.append(&Grid::EMPTY, count == 0, &mut out);
            }
        }
        assert_eq!(BoardFormat::Grid.file_size(1_000_000), 162_999_999);
    }

    #[test]
    fn a_blank_is_a_zero_in_a_grid_and_a_dot_in_a_line() {
        let line = format!("1.......9{}5", ".".repeat(71));
        let puzzle = line.parse().unwrap();
        assert_eq!(BoardFormat::Line.text(&puzzle), line + "\n");
        let blanks = "0 0 0 0 0 0 0 0 0\n".repeat(7);
        let grid = format!("1 0 0 0 0 0 0 0 9\n{blanks}0 0 0 0 0 0 0 0 5\n");
        assert_eq!(BoardFormat::Grid.text(&puzzle), grid);
    }
}
