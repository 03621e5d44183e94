//! The puzzles that the window holds, for printing and for its preview.

use super::entries::{Limit, judge};
use super::{Printed, Printer};
use crate::format::output::Destination;
use crate::format::print::{Entry, PageSetup};
use crate::format::results::ResultBatch;
use crate::job::Control;
use crate::sudoku::logic;
use crate::tasks::puzzles::Stock;
use crate::tasks::solve::Selection;
use crate::tasks::{TaskError, records};
use std::path::Path;
use std::sync::Arc;

/// Puzzles of a file that are judged together. They may be large, so these are few.
const CHUNK: u64 = 8;

/// Either may still be growing.
#[derive(Clone)]
pub enum Subject {
    File(Selection),
    /// So many of a stock's first puzzles.
    Made(Arc<Stock>, u64),
}

impl Subject {
    /// How many puzzles there are by now.
    pub fn ready(&self) -> u64 {
        match self {
            Self::File(selection) => selection.len(),
            Self::Made(stock, count) => stock.len().min(*count),
        }
    }

    /// How many there will be, as far as that is known.
    pub fn count(&self) -> u64 {
        if let Self::Made(_, count) = self { *count } else { self.ready() }
    }

    /// The puzzles that are ready, unless they are too many to print this way.
    pub fn entries(
        &self,
        setup: &PageSetup,
        threads: usize,
        control: &Control,
    ) -> Result<Vec<Entry>, TaskError> {
        match self {
            Self::File(selection) => {
                let (mut limit, mut batches) = (Limit::new(setup), Vec::<ResultBatch>::new());
                selection.for_each_batch(CHUNK, control, |it| limit.admit(batches.push_mut(it)))?;
                Ok(judge(batches, threads, control)?.0)
            }
            Self::Made(stock, wanted) => {
                let count = self.ready();
                super::check_room(*wanted, stock.genre(), setup)?;
                control.set_total(count);
                let entry = |index| {
                    control.check()?;
                    let made = stock.get(index).map_err(records::failure)?;
                    let level = Some(logic::level(&made.puzzle, control)?);
                    control.advance(1, 1);
                    Ok(Entry { puzzle: Some(made.puzzle), solution: Some(made.solution), level })
                };
                (0..count).map(entry).collect()
            }
        }
    }

    /// `inputs` are files that must not be replaced.
    pub fn print(
        &self,
        setup: &PageSetup,
        destination: &Destination,
        inputs: &[&Path],
        threads: usize,
        control: &Control,
    ) -> Result<Printed, TaskError> {
        let entries = self.entries(setup, threads, control)?;
        let printer = Printer::new(entries.len() as u64, setup, destination, inputs)?;
        printer.print(&entries, threads, control)
    }
}
