//! The general path: gives each part of the input to its container's parser, or to the text rules.

use super::containers::plain_rows::Column;
use super::containers::{Node, Records, Table};
use super::context::Context;
use super::entry::Entry;
use super::findings::Findings;
use super::input::{Input, lines_of};
use super::text::Text;
use super::{Container, ReadError, Size};

pub struct Parser {
    pub findings: Findings,
    pub records: Records,
    text: Text,
    /// The table that the lines so far have been rows of.
    table: Option<Table>,
}

impl Parser {
    pub fn new(context: Context, keeps_fields: bool) -> Self {
        let records = Records::new(context.clone(), keeps_fields);
        let findings = Findings::new(context);
        Self { findings, records, text: Text::default(), table: None }
    }

    /// Whether the lines so far have no bearing on a plain puzzle that follows.
    pub fn is_idle(&self) -> bool {
        self.text.is_idle() && !self.findings.is_in_key && self.size() == Size::CLASSIC
    }

    /// Whether the last line went on from the one before it.
    pub fn is_joining_lines(&self) -> bool {
        self.text.is_joining_lines()
    }

    pub fn size(&self) -> Size {
        self.findings.context.size
    }

    /// Tells the rules for records what the file has shown so far.
    pub fn update_records(&mut self) {
        self.records.context.follow(&self.findings.context);
    }

    /// The columns and the delimiter of a table whose rows may take the fast path.
    pub fn plain_table(&self) -> Option<(Vec<Column>, u8)> {
        let table = self.table.as_ref()?;
        Some((table.plain_columns(&self.records)?, table.delimiter))
    }

    /// Takes a row of the table. False if what comes is none.
    pub fn take_row(&mut self, input: &mut Input) -> Result<bool, ReadError> {
        let Some(table) = &mut self.table else { return Ok(false) };
        let Some(entries) = table.take_row(input, &mut self.records)? else { return Ok(false) };
        self.add(entries, None);
        Ok(true)
    }

    /// Takes a line of loose text, which may start a table. False at the end of the input.
    pub fn take_line(&mut self, input: &mut Input) -> Result<bool, ReadError> {
        let Some(line) = input.next_line()? else { return Ok(false) };
        let text = self.findings.context.text_of(line.bytes);
        let is_title = self.text.push(line.number, &text, line.is_cut, &mut self.findings);
        if is_title {
            self.table = Table::from_heading(&text).or(self.table.take());
        } else if self.table.is_none()
            && let Some(last) = self.findings.entries.back().filter(|last| last.line == line.number)
            && last.grid.as_ref().is_ok_and(|givens| givens.stated.regions.is_none())
        {
            self.table = Table::from_first_row(&text, last.size(), &mut self.records);
        }
        Ok(true)
    }

    /// Takes a piece of a container that holds no record, and starts at line `first`.
    pub fn push_text(&mut self, first: u64, piece: &[u8], is_cut: bool) {
        let mut lines = (first..).zip(lines_of(piece)).peekable();
        while let Some((number, line)) = lines.next() {
            let is_cut = is_cut && lines.peek().is_none();
            let text = self.findings.context.text_of(line);
            self.text.push(number, &text, is_cut, &mut self.findings);
        }
    }

    /// Takes a row of a sheet or a page: a heading, a record, or else a row of a grid or a title.
    pub fn push_cells(&mut self, line: u64, cells: Vec<Node>) {
        self.update_records();
        let texts: Vec<String> = cells.iter().map(|cell| cell.text().replace(',', " ")).collect();
        if let Some(table) = &self.table
            && let Some(entries) = table.read_cells(cells, &mut self.records)
        {
            return self.add(entries, None);
        }
        if let Some(table) = Table::named(texts.clone(), b',') {
            self.table = Some(table);
        }
        let text = texts.join(",");
        if text.contains('\n') {
            let entries = self.records.read(&Node::text_at(line, text.as_str()));
            if !entries.is_empty() {
                return self.add(entries, None);
            }
        }
        self.push_text(line, text.replace(['\r', '\n'], " ").as_bytes(), false);
    }

    /// Takes the puzzles of a record.
    pub fn add(&mut self, entries: Vec<Entry>, from: Option<Container>) {
        self.end_text();
        if self.findings.entries.is_empty() {
            self.findings.summary.container = self.findings.summary.container.or(from);
        }
        entries.into_iter().for_each(|entry| self.text.found(entry, &mut self.findings));
    }

    /// Ends a stretch of text, so that no grid goes on past this place.
    pub fn end_text(&mut self) {
        self.text.finish(&mut self.findings);
    }

    /// Ends a sheet, or a table of a page.
    pub fn end_table(&mut self) {
        self.end_text();
        self.table = None;
    }
}
