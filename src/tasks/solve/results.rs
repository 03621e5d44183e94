//! Results kept in a nameless temporary file, so that any number of them take little memory.
//!
//! A record is the line number, and a byte for each cell with the given in its high half and the
//! solution in its low half. Whatever does not fit in that, from damage to other rules, is
//! an [`Extra`]. The files die with the program, so the layout needs no version.

use super::extras::{Board, Extra, Extras};
use super::sorting::Sorting;
use crate::format::read::{Detail, Excerpt, Layout, SavedGame};
use crate::format::results::{Context, Counts, Outcome, Record, ResultBatch, ResultFormat};
use crate::job::lock;
use crate::sudoku::grid::CELLS;
use crate::sudoku::logic::Level;
use crate::sudoku::model::Rules;
use crate::tasks::TaskError;
use crate::tasks::records::{RecordFile, failure};
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex};

const RECORD_BYTES: usize = 8 + CELLS;

/// One thread appends while any number read.
#[derive(Debug)]
pub struct Results {
    file: RecordFile<RECORD_BYTES>,
    extras: Extras,
    /// Written last, so a result counts only once all of it can be read.
    pub(super) outcomes: Sorting,
    /// Of the first results, as far as they have been rated.
    pub(super) levels: Sorting,
    summary: Mutex<Summary>,
}

#[derive(Debug, Default)]
struct Summary {
    layout: Layout,
    has_shapes: bool,
    has_other_rules: bool,
}

impl Results {
    pub fn new() -> Result<Self, TaskError> {
        Ok(Self {
            file: RecordFile::new()?,
            extras: Extras::new()?,
            outcomes: Sorting::new()?,
            levels: Sorting::new()?,
            summary: Mutex::default(),
        })
    }

    pub fn len(&self) -> u64 {
        self.outcomes.len()
    }

    /// How many results [`find_levels`](super::find_levels) has been through.
    pub fn rated(&self) -> u64 {
        self.levels.len()
    }

    pub fn counts(&self) -> Counts {
        Counts::from_fn(|outcome| self.outcomes.count(outcome.index() as u8))
    }

    /// The format to save in when none is chosen.
    pub fn default_format(&self, output: Option<&Path>) -> ResultFormat {
        let has_shapes = lock(&self.summary).has_shapes;
        ResultFormat::default_for(self.layout(), has_shapes, output)
    }

    pub fn get(&self, index: u64) -> Result<Record, TaskError> {
        let context = Context { first: index, ..Context::default() };
        Ok(self.batch(context, 1).map_err(failure)?.record(0))
    }

    /// The text of an unreadable puzzle, with its fault.
    pub fn excerpt(&self, index: u64) -> Result<Option<Excerpt>, TaskError> {
        Ok(match self.detail(index)? {
            Some(Detail::Excerpt(excerpt)) => Some(excerpt),
            _ => None,
        })
    }

    /// The entries and pencil marks that were saved with a puzzle.
    pub fn saved_game(&self, index: u64) -> Result<Option<SavedGame>, TaskError> {
        Ok(match self.detail(index)? {
            Some(Detail::Game(game)) => Some(game),
            _ => None,
        })
    }

    /// The `count` results from `context.first` on, without their details.
    pub(in crate::tasks) fn batch(&self, context: Context, count: u64) -> io::Result<ResultBatch> {
        let (first, mut batch) = (context.first, ResultBatch { context, ..Default::default() });
        let outcomes = self.outcomes.read(first..first + count)?;
        let mut records = vec![[0; RECORD_BYTES]; outcomes.len()];
        self.file.read(first, records.as_flattened_mut())?;
        let mut extras = self.extras.of(first..first + count)?.into_iter().peekable();
        for (index, (record, outcome)) in (first..).zip(records.iter().zip(outcomes)) {
            let extra = extras.next_if(|&(at, _)| at == index).map(|(_, extra)| extra);
            decode(
                record,
                Outcome::ALL[usize::from(outcome)],
                extra.unwrap_or_default(),
                &mut batch,
            );
        }
        Ok(batch)
    }

