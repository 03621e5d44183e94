//! Writing completed boards to a file.

mod classic;
mod distinct;
#[cfg(test)]
mod tests;

pub use crate::sudoku::generate::Series;

use super::TaskError;
use super::puzzles::PuzzleFormat;
use crate::format::fpuzzles::Object;
use crate::format::output::{Destination, Output};
use crate::job::Control;
use crate::sudoku::generate::{Kind, Source, Unbuilt};
use crate::sudoku::model::{Genre, Puzzle, RulesError};
use crate::text::{Language, Worded, say};
use std::ops::Range;

/// The most boards in one file.
pub const MAX_COUNT: u64 = 1_000_000_000;

#[derive(Clone, Debug)]
pub struct Request {
    pub series: Series,
    pub count: u64,
    /// How many boards of the series to pass over.
    pub skip: u64,
    /// Neither CSV nor PDF, which are for puzzles.
    pub format: PuzzleFormat,
    pub to: Destination,
    pub threads: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub boards: u64,
    pub bytes: u64,
}

/// Why boards were not made, whether to be written or to be dug.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GenerateError {
    Rules(RulesError),
    Impossible(Genre),
    NotFound(Genre),
    ShiftIsClassic,
    Corner {
        side: usize,
    },
    /// The format has no place for regions or cages.
    LosesShapes,
    /// The series ends before the last board asked for.
    TooMany {
        series: Series,
        capacity: u64,
        last: u128,
    },
    /// It may go on, but every board before would have to be remembered.
    TooFar {
        most: u64,
    },
    /// After so many boards, so many draws in a row were all repeats.
    RanDry {
        boards: u64,
        draws: u64,
    },
}

impl Worded for GenerateError {
    fn words(&self, language: Language) -> String {
        match *self {
            Self::Rules(error) => error.words(language),
            Self::Impossible(genre) => say!(language, "no-board", rules = genre.words(language)),
            Self::NotFound(genre) => {
                say!(language, "no-board-found", rules = genre.words(language))
            }
            Self::ShiftIsClassic => say!(language, "shift-is-classic"),
            Self::Corner { side } => say!(language, "corner-past-side", side = side),
            Self::LosesShapes => say!(language, "made-loses-shapes"),
            Self::TooMany { series: Series { genre, kind, corner, .. }, capacity, last } => {
                let mut boards = match (genre, kind) {
                    (Genre::CLASSIC, Kind::Varied) => say!(language, "too-many-varied"),
                    (Genre::CLASSIC, Kind::Shift) => say!(language, "too-many-shift"),
                    _ => say!(language, "too-many-of-rules", rules = genre.words(language)),
                };
                if corner.is_some() {
                    boards = say!(language, "too-many-with-corner", boards = boards);
                }
                say!(language, "too-many-boards", capacity = capacity, boards = boards, last = last)
            }
            Self::TooFar { most } => say!(language, "series-ends", most = most),
            Self::RanDry { boards, draws } => {
                say!(language, "boards-ran-dry", boards = boards, draws = draws)
            }
        }
    }
}

impl From<Unbuilt> for TaskError {
    fn from(unbuilt: Unbuilt) -> Self {
        match unbuilt {
            Unbuilt::Cancelled(cancelled) => cancelled.into(),
            Unbuilt::Impossible(genre) => GenerateError::Impossible(genre).into(),
            Unbuilt::NotFound(genre) => GenerateError::NotFound(genre).into(),
        }
    }
}

/// Refuses a series that plainly makes no sense. It takes no search.
pub fn check_series(&Series { genre, kind, corner, .. }: &Series) -> Result<(), GenerateError> {
    genre.check().map_err(GenerateError::Rules)?;
    if kind == Kind::Shift && genre != Genre::CLASSIC {
        Err(GenerateError::ShiftIsClassic)
    } else if corner.is_some_and(|digit| !(1..=genre.side()).contains(&digit.into())) {
        Err(GenerateError::Corner { side: genre.side() })
    } else {
        Ok(())
    }
}

pub fn run(request: &Request, control: &Control) -> Result<Report, TaskError> {
    let &Request { ref series, count, skip, format, ref to, threads } = request;
    format.check(series.genre)?;
    let (source, wanted) = open(series, skip, count, control)?;
    if let (Source::Classic(boards), Some(layout)) = (&source, format.layout()) {
        return classic::write(boards, layout, request, control);
    }

    let mut output = Output::create(to, format.file_size(series.genre, count), &[])?;
    let (mut report, mut text) = (Report { boards: 0, bytes: 0 }, format.heading(series.genre));
    distinct::each(&source, wanted, threads, control, |boards| {
        for board in boards {
            let is_first = report.boards == 0;
            match format.json() {
                Some(json) => json.append(&Object::of(board.into()), is_first, &mut text),
                None => format.append_givens(board, is_first, &mut text),
            }
            report.boards += 1;
        }
        if report.boards == count {
            text.extend(format.ending());
        }
        report.bytes += text.len() as u64;
        Ok(output.write(&std::mem::take(&mut text))?)
    })?;
    output.finish()?;
    Ok(report)
}

/// The board that a file of `count` has at this index. Only a classic one is instant.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub fn preview(
    series: &Series,
    count: u64,
    index: u64,
    control: &Control,
) -> Result<Puzzle, TaskError> {
    let (source, _) = open(series, 0, count, control)?;
    let mut found = Vec::new();
    distinct::each(&source, index..index + 1, 1, control, |boards| {
        found.extend_from_slice(boards);
        Ok(())
    })?;
    Ok(found.remove(0))
}

/// The source of the series and the numbers of the boards, unless it is known to lack them.
fn open(
    series: &Series,
    skip: u64,
    count: u64,
    control: &Control,
) -> Result<(Source, Range<u64>), TaskError> {
    check_series(series)?;
    let (source, last) = (Source::of(series, control)?, u128::from(skip) + u128::from(count));
    let most = source.lap().max(MAX_COUNT);
    // Counting past the most that could be asked for would take long, and change nothing.
    let counted = skip.saturating_add(count).min(most.saturating_add(1));
    match source.fewer_than(counted, control)? {
        Some(capacity) => Err(GenerateError::TooMany { series: *series, capacity, last }.into()),
        None if last > most.into() => Err(GenerateError::TooFar { most }.into()),
        None => Ok((source, skip..skip + count)),
    }
}
