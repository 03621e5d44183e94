//! The window's store of made puzzles: memory stays flat, and what is shown is what is saved.

use super::store_failure;
use crate::sudoku::Grid;
use crate::sudoku::setter::Puzzle;
use crate::tasks::TaskError;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The digits of a puzzle, then of its solution.
const RECORD: u64 = 2 * size_of::<Grid>() as u64;

/// Puzzles in a temporary file with no name. One thread may fill it while others read.
#[derive(Debug)]
pub struct Stock {
    file: Mutex<File>,
    len: AtomicU64,
}

impl Stock {
    pub fn new() -> Result<Self, TaskError> {
        let file = tempfile::tempfile().map_err(store_failure)?;
        Ok(Self { file: Mutex::new(file), len: AtomicU64::new(0) })
    }

    pub fn len(&self) -> u64 {
        self.len.load(Ordering::Acquire)
    }

    pub fn get(&self, index: u64) -> io::Result<Puzzle> {
        if index >= self.len() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let mut grids = [Grid::EMPTY.0; 2];
        self.file_at(index)?.read_exact(grids.as_flattened_mut())?;
        Ok(Puzzle { puzzle: Grid(grids[0]), solution: Grid(grids[1]) })
    }

    pub(super) fn extend(&self, puzzles: impl Iterator<Item = Puzzle>) -> io::Result<()> {
        let grids: Vec<_> = puzzles.flat_map(|made| [made.puzzle.0, made.solution.0]).collect();
        self.file_at(self.len())?.write_all(grids.as_flattened())?;
        self.len.fetch_add(grids.len() as u64 / 2, Ordering::Release);
        Ok(())
    }

    fn file_at(&self, index: u64) -> io::Result<MutexGuard<'_, File>> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(index * RECORD))?;
        Ok(file)
    }
}
