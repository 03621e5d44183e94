//! The general path: lines in, puzzles out.

use super::{Cause, Damage, Entry, Layout, ReadSummary, Wanted, encoding};
use std::collections::VecDeque;

#[derive(Default)]
pub struct Parser {
    pub found: VecDeque<Entry>,
    pub summary: ReadSummary,
    cells: String,
    first_line: u64,
}

impl Parser {
    pub fn new(_wanted: Wanted) -> Self {
        Self::default()
    }

    pub fn is_idle(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn push(&mut self, number: u64, line: &[u8]) {
        let text = encoding::plain_text(line);
        if text.starts_with('#') {
            self.summary.skipped_lines += 1;
            return;
        }
        if self.cells.is_empty() {
            self.first_line = number;
        }
        self.cells.extend(text.split_whitespace());
        if text.trim().is_empty() || self.cells.len() >= 81 || text.len() > 40 {
            self.finish();
            if let Some(entry) = self.found.back_mut().filter(|entry| entry.line == number) {
                entry.layout = Layout::Line;
            }
        }
    }

    pub fn finish(&mut self) {
        let (cells, line) = (std::mem::take(&mut self.cells), self.first_line);
        if !cells.is_empty() {
            let cause = Cause::LineLength(cells.len() as u32);
            let grid = cells.parse().map_err(|_| Damage { line, cause });
            self.found.push_back(Entry { line, grid, layout: Layout::Grid });
        }
    }
}
