//! Stored results, or those of one status or level: what the window pages, saves and prints.

use super::Results;
use super::sorting::Sorting;
use crate::format::results::{Context, Outcome, ResultBatch};
use crate::job::Control;
use crate::sudoku::logic::Level;
use crate::tasks::TaskError;
use crate::tasks::records::failure;
use crate::text::{Language, Worded};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    Status(Outcome),
    /// Of the puzzles that are rated so far.
    Level(Level),
}

impl Filter {
    /// One English word, for a file's name.
    pub fn name(self) -> String {
        match self {
            Self::Status(outcome) => outcome.status().into(),
            Self::Level(level) => level.to_string(),
        }
    }

    pub fn count_in(self, results: &Results) -> u64 {
        let (sorting, kind) = self.sorting_in(results);
        sorting.count(kind)
    }

    fn sorting_in(self, results: &Results) -> (&Sorting, u8) {
        match self {
            Self::Status(outcome) => (&results.outcomes, outcome.index() as u8),
            Self::Level(level) => (&results.levels, level as u8),
        }
    }
}

impl Worded for Filter {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Status(outcome) => outcome.words(language),
            Self::Level(level) => level.words(language),
        }
    }
}

/// It grows as puzzles are solved and rated.
#[derive(Clone)]
pub struct Selection {
    pub results: Arc<Results>,
    pub filter: Option<Filter>,
}

impl Selection {
    pub fn all(results: Arc<Results>) -> Self {
        Self { results, filter: None }
    }

    pub fn len(&self) -> u64 {
        self.filter.map_or(self.results.len(), |filter| filter.count_in(&self.results))
    }

    /// The index in the file of the result at this place of the selection.
    pub fn index_at(&self, place: u64) -> Result<Option<u64>, TaskError> {
        Ok(self.some_from(place, 1)?.first().copied())
    }

    /// Hands on the results in order, in batches of at most `most` neighbours in the file. Each
    /// keeps its number there.
    pub(in crate::tasks) fn for_each_batch(
        &self,
        most: u64,
        control: &Control,
        mut take: impl FnMut(ResultBatch) -> Result<(), TaskError>,
    ) -> Result<(), TaskError> {
        let (total, mut taken) = (self.len(), 0);
        let mut context = Context::start(self.results.layout());
        while taken < total {
            let indices = self.some_from(taken, most)?;
            let runs = indices.chunk_by(|one, next| one + 1 == *next);
            for run in runs.flat_map(|run| run.chunks(most as usize)) {
                control.check()?;
                (context.first, context.left_out) = (run[0], run[0] - taken);
                let stored = self.results.batch(context, run.len() as u64).map_err(failure)?;
                context.pass(&stored.batch);
                taken += run.len() as u64;
                take(stored)?;
            }
        }
        Ok(())
    }

    /// The indices from this place on: about as many as are `wanted`, or as one search finds.
    fn some_from(&self, place: u64, wanted: u64) -> Result<Vec<u64>, TaskError> {
        let Some(filter) = self.filter else {
            return Ok((place..self.results.len().min(place + wanted)).collect());
        };
        let (sorting, kind) = filter.sorting_in(&self.results);
        sorting.some_from(kind, place).map_err(failure)
    }
}
