//! Runs of lines that are each too short to be a row: a list with one cell a line, a killer's
//! string that was broken up, or a puzzle in a layout that is not read.

use super::Rows;
use crate::format::read::Size;
use crate::format::read::cells::tokens::{EMPTY_FIELD, Token, field_cell, tokens};
use crate::format::read::programs::killers;
use crate::sudoku::grid::CELLS;

#[derive(Default)]
pub struct Run {
    kind: Option<Kind>,
    lines: Vec<(u64, String)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// After a `[`.
    Bracketed,
    /// YAML's `- 5`.
    Bulleted,
    /// A JSudoku string.
    Wrapped,
    /// A few digits a line: triples, or rows with spaces for blanks.
    Scattered,
}

pub enum Ended {
    /// To be read as any others.
    Lines(Vec<(u64, String)>),
    Scattered(Vec<(u64, String)>),
}

impl Run {
    pub fn is_idle(&self) -> bool {
        self.kind.is_none()
    }

    pub fn has_several_lines(&self) -> bool {
        self.lines.len() > 1
    }

    pub fn open_list(&mut self, text: &str) {
        self.kind = text.trim_ascii_end().ends_with('[').then_some(Kind::Bracketed);
    }

    /// Takes a line that starts a run.
    pub fn start(&mut self, number: u64, text: &str) -> bool {
        let bulleted = bullets(text).map(|_| Kind::Bulleted);
        let wrapped = || killers::is_unfinished(text).then_some(Kind::Wrapped);
        self.kind =
            bulleted.or_else(wrapped).or_else(|| is_scattered(text).then_some(Kind::Scattered));
        self.lines.extend(self.kind.map(|_| (number, text.into())));
        self.kind.is_some()
    }

    /// Takes a line that goes on with the run.
    pub fn extend(&mut self, number: u64, text: &str) -> bool {
        const LONGEST_LIST: usize = 2048;
        let count = self.lines.len();
        let fits = match self.kind {
            None => false,
            Some(Kind::Wrapped) => {
                let is_part = |byte: u8| byte.is_ascii_digit() || b": ".contains(&byte);
                text.contains(':')
                    && text.bytes().all(is_part)
                    && killers::is_unfinished(&self.joined())
            }
            _ if count == LONGEST_LIST || text.len() > 200 => false,
            Some(Kind::Bracketed) => {
                field_cell(text, Size::LARGEST).is_some() && !text.contains(['[', ']'])
            }
            Some(Kind::Bulleted) => bullets(text) == Some(1),
            Some(Kind::Scattered) if text.trim().is_empty() => count < 9,
            Some(Kind::Scattered) => count < CELLS && is_scattered(text),
        };
        if fits {
            self.lines.push((number, text.into()));
        }
        fits
    }

    fn joined(&self) -> String {
        self.lines.iter().map(|(_, text)| text.as_str()).collect()
    }

    pub fn end(&mut self, size: Size) -> Option<Ended> {
        /// No proper puzzle has fewer givens.
        const FEWEST_GIVENS: usize = 17;
        let kind = self.kind.take()?;
        let lines = std::mem::take(&mut self.lines);
        let first = lines.first()?.0;
        let texts = || lines.iter().map(|(_, text)| text.trim());
        let joined = |cells: Vec<&str>| Ended::Lines(vec![(first, cells.join(" "))]);
        let digits = texts().flat_map(str::bytes).filter(u8::is_ascii_digit).count();
        // A column of longer numbers is a list of times or counts.
        let is_cells = digits <= lines.len() || texts().any(|text| text.contains([' ', ',']));
        let is_grid = |lines: &[(u64, String)]| {
            Rows::of(lines.iter().map(|(_, text)| text.as_str())).size().is_some()
        };
        let blocks = || lines.split(|(_, text)| text.trim().is_empty());
        let are_small_rows = || size.is_small() || is_grid(&lines) || blocks().any(is_grid);
        // A list within a list is a row, however short.
        let fewest_bulleted = if bullets(&lines[0].1) > Some(1) { 3 } else { 8 };
        Some(match kind {
            Kind::Bracketed | Kind::Wrapped => joined(texts().collect()),
            Kind::Bulleted if lines.len() >= fewest_bulleted => {
                joined(texts().map(|text| text.trim_start_matches("- ").trim_start()).collect())
            }
            Kind::Scattered
                if lines.len() >= 5 && digits >= FEWEST_GIVENS && is_cells && !are_small_rows() =>
            {
                Ended::Scattered(lines)
            }
            Kind::Bulleted | Kind::Scattered => Ended::Lines(lines),
        })
    }
}

/// How many bullets come before a single cell.
fn bullets(text: &str) -> Option<usize> {
    let text = Some(text.trim_ascii()).filter(|text| text.starts_with("- "))?;
    let cell = text.trim_start_matches("- ");
    let count = (text.len() - cell.len()) / 2;
    let is_cell =
        || cell != "-" && field_cell(cell, Size::LARGEST).is_some_and(|cell| cell != EMPTY_FIELD);
    ((1..=3).contains(&count) && is_cell()).then_some(count)
}

/// A row of a YAML list without its bullets, which would pass for blanks.
pub fn without_bullets(text: &str, size: Size) -> &str {
    if !text.trim_ascii_start().starts_with("- ") {
        return text;
    }
    let item = text.trim_start().trim_start_matches("- ");
    let is_list = item.starts_with('[') && item.contains(',');
    let is_side = |token: Token| token.text.len() == size.side() || item.starts_with(['"', '\'']);
    let is_row = || tokens(item).map(is_side).eq([true]);
    if is_list || is_row() { item } else { text }
}

fn is_scattered(text: &str) -> bool {
    if text.len() > 20 || !text.bytes().all(|byte| byte.is_ascii_digit() || b" ,".contains(&byte)) {
        return false;
    }
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    let is_row_with_spaces = text.len() <= 9 && text.contains(' ');
    digits > 0 && (digits < 7 || is_row_with_spaces) && text.matches(',').count() < 3
}
