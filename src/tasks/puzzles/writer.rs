//! Made puzzles in each output format.

use super::PuzzleFormat;
use crate::format::boards::append_cells;
use crate::format::fpuzzles::Object;
use crate::format::output::{Destination, Output};
use crate::format::print::{Entry, PageSetup};
use crate::format::read::Symbols;
use crate::format::remark::Remark;
use crate::job::{Cancelled, Control};
use crate::sudoku::logic::{self, Level, Rating};
use crate::sudoku::model::Genre;
use crate::sudoku::setter::Made;
use crate::tasks::TaskError;
use crate::tasks::print::{Printer, check_room};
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
            PuzzleFormat::Pdf | PuzzleFormat::Svg | PuzzleFormat::Png => Form::Printed(level()?),
        };
        Ok(Self { made, form })
    }
}

enum Sink {
    /// Text goes out as it comes.
    Text(Output),
    /// Pages wait for the last puzzle, since the answers follow that.
    Print(Box<Printer>),
}

pub struct Writer {
    sink: Sink,
    genre: Genre,
    format: PuzzleFormat,
    to_print: Vec<Entry>,
    puzzles: u64,
    bytes: u64,
}

impl Writer {
    pub fn create(
        count: u64,
        genre: Genre,
        format: PuzzleFormat,
        setup: &PageSetup,
        destination: &Destination,
        input: Option<&Path>,
    ) -> Result<Self, TaskError> {
        format.check(genre)?;
        let sink = match format.medium() {
            Some(medium) => {
                let setup = PageSetup { medium, ..setup.clone() };
                check_room(count, genre, &setup)?;
                Sink::Print(Box::new(Printer::new(count, &setup, destination, input.as_slice())?))
            }
            None => Sink::Text(Output::create(destination, None, input.as_slice())?),
        };
        Ok(Self { sink, genre, format, to_print: Vec::new(), puzzles: 0, bytes: 0 })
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
    pub fn finish(mut self, threads: usize, control: &Control) -> Result<u64, TaskError> {
        if self.puzzles > 0 {
            self.put(self.format.ending())?;
        }
        match self.sink {
            Sink::Text(output) => output.finish()?,
            Sink::Print(printer) => {
                self.bytes = printer.print(&self.to_print, threads, control)?.bytes
            }
        }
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
        if let Sink::Text(output) = &mut self.sink {
            self.bytes += bytes.len() as u64;
            output.write(bytes)?;
        }
        Ok(())
    }
}
