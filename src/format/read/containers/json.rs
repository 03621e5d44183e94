//! JSON and JSON Lines, through `serde_json`.

use super::json_nodes::node;
use super::lost::lost;
use super::node::Node;
use super::{DEEPEST, Extent, GLANCE, Lines, as_text, measure};
use crate::format::read::cells::Candidate;
use crate::format::read::entry::Entry;
use crate::format::read::input::{Input, LONGEST_LINE};
use crate::format::read::names::mentions_solution;
use crate::format::read::parser::Parser;
use crate::format::read::{Cause, Container, Problem, ReadError, Size, encoding};
use serde::de::IgnoredAny;

#[derive(Default)]
pub struct Json {
    /// The values that have been stepped into, outermost first.
    open: Vec<Open>,
    /// The name of the next value.
    name: String,
    /// The input up to here has been tried, and is left to the text rules.
    tried: u64,
    /// The line of the record that the input stops in, and the number of entries before it.
    unfinished: Option<(u64, u64)>,
}

struct Open {
    closing: u8,
    has_solutions: bool,
}

impl Json {
    pub fn is_inside(&self) -> bool {
        !self.open.is_empty()
    }

    /// Takes the value after `indent`. False if it is better read as text.
    pub fn step(
        &mut self,
        indent: usize,
        input: &mut Input,
        parser: &mut Parser,
    ) -> Result<bool, ReadError> {
        if input.offset() < self.tried || is_flat(&input.peek(GLANCE)?[indent..]) {
            return Ok(false);
        }
        let length = match measure(input, extent)? {
            Extent::Whole(length) if is_field(length, input)? && !is_long(input)? => length,
            Extent::Whole(length) if self.take_value(length, input, parser)? => return Ok(true),
            Extent::Whole(length) => length,
            Extent::Broken(sound) if take_broken_fpuzzle(sound, input, parser)? => return Ok(true),
            Extent::Broken(length)
                if !has_records(&input.unread()[..length]) && !is_long(input)? =>
            {
                length
            }
            _ => {
                input.skip(indent);
                return self.step_into(input).map(|()| true);
            }
        };
        self.tried = input.offset() + length as u64;
        Ok(false)
    }

    /// Takes the next name, member or closing bracket of a value that has been stepped into.
    pub fn step_inside(&mut self, input: &mut Input, parser: &mut Parser) -> Result<(), ReadError> {
        let next = input.peek(GLANCE)?;
        let spacing = next.iter().take_while(|byte| b" \t\r\n,:".contains(byte)).count();
        match next.first().copied() {
            None => self.stop(parser),
            Some(_) if spacing > 0 => input.skip(spacing),
            Some(closing @ (b']' | b'}')) => {
                self.open.pop_if(|open| open.closing == closing);
                input.skip(1);
                input.skip_line_end();
            }
            Some(first) => return self.take_member(b"[{".contains(&first), input, parser),
        }
        Ok(())
    }

    fn take_member(
        &mut self,
        has_members: bool,
        input: &mut Input,
        parser: &mut Parser,
    ) -> Result<(), ReadError> {
        match measure(input, extent)? {
            Extent::Whole(length)
                if input.peek(length + GLANCE)?[length..].trim_ascii_start().starts_with(b":") =>
            {
                self.name = serde_json::from_slice(&input.unread()[..length]).unwrap_or_default();
                input.skip(length);
                return Ok(());
            }
            Extent::Whole(length) if self.take_value(length, input, parser)? => {}
            Extent::Whole(length) => as_text(length, input, parser),
            Extent::Broken(sound) if take_broken_fpuzzle(sound, input, parser)? => {}
            Extent::Broken(sound) if has_members && has_records(&input.unread()[..sound]) => {
                self.step_into(input)?
            }
            Extent::Broken(sound) => {
                if has_members && input.ends_after(sound) {
                    self.unfinished.get_or_insert((input.lines() + 1, parser.findings.count));
                }
                as_text(fragment(input)?, input, parser);
            }
            _ if has_members => self.step_into(input)?,
            _ => return Err(input.refuse(Problem::LongLine(input.lines() + 1))),
        }
        self.name.clear();
        Ok(())
    }

    /// Ends a file that is cut off. Its last record is a result, even if no cells are left of it.
    fn stop(&mut self, parser: &mut Parser) {
        self.open.clear();
        parser.end_text();
        if let Some((line, before)) = self.unfinished.take()
            && parser.findings.count == before
        {
            let cut_off =
                Entry::in_line(line, "", Candidate::damaged(Cause::CutOff, parser.size()));
            parser.add(vec![cut_off], Some(Container::Json));
        }
    }

    fn step_into(&mut self, input: &mut Input) -> Result<(), ReadError> {
        if self.open.len() == DEEPEST {
            return Err(input.refuse(Problem::DeepRecord(input.lines() + 1)));
        }
        let closing = if input.unread().starts_with(b"[") { b']' } else { b'}' };
        self.open.push(Open { closing, has_solutions: mentions_solution(&self.name) });
        input.skip(1);
        Ok(())
    }

    /// False if the value holds no puzzle, and is not consumed.
    fn take_value(
        &self,
        length: usize,
        input: &mut Input,
        parser: &mut Parser,
    ) -> Result<bool, ReadError> {
        let line = input.lines() + 1;
        let text = encoding::decoded(&input.unread()[..length]);
        let node =
            node(text.trim_ascii_start(), &mut Lines::new(text.as_bytes(), line), self.open.len());
        let node = node.ok_or_else(|| input.refuse(Problem::DeepRecord(line)))?;
        let entries = self.entries(node, parser);
        if entries.is_empty() {
            return Ok(false);
        }
        parser.add(entries, Some(Container::Json));
        input.skip(length);
        input.skip_line_end();
        Ok(true)
    }

