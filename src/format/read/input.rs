//! Bytes in, lines out, through one buffer of bounded size.

use super::encoding::Utf16;
use super::report::{Problem, ReadError, SourceName};
use super::{Source, sniff};
use crate::job::Control;
use std::fs::File;
use std::io::{self, Cursor, ErrorKind, Read};

pub const LONGEST_LINE: usize = 1 << 20;

/// Bytes read at a time: few enough to stay in the processor's cache.
const PIECE: usize = 1 << 16;

pub struct Input {
    stream: Box<dyn Read + Send>,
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
    lines: u64,
}

impl Input {
    /// Opens `source`, reads its first piece, and refuses what is not text.
    pub fn open(source: &Source, control: &Control) -> Result<Self, ReadError> {
        let name = source.name();
        match open_stream(source) {
            Ok((stream, size)) => Self::new(stream, size, name, control),
            Err(problem) => Err(ReadError::Refused { name, problem }),
        }
    }

    pub fn new(
        stream: Box<dyn Read + Send>,
        size: Option<u64>,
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
            lines: 0,
        };
        input.read_ahead(PIECE)?;
        if let Some(problem) = sniff::file_type(input.unread()) {
            return Err(input.refuse(problem));
        }
        if let Some(encoding) = Utf16::detect(input.unread()) {
            let head = Cursor::new(input.unread().to_vec());
            let tail = if input.ended { Box::new(io::empty()) } else { input.stream };
            input.stream = Box::new(Utf16::new(head.chain(tail), encoding));
            (input.end, input.ended, input.width) = (0, false, 2);
            input.read_ahead(PIECE)?;
        }
        match sniff::not_text(input.unread()).or_else(|| sniff::other_size(input.unread())) {
            Some(problem) => Err(input.refuse(problem)),
            None => Ok(input),
        }
    }

    pub fn refuse(&self, problem: Problem) -> ReadError {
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
        let position = (self.passed + self.start as u64) * self.width;
        match self.size {
            Some(size) if position > size || (self.ended && self.start == self.end) => size,
            _ => position,
        }
    }

    /// The number of lines consumed.
    pub fn lines(&self) -> u64 {
        self.lines
    }

    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub fn consume(&mut self, bytes: usize, lines: u64) {
        self.start += bytes;
        self.lines += lines;
    }

    /// The next line and its number. A line ends with LF, CRLF or CR.
    pub fn next_line(&mut self) -> Result<Option<(u64, &[u8])>, ReadError> {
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
        Ok(Some((self.lines, &self.buffer[start..start + length])))
    }

    /// Reads until `wanted` bytes are unread or the input ends.
    pub fn read_ahead(&mut self, wanted: usize) -> Result<(), ReadError> {
        while self.end - self.start < wanted && !self.ended {
            self.buffer.copy_within(self.start..self.end, 0);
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

fn open_stream(source: &Source) -> Result<(Box<dyn Read + Send>, Option<u64>), Problem> {
    Ok(match source {
        Source::StandardInput => (Box::new(io::stdin()), None),
        Source::Text(text) => (Box::new(Cursor::new(text.clone())), Some(text.len() as u64)),
        Source::Path(path) if path.is_dir() => return Err(Problem::Folder),
        Source::Path(path) => {
            let file = File::open(path).map_err(|error| match error.kind() {
                ErrorKind::NotFound => Problem::NotFound,
                _ => Problem::Io(error),
            })?;
            let regular = file.metadata().ok().filter(|about| about.is_file());
            (Box::new(file), regular.map(|about| about.len()))
        }
    })
}
