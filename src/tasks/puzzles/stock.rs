//! The window's store of made puzzles: memory stays flat, and what is shown is what is saved.

use crate::sudoku::Grid;
use crate::sudoku::setter::Made;
use crate::tasks::TaskError;
use crate::tasks::records::RecordFile;
use std::io;
use std::sync::atomic::{AtomicU64, Ordering};

/// The digits of a puzzle, then of its solution.
const RECORD_BYTES: usize = 2 * size_of::<Grid>();

/// Puzzles in a temporary file with no name. One thread may fill it while others read.
#[derive(Debug)]
pub struct Stock {
    file: RecordFile<RECORD_BYTES>,
    len: AtomicU64,
}

impl Stock {
    pub fn new() -> Result<Self, TaskError> {
        Ok(Self { file: RecordFile::new()?, len: AtomicU64::new(0) })
    }

    pub fn len(&self) -> u64 {
        self.len.load(Ordering::Acquire)
    }

    pub fn get(&self, index: u64) -> io::Result<Made> {
        if index >= self.len() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let mut grids = [Grid::EMPTY.0; 2];
        self.file.read(index, grids.as_flattened_mut())?;
        Ok(Made { puzzle: Grid(grids[0]), solution: Grid(grids[1]) })
    }

    pub(super) fn extend(&self, puzzles: impl Iterator<Item = Made>) -> io::Result<()> {
        let grids: Vec<_> = puzzles.flat_map(|made| [made.puzzle.0, made.solution.0]).collect();
        self.file.write(self.len(), grids.as_flattened())?;
        self.len.fetch_add(grids.len() as u64 / 2, Ordering::Release);
        Ok(())
    }
}
