//! The text that the reader has consumed, in which each puzzle finds its own row.

use super::Fields;
use super::heading::Heading;
use crate::format::read::declared::Declared;
use crate::format::read::encoding::decoded;
use crate::format::read::input::line_ends;
use std::collections::VecDeque;

/// How many bytes without a puzzle are remembered. Older ones can be no heading and no row.
const MOST_BYTES: usize = 64 << 20;

/// A puzzle's text in its file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// Lines before it that later rows need as well: headings, and comments that name rules.
    pub lead: Vec<u8>,
    /// The other comments since the last row, which may be about this one or a whole section.
    pub comments: Vec<u8>,
    /// With a line end. `None` unless whole lines hold this puzzle, and no other.
    pub text: Option<Vec<u8>>,
}

/// What the reader took in one step: a line, a row of a table, or a value of JSON.
struct Piece {
    line: u64,
    text: Vec<u8>,
    /// Whether a puzzle that starts in it also ends in it.
    is_whole: bool,
}

impl Piece {
    fn memory(&self) -> usize {
        size_of::<Self>() + self.text.len()
    }

    fn ends_line(&self) -> bool {
        matches!(self.text.last(), Some(b'\n' | b'\r'))
    }

    fn has_open_quote(&self) -> bool {
        memchr::memchr_iter(b'"', &self.text).count() % 2 == 1
    }

    fn is_comment(&self) -> bool {
        matches!(self.text.trim_ascii_start(), [b'#' | b'/', ..])
    }

    fn names_rules(&self) -> bool {
        let text = decoded(&self.text);
        let comment = text.trim().trim_start_matches('"');
        comment.starts_with(['#', '/']) && Declared::in_comment(comment).is_some()
    }
}

#[derive(Default)]
pub struct Transcript {
    pieces: VecDeque<Piece>,
    memory: usize,
    has_had_row: bool,
    /// The line that may name the columns, and what it made of the first row under it.
    above: Vec<u8>,
    heading: Option<Heading>,
    /// The first line that is not UTF-8.
    pub guessed: Option<u64>,
}

impl Transcript {
    /// Adds text that starts at `line`.
    pub fn add(&mut self, line: u64, text: &[u8], mut is_whole: bool) {
        if text.is_empty() {
            return;
        }
        if let Some(last) = self.pieces.back_mut().filter(|last| !last.ends_line()) {
            is_whole = false;
            last.is_whole &= text.trim_ascii().is_empty();
        }
        if let (None, Err(error)) = (self.guessed, str::from_utf8(text)) {
            self.guessed = Some(line + line_ends(text, 0..error.valid_up_to()));
        }
        let piece = Piece { line, text: text.into(), is_whole };
        self.memory += piece.memory();
        self.pieces.push_back(piece);
        while self.memory > MOST_BYTES {
            self.take(1);
        }
    }

    /// Likewise, with each line as a piece.
    pub fn add_lines(&mut self, first: u64, text: &[u8], are_whole: bool) {
        for (line, text) in (first..).zip(text.split_inclusive(|&byte| byte == b'\n')) {
            self.add(line, text, are_whole);
        }
    }

    /// Notes that the puzzle at `line` goes on past its piece. A record of JSON holds all of its.
    pub fn runs_on(&mut self, line: u64, is_json: bool) {
        if let Some(piece) = self.place_of(line).map(|at| &mut self.pieces[at]) {
            piece.is_whole &= is_json && piece.text.trim_ascii_start().starts_with(b"{");
        }
    }

    /// The row of the puzzle at `line`. They are asked for in order, and `next` is the next line.
    pub fn row(&mut self, line: u64, next: Option<u64>) -> Row {
        let Some(at) = self.place_of(line) else { return Row::default() };
        let end = next.and_then(|next| self.place_of(next)).unwrap_or(self.pieces.len());
        let (mut first, mut last) = (at, at);
        // Under a heading that the reader does not know, it takes a quoted line break for a row's end.
        if self.pieces[at].has_open_quote() {
            let is_open = |&other: &usize| self.pieces[other].has_open_quote();
            match (0..at).rfind(is_open) {
                Some(before) => first = before,
                None => last = (at + 1..end).find(is_open).unwrap_or(at),
            }
        }
        let before = self.take(first);
        let above = self.above_a_row(before);
        if end <= at {
            // It stays for the next puzzle, which shares it.
            self.pieces[at - first].is_whole = false;
            return above;
        }
        let pieces = self.take(last + 1 - first);
        let (is_whole, ends_line) = (pieces[at - first].is_whole, pieces[last - first].ends_line());
        let texts = pieces.into_iter().map(|piece| piece.text);
        let mut text = texts.reduce(|text, more| [text, more].concat()).unwrap_or_default();
        text.extend((!ends_line).then_some(b'\n'));
        Row { text: is_whole.then_some(text), ..above }
    }

    /// The fields of the text that [`Transcript::row`] gave last.
    pub fn fields(&mut self, row: &[u8]) -> Fields {
        self.heading.get_or_insert_with(|| Heading::of(&self.above, row)).fields(row)
    }

    /// The lead is all that stands before the first row, and later only what changes how rows read.
    fn above_a_row(&mut self, before: Vec<Piece>) -> Row {
        let is_first = !std::mem::replace(&mut self.has_had_row, true);
        let mut row = Row::default();
        for piece in before {
            let names_rules = piece.names_rules();
            let is_heading = match is_first {
                true => !names_rules && decoded(&piece.text).contains(char::is_alphabetic),
                false => {
                    piece.text != self.above && Heading::is_one(&piece.text, &self.pieces[0].text)
                }
            };
            if is_first || names_rules || is_heading {
                row.lead.extend_from_slice(&piece.text);
            } else if piece.is_comment() {
                row.comments.extend_from_slice(&piece.text);
            }
            if is_heading {
                (self.above, self.heading) = (piece.text, None);
            }
        }
        row
    }

    fn place_of(&self, line: u64) -> Option<usize> {
        self.pieces.partition_point(|piece| piece.line <= line).checked_sub(1)
    }

    fn take(&mut self, count: usize) -> Vec<Piece> {
        let taken: Vec<Piece> = self.pieces.drain(..count).collect();
        self.memory -= taken.iter().map(Piece::memory).sum::<usize>();
        taken
    }
}
