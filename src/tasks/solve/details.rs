//! The details of a few results among many, in temporary files like the results themselves.

use crate::format::read::Detail;
use crate::job::lock;
use crate::tasks::TaskError;
use crate::tasks::records::RecordFile;
use std::io;
use std::sync::Mutex;

/// A result's index, and where its detail starts and ends.
type Place = [[u8; 8]; 3];

/// One thread appends while any number read.
#[derive(Debug)]
pub struct Details {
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

impl Details {
    pub fn new() -> Result<Self, TaskError> {
        Ok(Self {
            places: RecordFile::new()?,
            bytes: RecordFile::new()?,
            written: Mutex::default(),
        })
    }

    /// Adds the details of a batch whose first result has the index `first`.
    pub fn append(&self, first: u64, details: &[(usize, Detail)]) -> io::Result<()> {
        if details.is_empty() {
            return Ok(());
        }
        let before = *lock(&self.written);
        let (mut places, mut bytes) = (Vec::<Place>::new(), Vec::new());
        for (place, detail) in details {
            let start = before.bytes + bytes.len() as u64;
            serde_json::to_writer(&mut bytes, detail)?;
            let end = before.bytes + bytes.len() as u64;
            places.push([first + *place as u64, start, end].map(u64::to_le_bytes));
        }
        self.bytes.write(before.bytes, &bytes)?;
        self.places.write(before.places, places.as_flattened().as_flattened())?;
        let mut written = lock(&self.written);
        written.places += places.len() as u64;
        written.bytes += bytes.len() as u64;
        Ok(())
    }

    pub fn get(&self, index: u64) -> io::Result<Option<Detail>> {
        let mut left = 0..lock(&self.written).places;
        while !left.is_empty() {
            let middle = left.start.midpoint(left.end);
            let mut place = Place::default();
            self.places.read(middle, place.as_flattened_mut())?;
            let [found, start, end] = place.map(u64::from_le_bytes);
            if found < index {
                left.start = middle + 1;
            } else if found > index {
                left.end = middle;
            } else {
                let mut bytes = vec![0; (end - start) as usize];
                self.bytes.read(start, &mut bytes)?;
                return Ok(Some(serde_json::from_slice(&bytes)?));
            }
        }
        Ok(None)
    }
}
