//! Sudoku boards and results as text.

use super::read::{Batch, Damage, Layout};
use crate::sudoku::Grid;
use crate::sudoku::grid::{CELLS, Clash, column_of, row_of};
use crate::sudoku::solve::Status;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::path::Path;

/// How a board is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum BoardFormat {
    /// Nine lines of nine digits, and an empty line between boards
    #[default]
    Grid,
    /// 81 characters a line
    Line,
}

/// How the results of solving are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum ResultFormat {
    /// Nine lines of nine digits, and an empty line between solutions
    #[default]
    Grid,
    /// 81 characters a line
    Line,
    /// The columns index, line, puzzle, solution and status
    Csv,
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
    pub fn text(self, board: &Grid) -> String {
        let mut out = Vec::new();
        self.append(board, true, &mut out);
        out.into_iter().map(char::from).collect()
    }

    #[inline]
    fn separate(self, is_first: bool, out: &mut Vec<u8>) {
        if self == Self::Grid && !is_first {
            out.push(b'\n');
        }
    }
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
fn append_line(board: &Grid, ending: u8, out: &mut Vec<u8>) {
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

/// A run of puzzles from a file, and what became of each.
#[derive(Default)]
pub struct ResultBatch {
    /// The place of the first in the file, from 0.
    pub first: u64,
    pub puzzles: Batch,
    pub solutions: Vec<Grid>,
    pub statuses: Vec<Status>,
}

impl ResultBatch {
    pub fn damage(&self, place: usize) -> Option<Damage> {
        let damaged = &self.puzzles.damaged;
        damaged.binary_search_by_key(&place, |&(place, _)| place).ok().map(|found| damaged[found].1)
    }

    /// Why the puzzle at `place` in this batch has no solution, if it has none.
    pub fn fault(&self, place: usize) -> Option<Fault> {
        let cause = match self.statuses[place] {
            Status::Unique | Status::Multiple | Status::Solved => return None,
            Status::None => FaultCause::NoSolution,
            Status::Timeout => FaultCause::Timeout,
            Status::Unreadable => FaultCause::Unreadable(self.damage(place)?),
            Status::Clash => {
                let puzzle = &self.puzzles.grids[place];
                let cells = puzzle.clashes().next()?;
                FaultCause::Clash { cells, digit: puzzle.0[usize::from(cells.0)] }
            }
        };
        Some(Fault { index: self.first + place as u64, line: self.puzzles.lines[place], cause })
    }
}

/// A puzzle that got no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub index: u64,
    pub line: u64,
    pub cause: FaultCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultCause {
    NoSolution,
    Clash { cells: Clash, digit: u8 },
    Unreadable(Damage),
    Timeout,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "puzzle {} (line {}): ", self.index + 1, self.line)?;
        match self.cause {
            FaultCause::NoSolution => write!(f, "no solution"),
            FaultCause::Timeout => write!(f, "timeout: the method gave up"),
            FaultCause::Unreadable(damage) => write!(f, "unreadable: {damage}"),
            FaultCause::Clash { cells: Clash(a, b), digit } => {
                let [a, b] = [a, b].map(usize::from).map(|cell| {
                    format!("row {}, column {}", row_of(cell) + 1, column_of(cell) + 1)
                });
                write!(f, "clash: {digit} is at {a} and at {b}")
            }
        }
    }
}

impl ResultFormat {
    /// The format to use when none is asked for.
    pub fn default_for(layout: Layout, output: Option<&Path>) -> Self {
        match output.and_then(Path::extension) {
            Some(extension) if extension.eq_ignore_ascii_case("csv") => Self::Csv,
            _ if layout.is_one_line() => Self::Line,
            _ => Self::Grid,
        }
    }

    /// Adds a batch of results to a file's text.
    pub fn append(self, results: &ResultBatch, out: &mut Vec<u8>) {
        match self {
            Self::Grid => append_solutions(BoardFormat::Grid, results, out),
            Self::Line => append_solutions(BoardFormat::Line, results, out),
            Self::Csv => append_csv(results, out),
        }
    }
}

fn append_solutions(format: BoardFormat, results: &ResultBatch, out: &mut Vec<u8>) {
    for (place, (solution, status)) in results.solutions.iter().zip(&results.statuses).enumerate() {
        let is_first = results.first == 0 && place == 0;
        if status.has_solution() {
            format.append(solution, is_first, out);
        } else if let Some(fault) = results.fault(place) {
            format.separate(is_first, out);
            out.extend_from_slice(format!("# {fault}\n").as_bytes());
        }
    }
}

fn append_csv(results: &ResultBatch, out: &mut Vec<u8>) {
    if results.first == 0 {
        out.extend_from_slice(b"index,line,puzzle,solution,status\n");
    }
    for (place, &status) in results.statuses.iter().enumerate() {
        for number in [results.first + place as u64 + 1, results.puzzles.lines[place]] {
            append_number(number, out);
            out.push(b',');
        }
        let puzzle = (status != Status::Unreadable).then(|| &results.puzzles.grids[place]);
        let solution = status.has_solution().then(|| &results.solutions[place]);
        for field in [puzzle, solution] {
            match field {
                Some(grid) => append_line(grid, b',', out),
                None => out.push(b','),
            }
        }
        out.extend_from_slice(status.name().as_bytes());
        out.push(b'\n');
    }
}

/// `write!` would take as long as solving an easy puzzle.
fn append_number(number: u64, out: &mut Vec<u8>) {
    if number >= 10 {
        append_number(number / 10, out);
    }
    out.push(b'0' + (number % 10) as u8);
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

    #[test]
    fn the_default_follows_the_output_name_and_then_the_input() {
        let default = |layout, name| ResultFormat::default_for(layout, Some(Path::new(name)));
        assert_eq!(default(Layout::Line, "out.CSV"), ResultFormat::Csv);
        assert_eq!(default(Layout::Line, "csv"), ResultFormat::Line);
        assert_eq!(default(Layout::Grid, "out.txt"), ResultFormat::Grid);
    }
}
