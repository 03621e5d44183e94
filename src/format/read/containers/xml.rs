//! XML, through `quick-xml`. An element's attributes, children and own text are its fields.

use super::node::{Node, Value};
use super::{DEEPEST, Extent, GLANCE, Lines, as_text, measure};
use crate::format::read::input::{Input, LONGEST_LINE};
use crate::format::read::names::mentions_solution;
use crate::format::read::parser::Parser;
use crate::format::read::{Container, Problem, ReadError, encoding};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Error, Reader, XmlVersion, escape};

#[derive(Default)]
pub struct Xml {
    /// For each element that has been stepped into, whether it is named for solutions.
    open: Vec<bool>,
    /// The input up to here has been tried, and is left to the text rules.
    tried: u64,
}

impl Xml {
    pub fn is_inside(&self) -> bool {
        !self.open.is_empty()
    }

    /// Takes the element or other markup after `indent`. False if it is better read as text.
    pub fn step(
        &mut self,
        indent: usize,
        input: &mut Input,
        parser: &mut Parser,
    ) -> Result<bool, ReadError> {
        if input.offset() < self.tried {
            return Ok(false);
        }
        let kind = input.unread().get(indent + 1).copied();
        match (measure(input, extent)?, kind) {
            (Extent::Whole(length), Some(b'/')) if self.open.pop().is_some() => skip(length, input),
            (Extent::Whole(length), Some(b'?')) => skip(length, input),
            (Extent::Whole(length), _) if self.take_element(length, input, parser) => {}
            (Extent::Whole(length), _) if self.is_inside() || kind == Some(b'!') => {
                as_text(length, input, parser)
            }
            (Extent::Whole(length), _) => {
                self.tried = input.offset() + length as u64;
                return Ok(false);
            }
            (extent, _) => return self.step_into(extent, input, parser),
        }
        Ok(true)
    }

    /// Takes only the start tag of an element that is too large or broken, if others are within it.
    fn step_into(
        &mut self,
        extent: Extent,
        input: &mut Input,
        parser: &mut Parser,
    ) -> Result<bool, ReadError> {
        let next = input.peek(16 * GLANCE)?;
        let length = memchr::memchr(b'>', next).map_or(next.len(), |end| end + 1);
        if length == next.len() || matches!(next.trim_ascii_start(), [_, b'!' | b'?', ..]) {
            // Each line that follows might send the parser as far in search of an end.
            self.tried = input.offset() + LONGEST_LINE as u64;
            return Ok(false);
        }
        if !next[length..].trim_ascii_start().starts_with(b"<") {
            return Ok(false);
        }
        let tag = encoding::decoded(&next[..length]);
        let has_solutions = tag.split_whitespace().next().is_some_and(mentions_solution);
        if extent == Extent::TooDeep {
            return Err(input.refuse(Problem::DeepRecord(input.lines() + 1)));
        }
        // Broken elements may never be closed.
        self.open.truncate(DEEPEST);
        self.open.push(has_solutions);
        as_text(length, input, parser);
        Ok(true)
    }

    /// False if it holds no puzzle, and is not consumed.
    fn take_element(&self, length: usize, input: &mut Input, parser: &mut Parser) -> bool {
        let text = encoding::decoded(&input.unread()[..length]);
        let Some(element) = element(&text, input.lines() + 1) else { return false };
        let mut entries = parser.records.in_record(&[element]);
        if entries.is_empty() {
            return false;
        }
        entries.iter_mut().for_each(|entry| entry.label.is_solution |= self.open.contains(&true));
        parser.add(entries, Some(Container::Xml));
        skip(length, input);
        true
    }
}

fn skip(length: usize, input: &mut Input) {
    input.skip(length);
    input.skip_line_end();
}

fn reader(text: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    config.allow_dangling_amp = true;
    config.allow_unmatched_ends = true;
    config.expand_empty_elements = true;
    reader
}

