//! Web pages, through `html5gum`. A table's rows are rows of cells, and the rest is loose text.

use super::Lines;
use super::node::Node;
use crate::format::read::input::{Input, LONGEST_LINE};
use crate::format::read::parser::Parser;
use crate::format::read::{Problem, ReadError, encoding};
use crate::sudoku::model::SMALLEST_SIDE;
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

/// The elements that start a page, or a part of one, and that end a line of its text.
const BLOCKS: [&str; 17] = [
    "!doctype html",
    "html",
    "head",
    "meta",
    "body",
    "table",
    "tr",
    "div",
    "p",
    "pre",
    "br",
    "li",
    "h1",
    "h2",
    "h3",
    "caption",
    "script",
];

pub fn starts(next: &[u8]) -> bool {
    let is_tag = |name: &&str| {
        let (tag, rest) = next.split_at(next.len().min(name.len() + 1));
        tag[1..].eq_ignore_ascii_case(name.as_bytes()) && matches!(rest, [b' ' | b'>' | b'/', ..])
    };
    next.starts_with(b"<") && BLOCKS.iter().any(is_tag)
}

#[derive(Default)]
pub struct Html {
    /// The cells of the open row, each with its line.
    row: Vec<(u64, String)>,
    is_in_cell: bool,
    is_in_style: bool,
    /// The open stretch of text, and its line.
    text: Option<(u64, String)>,
    /// The length of both.
    held: usize,
}

impl Html {
    /// Takes a piece of the page. False at its end.
    pub fn step(&mut self, input: &mut Input, parser: &mut Parser) -> Result<bool, ReadError> {
        let mut length = input.peek(LONGEST_LINE)?.len();
        if length == 0 {
            return Ok(false);
        }
        let is_last = input.ends_after(length);
        if !is_last {
            let piece = &input.unread()[1..length];
            let end = memchr::memrchr(b'<', piece).or_else(|| memchr::memrchr(b'\n', piece));
            length = 1 + end.ok_or_else(|| input.refuse(Problem::LongLine(input.lines() + 1)))?;
        }
        let piece = &input.unread()[..length];
        let mut lines = Lines::new(piece, input.lines() + 1);
        let mut emitter = DefaultEmitter::<usize>::new_with_span();
        emitter.naively_switch_states(true);
        for token in Tokenizer::new_with_emitter(piece, emitter).flatten() {
            match token {
                Token::StartTag(tag) => self.start(&tag, lines.at(tag.span.start), parser),
                Token::EndTag(tag) => self.boundary(&encoding::decoded(&tag.name), parser),
                Token::String(text) => self.write(lines.at(text.span.start), &text.value),
                _ => {}
            }
            if self.held > 2 * LONGEST_LINE {
                return Err(input.refuse(Problem::LongLine(lines.line)));
            }
        }
        input.skip(length);
        if is_last {
            self.end_row(parser);
        }
        if !self.is_in_cell {
            self.end_text(parser);
        }
        Ok(true)
    }

    fn start(&mut self, tag: &StartTag<usize>, line: u64, parser: &mut Parser) {
        let name = encoding::decoded(&tag.name);
        self.boundary(&name, parser);
        self.is_in_style = name == "style";
        if name == "td" || name == "th" {
            self.row.push((line, String::new()));
            self.held += 1;
            self.is_in_cell = true;
        }
        let mut fields = Vec::new();
        for (attribute, value) in &tag.attributes {
            if self.is_in_cell && name == "input" && attribute.as_slice() == b"value" {
                self.write(line, &value.value);
            } else if value.value.len() >= SMALLEST_SIDE * SMALLEST_SIDE {
                let attribute = encoding::decoded(attribute).replace("data-", "");
                fields.push(Node::text_at(line, encoding::decoded(&value.value)).named(attribute));
            }
        }
        // A link, or data for a script. Other attributes are full of numbers too.
        parser.update_records();
        let mut entries = parser.records.in_record(&fields);
        entries.retain(|entry| entry.grid.as_ref().err().is_none_or(|it| it.cause.is_of_rules()));
        if !entries.is_empty() {
            self.end_text(parser);
            parser.add(entries, None);
        }
    }

    /// Ends what a start tag or an end tag of this name ends.
    fn boundary(&mut self, name: &str, parser: &mut Parser) {
        self.is_in_style = false;
        match name {
            "td" | "th" => self.is_in_cell = false,
            "tr" => self.end_row(parser),
            "table" => {
                self.end_row(parser);
                parser.end_table();
            }
            _ if !BLOCKS.contains(&name) => {}
            "br" if self.is_in_cell => self.write(0, b"\n"),
            _ => self.end_text(parser),
        }
    }

    fn write(&mut self, line: u64, text: &[u8]) {
        if self.is_in_style {
            return;
        }
        let (_, open) = match self.row.last_mut().filter(|_| self.is_in_cell) {
            Some(cell) => cell,
            None => self.text.get_or_insert((line, String::new())),
        };
        open.push_str(&encoding::decoded(text));
        self.held += text.len();
    }

    fn end_text(&mut self, parser: &mut Parser) {
        let Some((line, text)) = self.text.take() else { return };
        self.held -= text.len().min(self.held);
        // The line ends next to a tag only lay out the markup.
        let (line, text) = trimmed(line, &text);
        if !text.is_empty() {
            parser.push_text(line, text.as_bytes(), false);
        }
    }

    fn end_row(&mut self, parser: &mut Parser) {
        self.end_text(parser);
        let row = std::mem::take(&mut self.row);
        let cells = row.iter().map(|(line, text)| trimmed(*line, text));
        let cells: Vec<Node> = cells.map(|(line, text)| Node::text_at(line, text)).collect();
        if let Some(first) = cells.iter().find(|cell| cell.text().len() > 80).or(cells.first()) {
            parser.push_cells(first.line, cells);
        }
        self.is_in_cell = false;
        self.held = 0;
    }
}

fn trimmed(line: u64, text: &str) -> (u64, &str) {
    let before = &text[..text.len() - text.trim_start().len()];
    (line + before.matches('\n').count() as u64, text.trim())
}
