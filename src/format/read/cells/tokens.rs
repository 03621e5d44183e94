//! The alphabet of puzzle files: cells, separators and words.
//!
//! A cell becomes one byte, its symbol. That is its own character, or a code for what takes
//! several: a number above 9, or pencil marks.

use crate::format::read::{Size, Symbols};

/// What a byte can be. Every byte of a file is asked, so the answers are in a table.
#[derive(Clone, Copy, PartialEq)]
enum Class {
    Figure,
    /// A cell on a large board, and a part of a word on any other.
    Letter,
    Blank,
    Separator,
    Other,
}

static CLASSES: [Class; 256] = {
    /// What DOS programs put after the last line.
    const END_OF_FILE: u8 = 0x1a;
    let mut classes = [Class::Other; 256];
    let mut byte = 0;
    while byte < 128 {
        classes[byte as usize] = match byte {
            b'1'..=b'9' => Class::Figure,
            b'0' | b'.' | b'_' | b'*' | b'$' | b'?' | b'-' | b'x' | b'X' => Class::Blank,
            b'A'..=b'Y' | b'a'..=b'y' => Class::Letter,
            b'%' | b'@' | b'^' => Class::Other,
            b'\t'..=b'\r' | b' ' | END_OF_FILE => Class::Separator,
            _ if byte.is_ascii_punctuation() => Class::Separator,
            _ => Class::Other,
        };
        byte += 1;
    }
    classes
};

pub fn is_blank(symbol: u8) -> bool {
    CLASSES[usize::from(symbol)] == Class::Blank
}

pub const fn is_figure(symbol: u8) -> bool {
    matches!(symbol, b'1'..=b'9')
}

pub fn is_letter(symbol: u8) -> bool {
    CLASSES[usize::from(symbol)] == Class::Letter
}

/// Whether a cell's symbol stands for a digit.
pub fn is_given(symbol: u8) -> bool {
    is_letter(symbol) || number_in(symbol).is_some_and(|number| number > 0)
}

/// The symbol of a number below 100.
fn symbol_of(number: u8) -> u8 {
    if number < 10 { b'0' + number } else { 128 + number }
}

pub fn number_in(symbol: u8) -> Option<u8> {
    match symbol {
        b'0'..=b'9' => Some(symbol - b'0'),
        138..228 => Some(symbol - 128),
        _ => None,
    }
}

impl Size {
    /// Whether a character may be a cell.
    pub fn is_cell(self, byte: u8) -> bool {
        match CLASSES[usize::from(byte)] {
            Class::Figure | Class::Blank => true,
            Class::Letter => self.is_large(),
            Class::Separator | Class::Other => false,
        }
    }

    /// Whether these symbols only number the rows or the columns.
    pub fn is_counted_by(self, symbols: impl Iterator<Item = u8> + Clone) -> bool {
        let counts_from =
            |first: u8| symbols.clone().eq((first..).take(self.side()).map(symbol_of));
        let spells = |set: &Symbols| {
            symbols.clone().eq(set.characters()[1..].iter().copied().take(self.side()))
        };
        counts_from(0) || counts_from(1) || (self.is_large() && Symbols::ALL.iter().any(spells))
    }

    pub fn tokens(self, text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
        let bytes = text.as_bytes();
        let mut end = 0;
        std::iter::from_fn(move || {
            let start = first(bytes, end, |byte| !is_separator(byte));
            let cells_end = first(bytes, start, |byte| !self.is_cell(byte));
            end = first(bytes, cells_end, is_separator);
            let (text, followed_by) = (&text[start..end], bytes.get(end).copied());
            let is_cells = cells_end == end && !(self.is_large() && is_word(text));
            (start < end).then_some(Token { text, is_cells, followed_by, size: self })
        })
    }
}

fn first(bytes: &[u8], from: usize, test: impl Fn(u8) -> bool) -> usize {
    (from..bytes.len()).find(|&place| test(bytes[place])).unwrap_or(bytes.len())
}

/// Small letters alone are prose, unless there are enough for a whole board.
fn is_word(text: &str) -> bool {
    (2..100).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphabetic())
        && text.bytes().any(|byte| byte.is_ascii_lowercase() && is_letter(byte))
}

fn is_separator(byte: u8) -> bool {
    CLASSES[usize::from(byte)] == Class::Separator
}

/// The digit in a cell of a board without letters, 0 for any kind of blank.
pub const fn digit(symbol: u8) -> u8 {
    if is_figure(symbol) { symbol - b'0' } else { 0 }
}

/// The symbol that stands for an empty field of a table.
pub const EMPTY_FIELD: u8 = b' ';

/// The symbol that stands for a cell of several pencil marks.
pub const MARKS: u8 = u8::MAX;

