//! A seed that serves for one saved file, unless it was typed.
//!
//! Puzzles with the same seed share their solutions, whatever their clues. So once a seed has been
//! saved, the next change of an option takes a fresh one. Until then it stays, and what is on
//! screen can be saved again in another format.

use crate::gui::entry::Entry;
use crate::random::fresh_seed;

pub struct Seed {
    pub entry: Entry,
    pub is_typed: bool,
    saved: Vec<u64>,
}

impl Seed {
    pub fn new() -> Self {
        Self { entry: Entry::new(fresh_seed(), 0..=u64::MAX), is_typed: false, saved: Vec::new() }
    }

    pub fn value(&self) -> Option<u64> {
        self.entry.value()
    }

    pub fn renew(&mut self) {
        self.entry.set(fresh_seed());
        self.is_typed = false;
    }

    pub fn mark_saved(&mut self) {
        self.saved.extend(self.value());
    }

    pub fn renew_if_saved(&mut self) {
        if !self.is_typed && self.value().is_some_and(|seed| self.saved.contains(&seed)) {
            self.renew();
        }
    }
}
