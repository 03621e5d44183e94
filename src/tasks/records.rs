//! Fixed-size records in a nameless temporary file, which one thread fills while others read.

use super::TaskError;
use crate::format::output::OutputError;
use crate::job::lock;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Mutex, MutexGuard};

#[derive(Debug)]
pub struct RecordFile<const BYTES: usize>(Mutex<File>);

/// A fault of such a file, which has only its folder to be named by.
pub fn failure(cause: io::Error) -> TaskError {
    OutputError::Io { path: std::env::temp_dir(), cause }.into()
}

impl<const BYTES: usize> RecordFile<BYTES> {
    pub fn new() -> Result<Self, TaskError> {
        tempfile::tempfile().map(Mutex::new).map(Self).map_err(failure)
    }

    /// Fills `records` from record number `first` on.
    pub fn read(&self, first: u64, records: &mut [u8]) -> io::Result<()> {
        self.at(first)?.read_exact(records)
    }

    pub fn write(&self, first: u64, records: &[u8]) -> io::Result<()> {
        self.at(first)?.write_all(records)
    }

    fn at(&self, record: u64) -> io::Result<MutexGuard<'_, File>> {
        let mut file = lock(&self.0);
        file.seek(SeekFrom::Start(record * BYTES as u64))?;
        Ok(file)
    }
}
