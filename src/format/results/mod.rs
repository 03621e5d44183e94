//! The results of solving a file, and their text.

mod outcome;
mod record;

pub use outcome::{Counts, Outcome};
pub use record::{Record, ResultBatch};

use super::boards::{BoardFormat, append_line};
use super::read::Layout;
use crate::sudoku::Grid;
use crate::text::Language;
use serde::{Deserialize, Serialize};
use std::path::Path;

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
    for (place, (_, solution)) in results.pairs().enumerate() {
        let is_first = results.first == 0 && place == 0;
        if let Some(solution) = solution.and_then(grid_of) {
            format.append(&solution, is_first, out);
        } else {
            let record = results.record(place);
            let note = record.heading(&record.fault(Language::english()));
            format.separate(is_first, out);
            out.extend_from_slice(format!("# {note}\n").as_bytes());
        }
    }
}

fn grid_of(numbers: &[u8]) -> Option<Grid> {
    numbers.try_into().ok().map(Grid)
}

fn append_csv(results: &ResultBatch, out: &mut Vec<u8>) {
    if results.first == 0 {
        out.extend_from_slice(b"index,line,puzzle,solution,status\n");
    }
    // `write!` would take as long as solving an easy puzzle.
    let mut numbers = itoa::Buffer::new();
    for (place, (puzzle, solution)) in results.pairs().enumerate() {
        let outcome = results.outcomes[place];
        for number in [results.first + place as u64 + 1, results.puzzles.lines[place]] {
            out.extend_from_slice(numbers.format(number).as_bytes());
            out.push(b',');
        }
        let puzzle = (outcome != Outcome::Unreadable).then_some(puzzle.numbers);
        for field in [puzzle, solution] {
            match field.and_then(grid_of) {
                Some(grid) => append_line(&grid, b',', out),
                None => out.push(b','),
            }
        }
        out.extend_from_slice(outcome.status().as_bytes());
        out.push(b'\n');
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_follows_the_output_name_and_then_the_input() {
        let default = |layout, name| ResultFormat::default_for(layout, Some(Path::new(name)));
        assert_eq!(default(Layout::Line, "out.CSV"), ResultFormat::Csv);
        assert_eq!(default(Layout::Line, "csv"), ResultFormat::Line);
        assert_eq!(default(Layout::Grid, "out.txt"), ResultFormat::Grid);
    }
}
