//! Holds a file to an assignment's exact layout, byte for byte, while the reader goes through it.
//!
//! Either line end is fine, and so is a last line with one or without.

use super::detail::{Excerpt, WIDEST_SHOWN, harmless};
use super::source::Stream;
use crate::job::lock;
use crate::sudoku::model::SMALLEST_SIDE;
use crate::text::{Language, Worded, say};
use std::io::{self, Read};
use std::sync::{Arc, Mutex};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExactLayout {
    /// Numbers with single spaces between them, and one empty line between boards.
    Grid,
    /// Rows of `X ` and `0 `, an empty line after each board, and `sum=`.
    Queens(usize),
}

/// How a line departs from the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    ByteOrderMark,
    NotAGridRow,
    NotAQueensRow,
    RowLength { found: usize, side: usize },
    SpaceAtEnd,
    NoSpaceAtEnd,
    NoEmptyLine,
    EmptyLine,
    NotASum,
    AfterSum,
}

/// The first line that departs from the layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inexact {
    pub line: u64,
    pub departure: Departure,
    pub excerpt: Excerpt,
}

/// Sees every byte of a stream that passes [`through`](Self::through) it.
#[derive(Clone, Debug)]
pub struct LayoutWatch(Arc<Mutex<Lines>>);

impl LayoutWatch {
    pub fn new(layout: ExactLayout) -> Self {
        let side = if let ExactLayout::Queens(size) = layout { size } else { 0 };
        let (begun, first) = (Vec::new(), None);
        let lines = Lines { layout, side, number: 0, rows: 0, has_sum: false, begun, first };
        Self(Arc::new(Mutex::new(lines)))
    }

    pub(super) fn through(&self, stream: Stream) -> Stream {
        Box::new(Watched { stream, watch: self.clone() })
    }

    /// Ask once the stream has ended.
    pub fn finish(self) -> Option<Inexact> {
        lock(&self.0).finish()
    }
}

impl PartialEq for LayoutWatch {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

struct Watched {
    stream: Stream,
    watch: LayoutWatch,
}

impl Read for Watched {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.stream.read(buffer)?;
        lock(&self.watch.0).push(&buffer[..length]);
        Ok(length)
    }
}

#[derive(Debug)]
struct Lines {
    layout: ExactLayout,
    /// A grid's is that of its first row, and 0 until then.
    side: usize,
    /// The lines so far.
    number: u64,
    /// Those since the last empty one.
    rows: usize,
    has_sum: bool,
    /// The start of a line whose end is still to come.
    begun: Vec<u8>,
    first: Option<Inexact>,
}

impl Lines {
    fn push(&mut self, mut bytes: &[u8]) {
        while self.first.is_none() && !bytes.is_empty() {
            let end = memchr::memchr(b'\n', bytes);
            // No exact line is as long as that, so its start is enough to refuse it.
            let kept = end.unwrap_or(bytes.len()).min(WIDEST_SHOWN - self.begun.len());
            self.begun.extend_from_slice(&bytes[..kept]);
            let Some(end) = end else { return };
            self.begun.pop_if(|last| *last == b'\r');
            self.end_line();
            bytes = &bytes[end + 1..];
        }
    }

    fn finish(&mut self) -> Option<Inexact> {
        if self.first.is_none() && !self.begun.is_empty() {
            self.end_line();
        }
        if self.first.is_none() && self.layout == ExactLayout::Grid && self.rows == 0 {
            self.note(b"", Departure::EmptyLine);
        }
        self.first.take()
    }

    fn end_line(&mut self) {
        let mut line = std::mem::take(&mut self.begun);
        self.number += 1;
        if let Err(departure) = self.take(&line) {
            self.note(&line, departure);
        }
        line.clear();
        self.begun = line;
    }

    fn note(&mut self, line: &[u8], departure: Departure) {
        let text = harmless(String::from_utf8_lossy(line).trim_start_matches('\u{feff}'));
        let start = if departure == Departure::SpaceAtEnd { text.trim_end().len() } else { 0 };
        let excerpt = Excerpt { fault: start..text.len(), text };
        self.first = Some(Inexact { line: self.number, departure, excerpt });
    }

    fn take(&mut self, line: &[u8]) -> Result<(), Departure> {
        let is_grid = self.layout == ExactLayout::Grid;
        let is_board_whole = self.rows > 0 && self.rows == self.side;
        match line {
            _ if self.has_sum => return Err(Departure::AfterSum),
            [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
                return Err(Departure::ByteOrderMark);
            }
            [] if is_board_whole => self.rows = 0,
            [] => return Err(Departure::EmptyLine),
            _ if is_board_whole => return Err(Departure::NoEmptyLine),
            [b'#', rest @ ..] if is_grid && self.number == 1 && rest.starts_with(b" rules: ") => {}
            [b's' | b'S', ..] if !is_grid && self.rows == 0 => {
                let number = line.strip_prefix(b"sum=").filter(|number| is_number(number));
                self.has_sum = number.map(|_| true).ok_or(Departure::NotASum)?;
            }
            _ => {
                let found = if is_grid { grid_row(line)? } else { queens_row(line)? };
                if self.side == 0 && found < SMALLEST_SIDE {
                    return Err(Departure::NotAGridRow);
                } else if self.side == 0 {
                    self.side = found;
                } else if found != self.side {
                    return Err(Departure::RowLength { found, side: self.side });
                }
                self.rows += 1;
            }
        }
        Ok(())
    }
}

fn is_number(text: &[u8]) -> bool {
    !matches!(text, [] | [b'0', _, ..]) && text.iter().all(u8::is_ascii_digit)
}

/// The number of its cells.
fn grid_row(line: &[u8]) -> Result<usize, Departure> {
    let row = line.trim_ascii_end();
    let mut cells = 0;
    for cell in row.split(|&byte| byte == b' ') {
        if cell.len() > 2 || !is_number(cell) {
            return Err(Departure::NotAGridRow);
        }
        cells += 1;
    }
    if row.len() < line.len() { Err(Departure::SpaceAtEnd) } else { Ok(cells) }
}

fn queens_row(line: &[u8]) -> Result<usize, Departure> {
    let (cells, rest) = line.as_chunks();
    match (cells.iter().all(|cell| matches!(cell, b"X " | b"0 ")), rest) {
        (true, []) => Ok(cells.len()),
        (true, b"X" | b"0") => Err(Departure::NoSpaceAtEnd),
        _ => Err(Departure::NotAQueensRow),
    }
}

impl Worded for Departure {
    fn words(&self, language: Language) -> String {
        match *self {
            Self::ByteOrderMark => say!(language, "layout-byte-order-mark"),
            Self::NotAGridRow => say!(language, "layout-not-a-grid-row"),
            Self::NotAQueensRow => say!(language, "layout-not-a-queens-row"),
            Self::RowLength { found, side } => {
                say!(language, "layout-row-length", found = found, side = side)
            }
            Self::SpaceAtEnd => say!(language, "layout-space-at-end"),
            Self::NoSpaceAtEnd => say!(language, "layout-no-space-at-end"),
            Self::NoEmptyLine => say!(language, "layout-no-empty-line"),
            Self::EmptyLine => say!(language, "layout-empty-line"),
            Self::NotASum => say!(language, "layout-not-a-sum"),
            Self::AfterSum => say!(language, "layout-after-sum"),
        }
    }
}
