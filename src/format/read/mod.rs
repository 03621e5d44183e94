//! The puzzle reader: any layout, in batches, in flat memory.
//!
//! ```text
//! input ─┬─ plain ─────────────────────────────────────────────┬─ Batch
//!        ├─ containers ── records ─┬─ cells ─┬─ findings ──────┘
//!        └─ text ──────────────────┴─ rows ──┘
//! ```
//!
//! What has structure goes through its crate into records of named fields. What has none, or does
//! not parse, goes to the rules for loose text. Where those leave two readings, the puzzle is
//! reported as damaged, not guessed at.

mod asked;
mod batch;
mod cells;
mod containers;
mod damage;
mod detail;
mod encoding;
mod findings;
mod input;
mod names;
mod parser;
mod plain;
mod report;
mod sniff;
mod source;
mod symbols;
#[cfg(test)]
mod tests;
mod text;

pub use asked::Asked;
pub use batch::Batch;
pub use damage::{Cause, Damage};
pub use detail::{Detail, Excerpt, Fields, SavedGame};
pub use report::{
    Choice, Container, Layout, Problem, ReadError, ReadSummary, SkippedLine, SourceName,
};
pub use source::{Encoding, Source};
pub use symbols::Symbols;

use crate::job::Control;
use crate::sudoku::model::Rules;
use containers::{Containers, plain_rows};
use findings::Entry;
use input::Input;
use parser::Parser;

impl Batch {
    fn push(&mut self, Entry { line, grid, detail, fields, .. }: Entry) {
        self.fields.extend(fields.map(|fields| (self.len(), fields)));
        self.details.extend(detail.map(|detail| (self.len(), detail)));
        if let Err(damage) = grid {
            self.damaged.push((self.len(), damage));
        }
        self.puzzles.push(Rules::classic(), &grid.unwrap_or_default().0);
        self.lines.push(line);
    }
}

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

pub struct Reader {
    input: Input,
    containers: Containers,
    parser: Parser,
    has_ended: bool,
    /// The input's position after the last batch.
    reported: u64,
}

impl Reader {
    /// Opens a file of puzzles, and reads far enough to know its layout.
    pub fn open(source: &Source, control: &Control) -> Result<Self, ReadError> {
        Self::open_for(Wanted::Puzzles, source, control)
    }

    pub fn open_for(wanted: Wanted, source: &Source, control: &Control) -> Result<Self, ReadError> {
        Self::start(Input::open(source, control)?, wanted)
    }

    /// Like [`Reader::open`], but batches also hold each record's fields, which takes longer.
    #[cfg_attr(not(test), expect(dead_code, reason = "no command writes the fields yet"))]
    pub fn open_with_fields(source: &Source, control: &Control) -> Result<Self, ReadError> {
        let mut parser = Parser::new(Wanted::Puzzles, control);
        parser.records.keeps_fields = true;
        Self::start_with(Input::open(source, control)?, parser)
    }

    fn start(input: Input, wanted: Wanted) -> Result<Self, ReadError> {
        let parser = Parser::new(wanted, input.control());
        Self::start_with(input, parser)
    }

    fn start_with(mut input: Input, parser: Parser) -> Result<Self, ReadError> {
        /// How many damaged puzzles to look past for a readable one.
        const PATIENCE: usize = 1000;
        let containers = Containers::open(&mut input)?;
        let other_size = sniff::other_size(input.unread());
        let mut reader = Self { input, containers, parser, has_ended: false, reported: 0 };
        let mut seen = 0;
        while seen < PATIENCE && !reader.has_ended {
            let found = &reader.parser.findings.entries;
            if found.iter().skip(seen.saturating_sub(1)).any(|entry| entry.grid.is_ok()) {
                break;
            }
            seen = found.len();
            reader.step()?;
        }
        let findings = &mut reader.parser.findings;
        let readable = findings.entries.iter().find(|entry| entry.grid.is_ok());
        let is_record = findings.summary.container.is_some();
        if let Some(side) = other_size
            && readable.is_none_or(|first| first.line > sniff::SAMPLE as u64 && !is_record)
        {
            return Err(reader.input.refuse(Problem::OtherSize(side)));
        }
        let first = readable.or(findings.entries.front());
        let first = first.ok_or_else(|| reader.input.refuse(Problem::NoPuzzle))?;
        findings.summary.layout = first.layout;
        Ok(reader)
    }

    /// The input's length in bytes, where known.
    pub fn size(&self) -> Option<u64> {
        self.input.size()
    }

    /// Refills `batch` with `most` puzzles, or fewer at the end. False if none was left.
    pub fn fill(&mut self, batch: &mut Batch, most: usize) -> Result<bool, ReadError> {
        batch.clear();
        while batch.len() < most {
            let entries = &mut self.parser.findings.entries;
            // The last entry waits, since its solution or its game may follow.
            if entries.len() > 1 || self.has_ended {
                let Some(entry) = entries.pop_front() else { break };
                batch.push(entry);
            } else if !self.take_plain(batch, most)? {
                self.step()?;
            }
        }
        if self.parser.findings.wanted == Wanted::Puzzles {
            let complete = batch.puzzles.iter().filter(|it| plain::is_complete(it.numbers));
            self.parser.findings.summary.complete += complete.count() as u64;
        }
        let position = self.input.position().max(self.reported);
        batch.bytes = position - std::mem::replace(&mut self.reported, position);
        Ok(!batch.is_empty())
    }

    pub fn summary(&self) -> ReadSummary {
        let choice = self.parser.records.choice.clone();
        ReadSummary { choice, ..self.parser.findings.summary.clone() }
    }

    /// Tries the fast path. False if it took nothing.
    fn take_plain(&mut self, batch: &mut Batch, most: usize) -> Result<bool, ReadError> {
        if !self.parser.is_idle() || !self.containers.is_idle() {
            return Ok(false);
        }
        self.input.read_ahead(plain::LONGEST_RECORD)?;
        let text = self.input.unread();
        let table = self.parser.plain_table();
        let table = table
            .filter(|(columns, delimiter)| plain_rows::row(text, columns, *delimiter).is_some());
        let layout = table.as_ref().map(|_| Layout::Table).or_else(|| plain::layout(text));
        let Some(layout) = layout else { return Ok(false) };
        let findings = &mut self.parser.findings;
        findings.entries.drain(..).for_each(|entry| batch.push(entry));
        // One more than fits, which is then held back.
        let room = (most - batch.len()).saturating_add(1);
        let line = self.input.lines() + 1;
        let taken = match table {
            Some((columns, delimiter)) => {
                plain_rows::take(text, &columns, delimiter, line, room, batch)
            }
            None => plain::take(text, line, room, batch),
        };
        self.input.consume(taken.bytes, taken.lines);
        if let Some(line) = batch.lines.pop() {
            let last = batch.puzzles.at(batch.lines.len()).to_grid().unwrap_or_default();
            batch.puzzles.truncate(batch.lines.len());
            findings.push(Entry::readable(line, last, layout));
        }
        Ok(true)
    }

    /// Gives the general path one record or line.
    fn step(&mut self) -> Result<(), ReadError> {
        let Self { input, containers, parser, .. } = self;
        let is_row = containers.is_idle() && parser.take_row(input)?;
        if !is_row && !containers.step(input, parser)? && !parser.take_line(input)? {
            parser.end_text();
            self.has_ended = true;
        }
        Ok(input.control().check()?)
    }
}
