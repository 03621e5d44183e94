//! Making and printing puzzles.

#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod export;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod stock;
#[cfg(test)]
mod tests;
mod writer;

#[cfg_attr(not(feature = "gui"), allow(unused_imports))]
pub use export::export_pdf;
pub use stock::Stock;
pub use writer::PuzzleFormat;

use super::{TaskError, records};
use crate::format::output::Destination;
use crate::format::pdf::{self, MAX_PAGES, PageSetup};
use crate::job::memory::Memory;
use crate::job::{Control, pipeline};
use crate::sudoku::model::Genre;
use crate::sudoku::setter::{self, FEWEST_CLUES, MOST_CLUES, Made, Order};
use crate::sudoku::solve::Solver;
use crate::text::{Language, Worded, say};
use std::io;
use std::ops::{ControlFlow, Range};
use writer::{Prepared, Writer};

/// Tries or puzzles in a chunk: enough to fill the solver's lanes, and only milliseconds of work.
const CHUNK: u64 = 256;

/// Why puzzles were not made or printed.
#[derive(Debug)]
pub enum PuzzlesError {
    TooFewClues,
    TooManyClues,
    EmptyRange { fewest: u8, most: u8 },
    TooManyPages { count: u64, most: u64, per_page: u8 },
    NothingToPrint,
}

impl Worded for PuzzlesError {
    fn words(&self, language: Language) -> String {
        match *self {
            Self::TooFewClues => say!(language, "too-few-clues", fewest = FEWEST_CLUES),
            Self::TooManyClues => say!(language, "too-many-clues", most = MOST_CLUES),
            Self::EmptyRange { fewest, most } => {
                say!(language, "empty-clue-range", fewest = fewest, most = most)
            }
            Self::TooManyPages { count, most, per_page } => say!(
                language,
                "past-the-page-limit",
                pages = MAX_PAGES,
                per_page = per_page,
                most = most,
                count = count,
            ),
            Self::NothingToPrint => say!(language, "nothing-to-print"),
        }
    }
}

/// Refuses an order that plainly cannot be met.
pub fn check_order(order: &Order) -> Result<(), PuzzlesError> {
    match order.clues {
        Some((fewest, most)) if fewest > most => Err(PuzzlesError::EmptyRange { fewest, most }),
        Some((_, most)) if most < FEWEST_CLUES => Err(PuzzlesError::TooFewClues),
        Some((fewest, _)) if fewest > MOST_CLUES => Err(PuzzlesError::TooManyClues),
        _ => Ok(()),
    }
}

/// Refuses a PDF that would be empty or past the page limit.
fn check_pages(count: u64, genre: Genre, setup: PageSetup) -> Result<(), PuzzlesError> {
    match (count, setup.most_puzzles(genre)) {
        (0, _) => Err(PuzzlesError::NothingToPrint),
        (_, most) if count > most => {
            Err(PuzzlesError::TooManyPages { count, most, per_page: setup.fitting(genre) })
        }
        _ => Ok(()),
    }
}

/// Also refuses one that memory cannot hold. It is built whole, in a buffer that doubles.
fn check_pdf(count: u64, genre: Genre, setup: PageSetup) -> Result<(), TaskError> {
    check_pages(count, genre, setup)?;
    Ok(Memory::measure().require(count * pdf::bytes_to_build(genre))?)
}

/// Puzzles to make and write in one pass.
pub struct Request {
    pub order: Order,
    pub count: u64,
    /// How many fruitless tries in a row end the search.
    pub patience: u64,
    pub format: PuzzleFormat,
    pub setup: PageSetup,
    pub destination: Destination,
}

/// Returns how many puzzles it wrote, which is fewer than asked for if it gave up. If it found
/// none, the destination is left as it was.
pub fn make_file(request: &Request, threads: usize, control: &Control) -> Result<u64, TaskError> {
    let Request { ref order, count, patience, format, setup, ref destination } = *request;
    check_order(order)?;
    let mut writer = Writer::create(count, format, setup, destination)?;
    let search = Search { order, count, patience, format };
    let made = search.run(threads, control, |puzzles| writer.write(puzzles))?;
    if made > 0 {
        writer.finish(control)?;
    }
    Ok(made)
}

/// Fills an empty stock with the first `count` puzzles of `order`. It never gives up, and after a
/// cancel the stock keeps what was found.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub fn make_into(
    order: &Order,
    count: u64,
    threads: usize,
    stock: &Stock,
    control: &Control,
) -> Result<(), TaskError> {
    check_order(order)?;
    let search = Search { order, count, patience: u64::MAX, format: PuzzleFormat::Line };
    let keep = |puzzles: &[Prepared]| {
        stock.extend(puzzles.iter().map(|one| one.made)).map_err(records::failure)
    };
    search.run(threads, control, keep).map(drop)
}

/// Writes the first `count` puzzles of a stock, and returns the number of bytes.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub fn save(
    stock: &Stock,
    count: u64,
    format: PuzzleFormat,
    setup: PageSetup,
    destination: &Destination,
    threads: usize,
    control: &Control,
) -> Result<u64, TaskError> {
    let count = count.min(stock.len());
    let mut writer = Writer::create(count, format, setup, destination)?;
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
            let each = puzzles.iter().map(|&made| Prepared::new(made, format, control));
            *prepared = each.collect::<Result<_, _>>()?;
            Ok(())
        },
        |(_, prepared)| {
            control.advance(prepared.len() as u64, prepared.len() as u64);
            writer.write(prepared).map(ControlFlow::Continue)
        },
    )?;
    writer.finish(control)
}

struct Search<'a> {
    order: &'a Order,
    count: u64,
    patience: u64,
    format: PuzzleFormat,
}

#[derive(Default)]
struct Tries {
    numbers: Range<u64>,
    /// The tries that succeeded, by number.
    found: Vec<(u64, Prepared)>,
}

impl Search<'_> {
    /// Delivers the puzzles in the order of their tries, and returns how many there were.
    fn run(
        &self,
        threads: usize,
        control: &Control,
        mut deliver: impl FnMut(&[Prepared]) -> Result<(), TaskError> + Send,
    ) -> Result<u64, TaskError> {
        let (mut next_try, mut made, mut give_up_at) = (0u64, 0, self.patience);
        control.set_total(self.count);
        pipeline::run(
            threads,
            control,
            |tries: &mut Tries| {
                // Small chunks first, since most people want only a few puzzles.
                let size = next_try.clamp(CHUNK / 8, CHUNK);
                tries.numbers = next_try..next_try + size;
                next_try += size;
                Ok::<_, TaskError>(true)
            },
            |solver: &mut Solver, Tries { numbers, found }, control| {
                for (number, made) in setter::attempt(self.order, numbers.clone(), solver, control)?
                {
                    found.push((number, Prepared::new(made, self.format, control)?));
                }
                Ok(())
            },
            |Tries { numbers, found }| {
                let mut kept = Vec::new();
                for (number, puzzle) in found.drain(..) {
                    if made < self.count && number < give_up_at {
                        kept.push(puzzle);
                        made += 1;
                        give_up_at = self.patience.saturating_add(number + 1);
                    }
                }
                deliver(&kept)?;
                control.advance(kept.len() as u64, kept.len() as u64);
                let over = made == self.count || numbers.end >= give_up_at;
                Ok(if over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
            },
        )?;
        Ok(made)
    }
}