    /// Of the `count` results from `first` on, as far as they have been rated.
    pub(super) fn levels_from(&self, first: u64, count: u64) -> io::Result<Vec<Option<Level>>> {
        let rated = self.rated();
        let kinds = self.levels.read(first.min(rated)..(first + count).min(rated))?;
        Ok(kinds.iter().map(|&kind| Level::ALL.get(usize::from(kind)).copied()).collect())
    }

    pub(super) fn layout(&self) -> Layout {
        lock(&self.summary).layout
    }

    /// Whether any puzzle is not classic.
    pub(super) fn has_other_rules(&self) -> bool {
        lock(&self.summary).has_other_rules
    }

    pub(super) fn set_layout(&self, layout: Layout) {
        lock(&self.summary).layout = layout;
    }

    /// Adds records made by [`encode`].
    pub(super) fn append(&self, records: &[u8], results: &ResultBatch) -> Result<(), TaskError> {
        self.extras.append(extras(results)).map_err(failure)?;
        self.file.write(self.len(), records).map_err(failure)?;
        let (mut summary, puzzles) = (lock(&self.summary), &results.batch.puzzles);
        summary.has_shapes |= puzzles.has_shapes();
        summary.has_other_rules |= puzzles.runs().iter().any(|run| !run.rules.is_classic());
        drop(summary);
        let kinds: Vec<u8> = results.outcomes.iter().map(|it| it.index() as u8).collect();
        self.outcomes.append(&kinds).map_err(failure)
    }

    fn detail(&self, index: u64) -> Result<Option<Detail>, TaskError> {
        let mut extras = self.extras.of(index..index + 1).map_err(failure)?;
        Ok(extras.pop().and_then(|(_, extra)| extra.detail))
    }
}

pub(super) fn encode(results: &ResultBatch, out: &mut Vec<u8>) {
    for (place, (puzzle, solution)) in results.pairs().enumerate() {
        let mut cells = [0; CELLS];
        if let Some(givens) = puzzle.to_grid() {
            let solution = solution.and_then(<[u8]>::first_chunk).unwrap_or(&givens.0);
            cells = std::array::from_fn(|cell| givens.0[cell] << 4 | solution[cell]);
        }
        out.extend_from_slice(&results.batch.lines[place].to_le_bytes());
        out.extend_from_slice(&cells);
    }
}

/// What [`encode`] leaves out, each after the index of its result.
fn extras(results: &ResultBatch) -> impl Iterator<Item = (u64, Extra)> {
    let batch = &results.batch;
    results.pairs().enumerate().filter_map(|(place, (puzzle, solution))| {
        let (damage, detail) = (batch.damage_at(place), batch.detail_at(place));
        let board = (puzzle.rules != Rules::classic()).then(|| Board {
            rules: Rules::clone(puzzle.rules),
            symbols: batch.symbols_at(place),
            givens: puzzle.numbers.to_vec(),
            solution: solution.unwrap_or(puzzle.numbers).to_vec(),
        });
        let index = results.context.first + place as u64;
        let has_any = damage.is_some() || detail.is_some() || board.is_some();
        has_any.then(|| (index, Extra { damage, detail: detail.cloned(), board }))
    })
}

/// Adds a record to a batch.
fn decode(record: &[u8; RECORD_BYTES], outcome: Outcome, extra: Extra, results: &mut ResultBatch) {
    let [a, b, c, d, e, f, g, h, cells @ ..] = *record;
    let ResultBatch { batch, outcomes, solutions, .. } = results;
    batch.damaged.extend(extra.damage.map(|damage| (outcomes.len(), damage)));
    if let Some(Board { rules, symbols, givens, solution }) = extra.board {
        batch.symbols.push((outcomes.len(), symbols));
        batch.puzzles.push(&Arc::new(rules), &givens);
        solutions.extend(solution);
    } else {
        batch.puzzles.push(Rules::classic(), &cells.map(|cell| cell >> 4));
        solutions.extend(cells.map(|cell| cell & 0xf));
    }
    batch.lines.push(u64::from_le_bytes([a, b, c, d, e, f, g, h]));
    outcomes.push(outcome);
}
