//! Tables with one record a row. CSV and its kin go through `csv-core`.

use super::node::Node;
use super::plain_rows::Column;
use super::records::Records;
use super::rule_fields;
use crate::format::read::cells::Candidate;
use crate::format::read::cells::tokens::{self, Token, tokens};
use crate::format::read::entry::Entry;
use crate::format::read::input::{Input, LONGEST_LINE, line_ends};
use crate::format::read::names::Role;
use crate::format::read::{Layout, ReadError, Size, Wanted, encoding, text};
use crate::sudoku::grid::CELLS;
use csv_core::{ReadRecordResult, ReaderBuilder};

/// A row with more fields has a column for each cell, and is left to the text rules.
const WIDEST: usize = CELLS - 1;

pub struct Table {
    names: Vec<String>,
    roles: Vec<Role>,
    /// Without a heading, a row that holds no cells is only text.
    has_heading: bool,
    pub delimiter: u8,
    row: Row,
}

impl Table {
    pub fn from_heading(line: &str) -> Option<Self> {
        let delimiter = tokens::delimiter(line)?;
        // Building a parser is slow, and most titles name no column.
        tokens::fields(line, delimiter).find(|name| Role::of(name) != Role::Other)?;
        Self::named(Row::new(delimiter).texts_of(line), delimiter)
    }

    /// The table under a row of names, if one of them is known.
    pub fn named(names: Vec<String>, delimiter: u8) -> Option<Self> {
        let roles: Vec<Role> = names.iter().map(|name| Role::of(name)).collect();
        let has_number = names.iter().any(|name| name.trim().parse::<f64>().is_ok());
        let words = names.iter().filter(|name| name.contains(char::is_alphabetic)).count();
        // As in `solve(3, grid)`.
        let is_code = names.iter().any(|name| name.contains('(') != name.contains(')'));
        let is_heading = !is_code
            && roles.iter().any(|&role| role != Role::Other)
            && (2..=WIDEST).contains(&names.len())
            && (words > 1 || !has_number);
        is_heading.then(|| Self {
            names,
            roles,
            has_heading: true,
            delimiter,
            row: Row::new(delimiter),
        })
    }

    /// The table that a row starts, if one of its fields is a puzzle.
    pub fn from_first_row(line: &str, size: Size, records: &mut Records) -> Option<Self> {
        let delimiter = tokens::delimiter(line)?;
        let is_puzzle = |field: &str| {
            let read = || Candidate::from_token(Token::whole(field, size)).grid;
            field.len() == size.cells() && read().is_ok_and(|givens| givens.has_blanks())
        };
        let name = |field| if is_puzzle(field) { "grid".into() } else { String::new() };
        let table = Self::named(tokens::fields(line, delimiter).map(name).collect(), delimiter)?;
        records.proven = Some("grid".into());
        Some(Self { has_heading: false, ..table })
    }

    /// Takes the next row of the input, if it is a record of this table.
    pub fn take_row(
        &mut self,
        input: &mut Input,
        records: &mut Records,
    ) -> Result<Option<Vec<Entry>>, ReadError> {
        let Some(length) = self.row.read(input)? else { return Ok(None) };
        let entries = self.read_row(input.lines() + 1, records);
        if entries.is_some() {
            input.skip(length);
            input.skip_line_end();
        }
        Ok(entries)
    }

    /// What the fast path may take, once a record has shown which column to read.
    pub fn plain_columns(&self, records: &Records) -> Option<Vec<Column>> {
        let proven = self.names.iter().position(|name| records.is_proven(name))?;
        let is_named = self.roles[proven] == records.wanted_role();
        let column = |(index, &role): (usize, &Role)| match role {
            _ if index == proven => Some(Column::Grid { needs_blanks: !is_named }),
            _ if role == records.wanted_role() || rule_fields::is_one(&self.names[index]) => None,
            _ if is_named || role == Role::Solution => Some(Column::Anything),
            _ => Some(Column::NoPuzzle),
        };
        let columns = self.roles.iter().enumerate().map(column).collect::<Option<_>>();
        columns.filter(|_| {
            (is_named || records.context.wanted == Wanted::Puzzles) && !records.has_regions
        })
    }

    fn read_row(&self, mut line: u64, records: &mut Records) -> Option<Vec<Entry>> {
        let mut cells = Vec::new();
        for field in (0..self.row.count).map(|index| self.row.field(index)) {
            let (last_line, text) =
                (line + line_ends(field, 0..field.len()), encoding::decoded(field));
            // A quote that is never closed takes in the rows below.
            let is_long = |line: &str| tokens(line).any(|token| token.text.len() >= CELLS);
            if text.split(['\n', '\r']).skip(1).any(is_long) {
                return None;
            }
            cells.push(Node { last_line, ..Node::text_at(line, text) });
            line = last_line;
        }
        let first = cells.first()?.text();
        let is_remark =
            first.starts_with(['#', '/']) && first.len() > Size::CLASSIC.shortest_line();
        if first.starts_with("# ") || is_remark || cells.len() < 2 {
            return None;
        }
        self.read_record(cells, records)
    }

    /// What a row of a sheet or a page holds, if it is a record of this table.
    pub fn read_cells(&self, mut cells: Vec<Node>, records: &mut Records) -> Option<Vec<Entry>> {
        let line = cells.first()?.line;
        cells.resize_with(cells.len().max(self.names.len()), || Node::text_at(line, ""));
        self.read_record(cells, records)
    }

