//! Results kept in a nameless temporary file, so that any number of them take little memory.
//!
//! A record is the status, the line number, and a byte for each cell with the given in its high
//! half and the solution in its low half. An unreadable puzzle has its damage in place of cells.
//! The file dies with the program, so the layout needs no version.

use crate::format::boards::ResultBatch;
use crate::format::read::{Damage, Layout};
use crate::job::lock;
use crate::sudoku::Grid;
use crate::sudoku::grid::CELLS;
use crate::sudoku::solve::Status;
use crate::tasks::TaskError;
use crate::tasks::records::{RecordFile, failure};
use std::io;
use std::sync::Mutex;

const RECORD_BYTES: usize = 1 + 8 + CELLS;

/// The counts so far are noted every so many records, which bounds a search by status.
const RECORDS_PER_MARK: u64 = 4096;

type Counts = [u64; Status::ALL.len()];

/// One puzzle and what became of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub line: u64,
    pub puzzle: Grid,
    pub solution: Option<Grid>,
    pub status: Status,
    pub damage: Option<Damage>,
}

/// One thread appends while any number read.
#[derive(Debug)]
pub struct Results {
    file: RecordFile<RECORD_BYTES>,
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
        Ok(Self { file: RecordFile::new()?, index: Mutex::default() })
    }

    pub fn len(&self) -> u64 {
        lock(&self.index).len
    }

    /// By `status as usize`.
    pub fn counts(&self) -> Counts {
        lock(&self.index).counts
    }

    /// The layout of the input, once it is open.
    pub fn layout(&self) -> Option<Layout> {
        lock(&self.index).layout
    }

    pub fn get(&self, index: u64) -> io::Result<Record> {
        Ok(decode(&self.read(index, 1)?[0]))
    }

    /// The index of the result that has this status and `k` like it before it.
    pub fn nth_with(&self, status: Status, k: u64) -> io::Result<Option<u64>> {
        let index = lock(&self.index);
        if k >= index.counts[status as usize] {
            return Ok(None);
        }
        let mark = index.marks.partition_point(|before| before[status as usize] <= k) - 1;
        let (first, before) = (mark as u64 * RECORDS_PER_MARK, index.marks[mark][status as usize]);
        let count = RECORDS_PER_MARK.min(index.len - first);
        drop(index);
        let records = self.read(first, count)?;
        let mut alike = (first..).zip(&records).filter(|(_, record)| record[0] == status as u8);
        Ok(alike.nth((k - before) as usize).map(|(index, _)| index))
    }

    pub(super) fn batch(&self, first: u64, count: u64) -> io::Result<ResultBatch> {
        let mut batch = ResultBatch { first, ..ResultBatch::default() };
        for (place, record) in self.read(first, count)?.iter().map(decode).enumerate() {
            batch.puzzles.grids.push(record.puzzle);
            batch.puzzles.lines.push(record.line);
            batch.puzzles.damaged.extend(record.damage.map(|damage| (place, damage)));
            batch.solutions.push(record.solution.unwrap_or_default());
            batch.statuses.push(record.status);
        }
        Ok(batch)
    }

    pub(super) fn set_layout(&self, layout: Layout) {
        lock(&self.index).layout = Some(layout);
    }

    /// Adds records made by [`encode`]. They are counted only once they can be read.
    pub(super) fn append(&self, records: &[u8], statuses: &[Status]) -> Result<(), TaskError> {
        self.file.write(self.len(), records).map_err(failure)?;
        let Index { len, counts, marks, .. } = &mut *lock(&self.index);
        for &status in statuses {
            if len.is_multiple_of(RECORDS_PER_MARK) {
                marks.push(*counts);
            }
            counts[status as usize] += 1;
            *len += 1;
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
    for (place, &status) in results.statuses.iter().enumerate() {
        let (puzzle, solution) = (&results.puzzles.grids[place], &results.solutions[place]);
        let mut cells: [u8; CELLS] =
            std::array::from_fn(|cell| puzzle.0[cell] << 4 | solution.0[cell]);
        if let Some(damage) = results.damage(place) {
            cells[..Damage::BYTES].copy_from_slice(&damage.to_bytes());
        }
        out.push(status as u8);
        out.extend_from_slice(&results.puzzles.lines[place].to_le_bytes());
        out.extend_from_slice(&cells);
    }
}

fn decode(record: &[u8; RECORD_BYTES]) -> Record {
    let [status, a, b, c, d, e, f, g, h, cells @ ..] = *record;
    let (status, line) =
        (Status::ALL[usize::from(status)], u64::from_le_bytes([a, b, c, d, e, f, g, h]));
    if status == Status::Unreadable {
        let damage = cells.first_chunk().copied().map(Damage::from_bytes);
        return Record { line, puzzle: Grid::EMPTY, solution: None, status, damage };
    }
    let solution = status.has_solution().then(|| Grid(cells.map(|cell| cell & 0xf)));
    Record { line, puzzle: Grid(cells.map(|cell| cell >> 4)), solution, status, damage: None }
}
