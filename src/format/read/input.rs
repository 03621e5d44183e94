//! Bytes in, lines out, through one buffer of bounded size.

use super::report::{Problem, ReadError, SourceName};
use super::source::{Encoding, Source, Stream};
use super::{encoding, sniff};
use crate::job::Control;
use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, Cursor, ErrorKind, Read};

/// The limit for a line, and for a record.
pub const LONGEST_LINE: usize = 1 << 20;

/// Bytes read at a time: few enough to stay in the processor's cache.
const PIECE: usize = 1 << 16;

pub struct Line<'a> {
    pub number: u64,
    pub bytes: &'a [u8],
    /// The input stops in it, with no line end.
    pub is_cut: bool,
}

pub struct Input {
    stream: Stream,
    name: SourceName,
    control: Control,
    size: Option<u64>,
    buffer: Vec<u8>,
    /// `buffer[start..end]` is read but not yet consumed.
    start: usize,
    end: usize,
    ended: bool,
    /// The bytes consumed before `buffer[0]`.
    passed: u64,
    /// The bytes of the file that one byte of the buffer stands for.
    width: u64,
    /// The encoding that a person named, unless a byte order mark overruled it.
    named: Option<Encoding>,
    lines: u64,
    /// What was consumed since this was last emptied, if anybody wants to know.
    pub consumed: Option<Vec<u8>>,
}

impl Input {
    /// Opens `source`, reads its first piece, and refuses what is neither text nor a workbook.
    pub fn open(source: &Source, control: &Control) -> Result<Self, ReadError> {
        let name = source.name();
        match source.open() {
            Ok((stream, size)) => Self::new(stream, size, source.encoding, name, control),
            Err(problem) => Err(ReadError::Refused { name, problem }),
        }
    }

    pub fn new(
        stream: Stream,
        size: Option<u64>,
        encoding: Option<Encoding>,
        name: SourceName,
        control: &Control,
    ) -> Result<Self, ReadError> {
        let mut input = Self {
            stream,
            name,
            control: control.clone(),
            size,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            ended: false,
            passed: 0,
            width: 1,
            named: None,
            lines: 0,
            consumed: None,
        };
        input.read_ahead(PIECE)?;
        if sniff::is_workbook(input.unread()) {
            return Ok(input);
        }
        if let Some(problem) = sniff::file_type(input.unread()) {
            return Err(input.refuse(problem));
        }
        input.decode(encoding)?;
        match sniff::not_text(input.unread()) {
            Some(problem) => Err(input.refuse(problem)),
            None => Ok(input),
        }
    }

    /// Starts again, as UTF-8. Bytes of no known encoding pass as they are.
    fn decode(&mut self, named: Option<Encoding>) -> Result<(), ReadError> {
        let head = self.unread().to_vec();
        let marked = encoding_rs::Encoding::for_bom(&head).map(|(encoding, _)| encoding);
        self.named = named.filter(|_| marked.is_none());
        let named = named.map(|encoding| encoding.0);
        let encoding = match marked {
            Some(_) => None,
            None => named.or_else(|| encoding::unmarked_utf_16(&head)),
        };
        if [Some(UTF_16LE), Some(UTF_16BE)].contains(&marked.or(encoding)) {
            self.width = 2;
        }
        let mut tail: Stream = Box::new(io::empty());
        if !self.ended {
            std::mem::swap(&mut tail, &mut self.stream);
        }
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(encoding).utf8_passthru(true).strip_bom(true);
        self.stream = Box::new(decoder.build(Cursor::new(head).chain(tail)));
        self.end = 0;
        self.ended = false;
        self.read_ahead(PIECE)
    }

    pub fn refuse(&self, problem: Problem) -> ReadError {
        let problem = match (problem, self.named) {
            (Problem::NoPuzzle | Problem::NotText, Some(named)) => Problem::NoPuzzleIn(named),
            (problem, _) => problem,
        };
        ReadError::Refused { name: self.name.clone(), problem }
    }

    pub fn control(&self) -> &Control {
        &self.control
    }

    pub fn size(&self) -> Option<u64> {
        self.size
    }

    /// How far into the file the consumed lines reach.
    pub fn position(&self) -> u64 {
        let position = self.offset() * self.width;
        match self.size {
            Some(size) if position > size || (self.ended && self.start == self.end) => size,
            _ => position,
        }
    }

