//! The puzzle reader: any layout, in batches, in flat memory.
//!
//! ```text
//! input ─┬─ plain ─────────────────────────────────────────────┬─ Batch
//!        ├─ containers ── records ─┬─ programs ─┬─ findings ───┘
//!        │                         ├─ cells ────┤
//!        └─ text ──────────────────┴─ rows ─────┘
//! ```
//!
//! What has structure goes through its crate into records of named fields. What has none, or does
//! not parse, goes to the rules for loose text. Where those leave two readings, the puzzle is
//! reported as damaged, not guessed at.
//!
//! Every rule takes the [`Size`] to read for, and `context` decides when that changes.

mod asked;
mod batch;
mod cells;
mod containers;
mod context;
mod damage;
mod declared;
mod detail;
mod encoding;
mod entry;
mod exact;
mod findings;
mod givens;
mod input;
mod kept;
mod listing;
mod names;
mod parser;
mod pattern;
mod plain;
mod programs;
mod reader;
mod report;
mod size;
mod sniff;
mod source;
mod stated;
mod symbols;
#[cfg(test)]
mod tests;
mod text;

pub use asked::Asked;
pub use batch::Batch;
pub use damage::{Cause, Damage, RuleName};
pub use detail::{Detail, Excerpt, SavedGame, harmless};
pub use exact::{Departure, ExactLayout, Inexact, LayoutWatch};
pub use kept::Kept;
pub use listing::{Listed, ListingDamage, ListingReader};
pub use names::{is_rules, names_a_puzzle};
pub use pattern::read_pattern;
pub use reader::Reader;
pub use report::{
    Choice, Container, Layout, Problem, ReadError, ReadSummary, SkippedLine, SourceName,
};
pub use size::Size;
pub use source::{Encoding, Source};
pub use stated::Conflict;
pub use symbols::Symbols;

/// Which to take from a line or a record that has both a puzzle and its solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wanted {
    #[default]
    Puzzles,
    Solutions,
}

impl Wanted {
    fn fits(self, has_blanks: bool) -> bool {
        has_blanks == (self == Self::Puzzles)
    }
}
