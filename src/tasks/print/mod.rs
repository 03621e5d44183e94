//! Printing puzzles as a PDF, or as pictures.

mod entries;
mod error;
mod files;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod subject;
#[cfg(test)]
mod tests;

pub use error::PrintError;
#[cfg_attr(not(feature = "gui"), allow(unused_imports))]
pub use files::picture_names;
pub use files::{Printed, Printer};
#[cfg_attr(not(feature = "gui"), allow(unused_imports))]
pub use subject::Subject;

use super::TaskError;
use super::feed::Feed;
use crate::format::output::Destination;
use crate::format::print::{Entry, PageSetup};
use crate::format::read::{ReadSummary, Reader, Source};
use crate::format::results::{Record, ResultBatch};
use crate::job::Control;
use crate::job::memory::Memory;
use crate::sudoku::model::Genre;
use entries::{CHUNK, Limit, judge};

/// Refuses a book that would be empty or past the page limit.
pub fn check_count(count: u64, genre: Genre, setup: &PageSetup) -> Result<(), PrintError> {
    match (count, setup.most_puzzles(genre)) {
        (0, _) => Err(PrintError::NothingToPrint),
        (_, most) if count > most => Err(PrintError::TooMany { most, medium: setup.medium }),
        _ => Ok(()),
    }
}

/// Also refuses one that memory cannot hold, since it is built whole.
pub fn check_room(count: u64, genre: Genre, setup: &PageSetup) -> Result<(), TaskError> {
    check_count(count, genre, setup)?;
    let bytes_a_cell = if genre.has_shapes() { 1_200 } else { 200 };
    Ok(Memory::measure().require(count * genre.side().pow(2) as u64 * bytes_a_cell)?)
}

/// What printing a file came to.
pub struct Report {
    pub printed: Printed,
    pub entries: Vec<Entry>,
    /// The first puzzle without exactly one solution.
    pub first_flawed: Option<Record>,
    pub reading: ReadSummary,
}

/// A file that is too long is refused before the rest of it is read, and before any is solved.
pub fn print_file(
    source: &Source,
    setup: &PageSetup,
    destination: &Destination,
    threads: usize,
    control: &Control,
) -> Result<Report, TaskError> {
    let mut reader = Reader::open(source, control)?;
    let (mut feed, mut limit) = (Feed::new(&mut reader, CHUNK), Limit::new(setup));
    let (mut batches, mut batch) = (Vec::new(), ResultBatch::default());
    while feed.fill(&mut batch)? {
        limit.admit(&batch)?;
        batches.push(std::mem::take(&mut batch));
    }
    let printer = Printer::new(limit.count, setup, destination, source.path().as_slice())?;
    let (entries, first_flawed) = judge(batches, threads, control)?;
    let printed = printer.print(&entries, threads, control)?;
    Ok(Report { printed, entries, first_flawed, reading: reader.summary() })
}
