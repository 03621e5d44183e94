//! Boards as text. Those of side 9 have writers of their own, which the compiler vectorises.

use super::fpuzzles::Object;
use super::read::Symbols;
use super::remark::Remark;
use crate::sudoku::Grid;
use crate::sudoku::grid::CELLS;
use crate::sudoku::model::{Puzzle, PuzzleRef, Rules};
use serde::{Deserialize, Serialize};
use std::fmt;

/// How a board is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum BoardFormat {
    /// A line for each row, and an empty line between boards
    #[default]
    Grid,
    /// A line for each board, a character for each cell
    Line,
}

impl BoardFormat {
    /// The bytes that `count` classic boards take.
    pub fn file_size(self, count: u64) -> u64 {
        match self {
            Self::Grid => count.saturating_mul(2 * CELLS as u64 + 1).saturating_sub(1),
            Self::Line => count.saturating_mul(CELLS as u64 + 1),
        }
    }

    /// Adds a board to a file's text. `is_first` says that nothing comes before it in the file.
    #[inline]
    pub fn append(self, board: &Grid, is_first: bool, out: &mut Vec<u8>) {
        self.append_numbers(&board.0, Symbols::Decimal, is_first, out);
    }

    /// Likewise, for a board of any side. What we make ourselves has [`Symbols::Decimal`].
    #[inline]
    pub fn append_numbers(self, board: &[u8], symbols: Symbols, is_first: bool, out: &mut Vec<u8>) {
        self.separate(is_first, out);
        match (self, board.try_into()) {
            (Self::Grid, Ok(board)) => append_classic_rows(board, out),
            (Self::Grid, Err(_)) => append_rows(board, symbols, out),
            (Self::Line, _) => append_cells(board, symbols, b'\n', out),
        }
    }

    /// Likewise, for many boards of side 9 that have no blank.
    pub(super) fn append_all(self, boards: &[[u8; CELLS]], is_first: bool, out: &mut Vec<u8>) {
        match self {
            Self::Line => {
                for board in boards {
                    let mut line = [b'\n'; CELLS + 1];
                    line.iter_mut().zip(board).for_each(|(symbol, digit)| *symbol = b'0' + digit);
                    out.extend_from_slice(&line);
                }
            }
            Self::Grid => {
                for (index, board) in boards.iter().enumerate() {
                    self.separate(is_first && index == 0, out);
                    append_classic_rows(board, out);
                }
            }
        }
    }

    #[inline]
    pub fn separate(self, is_first: bool, out: &mut Vec<u8>) {
        if self == Self::Grid && !is_first {
            out.push(b'\n');
        }
    }
}

/// A digit or a blank as a file wrote it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol {
    number: u8,
    symbols: Symbols,
}

impl Symbols {
    pub fn symbol(self, number: u8) -> Symbol {
        Symbol { number, symbols: self }
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.symbols {
            Symbols::Decimal => self.number.fmt(f),
            symbols => char::from(symbols.characters()[usize::from(self.number)]).fmt(f),
        }
    }
}

/// A puzzle by itself, as text that reads back with all its rules: a `grid`, under a comment if
/// it needs one, or an f-puzzles object if it has regions or cages.
pub fn puzzle_text(puzzle: &Puzzle) -> String {
    let rules = puzzle.geometry().rules();
    if rules.has_shapes() {
        Object::of(puzzle.into()).text() + "\n"
    } else if rules.side() > 9 && !puzzle.numbers().contains(&(rules.side() as u8)) {
        // Without its highest digit, a large grid might be taken for damaged classic ones.
        let (remark, side) = (Remark::of(rules.genre()), rules.side());
        format!("# rules: {remark}, size {side}\n{}", digits_text(puzzle))
    } else {
        Remark::of(rules.genre()).comment() + &digits_text(puzzle)
    }
}

/// As [`puzzle_text`], but as a `line`, or a link if it has regions or cages.
pub fn line_text(puzzle: &Puzzle) -> String {
    let rules = puzzle.geometry().rules();
    if rules.has_shapes() {
        return Object::of(puzzle.into()).link() + "\n";
    }
    let mut out = Remark::of(rules.genre()).comment().into_bytes();
    append_cells(puzzle.numbers(), Symbols::Decimal, b'\n', &mut out);
    out.into_iter().map(char::from).collect()
}

/// The digits alone, as a `grid`.
pub fn digits_text(board: &Puzzle) -> String {
    let mut out = Vec::new();
    BoardFormat::Grid.append_numbers(board.numbers(), Symbols::Decimal, true, &mut out);
    out.into_iter().map(char::from).collect()
}

