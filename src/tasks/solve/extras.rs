//! What a result of fixed size has no room for, in temporary files like the results themselves.
//! A file of classic puzzles has few extras or none.

use crate::format::read::{Damage, Detail, Symbols};
use crate::job::lock;
use crate::sudoku::model::Rules;
use crate::tasks::TaskError;
use crate::tasks::records::RecordFile;
use serde::{Deserialize, Serialize};
use std::io;
use std::ops::Range;
use std::sync::Mutex;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Extra {
    pub damage: Option<Damage>,
    pub detail: Option<Detail>,
    pub board: Option<Board>,
}

/// A puzzle that is not classic.
#[derive(Debug, Serialize, Deserialize)]
pub struct Board {
    pub rules: Rules,
    pub symbols: Symbols,
    pub givens: Vec<u8>,
    pub solution: Vec<u8>,
}

/// A result's index, and where its extra starts and ends.
type Place = [[u8; 8]; 3];

/// One thread appends while any number read.
#[derive(Debug)]
pub struct Extras {
    /// In the order of the results.
    places: RecordFile<{ size_of::<Place>() }>,
    bytes: RecordFile<1>,
    written: Mutex<Written>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Written {
    places: u64,
    bytes: u64,
}

impl Extras {
    pub fn new() -> Result<Self, TaskError> {
        Ok(Self {
            places: RecordFile::new()?,
            bytes: RecordFile::new()?,
            written: Mutex::default(),
        })
    }

    /// Adds extras, each after the index of its result. The indices rise.
    pub fn append(&self, extras: impl Iterator<Item = (u64, Extra)>) -> io::Result<()> {
        let before = *lock(&self.written);
        let (mut places, mut bytes) = (Vec::<Place>::new(), Vec::new());
        for (index, extra) in extras {
            let start = before.bytes + bytes.len() as u64;
            serde_json::to_writer(&mut bytes, &extra)?;
            let end = before.bytes + bytes.len() as u64;
            places.push([index, start, end].map(u64::to_le_bytes));
        }
        if places.is_empty() {
            return Ok(());
        }
        self.bytes.write(before.bytes, &bytes)?;
        self.places.write(before.places, places.as_flattened().as_flattened())?;
        let mut written = lock(&self.written);
        written.places += places.len() as u64;
        written.bytes += bytes.len() as u64;
        Ok(())
    }

    /// The extras of these results, each after its index.
    pub fn of(&self, results: Range<u64>) -> io::Result<Vec<(u64, Extra)>> {
        let places = self.count_before(results.start)?..self.count_before(results.end)?;
        let extra = |number| {
            let [index, start, end] = self.place(number)?;
            let mut bytes = vec![0; (end - start) as usize];
            self.bytes.read(start, &mut bytes)?;
            Ok((index, serde_json::from_slice(&bytes)?))
        };
        places.map(extra).collect()
    }

    /// How many of the results before this one have an extra.
    fn count_before(&self, index: u64) -> io::Result<u64> {
        let mut left = 0..lock(&self.written).places;
        while !left.is_empty() {
            let middle = left.start.midpoint(left.end);
            let [found, ..] = self.place(middle)?;
            left = if found < index { middle + 1..left.end } else { left.start..middle };
        }
        Ok(left.start)
    }

    fn place(&self, number: u64) -> io::Result<[u64; 3]> {
        let mut place = Place::default();
        self.places.read(number, place.as_flattened_mut())?;
        Ok(place.map(u64::from_le_bytes))
    }
}
