//! The alphabet of puzzle files: cells, separators and words.

/// What a byte can be. Every byte of a file is asked, so the answers are in a table.
#[derive(Clone, Copy, PartialEq)]
enum Class {
    Given,
    Blank,
    Separator,
    Letter,
}

static CLASSES: [Class; 256] = {
    /// What DOS programs put after the last line.
    const END_OF_FILE: u8 = 0x1a;
    let mut classes = [Class::Letter; 256];
    let mut byte = 0;
    while byte < 128 {
        classes[byte as usize] = match byte {
            b'1'..=b'9' => Class::Given,
            b'0' | b'.' | b'_' | b'*' | b'$' | b'?' | b'-' | b'x' | b'X' => Class::Blank,
            b'%' | b'@' | b'^' => Class::Letter,
            b'\t'..=b'\r' | b' ' | END_OF_FILE => Class::Separator,
            _ if byte.is_ascii_punctuation() => Class::Separator,
            _ => Class::Letter,
        };
        byte += 1;
    }
    classes
};

pub fn is_blank(symbol: u8) -> bool {
    CLASSES[usize::from(symbol)] == Class::Blank
}

pub const fn is_given(symbol: u8) -> bool {
    matches!(symbol, b'1'..=b'9')
}

pub fn is_cell(symbol: u8) -> bool {
    matches!(CLASSES[usize::from(symbol)], Class::Given | Class::Blank)
}

fn is_separator(byte: u8) -> bool {
    CLASSES[usize::from(byte)] == Class::Separator
}

/// The digit in a cell, 0 for any kind of blank.
pub const fn digit(symbol: u8) -> u8 {
    if is_given(symbol) { symbol - b'0' } else { 0 }
}

/// The symbol that stands for an empty field of a table.
pub const EMPTY_FIELD: u8 = b' ';

/// The symbol that stands for a cell of several pencil marks.
pub const MARKS: u8 = b'm';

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
}

pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let bytes = text.as_bytes();
    let mut end = 0;
    std::iter::from_fn(move || {
        let find = |from: usize, test: fn(u8) -> bool| {
            (from..bytes.len()).find(|&place| test(bytes[place])).unwrap_or(bytes.len())
        };
        let start = find(end, |byte| !is_separator(byte));
        let cells_end = find(start, |byte| !is_cell(byte));
        end = find(cells_end, is_separator);
        let (is_cells, followed_by) = (cells_end == end, bytes.get(end).copied());
        (start < end).then(|| Token { text: &text[start..end], is_cells, followed_by })
    })
}

impl<'a> Token<'a> {
    /// Its cells, a symbol each, or `None` for a word.
    pub fn cells(self) -> Option<&'a [u8]> {
        let is_null = |word: &&str| self.text.eq_ignore_ascii_case(word);
        match self.text.as_bytes() {
            b"-1" => Some(b"0"),
            symbols if self.is_cells => Some(symbols),
            _ => ["null", "none", "nil", "nan", "na"].into_iter().find(is_null).map(|_| &b"0"[..]),
        }
    }

    /// Its value as one cell, which a program may have written as `5`, `05` or `5.0`.
    pub fn single_cell(self) -> Option<u8> {
        let is_zeros = |symbols: &[u8]| symbols.iter().all(|&symbol| symbol == b'0');
        match *self.cells()? {
            [symbol] | [b'0', symbol @ b'0'..=b'9'] => Some(symbol),
            [symbol @ b'0'..=b'9', b'.', ref rest @ ..] if is_zeros(rest) => Some(symbol),
            [b'-', b'1', b'.', ref rest @ ..] if is_zeros(rest) => Some(b'0'),
            _ => None,
        }
    }

    /// Its value as one cell, or as the rising digits of pencil marks.
    pub fn pencil_cell(self) -> Option<u8> {
        match *self.cells()? {
            [symbol] => Some(symbol),
            ref marks => {
                let rises = marks.is_sorted_by(|a, b| a < b);
                (rises && marks.iter().copied().all(is_given)).then_some(MARKS)
            }
        }
    }

    /// The characters that cannot be cells.
    pub fn strays(self) -> impl Iterator<Item = char> {
        let text = if self.is_cells { "" } else { self.text };
        text.chars().filter(|&character| !u8::try_from(character).is_ok_and(is_cell))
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
pub fn field_cell(field: &str) -> Option<u8> {
    let mut tokens = tokens(field);
    match (tokens.next(), tokens.next()) {
        (None, _) => Some(EMPTY_FIELD),
        (Some(token), None) => token.single_cell(),
        (Some(_), Some(_)) => None,
    }
}
