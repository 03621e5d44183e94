//! Notes whether a record held a puzzle with its solution, or a full board alone.

use crate::format::read::entry::Entry;

/// The grids of a record, before its puzzles were chosen.
pub struct Count {
    all: usize,
    full: usize,
}

impl Count {
    pub fn of<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Self {
        let mut count = Self { all: 0, full: 0 };
        for entry in entries {
            count.all += 1;
            count.full += usize::from(!entry.has_blanks);
        }
        count
    }

    /// Labels the one grid that was chosen from a record with so many `places` for a puzzle.
    pub fn label(&self, chosen: &mut [Entry], places: usize) {
        let [entry] = chosen else { return };
        if entry.has_blanks {
            entry.label.is_paired |= self.full > 0;
        } else {
            entry.label.is_lone = self.all == 1 && (entry.label.is_lone || places > 1);
        }
    }
}
