//! A number as it is being typed.

use crate::text::numbers::{grouped, parse_whole};
use std::ops::RangeInclusive;

/// Text that is not a number in range stays as typed and has no value, so that a job never runs
/// on a number that the person did not mean.
pub struct Entry {
    pub text: String,
    pub range: RangeInclusive<u64>,
}

impl Entry {
    pub fn new(value: u64, range: RangeInclusive<u64>) -> Self {
        Self { text: grouped(value), range }
    }

    pub fn value(&self) -> Option<u64> {
        parse_whole(&self.text).filter(|value| self.range.contains(value))
    }

    pub fn set(&mut self, value: u64) {
        self.text = grouped(value);
    }

    /// Copies a valid value into the setting that remembers it.
    pub fn store(&self, setting: &mut u64) {
        *setting = self.value().unwrap_or(*setting);
    }
}
