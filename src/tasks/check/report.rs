//! What a check found in one file, and its wording.

use super::{Counts, Exhibit, Fault, FaultKind};
use crate::format::read::ReadSummary;
use crate::text::{Language, Worded, say};

/// How many faults of single boards a report names.
const NAMED_FAULTS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub is_of_puzzles: bool,
    /// The boards, puzzles or solutions in the file.
    pub boards: u64,
    /// The different ones among those that are valid.
    pub distinct: u64,
    pub first_faults: Vec<Fault>,
    pub counts: Counts,
    /// A puzzle took too long, and what follows it was not checked.
    pub was_given_up: bool,
    /// A queens listing has none.
    pub read: Option<ReadSummary>,
    pub puzzles_read: Option<ReadSummary>,
    /// Whether any puzzle had a blank. If none had, they were probably boards, chosen by mistake.
    pub met_a_blank: bool,
}

impl Report {
    pub(super) fn of_puzzles() -> Self {
        Self { is_of_puzzles: true, ..Self::default() }
    }

    pub fn faults(&self) -> u64 {
        self.counts.total()
    }

    pub(super) fn has_room(&self) -> bool {
        self.first_faults.len() < NAMED_FAULTS
    }

    pub(super) fn note(
        &mut self,
        board: u64,
        line: u64,
        kind: FaultKind,
        exhibit: impl FnOnce() -> Option<Exhibit>,
    ) {
        self.counts.add(kind.category(), 1);
        if self.has_room() {
            let is_in_puzzle = self.is_of_puzzles || kind == FaultKind::NoBoard;
            self.first_faults.push(Fault { board, line, kind, is_in_puzzle, exhibit: exhibit() });
        }
    }

    /// A fault of the file as a whole is always named.
    pub(super) fn note_of_file(&mut self, line: u64, kind: FaultKind, exhibit: Option<Exhibit>) {
        self.counts.add(kind.category(), 1);
        self.first_faults.push(Fault { board: 0, line, kind, is_in_puzzle: false, exhibit });
    }

    /// `and 5 more`, if not every fault is named.
    pub fn unnamed(&self, language: Language) -> Option<String> {
        let count = self.faults() - self.first_faults.len() as u64;
        (count > 0).then(|| say!(language, "check-more-faults", count = count))
    }

    /// The first faults and the totals, a line each. In English, this is what `check` prints.
    pub fn findings(&self, language: Language) -> String {
        let mut lines: Vec<_> = self.first_faults.iter().map(|f| f.words(language)).collect();
        lines.extend(self.unnamed(language));
        lines.push(self.totals(language));
        lines.join("\n") + "\n"
    }

    pub fn totals(&self, language: Language) -> String {
        let faults = match self.faults() {
            0 => say!(language, "check-no-faults"),
            count => {
                say!(language, "check-faults", count = count, kinds = self.counts.words(language))
            }
        };
        let Self { boards, distinct, .. } = *self;
        if self.is_of_puzzles {
            say!(
                language,
                "check-puzzle-totals",
                count = boards,
                distinct = distinct,
                faults = faults
            )
        } else {
            say!(language, "check-totals", boards = boards, distinct = distinct, faults = faults)
        }
    }
}
