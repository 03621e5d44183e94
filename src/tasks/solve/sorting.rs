//! The kind of each result, such as its outcome or its level: a byte in a temporary file.

use crate::job::lock;
use crate::tasks::TaskError;
use crate::tasks::records::RecordFile;
use std::io;
use std::ops::Range;
use std::sync::Mutex;

/// The counts so far are noted every so many results, which bounds a search by kind.
const RESULTS_PER_MARK: u64 = 4096;

/// The number of results of each kind.
type Tally = [u64; 8];

/// One thread appends while any number read.
#[derive(Debug)]
pub struct Sorting {
    kinds: RecordFile<1>,
    /// Has its own lock, so that counting never waits for the file.
    index: Mutex<Index>,
}

#[derive(Debug, Default)]
struct Index {
    len: u64,
    tally: Tally,
    /// The tally before result 0, before result `RESULTS_PER_MARK`, and so on.
    marks: Vec<Tally>,
}

impl Sorting {
    pub fn new() -> Result<Self, TaskError> {
        Ok(Self { kinds: RecordFile::new()?, index: Mutex::default() })
    }

    pub fn len(&self) -> u64 {
        lock(&self.index).len
    }

    pub fn count(&self, kind: u8) -> u64 {
        lock(&self.index).tally[usize::from(kind)]
    }

    /// They are counted only once they can be read.
    pub fn append(&self, kinds: &[u8]) -> io::Result<()> {
        self.kinds.write(self.len(), kinds)?;
        let Index { len, tally, marks } = &mut *lock(&self.index);
        for &kind in kinds {
            if len.is_multiple_of(RESULTS_PER_MARK) {
                marks.push(*tally);
            }
            tally[usize::from(kind)] += 1;
            *len += 1;
        }
        Ok(())
    }

    pub fn read(&self, results: Range<u64>) -> io::Result<Vec<u8>> {
        if results.end > self.len() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let mut kinds = vec![0; (results.end - results.start) as usize];
        self.kinds.read(results.start, &mut kinds)?;
        Ok(kinds)
    }

    /// The indices of some results of a kind, from the one that has `skipped` like it before it.
    /// There are none only if it is past the last.
    pub fn some_from(&self, kind: u8, skipped: u64) -> io::Result<Vec<u64>> {
        let index = lock(&self.index);
        if skipped >= index.tally[usize::from(kind)] {
            return Ok(Vec::new());
        }
        let mark = index.marks.partition_point(|before| before[usize::from(kind)] <= skipped) - 1;
        let before = index.marks[mark][usize::from(kind)];
        let first = mark as u64 * RESULTS_PER_MARK;
        let end = index.len.min(first + RESULTS_PER_MARK);
        drop(index);
        let alike = (first..).zip(self.read(first..end)?).filter(|&(_, other)| other == kind);
        Ok(alike.map(|(index, _)| index).skip((skipped - before) as usize).collect())
    }
}
