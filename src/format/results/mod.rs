//! The results of solving a file, and their text.

mod outcome;
mod record;
mod write;

pub use outcome::{Counts, Outcome};
pub use record::{Context, Record, ResultBatch, heading};
pub use write::{COUNTS_HEADING, Unreadable, append_count};

use super::boards::BoardFormat;
use super::fpuzzles::JsonFormat;
use super::read::Layout;
use serde::{Deserialize, Serialize};
use std::path::Path;

/// How the results of solving are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum ResultFormat {
    /// A line for each row, and an empty line between solutions
    #[default]
    Grid,
    /// A line for each solution, a character for each cell
    Line,
    /// The columns index, line, puzzle, solution and status
    Csv,
    /// An f-puzzles object a line, with the rules, the solution and the status
    Jsonl,
    /// The same objects in one array
    Json,
}

impl ResultFormat {
    /// The format to use when none is asked for. `has_shapes` tells of regions or cages.
    pub fn default_for(layout: Layout, has_shapes: bool, output: Option<&Path>) -> Self {
        output.and_then(Self::named_by).unwrap_or(match layout {
            _ if has_shapes => Self::Jsonl,
            _ if layout.is_one_line() => Self::Line,
            _ => Self::Grid,
        })
    }

    /// The format that a file's extension names, if any.
    pub fn named_by(output: &Path) -> Option<Self> {
        let extension = output.extension()?;
        let is_named = |format: &Self| extension.eq_ignore_ascii_case(format.extension());
        [Self::Csv, Self::Jsonl, Self::Json].into_iter().find(is_named)
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Grid | Self::Line => "txt",
            Self::Csv => "csv",
            Self::Jsonl => "jsonl",
            Self::Json => "json",
        }
    }

    /// Whether it holds each puzzle as well as its solution.
    pub fn has_puzzles(self) -> bool {
        !matches!(self, Self::Grid | Self::Line)
    }

    /// Adds a batch of results to a file's text.
    pub fn append(self, results: &ResultBatch, out: &mut Vec<u8>) {
        match self {
            Self::Grid => write::solutions(BoardFormat::Grid, results, out),
            Self::Line => write::solutions(BoardFormat::Line, results, out),
            Self::Csv => write::csv(results, out),
            Self::Jsonl => write::json(JsonFormat::Lines, results, out),
            Self::Json => write::json(JsonFormat::Array, results, out),
        }
    }

    /// What follows the last batch.
    pub fn ending(self, is_empty: bool) -> &'static [u8] {
        if self == Self::Json { JsonFormat::Array.ending(is_empty) } else { b"" }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_follows_the_output_name_and_then_the_input() {
        let default = |layout, has_shapes, name| {
            ResultFormat::default_for(layout, has_shapes, Some(Path::new(name)))
        };
        assert_eq!(default(Layout::Line, true, "out.CSV"), ResultFormat::Csv);
        assert_eq!(default(Layout::Line, false, "out.json"), ResultFormat::Json);
        assert_eq!(default(Layout::Line, false, "csv"), ResultFormat::Line);
        assert_eq!(default(Layout::Grid, false, "out.txt"), ResultFormat::Grid);
        assert_eq!(default(Layout::Line, true, "out.txt"), ResultFormat::Jsonl);
    }
}
