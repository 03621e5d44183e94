//! Results kept in a nameless temporary file, so that any number of them take little memory.
//!
//! A record is the outcome, the line number, and a byte for each cell with the given in its high
//! half and the solution in its low half. Whatever does not fit in that, from damage to other
//! rules, is an [`Extra`]. The files die with the program, so the layout needs no version.

use super::extras::{Board, Extra, Extras};
use crate::format::read::{Detail, Excerpt, Layout, SavedGame};
use crate::format::results::{Context, Counts, Outcome, Record, ResultBatch, ResultFormat};
use crate::job::lock;
use crate::sudoku::grid::CELLS;
use crate::sudoku::model::Rules;
use crate::tasks::TaskError;
use crate::tasks::records::{RecordFile, failure};
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex};

const RECORD_BYTES: usize = 1 + 8 + CELLS;

/// The counts so far are noted every so many records, which bounds a search by outcome.
const RECORDS_PER_MARK: u64 = 4096;

/// One thread appends while any number read.
#[derive(Debug)]
pub struct Results {
    file: RecordFile<RECORD_BYTES>,
    extras: Extras,
    /// Has its own lock, so that counting never waits for the file.
    index: Mutex<Index>,
}

#[derive(Debug, Default)]
struct Index {
    layout: Layout,
    has_shapes: bool,
    has_other_rules: bool,
    len: u64,
    counts: Counts,
    /// The counts before record 0, before record `RECORDS_PER_MARK`, and so on.
    marks: Vec<Counts>,
}

impl Results {
    pub fn new() -> Result<Self, TaskError> {
        Ok(Self { file: RecordFile::new()?, extras: Extras::new()?, index: Mutex::default() })
    }

    pub fn len(&self) -> u64 {
        lock(&self.index).len
    }

    pub fn counts(&self) -> Counts {
        lock(&self.index).counts
    }

    /// The format to save in when none is chosen.
    pub fn default_format(&self, output: Option<&Path>) -> ResultFormat {
        let has_shapes = lock(&self.index).has_shapes;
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

    /// The index of the result that has this outcome and `k` like it before it.
    pub fn nth_with(&self, outcome: Outcome, k: u64) -> Result<Option<u64>, TaskError> {
        let index = lock(&self.index);
        if k >= index.counts[outcome] {
            return Ok(None);
        }
        let mark = index.marks.partition_point(|before| before[outcome] <= k) - 1;
        let (first, before) = (mark as u64 * RECORDS_PER_MARK, index.marks[mark][outcome]);
        let count = RECORDS_PER_MARK.min(index.len - first);
        drop(index);
        let records = self.read(first, count).map_err(failure)?;
        let mut alike =
            (first..).zip(&records).filter(|(_, record)| usize::from(record[0]) == outcome.index());
        Ok(alike.nth((k - before) as usize).map(|(index, _)| index))
    }

    /// The `count` results from `context.first` on, without their details.
    pub(in crate::tasks) fn batch(&self, context: Context, count: u64) -> io::Result<ResultBatch> {
        let (first, mut batch) = (context.first, ResultBatch { context, ..Default::default() });
        let records = self.read(first, count)?;
        let mut extras = self.extras.of(first..first + count)?.into_iter().peekable();
        for (index, record) in (first..).zip(&records) {
            let extra = extras.next_if(|&(at, _)| at == index).map(|(_, extra)| extra);
            decode(record, extra.unwrap_or_default(), &mut batch);
        }
        Ok(batch)
    }

    pub(super) fn layout(&self) -> Layout {
        lock(&self.index).layout
    }

    /// Whether any puzzle is not classic.
    pub(super) fn has_other_rules(&self) -> bool {
        lock(&self.index).has_other_rules
    }

    pub(super) fn set_layout(&self, layout: Layout) {
        lock(&self.index).layout = layout;
    }

    /// Adds records made by [`encode`]. They are counted only once they can be read.
    pub(super) fn append(&self, records: &[u8], results: &ResultBatch) -> Result<(), TaskError> {
        self.extras.append(extras(results)).map_err(failure)?;
        let mut outcomes = &results.outcomes[..];
        self.file.write(self.len(), records).map_err(failure)?;
        let Index { len, counts, marks, has_shapes, has_other_rules, .. } = &mut *lock(&self.index);
        let puzzles = &results.batch.puzzles;
        *has_shapes |= puzzles.has_shapes();
        *has_other_rules |= puzzles.runs().iter().any(|run| !run.rules.is_classic());
        while !outcomes.is_empty() {
            if len.is_multiple_of(RECORDS_PER_MARK) {
                marks.push(*counts);
            }
            let to_next_mark = (RECORDS_PER_MARK - *len % RECORDS_PER_MARK) as usize;
            let (run, rest) = outcomes.split_at(to_next_mark.min(outcomes.len()));
            *counts += Counts::of(run);
            *len += run.len() as u64;
            outcomes = rest;
        }
        Ok(())
    }

    fn detail(&self, index: u64) -> Result<Option<Detail>, TaskError> {
        let mut extras = self.extras.of(index..index + 1).map_err(failure)?;
        Ok(extras.pop().and_then(|(_, extra)| extra.detail))
    }

    fn read(&self, first: u64, count: u64) -> io::Result<Vec<[u8; RECORD_BYTES]>> {
        if first.saturating_add(count) > self.len() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let mut records = vec![[0; RECORD_BYTES]; count as usize];
        self.file.read(first, records.as_flattened_mut())?;
        Ok(records)
    }
}

pub(super) fn encode(results: &ResultBatch, out: &mut Vec<u8>) {
    for (place, (puzzle, solution)) in results.pairs().enumerate() {
        let mut cells = [0; CELLS];
        if let Some(givens) = puzzle.to_grid() {
            let solution = solution.and_then(<[u8]>::first_chunk).unwrap_or(&givens.0);
            cells = std::array::from_fn(|cell| givens.0[cell] << 4 | solution[cell]);
        }
        out.push(results.outcomes[place].index() as u8);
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
fn decode(record: &[u8; RECORD_BYTES], extra: Extra, results: &mut ResultBatch) {
    let [outcome, a, b, c, d, e, f, g, h, cells @ ..] = *record;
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
    outcomes.push(Outcome::ALL[usize::from(outcome)]);
}