/// Two digits in one cell, or in a grid that has blanks, are a slip of the finger.
pub fn are_pencil_marks(symbols: &[u8]) -> bool {
    let marked = symbols.iter().filter(|&&symbol| symbol == MARKS).count();
    marked > 1 && !symbols.iter().copied().any(is_blank)
}

/// A stretch of text between separators.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Whether each of its characters is a cell.
    pub is_cells: bool,
    /// The separator right after it.
    pub followed_by: Option<u8>,
    pub size: Size,
}

/// The tokens of a text in which no letter is a cell.
pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    Size::CLASSIC.tokens(text)
}

impl<'a> Token<'a> {
    /// A text that has no separator.
    pub fn whole(text: &'a str, size: Size) -> Self {
        let is_cells = text.bytes().all(|byte| size.is_cell(byte));
        Self { text, is_cells, followed_by: None, size }
    }

    /// Its cells, a symbol each, or `None` for a word.
    pub fn cells(self) -> Option<&'a [u8]> {
        let is_null = |word: &&str| self.text.eq_ignore_ascii_case(word);
        // On a large board, `0` may be a digit.
        let blank = if self.size.is_large() { b"." } else { b"0" };
        match self.text.as_bytes() {
            b"-1" => Some(blank),
            [b'n' | b'N', ..] if ["null", "none", "nil", "nan", "na"].iter().any(is_null) => {
                Some(blank)
            }
            symbols => self.is_cells.then_some(symbols),
        }
    }

    /// Its value as one cell, which a program may have written as `5`, `05` or `5.0`.
    pub fn single_cell(self) -> Option<u8> {
        let is_zeros = |symbols: &[u8]| symbols.iter().all(|&symbol| symbol == b'0');
        match *self.cells()? {
            [symbol] | [b'0', symbol @ b'0'..=b'9'] => Some(symbol),
            [symbol @ b'0'..=b'9', b'.', ref rest @ ..] if is_zeros(rest) => Some(symbol),
            [b'-', b'1', b'.', ref rest @ ..] if is_zeros(rest) => Some(b'0'),
            [tens @ b'1'..=b'9', ones @ b'0'..=b'9', ref rest @ ..] if self.size.is_large() => {
                let is_whole = rest.is_empty() || rest.strip_prefix(b".").is_some_and(is_zeros);
                is_whole.then(|| symbol_of(10 * (tens - b'0') + ones - b'0'))
            }
            _ => None,
        }
    }

    /// Its value as one cell, or as the rising digits of pencil marks.
    pub fn pencil_cell(self) -> Option<u8> {
        match *self.cells()? {
            [symbol] => Some(symbol),
            _ if self.size.is_large() => None,
            ref marks => {
                let rises = marks.is_sorted_by(|a, b| a < b);
                (rises && marks.iter().copied().all(is_figure)).then_some(MARKS)
            }
        }
    }

    /// The characters that cannot be cells.
    pub fn strays(self) -> impl Iterator<Item = char> {
        let text = if self.is_cells { "" } else { self.text };
        let size = if is_word(text) { Size::CLASSIC } else { self.size };
        text.chars().filter(move |&symbol| !u8::try_from(symbol).is_ok_and(|it| size.is_cell(it)))
    }
}

/// What divides this line into fields, if it is a row of a table.
pub fn delimiter(text: &str) -> Option<u8> {
    let count = |delimiter| memchr::memchr_iter(delimiter, text.as_bytes()).count();
    let has_any =
        text.bytes().fold(false, |any, byte| any | matches!(byte, b'|' | b'\t' | b';' | b','));
    has_any.then(|| (*b"|\t;,").into_iter().max_by_key(|&delimiter| count(delimiter)))?
}

/// The fields of a line. A delimiter inside double quotes is part of its field.
pub fn fields(text: &str, delimiter: u8) -> impl Iterator<Item = &str> {
    let (mut start, mut quoted) = (0, false);
    let ends = memchr::memchr2_iter(delimiter, b'"', text.as_bytes()).filter(move |&place| {
        let is_quote = text.as_bytes()[place] == b'"';
        quoted ^= is_quote;
        !quoted && !is_quote
    });
    ends.chain([text.len()]).map(move |end| &text[std::mem::replace(&mut start, end + 1)..end])
}

/// A field that is empty or holds one cell.
pub fn field_cell(field: &str, size: Size) -> Option<u8> {
    let mut tokens = size.tokens(field);
    match (tokens.next(), tokens.next()) {
        (None, _) => Some(EMPTY_FIELD),
        (Some(token), None) => token.single_cell(),
        (Some(_), Some(_)) => None,
    }
}
