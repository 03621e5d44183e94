//! Making puzzles.

mod error;
mod format;
mod pattern;
mod search;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod stock;
#[cfg(test)]
mod tests;
mod writer;

pub use error::PuzzlesError;
pub use format::PuzzleFormat;
#[cfg_attr(not(feature = "gui"), allow(unused_imports))]
pub use pattern::fill_pattern;
pub use pattern::take_pattern;
pub use search::Yield;
pub use stock::Stock;

use super::generate::GenerateError;
use super::{TaskError, records};
use crate::format::output::Destination;
use crate::format::print::PageSetup;
use crate::job::{Control, pipeline};
use crate::sudoku::model::{Genre, Puzzle};
use crate::sudoku::setter::{Made, Order, clue_range};
use search::Search;
use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;
use writer::{Prepared, Writer};

/// Tries or puzzles in a chunk: enough to fill the solver's lanes, and only milliseconds of work.
const CHUNK: u64 = 256;

/// Refuses an order that plainly cannot be met.
pub fn check_order(order: &Order) -> Result<(), PuzzlesError> {
    order.genre.check().map_err(PuzzlesError::Rules)?;
    order.check_difficulty().map_err(PuzzlesError::Difficulty)?;
    order.check_pattern().map_err(PuzzlesError::Pattern)?;
    let (lowest, highest) = clue_range(order.genre).into_inner();
    match order.clues {
        Some((fewest, most)) if fewest > most => Err(PuzzlesError::EmptyRange { fewest, most }),
        Some((_, most)) if most < lowest => Err(PuzzlesError::TooFewClues { fewest: lowest }),
        Some((fewest, _)) if fewest > highest => Err(PuzzlesError::TooManyClues { most: highest }),
        Some((fewest, most)) => {
            let (clues, symmetry) = (fewest.max(lowest), order.symmetry);
            let is_odd = clues == most.min(highest) && clues % 2 == 1;
            if is_odd && symmetry.pairs_every_cell(order.genre.side()) {
                return Err(PuzzlesError::OddClues { clues, symmetry });
            }
            Ok(())
        }
        None => Ok(()),
    }
}

/// Puzzles to make and write in one pass.
pub struct Request {
    pub order: Order,
    pub count: u64,
    /// How many fruitless tries in a row end the search.
    pub patience: u64,
    pub format: PuzzleFormat,
    /// For a format that is printed.
    pub setup: PageSetup,
    pub destination: Destination,
    /// The pattern's file, which must not be replaced.
    pub input: Option<PathBuf>,
}

/// Writes fewer puzzles than asked for if it gives up. If it found none, the destination is left as
/// it was.
pub fn make_file(request: &Request, threads: usize, control: &Control) -> Result<Yield, TaskError> {
    let Request { ref order, count, patience, format, ref setup, ref destination, ref input } =
        *request;
    check_order(order)?;
    if order.has_shapes() && !format.keeps_shapes() {
        return Err(GenerateError::LosesShapes.into());
    }
    let mut writer =
        Writer::create(count, order.genre, format, setup, destination, input.as_deref())?;
    let search = Search { order, count, patience, format };
    let found = search.run(threads, control, |puzzles| writer.write(puzzles))?;
    if found.made > 0 {
        writer.finish(threads, control)?;
    }
    Ok(found)
}

/// Fills an empty stock with the first `count` puzzles of `order`. It never gives up on classic
/// ones, which do not run out. After a cancel or a failure the stock keeps what was found.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub fn make_into(
    order: &Order,
    count: u64,
    threads: usize,
    stock: &Stock,
    control: &Control,
) -> Result<(), TaskError> {
    let patience = if order.genre == Genre::CLASSIC { u64::MAX } else { order.usual_patience() };
    make_exactly(order, count, patience, threads, control, |puzzles| {
        stock.extend(puzzles.iter().map(|one| &one.made)).map_err(records::failure)
    })
}

/// The first `count` puzzles of `order`, in memory.
pub fn make_all(
    order: &Order,
    count: u64,
    threads: usize,
    control: &Control,
) -> Result<Vec<Puzzle>, TaskError> {
    let mut all = Vec::new();
    make_exactly(order, count, order.usual_patience(), threads, control, |puzzles| {
        all.extend(puzzles.iter().map(|one| one.made.puzzle.clone()));
        Ok(())
    })?;
    Ok(all)
}

/// Giving up is a failure here.
fn make_exactly(
    order: &Order,
    count: u64,
    patience: u64,
    threads: usize,
    control: &Control,
    keep: impl FnMut(&[Prepared]) -> Result<(), TaskError> + Send,
) -> Result<(), TaskError> {
    check_order(order)?;
    let search = Search { order, count, patience, format: PuzzleFormat::Line };
    let Yield { made, barren: level, .. } = search.run(threads, control, keep)?;
    if made == count { Ok(()) } else { Err(PuzzlesError::GaveUp { tries: patience, level }.into()) }
}

/// Writes the first `count` puzzles of a stock, and returns the number of bytes.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub fn save(
    stock: &Stock,
    count: u64,
    format: PuzzleFormat,
    destination: &Destination,
    threads: usize,
    control: &Control,
) -> Result<u64, TaskError> {
    let count = count.min(stock.len());
    let setup = PageSetup::default();
    let mut writer = Writer::create(count, stock.genre(), format, &setup, destination, None)?;
    let mut indices = 0..count;
    control.set_total(count);
    pipeline::run(
        threads,
        control,
        |(puzzles, _): &mut (Vec<Made>, Vec<Prepared>)| {
            let next = indices.by_ref().take(CHUNK as usize).map(|index| stock.get(index));
            *puzzles = next.collect::<io::Result<_>>().map_err(records::failure)?;
            Ok::<_, TaskError>(!puzzles.is_empty())
        },
        |(): &mut (), (puzzles, prepared), control| {
            let each = puzzles.drain(..).map(|made| Prepared::new(made, None, format, control));
            *prepared = each.collect::<Result<_, _>>()?;
            Ok(())
        },
        |(_, prepared)| {
            control.advance(prepared.len() as u64, prepared.len() as u64);
            writer.write(prepared).map(ControlFlow::Continue)
        },
    )?;
    writer.finish(threads, control)
}