    fn read_record(&self, cells: Vec<Node>, records: &mut Records) -> Option<Vec<Entry>> {
        let names = self.names.iter().cloned().chain(std::iter::repeat(String::new()));
        let cells: Vec<Node> =
            cells.into_iter().zip(names).map(|(cell, name)| cell.named(name)).collect();
        let holds_cells = |cell: &Node| cell.text().len() > 6 && !records.read(cell).is_empty();
        let holding: Vec<bool> = cells.iter().map(holds_cells).collect();
        let first_role = holding.iter().position(|&holds| holds).and_then(|at| self.roles.get(at));
        let is_short = cells.len() < self.names.len();
        let is_record = match (cells.len() == self.names.len(), holding.contains(&true)) {
            (true, true) => true,
            (true, false) => self.has_heading && self.has_lost_its_puzzle(&cells, records),
            // Empty fields at the end may be left out. Any other count has shifted the columns.
            (false, _) => is_short && first_role.is_some_and(|&role| role != Role::Other),
        };
        if !is_record {
            return None;
        }
        records.has_named_rows = cells[0].text().starts_with(char::is_alphabetic);
        let mut entries = records.in_record(&cells);
        for entry in entries.iter_mut().filter(|entry| entry.layout == Layout::Line) {
            entry.layout = Layout::Table;
            entry.label.is_lone |= is_short && !entry.has_blanks;
        }
        (!entries.is_empty()).then_some(entries)
    }

    /// Tells a record without cells from a row of totals, a note, a heading or a row of a grid.
    fn has_lost_its_puzzle(&self, cells: &[Node], records: &Records) -> bool {
        let texts: Vec<&str> = cells.iter().map(|cell| cell.text().trim()).collect();
        let place = |role| self.roles.iter().position(|&other| other == role);
        let Some(column) = place(Role::Puzzle).or(place(Role::Grid)).or(place(Role::Solution))
        else {
            return false;
        };
        let Some(first) = texts.iter().flat_map(|text| tokens(text)).next() else { return false };
        let size = records.context.size;
        let may_be_row = texts.len() >= size.side() || records.proven.is_none();
        if Role::of(texts[column]) != Role::Other
            || (may_be_row && text::is_row(&texts.join(","), size))
        {
            return false;
        }
        let is_prose =
            |cell: &Node| cell.text().starts_with(' ') && cell.text().trim().contains(' ');
        if !texts[column].is_empty() && column == 0 && cells.iter().any(is_prose) {
            return false;
        }
        let is_numbered = first.text.contains(|c: char| c.is_ascii_digit());
        let has_words = texts[1..].iter().any(|text| text.starts_with(char::is_alphabetic));
        if texts[column].is_empty() {
            return is_numbered || has_words || records.has_named_rows;
        }
        let has_id = column > 0 && texts[0].parse::<u64>().is_ok();
        let is_one_word = !texts[column].contains(' ');
        // A short number after a word is a total.
        let is_named = has_words || (records.has_named_rows && texts[column].len() > 9);
        (records.proven.is_some() || has_id) && (is_numbered || (is_named && is_one_word))
    }
}

/// The fields of one row, without their quotes.
struct Row {
    parser: csv_core::Reader,
    bytes: Vec<u8>,
    ends: [usize; WIDEST + 1],
    count: usize,
}

impl Row {
    fn new(delimiter: u8) -> Self {
        let parser = ReaderBuilder::new().delimiter(delimiter).build();
        Self { parser, bytes: vec![0; 1024], ends: [0; WIDEST + 1], count: 0 }
    }

    fn field(&self, index: usize) -> &[u8] {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.bytes[start..self.ends[index]]
    }

    fn texts_of(&mut self, line: &str) -> Vec<String> {
        self.parse(line.as_bytes(), true);
        (0..self.count).map(|index| encoding::decoded(self.field(index)).trim().into()).collect()
    }

    /// Parses the next row, and gives its length without the line end. It consumes nothing.
    fn read(&mut self, input: &mut Input) -> Result<Option<usize>, ReadError> {
        let mut size = 1024;
        loop {
            let length = input.peek(size)?.len();
            if matches!(input.unread(), [] | [b'\r' | b'\n', ..]) {
                return Ok(None);
            }
            match self.parse(&input.unread()[..length], input.ends_after(length)) {
                (ReadRecordResult::Record, length) => return Ok(Some(length)),
                (ReadRecordResult::InputEmpty, _) if size < LONGEST_LINE => size *= 4,
                _ => return Ok(None),
            }
        }
    }

    fn parse(&mut self, text: &[u8], is_last: bool) -> (ReadRecordResult, usize) {
        self.parser.reset();
        self.bytes.resize(self.bytes.len().max(text.len() + 1), 0);
        let (result, read, written, count) =
            self.parser.read_record(text, &mut self.bytes, &mut self.ends);
        self.count = count;
        if result != ReadRecordResult::InputEmpty || !is_last {
            return (result, read.saturating_sub(1));
        }
        let (result, _, _, last) =
            self.parser.read_record(b"", &mut self.bytes[written..], &mut self.ends[count..]);
        self.count += last;
        (result, read)
    }
}
