//! The puzzle reader: any layout, in batches, in flat memory.
//!
//! ```text
//! input ─┬─ plain ────────────────────────────────────────────────────┬─ Batch
//!        └─ parser ─┬─ one_line ──────────────────────────────────────┤
//!                   └─ row ── blocks (fillers, titles, gaps, columns) ┘
//! ```
//!
//! Where the rules leave two readings, the puzzle is reported as damaged, not guessed at.

mod blocks;
mod columns;
mod damage;
mod encoding;
mod fillers;
mod gaps;
mod input;
mod one_line;
mod parser;
mod plain;
mod report;
mod row;
mod sniff;
#[cfg(test)]
mod tests;
mod titles;
mod tokens;

pub use damage::{Cause, Damage};
pub use report::{Layout, Problem, ReadError, ReadSummary, SourceName};

use crate::format::output::printable;
use crate::job::Control;
use crate::sudoku::Grid;
use input::Input;
use parser::Parser;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};

/// Where puzzles come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Path(PathBuf),
    StandardInput,
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    Text(String),
}

impl Source {
    /// `-` is standard input.
    pub fn from_argument(path: PathBuf) -> Self {
        if path.as_os_str() == "-" { Self::StandardInput } else { Self::Path(path) }
    }

    pub fn name(&self) -> SourceName {
        match self {
            Self::Path(path) => SourceName::File(printable(path)),
            Self::StandardInput => SourceName::StandardInput,
            Self::Text(_) => SourceName::Text,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Path(path) => Some(path),
            Self::StandardInput | Self::Text(_) => None,
        }
    }
}

/// Puzzles in the order of the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Batch {
    /// A damaged puzzle keeps its place as [`Grid::EMPTY`].
    pub grids: Vec<Grid>,
    /// Where each puzzle starts, from 1.
    pub lines: Vec<u64>,
    /// Indices into `grids`, rising.
    pub damaged: Vec<(usize, Damage)>,
    /// The input consumed for this batch alone, for progress.
    pub bytes: u64,
}

impl Batch {
    /// Each puzzle, or what is wrong with it.
    pub fn iter(&self) -> impl Iterator<Item = Result<&Grid, Damage>> {
        let mut damaged = self.damaged.iter().peekable();
        self.grids.iter().enumerate().map(move |(index, grid)| {
            damaged.next_if(|(at, _)| *at == index).map_or(Ok(grid), |&(_, damage)| Err(damage))
        })
    }

    fn push(&mut self, Entry { line, grid, .. }: Entry) {
        if let Err(damage) = grid {
            self.damaged.push((self.grids.len(), damage));
        }
        self.grids.push(grid.unwrap_or_default());
        self.lines.push(line);
    }
}

/// One puzzle, as the general path finds it.
struct Entry {
    line: u64,
    grid: Result<Grid, Damage>,
    layout: Layout,
}

/// What the general path has found, and not yet handed out.
#[derive(Default)]
struct Findings {
    entries: VecDeque<Entry>,
    summary: ReadSummary,
    /// For the rare grid that has to be solved to be read.
    control: Control,
}

/// Which to take from a line that has both a puzzle and its solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wanted {
    #[default]
    Puzzles,
    Solutions,
}

pub struct Reader {
    input: Input,
    parser: Parser,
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

    fn start(input: Input, wanted: Wanted) -> Result<Self, ReadError> {
        /// How many damaged puzzles to look past for a readable one.
        const PATIENCE: usize = 1000;
        let mut reader = Self { input, parser: Parser::new(wanted), reported: 0 };
        reader.parser.findings.control = reader.input.control().clone();
        let mut seen = 0;
        while seen < PATIENCE
            && reader.parser.findings.entries.range(seen..).all(|e| e.grid.is_err())
        {
            seen = reader.parser.findings.entries.len();
            if !reader.parse_line()? {
                break;
            }
        }
        let found = &reader.parser.findings.entries;
        let first = found.iter().find(|entry| entry.grid.is_ok()).or(found.front());
        let first = first.ok_or_else(|| reader.input.refuse(Problem::NoPuzzle))?;
        reader.parser.findings.summary.layout = first.layout;
        Ok(reader)
    }

    /// The input's length in bytes, where known.
    pub fn size(&self) -> Option<u64> {
        self.input.size()
    }

    /// Refills `batch` with `most` puzzles, or fewer at the end. False if none was left.
    pub fn fill(&mut self, batch: &mut Batch, most: usize) -> Result<bool, ReadError> {
        batch.grids.clear();
        batch.lines.clear();
        batch.damaged.clear();
        while batch.grids.len() < most {
            if let Some(entry) = self.parser.findings.entries.pop_front() {
                batch.push(entry);
            } else if !self.take_plain(batch, most)?
                && !self.parse_line()?
                && self.parser.findings.entries.is_empty()
            {
                break;
            }
        }
        let position = self.input.position().max(self.reported);
        batch.bytes = position - std::mem::replace(&mut self.reported, position);
        Ok(!batch.grids.is_empty())
    }

    pub fn summary(&self) -> ReadSummary {
        self.parser.findings.summary.clone()
    }

    /// Tries the fast path. False if it took nothing.
    fn take_plain(&mut self, batch: &mut Batch, most: usize) -> Result<bool, ReadError> {
        if !self.parser.is_idle() {
            return Ok(false);
        }
        self.input.read_ahead(plain::LONGEST_RECORD)?;
        let room = most - batch.grids.len();
        let taken = plain::take(self.input.unread(), self.input.lines() + 1, room, batch);
        self.input.consume(taken.bytes, taken.lines);
        Ok(taken.bytes > 0)
    }

    /// Gives the general path one line. False at the end of the input.
    fn parse_line(&mut self) -> Result<bool, ReadError> {
        let line = self.input.next_line()?;
        let has_more = line.is_some();
        match line {
            Some((number, line)) => self.parser.push(number, line),
            None => self.parser.finish(),
        }
        self.input.control().check()?;
        Ok(has_more)
    }
}