    fn entries(&self, node: Node, parser: &mut Parser) -> Vec<Entry> {
        let is_in_list = self.open.last().is_some_and(|open| open.closing == b']');
        let are_solutions = self.open.iter().any(|open| open.has_solutions);
        let record = [node.named(self.name.clone())];
        if is_in_list && record[0].is_empty() && !are_solutions {
            return vec![lost(&record[0], &record, parser.size())];
        }
        let mut entries = parser.records.in_record(&record);
        entries.iter_mut().for_each(|entry| entry.label.is_solution |= are_solutions);
        entries
    }
}

/// Makes one result of an f-puzzles object that does not parse, since its parts mean nothing
/// alone. False if it is another value.
fn take_broken_fpuzzle(
    sound: usize,
    input: &mut Input,
    parser: &mut Parser,
) -> Result<bool, ReadError> {
    let start = input.unread().iter().take_while(|byte| b" \t".contains(byte)).count();
    let Some(inside) = input.unread()[start..].strip_prefix(b"{") else { return Ok(false) };
    let first_key: Vec<u8> = inside.trim_ascii_start().iter().copied().take(6).collect();
    let head = inside.iter().take(16 * GLANCE).take_while(|&&byte| byte != b'{').count();
    let is_one_line = !inside[..head].contains(&b'\n');
    let words: String = encoding::decoded(&inside[..head]).split_whitespace().collect();
    let (has_size, has_grid) = (words.contains("\"size\""), words.contains("\"grid\""));
    if !(words.ends_with("[[") && (has_size || has_grid)) {
        return Ok(false);
    }
    let (line, is_unfinished) = (input.lines() + 1, input.ends_after(sound));
    let rest = input.peek(LONGEST_LINE)?;
    // It ends where the next one starts, or with its line if it was written on one.
    let is_end = |&at: &usize| match rest[at] {
        b'{' => at > start && rest[at + 1..].trim_ascii_start().starts_with(&first_key),
        _ => is_one_line,
    };
    let length = memchr::memchr2_iter(b'{', b'\n', rest).find(is_end).unwrap_or(rest.len());
    let is_last = rest[length..].trim_ascii().is_empty();
    let cause = if is_unfinished && is_last { Cause::CutOff } else { Cause::Garbled };
    let damaged = Candidate::damaged(cause, Size::CLASSIC);
    let entry = Entry::in_line(line, &encoding::decoded(&rest[..length]), damaged);
    parser.add(vec![entry], Some(Container::Json));
    input.skip(length);
    Ok(true)
}

/// Whether it starts like a row of numbers, which may be one of nine on lines of their own.
fn is_flat(next: &[u8]) -> bool {
    let first = next[1..].trim_ascii_start().first();
    !matches!(first, Some(b'[' | b'{' | b'"') | None)
}

/// Whether the next `length` bytes are a list that is only the first field of its line.
fn is_field(length: usize, input: &mut Input) -> Result<bool, ReadError> {
    let (value, rest) = input.peek(length + GLANCE)?.split_at(length);
    let next = rest.iter().find(|byte| !b" \t,".contains(byte));
    let is_in_line = value.ends_with(b"]") && !value.contains(&b'\n') && !value.contains(&b'{');
    Ok(is_in_line && next.is_some_and(|byte| !b"\r\n".contains(byte)))
}

/// Whether the text has a list of records, of which the sound ones can be read on their own.
fn has_records(text: &[u8]) -> bool {
    memchr::memchr_iter(b'[', text).any(|at| text[at + 1..].trim_ascii_start().starts_with(b"{"))
}

/// Whether the line is too long for the text rules.
fn is_long(input: &mut Input) -> Result<bool, ReadError> {
    let has_end = |text: &[u8]| memchr::memchr2(b'\n', b'\r', text).is_some();
    Ok(!has_end(input.unread())
        && !has_end(input.peek(LONGEST_LINE)?)
        && !input.ends_after(LONGEST_LINE))
}

/// The length of a member that does not parse: up to the next record, or the end of its line.
fn fragment(input: &mut Input) -> Result<usize, ReadError> {
    let end = |text: &[u8]| memchr::memchr3(b'{', b'\n', b'\r', &text[1..]).map(|at| at + 1);
    if let Some(end) = end(input.unread()) {
        return Ok(end);
    }
    let rest = input.peek(LONGEST_LINE)?;
    let (end, length) = (end(rest), rest.len());
    let end = end.or(input.ends_after(length).then_some(length));
    end.ok_or_else(|| input.refuse(Problem::LongLine(input.lines() + 1)))
}

fn extent(bytes: &[u8]) -> Extent {
    let mut values = serde_json::Deserializer::from_slice(bytes).into_iter::<IgnoredAny>();
    match values.next() {
        Some(Ok(_)) => Extent::Whole(values.byte_offset()),
        Some(Err(error)) if !error.is_eof() => {
            let lines = bytes.split_inclusive(|&byte| byte == b'\n').take(error.line() - 1);
            let place = lines.map(<[u8]>::len).sum::<usize>() + error.column();
            // A number that the bytes cut short is an error too.
            if place < bytes.len() { Extent::Broken(place) } else { Extent::Open }
        }
        _ => Extent::Open,
    }
}
