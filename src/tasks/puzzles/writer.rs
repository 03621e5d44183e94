//! Made puzzles in each output format.

use super::{PuzzleFormat, check_pdf};
use crate::format::boards::append_cells;
use crate::format::fpuzzles::Object;
use crate::format::output::{Destination, Output};
use crate::format::pdf::{self, Entry, PageSetup};
use crate::format::read::Symbols;
use crate::format::remark::Remark;
use crate::job::{Cancelled, Control};
use crate::sudoku::logic::{self, Level, Rating};
use crate::sudoku::model::Genre;
use crate::sudoku::setter::Made;
use crate::tasks::TaskError;
use std::path::Path;

/// A puzzle with what its format needs worked out, which is done on all cores.
pub struct Prepared {
    pub made: Made,
    form: Form,
}

enum Form {
    Bare,
    Row(Rating),
    /// An expert puzzle has no rating, which would take ten times as long as making it.
    Object(Option<Rating>),
    Printed(Level),
}

impl Prepared {
    /// `level` is the puzzle's, if that is known.
    pub fn new(
        made: Made,
        level: Option<Level>,
        format: PuzzleFormat,
        control: &Control,
    ) -> Result<Self, Cancelled> {
        control.check()?;
        let level = || level.map_or_else(|| logic::level(&made.puzzle, control), Ok);
        let rating = || logic::rate(&made.puzzle, &made.solution, control).map(|rated| rated.0);
        let form = match format {
            PuzzleFormat::Grid | PuzzleFormat::Line => Form::Bare,
            PuzzleFormat::Csv => Form::Row(rating()?),
            PuzzleFormat::Jsonl | PuzzleFormat::Json => {
                Form::Object((level()? != Level::Expert).then(rating).transpose()?)
            }
            PuzzleFormat::Pdf => Form::Printed(level()?),
        };
        Ok(Self { made, form })
    }
}

/// Text goes out as it comes. A PDF waits for its last puzzle, since the answers follow that.
pub struct Writer {
    output: Output,
    genre: Genre,
    format: PuzzleFormat,
    setup: PageSetup,
    to_print: Vec<Entry>,
    puzzles: u64,
    bytes: u64,
}

impl Writer {
    pub fn create(
        count: u64,
        genre: Genre,
        format: PuzzleFormat,
        setup: PageSetup,
        destination: &Destination,
        input: Option<&Path>,
    ) -> Result<Self, TaskError> {
        format.check(genre)?;
        if format == PuzzleFormat::Pdf {
            check_pdf(count, genre, setup)?;
        }
        let output = Output::create(destination, None, input.as_slice())?;
        Ok(Self { output, genre, format, setup, to_print: Vec::new(), puzzles: 0, bytes: 0 })
    }

    pub fn write(&mut self, puzzles: &[Prepared]) -> Result<(), TaskError> {
        let mut text = Vec::new();
        for Prepared { made, form } in puzzles {
            let (Made { puzzle, solution }, is_first) = (made, self.puzzles == 0);
            if is_first {
                text = self.format.heading(self.genre);
            }
            self.puzzles += 1;
            match (form, self.format.json()) {
                (&Form::Object(rating), Some(json)) => {
                    let object = Object::of(puzzle.into()).with_solution(solution.numbers());
                    let rated = match rating {
                        Some(rating) => object.with_rating(rating),
                        None => object.with_level(Level::Expert),
                    };
                    json.append(&rated.with_status("unique"), is_first, &mut text);
                }
                (&Form::Row(rating), _) => self.append_row(made, rating, &mut text),
                (&Form::Printed(level), _) => self.to_print.push(Entry {
                    number: self.puzzles,
                    puzzle: Some(puzzle.clone()),
                    solution: Some(solution.clone()),
                    level: Some(level),
                }),
                _ => self.format.append_givens(puzzle, is_first, &mut text),
            }
        }
        self.put(&text)
    }

    /// Returns the number of bytes written in all.
    pub fn finish(mut self, control: &Control) -> Result<u64, TaskError> {
        if !self.to_print.is_empty() {
            self.put(&pdf::document(&self.to_print, self.setup, control)?)?;
        }
        if self.puzzles > 0 {
            self.put(self.format.ending())?;
        }
        self.output.finish()?;
        Ok(self.bytes)
    }

    fn append_row(&self, Made { puzzle, solution }: &Made, rating: Rating, text: &mut Vec<u8>) {
        for board in [puzzle, solution] {
            append_cells(board.numbers(), Symbols::Decimal, b',', text);
        }
        let mut rest = format!("{},{rating},{}", puzzle.clues(), rating.level());
        let remark = Remark::of(self.genre);
        if !remark.is_empty() {
            rest = format!("{rest},{}", remark.csv_field());
        }
        text.extend(rest.bytes().chain([b'\n']));
    }

    fn put(&mut self, bytes: &[u8]) -> Result<(), TaskError> {
        self.bytes += bytes.len() as u64;
        Ok(self.output.write(bytes)?)
    }
}