/// Adds a puzzle as one word and `ending`. It is a link where its givens would not show its rules.
#[inline(always)]
pub fn append_one_line(puzzle: PuzzleRef, symbols: Symbols, ending: u8, out: &mut Vec<u8>) {
    let rules = puzzle.rules;
    if rules != Rules::classic() && (rules.has_shapes() || !Remark::of(rules.genre()).is_empty()) {
        out.extend(Object::of(puzzle).link().bytes().chain([ending]));
    } else {
        append_cells(puzzle.numbers, symbols, ending, out);
    }
}

/// Adds a character for each cell, and `ending`.
#[inline(always)]
pub fn append_cells(board: &[u8], symbols: Symbols, ending: u8, out: &mut Vec<u8>) {
    if let Ok(board) = board.try_into() {
        return append_classic_cells(board, ending, out);
    }
    let characters = symbols.characters();
    out.extend(board.iter().map(|&number| characters[usize::from(number)]));
    out.push(ending);
}

fn append_rows(board: &[u8], symbols: Symbols, out: &mut Vec<u8>) {
    let (side, mut decimal) = (board.len().isqrt(), itoa::Buffer::new());
    for row in board.chunks(side) {
        for (column, &number) in (1..).zip(row) {
            if symbols == Symbols::Decimal || side <= 9 {
                out.extend_from_slice(decimal.format(number).as_bytes());
            } else {
                out.push(symbols.characters()[usize::from(number)]);
            }
            out.push(if column < side { b' ' } else { b'\n' });
        }
    }
}

/// A cell and what follows it make one 16-bit word, so the compiler writes many at a time.
#[inline(always)]
fn append_classic_rows(board: &[u8; CELLS], out: &mut Vec<u8>) {
    const BLANK_ROW: [u8; 18] = *b"0 0 0 0 0 0 0 0 0\n";
    let blanks = [BLANK_ROW; 9];
    let mut words = [[0; 2]; CELLS];
    let cells = blanks.as_flattened().as_chunks().0.iter().zip(board);
    for (word, (&blank, &digit)) in words.iter_mut().zip(cells) {
        *word = (u16::from_le_bytes(blank) | u16::from(digit)).to_le_bytes();
    }
    out.extend_from_slice(words.as_flattened());
}

#[inline(always)]
fn append_classic_cells(board: &[u8; CELLS], ending: u8, out: &mut Vec<u8>) {
    let start = out.len();
    out.extend_from_slice(&[ending; CELLS + 1]);
    let symbol = |digit: u8| if digit == 0 { b'.' } else { b'0' + digit };
    // In runs of a vector's width, or the compiler leaves many cells to a slow loop.
    let (runs, last) = out[start..][..CELLS].as_chunks_mut::<16>();
    for (run, digits) in runs.iter_mut().zip(board.as_chunks().0) {
        *run = digits.map(symbol);
    }
    last[0] = symbol(board[CELLS - 1]);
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
    fn a_large_board_is_written_in_the_symbols_asked_for() {
        let board = [&[1, 10, 0, 16][..], &[2; 252]].concat();
        for (symbols, line, row) in [
            (Symbols::Decimal, "1A.G2", "1 10 0 16 2 "),
            (Symbols::DigitsThenLetters, "1A.G2", "1 A . G 2 "),
            (Symbols::Letters, "AJ.PB", "A J . P B "),
            (Symbols::Hexadecimal, "09.F1", "0 9 . F 1 "),
        ] {
            for (format, start, lines) in
                [(BoardFormat::Line, line, 1), (BoardFormat::Grid, row, 16)]
            {
                let mut out = Vec::new();
                format.append_numbers(&board, symbols, true, &mut out);
                let text = String::from_utf8(out).unwrap();
                assert!(text.starts_with(start) && text.lines().count() == lines, "{text}");
            }
        }
    }

    #[test]
    fn a_blank_is_a_zero_in_a_grid_and_a_dot_in_a_line() {
        let line = format!("1.......9{}5", ".".repeat(71));
        let puzzle = Puzzle::from(line.parse::<Grid>().unwrap());
        assert_eq!(line_text(&puzzle), line + "\n");
        let blanks = "0 0 0 0 0 0 0 0 0\n".repeat(7);
        let grid = format!("1 0 0 0 0 0 0 0 9\n{blanks}0 0 0 0 0 0 0 0 5\n");
        assert_eq!(puzzle_text(&puzzle), grid);
    }
}