fn extent(bytes: &[u8]) -> Extent {
    // Only the markup matters here, and it is the same in every encoding that gets this far.
    let text: String =
        bytes.iter().map(|&byte| if byte.is_ascii() { char::from(byte) } else { '_' }).collect();
    let (mut reader, mut depth) = (reader(&text), 0usize);
    loop {
        match reader.read_event() {
            Ok(Event::Start(_)) if depth == DEEPEST => return Extent::TooDeep,
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Text(_)) => continue,
            Ok(Event::Eof) | Err(Error::Syntax(_)) => return Extent::Open,
            Ok(_) => {}
            Err(_) => return Extent::Broken(reader.error_position() as usize),
        }
        if depth == 0 {
            return Extent::Whole(reader.buffer_position() as usize);
        }
    }
}

/// An element that has been started.
struct Element {
    name: String,
    fields: Vec<Node<'static>>,
    children: Vec<Node<'static>>,
    text: String,
    line: u64,
}

/// The first element of a text that starts at `line`.
fn element(text: &str, line: u64) -> Option<Node<'static>> {
    let (mut reader, mut lines) = (reader(text), Lines::new(text.as_bytes(), line));
    let mut open: Vec<Element> = Vec::new();
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event().ok()?;
        let end = reader.buffer_position() as usize;
        let content = match event {
            Event::Start(tag) => {
                let fields = attributes(&tag, &text[start..end], start, &mut lines);
                let name = tag.local_name().into_inner().into();
                let line = lines.at(end);
                open.push(Element {
                    name,
                    fields,
                    children: Vec::new(),
                    text: String::new(),
                    line,
                });
                continue;
            }
            Event::End(_) => {
                let node = open.pop()?.into_node(lines.at(start));
                match open.last_mut() {
                    Some(parent) => parent.children.push(node),
                    None => return Some(node),
                }
                continue;
            }
            Event::Text(content) => content.xml10_content(),
            Event::CData(content) => content.xml10_content(),
            Event::GeneralRef(_) => {
                escape::unescape(&text[start..end]).unwrap_or(text[start..end].into())
            }
            Event::Eof => return None,
            _ => continue,
        };
        if let Some(element) = open.last_mut() {
            element.text.push_str(&content);
        }
    }
}

/// The attributes of a tag that is written as `written`, from byte `start` of `lines`.
fn attributes(
    tag: &BytesStart,
    written: &str,
    start: usize,
    lines: &mut Lines,
) -> Vec<Node<'static>> {
    let mut fields = Vec::new();
    let mut place = 0;
    for attribute in tag.html_attributes().with_checks(false).flatten() {
        place += written[place..].find(&*attribute.value).unwrap_or(0);
        let value = attribute.normalized_value(XmlVersion::Implicit1_0);
        let value = value.unwrap_or_else(|_| attribute.value.clone()).into_owned();
        let name = attribute.key.local_name().into_inner().to_owned();
        let mut field = Node::text_at(lines.at(start + place), value).named(name);
        // Rows on lines of their own stay rows.
        if attribute.value.contains('\n') {
            field.value = Value::Text(attribute.value.to_string().into());
            field.last_line = lines.at(start + place + attribute.value.len());
        }
        fields.push(field);
    }
    fields
}

impl Element {
    /// Children of one name, one after another, become a list.
    fn into_node(self, last_line: u64) -> Node<'static> {
        let Self { name, mut fields, children, text, line } = self;
        let has_text = !text.trim().is_empty();
        let own = Node { last_line, ..Node::text_at(line, text) }.named(name.clone());
        if fields.is_empty() && children.is_empty() {
            return own;
        }
        let mut children = children.into_iter().peekable();
        while let Some(first) = children.next() {
            let name = first.name.clone();
            let mut run = vec![first];
            run.extend(std::iter::from_fn(|| children.next_if(|next| next.name == name)));
            match run.len() {
                1 => fields.append(&mut run),
                _ => fields.push(Node::holding(line, Value::List(run)).named(name)),
            }
        }
        fields.extend(has_text.then_some(own));
        Node::holding(line, Value::Record(fields)).named(name)
    }
}
