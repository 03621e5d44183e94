//! Formats with a structure. Each goes through its crate into [`Node`]s, and [`Records`] finds the
//! puzzles in those.
//!
//! JSON and XML are parsed a value at a time. A value that is too large to hold is stepped into,
//! and its members are then the values, so a file of any length takes flat memory.

mod choice;
mod game;
mod html;
mod json;
pub mod json_nodes;
mod list_rows;
mod lists;
mod lost;
mod node;
mod pairs;
pub mod plain_rows;
mod records;
mod rule_fields;
mod sheet;
mod table;
mod workbook;
mod xml;

pub use node::{Node, Value};
pub use records::Records;
pub use table::Table;

use super::input::{Input, LONGEST_LINE, line_ends};
use super::parser::Parser;
use super::{Container, ReadError, sniff};
use html::Html;
use json::Json;
use workbook::Workbook;
use xml::Xml;

/// The limit for nesting.
const DEEPEST: usize = 64;

/// Enough of the input to tell what comes next.
const GLANCE: usize = 256;

#[derive(Default)]
pub struct Containers {
    workbook: Option<Workbook>,
    html: Option<Html>,
    json: Json,
    xml: Xml,
}

impl Containers {
    pub fn open(input: &mut Input) -> Result<Self, ReadError> {
        let is_workbook = sniff::is_workbook(input.unread());
        let workbook = is_workbook.then(|| Workbook::open(input)).transpose()?;
        Ok(Self { workbook, ..Self::default() })
    }

    /// Whether the input is at the start of a line that may be anything.
    pub fn is_idle(&self) -> bool {
        self.workbook.is_none() && self.html.is_none() && !self.json.is_inside()
    }

    /// Takes the next record, or piece of a container. False if what comes is neither.
    pub fn step(&mut self, input: &mut Input, parser: &mut Parser) -> Result<bool, ReadError> {
        if let Some(workbook) = &mut self.workbook {
            parser.findings.summary.container = Some(Container::Workbook);
            return workbook.step(parser).map_err(|problem| input.refuse(problem));
        }
        if let Some(html) = &mut self.html {
            return html.step(input, parser);
        }
        if self.json.is_inside() {
            return self.json.step_inside(input, parser).map(|()| true);
        }
        let next = input.peek(GLANCE)?;
        let indent = next.iter().take_while(|byte| b" \t".contains(byte)).count();
        match &next[indent..] {
            next if crate::format::game::starts(next) => game::read(input, parser).map(|()| true),
            [b'[' | b'{', ..] => self.json.step(indent, input, parser),
            next if !self.xml.is_inside() && html::starts(next) => {
                if parser.findings.entries.is_empty() {
                    parser.findings.summary.container = Some(Container::Html);
                }
                self.html.insert(Html::default()).step(input, parser)
            }
            [b'<', b'a'..=b'z' | b'A'..=b'Z' | b'/' | b'?' | b'!' | 0x80..=0xff, ..] => {
                self.xml.step(indent, input, parser)
            }
            _ => Ok(false),
        }
    }
}

/// How far the value at the start of some bytes reaches.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Whole(usize),
    /// It goes on past the bytes.
    Open,
    /// It is sound only so far.
    Broken(usize),
    TooDeep,
}

/// The extent of the next value. It is open only if it is past the limit for a record.
fn measure(input: &mut Input, extent: fn(&[u8]) -> Extent) -> Result<Extent, ReadError> {
    let mut size = 1024;
    loop {
        let bytes = input.peek(size)?;
        let (found, length) = (extent(bytes), bytes.len());
        match found {
            Extent::Open if input.ends_after(length) => return Ok(Extent::Broken(length)),
            Extent::Open if size < LONGEST_LINE => size *= 4,
            found => return Ok(found),
        }
    }
}

/// Gives the next `length` bytes to the rules for loose text.
fn as_text(length: usize, input: &mut Input, parser: &mut Parser) {
    parser.push_text(input.lines() + 1, &input.unread()[..length], input.ends_after(length));
    input.skip(length);
    input.skip_line_end();
}

/// Tells the lines of places in a text, which are asked for in order.
struct Lines<'a> {
    text: &'a [u8],
    place: usize,
    line: u64,
}

impl<'a> Lines<'a> {
    fn new(text: &'a [u8], line: u64) -> Self {
        Self { text, place: 0, line }
    }

    fn at(&mut self, place: usize) -> u64 {
        let place = place.clamp(self.place, self.text.len());
        self.line += line_ends(self.text, self.place..place);
        self.place = place;
        self.line
    }
}
