//! Results kept in a nameless temporary file, so that any number of them take little memory.
//!
//! A record is the outcome, the line number, and a byte for each cell with the given in its high
//! half and the solution in its low half. An unreadable puzzle has its damage in place of cells.
//! The file dies with the program, so the layout needs no version.

use super::details::Details;
use crate::format::read::{Damage, Detail, Excerpt, Layout, SavedGame};
use crate::format::results::{Counts, Outcome, Record, ResultBatch};
use crate::job::lock;
use crate::sudoku::grid::CELLS;
use crate::sudoku::model::Rules;
use crate::tasks::TaskError;
use crate::tasks::records::{RecordFile, failure};
use std::io;
use std::sync::Mutex;

const RECORD_BYTES: usize = 1 + 8 + CELLS;

/// The counts so far are noted every so many records, which bounds a search by outcome.
const RECORDS_PER_MARK: u64 = 4096;

/// One thread appends while any number read.
#[derive(Debug)]
pub struct Results {
    file: RecordFile<RECORD_BYTES>,
    details: Details,
    /// Has its own lock, so that counting never waits for the file.
    index: Mutex<Index>,
}

#[derive(Debug, Default)]
struct Index {
    layout: Option<Layout>,
    len: u64,
    counts: Counts,
    /// The counts before record 0, before record `RECORDS_PER_MARK`, and so on.
    marks: Vec<Counts>,
}

impl Results {
    pub fn new() -> Result<Self, TaskError> {
        Ok(Self { file: RecordFile::new()?, details: Details::new()?, index: Mutex::default() })
    }

    pub fn len(&self) -> u64 {
        lock(&self.index).len
    }

    pub fn counts(&self) -> Counts {
        lock(&self.index).counts
    }

    /// The layout of the input, once it is open.
    pub fn layout(&self) -> Option<Layout> {
        lock(&self.index).layout
    }

    pub fn get(&self, index: u64) -> Result<Record, TaskError> {
        Ok(self.batch(index, 1).map_err(failure)?.record(0))
    }

    /// The text of an unreadable puzzle, with its fault.
    pub fn excerpt(&self, index: u64) -> Result<Option<Excerpt>, TaskError> {
        Ok(match self.details.get(index).map_err(failure)? {
            Some(Detail::Excerpt(excerpt)) => Some(excerpt),
            _ => None,
        })
    }

    /// The entries and pencil marks that were saved with a puzzle.
    pub fn saved_game(&self, index: u64) -> Result<Option<SavedGame>, TaskError> {
        Ok(match self.details.get(index).map_err(failure)? {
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

    pub(super) fn batch(&self, first: u64, count: u64) -> io::Result<ResultBatch> {
        let mut batch = ResultBatch { first, ..ResultBatch::default() };
        self.read(first, count)?.iter().for_each(|record| decode(record, &mut batch));
        Ok(batch)
    }

    pub(super) fn set_layout(&self, layout: Layout) {
        lock(&self.index).layout = Some(layout);
    }

    /// Adds records made by [`encode`]. They are counted only once they can be read.
    pub(super) fn append(&self, records: &[u8], batch: &ResultBatch) -> Result<(), TaskError> {
        self.details.append(self.len(), &batch.puzzles.details).map_err(failure)?;
        let mut outcomes = &batch.outcomes[..];
        self.file.write(self.len(), records).map_err(failure)?;
        let Index { len, counts, marks, .. } = &mut *lock(&self.index);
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
        let (outcome, solution) = (results.outcomes[place], solution.unwrap_or(puzzle.numbers));
        let mut cells: [u8; CELLS] =
            std::array::from_fn(|cell| puzzle.numbers[cell] << 4 | solution[cell]);
        if let Some(damage) = results.puzzles.damage_at(place) {
            cells[..Damage::BYTES].copy_from_slice(&damage.to_bytes());
        }
        out.push(outcome.index() as u8);
        out.extend_from_slice(&results.puzzles.lines[place].to_le_bytes());
        out.extend_from_slice(&cells);
    }
}

/// Adds a record to a batch.
fn decode(record: &[u8; RECORD_BYTES], batch: &mut ResultBatch) {
    let [outcome, a, b, c, d, e, f, g, h, mut cells @ ..] = *record;
    let outcome = Outcome::ALL[usize::from(outcome)];
    if outcome == Outcome::Unreadable {
        let damage = Damage::from_bytes(std::array::from_fn(|byte| cells[byte]));
        batch.puzzles.damaged.push((batch.outcomes.len(), damage));
        cells.fill(0);
    }
    batch.outcomes.push(outcome);
    batch.puzzles.lines.push(u64::from_le_bytes([a, b, c, d, e, f, g, h]));
    batch.puzzles.puzzles.push(Rules::classic(), &cells.map(|cell| cell >> 4));
    batch.solutions.extend(cells.map(|cell| cell & 0xf));
}
