//! The alphabet of puzzle files: cells, separators and words.

/// The ways to write a blank with one character.
pub const fn is_blank(symbol: u8) -> bool {
    matches!(symbol, b'0' | b'.' | b'_' | b'*' | b'$' | b'?' | b'-' | b'x' | b'X')
}

pub const fn is_given(symbol: u8) -> bool {
    matches!(symbol, b'1'..=b'9')
}

pub const fn is_cell(symbol: u8) -> bool {
    is_given(symbol) || is_blank(symbol)
}

/// The digit in a cell, 0 for any kind of blank.
pub const fn digit(symbol: u8) -> u8 {
    if is_given(symbol) { symbol - b'0' } else { 0 }
}

/// The symbol that stands for an empty field of a table.
pub const EMPTY_FIELD: u8 = b' ';

const fn is_separator(byte: u8) -> bool {
    matches!(byte, b'\t'..=b'\r' | b' '..=b'#' | b'&'..=b')' | b'+' | b',' | b'/' | b':'..=b'>')
        || matches!(byte, b'['..=b']' | b'`' | b'{'..=b'~' | END_OF_FILE)
}

/// What DOS programs put after the last line.
const END_OF_FILE: u8 = 0x1a;

/// A stretch of text between separators.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// The separator right after it.
    pub followed_by: Option<u8>,
}

pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = &rest[rest.bytes().position(|byte| !is_separator(byte))?..];
        let text;
        (text, rest) = rest.split_at(rest.bytes().position(is_separator).unwrap_or(rest.len()));
        Some(Token { text, followed_by: rest.bytes().next() })
    })
}

impl<'a> Token<'a> {
    /// Its cells, a symbol each, or `None` for a word.
    pub fn cells(self) -> Option<&'a [u8]> {
        let is_null = |word: &&str| self.text.eq_ignore_ascii_case(word);
        match self.text.as_bytes() {
            b"-1" => Some(b"0"),
            symbols if symbols.iter().all(|&symbol| is_cell(symbol)) => Some(symbols),
            _ => ["null", "none", "nil", "nan", "na"].into_iter().find(is_null).map(|_| &b"0"[..]),
        }
    }

    /// Its value as one cell, which a program may have written as `5`, `05` or `5.0`.
    pub fn single_cell(self) -> Option<u8> {
        match *self.cells()? {
            [symbol] | [b'0', symbol @ b'0'..=b'9'] => Some(symbol),
            [symbol @ b'0'..=b'9', b'.', ref zeros @ ..] => {
                zeros.iter().all(|&zero| zero == b'0').then_some(symbol)
            }
            _ => None,
        }
    }

    /// The characters that cannot be cells.
    pub fn strays(self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|&character| !u8::try_from(character).is_ok_and(is_cell))
    }
}

/// What divides this line into fields, if it is a row of a table.
pub fn delimiter(text: &str) -> Option<u8> {
    let count = |delimiter: u8| text.bytes().filter(|&byte| byte == delimiter).count();
    let counted = b"|\t;,".map(|delimiter| (count(delimiter), delimiter));
    counted.into_iter().max_by_key(|&(count, _)| count).filter(|most| most.0 > 0).map(|most| most.1)
}

/// The fields of a line. A delimiter inside double quotes is part of its field.
pub fn fields(text: &str, delimiter: u8) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    text.split(move |character| {
        quoted ^= character == '"';
        !quoted && character == char::from(delimiter)
    })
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