    /// The number of bytes consumed, after decoding.
    pub fn offset(&self) -> u64 {
        self.passed + self.start as u64
    }

    /// Whether nothing follows the first `bytes` that are unread.
    pub fn ends_after(&self, bytes: usize) -> bool {
        self.ended && self.start + bytes >= self.end
    }

    /// The number of lines consumed.
    pub fn lines(&self) -> u64 {
        self.lines
    }

    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub fn consume(&mut self, bytes: usize, lines: u64) {
        if let Some(consumed) = &mut self.consumed {
            consumed.extend_from_slice(&self.buffer[self.start..][..bytes]);
        }
        self.start += bytes;
        self.lines += lines;
    }

    /// Goes back to the start. False if that has left the buffer.
    pub fn rewind(&mut self) -> bool {
        if self.passed == 0 {
            (self.start, self.lines) = (0, 0);
        }
        self.passed == 0
    }

    /// Consumes bytes, and counts their lines.
    pub fn skip(&mut self, bytes: usize) {
        self.consume(bytes, line_ends(self.unread(), 0..bytes));
    }

    /// Consumes what is left of a line after a record, if that is only spacing and commas.
    pub fn skip_line_end(&mut self) {
        let unread = self.unread();
        let spacing = unread.iter().take_while(|byte| b" \t,".contains(byte)).count();
        match unread[spacing..] {
            [b'\r', b'\n', ..] => self.skip(spacing + 2),
            [b'\n', ..] | [b'\r', _, ..] => self.skip(spacing + 1),
            [b'\r'] if self.ended => self.skip(spacing + 1),
            _ => {}
        }
    }

    /// Up to `bytes` of what is unread.
    pub fn peek(&mut self, bytes: usize) -> Result<&[u8], ReadError> {
        self.read_ahead(bytes + 1)?;
        Ok(&self.unread()[..bytes.min(self.end - self.start)])
    }

    /// The next line. A line ends with LF, CRLF or CR.
    pub fn next_line(&mut self) -> Result<Option<Line<'_>>, ReadError> {
        let mut searched = 0;
        let length = loop {
            let unread = self.unread();
            let found = memchr::memchr2(b'\n', b'\r', &unread[searched..]);
            searched = found.map_or(unread.len(), |place| searched + place);
            if searched > LONGEST_LINE {
                return Err(self.refuse(Problem::LongLine(self.lines + 1)));
            }
            // A CR at the end of the buffer may be half of a CRLF.
            if self.ended || !matches!(unread[searched..], [] | [b'\r']) {
                break searched;
            }
            self.read_ahead(unread.len() + 1)?;
        };
        let ending = match self.unread()[length..] {
            [] if length == 0 => return Ok(None),
            [] => 0,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        let start = self.start;
        self.consume(length + ending, 1);
        let bytes = &self.buffer[start..start + length];
        Ok(Some(Line { number: self.lines, bytes, is_cut: ending == 0 }))
    }

    /// Reads until `wanted` bytes are unread or the input ends.
    pub fn read_ahead(&mut self, wanted: usize) -> Result<(), ReadError> {
        while self.end - self.start < wanted && !self.ended {
            if self.start > 0 {
                self.buffer.copy_within(self.start..self.end, 0);
            }
            self.passed += self.start as u64;
            (self.start, self.end) = (0, self.end - self.start);
            if self.buffer.len() < self.end + PIECE {
                self.buffer.resize(self.end + PIECE, 0);
            }
            match self.stream.read(&mut self.buffer[self.end..][..PIECE]) {
                Ok(0) => self.ended = true,
                Ok(bytes) => self.end += bytes,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(self.refuse(Problem::Io(error))),
            }
            self.control.check()?;
        }
        Ok(())
    }
}

/// How many lines end in `range` of `text`.
pub fn line_ends(text: &[u8], range: std::ops::Range<usize>) -> u64 {
    let start = range.start;
    let ends = memchr::memchr2_iter(b'\n', b'\r', &text[range]);
    ends.filter(|&at| !text[start + at..].starts_with(b"\r\n")).count() as u64
}

/// The lines of a text, without their ends. There is always one.
pub fn lines_of(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = text.split(|&byte| byte == b'\n');
    lines.flat_map(|line| line.strip_suffix(b"\r").unwrap_or(line).split(|&byte| byte == b'\r'))
}
