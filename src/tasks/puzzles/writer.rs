//! Made puzzles in each output format.

use super::check_pdf;
use crate::format::boards::BoardFormat;
use crate::format::output::{Destination, Output};
use crate::format::pdf::{self, Entry, PageSetup};
use crate::job::{Cancelled, Control};
use crate::sudoku::logic::{self, Level, Rating};
use crate::sudoku::setter::Made;
use crate::tasks::TaskError;
use serde::{Deserialize, Serialize};

const CSV_HEADER: &str = "puzzle,solution,clues,rating,level\n";

/// How made puzzles are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum PuzzleFormat {
    /// Nine lines of nine digits, 0 for a blank
    #[default]
    Grid,
    /// 81 characters a line, a dot for a blank
    Line,
    /// A table with solutions, ratings and levels
    Csv,
    /// Pages to print, with the answers at the back
    Pdf,
}

/// A puzzle with what its format needs worked out, which is done on all cores.
pub struct Prepared {
    pub made: Made,
    form: Form,
}

enum Form {
    Bare(BoardFormat),
    Row(Rating),
    Printed(Level),
}

impl Prepared {
    pub fn new(made: Made, format: PuzzleFormat, control: &Control) -> Result<Self, Cancelled> {
        control.check()?;
        let form = match format {
            PuzzleFormat::Grid => Form::Bare(BoardFormat::Grid),
            PuzzleFormat::Line => Form::Bare(BoardFormat::Line),
            PuzzleFormat::Csv => {
                Form::Row(logic::rate(&made.puzzle.into(), &made.solution.into(), control)?.0)
            }
            PuzzleFormat::Pdf => Form::Printed(logic::level(&made.puzzle.into(), control)?),
        };
        Ok(Self { made, form })
    }
}

/// Text goes out as it comes. A PDF waits for its last puzzle, since the answers follow that.
pub struct Writer {
    output: Output,
    setup: PageSetup,
    to_print: Vec<Entry>,
    puzzles: u64,
    bytes: u64,
}

impl Writer {
    pub fn create(
        count: u64,
        format: PuzzleFormat,
        setup: PageSetup,
        destination: &Destination,
    ) -> Result<Self, TaskError> {
        if format == PuzzleFormat::Pdf {
            check_pdf(count, crate::sudoku::model::Genre::CLASSIC, setup)?;
        }
        let output = Output::create(destination, None, &[])?;
        Ok(Self { output, setup, to_print: Vec::new(), puzzles: 0, bytes: 0 })
    }

    pub fn write(&mut self, puzzles: &[Prepared]) -> Result<(), TaskError> {
        let mut text = Vec::new();
        for &Prepared { made: Made { puzzle, solution }, ref form } in puzzles {
            let is_first = self.puzzles == 0;
            self.puzzles += 1;
            match *form {
                Form::Bare(format) => format.append(&puzzle, is_first, &mut text),
                Form::Row(rating) => {
                    let header = if is_first { CSV_HEADER } else { "" };
                    let (clues, level) = (puzzle.clues(), rating.level());
                    let row = format!("{header}{puzzle},{solution},{clues},{rating},{level}\n");
                    text.extend_from_slice(row.as_bytes());
                }
                Form::Printed(level) => {
                    self.to_print.push(Entry {
                        number: self.puzzles,
                        puzzle: Some(puzzle.into()),
                        solution: Some(solution.into()),
                        level: Some(level),
                    });
                }
            }
        }
        self.put(&text)
    }

    /// Returns the number of bytes written in all.
    pub fn finish(mut self, control: &Control) -> Result<u64, TaskError> {
        if !self.to_print.is_empty() {
            self.put(&pdf::document(&self.to_print, self.setup, control)?)?;
        }
        self.output.finish()?;
        Ok(self.bytes)
    }

    fn put(&mut self, bytes: &[u8]) -> Result<(), TaskError> {
        self.bytes += bytes.len() as u64;
        Ok(self.output.write(bytes)?)
    }
}
