//! Spaces and plus signs, which mostly set cells apart, but may also be blanks.

use super::Candidate;
use super::tokens::{is_figure, tokens};
use crate::format::read::Size;
use std::borrow::Cow;

/// No more groups than a row has cells would be a row of pencil marks.
pub fn with_spaces_for_blanks(text: &str, size: Size) -> Option<Candidate> {
    let cells = size.cells();
    let is_puzzle = (cells - cells / 4..cells + cells / 8).contains(&text.len())
        && is_spaces_and_givens(text, size)
        && text.contains("  ")
        && tokens(text).count() > size.side();
    is_puzzle.then(|| Candidate::new(text.as_bytes(), size))
}

pub fn is_spaces_and_givens(text: &str, size: Size) -> bool {
    text.bytes().all(|byte| byte == b' ' || is_written_given(byte, size))
}

/// Small letters would make prose of it.
fn is_written_given(byte: u8, size: Size) -> bool {
    is_figure(byte) || (size.is_large() && matches!(byte, b'A'..=b'Y'))
}

/// `+` draws rules and parts boxes. It is a blank where the digits alone are too few.
pub fn with_plus_as_blank(text: &str, size: Size) -> Cow<'_, str> {
    if memchr::memchr(b'+', text.as_bytes()).is_none() {
        return Cow::Borrowed(text);
    }
    let is_puzzle = |text: &str, widths: &[usize]| {
        let givens = text.bytes().filter(|&byte| is_written_given(byte, size)).count();
        let cells = givens + text.matches('+').count();
        let is_only_cells =
            text.bytes().all(|byte| is_written_given(byte, size) || b"+ \t|,;".contains(&byte));
        let slip = usize::from(givens > 0);
        is_only_cells && widths.iter().any(|&due| givens < due && cells.abs_diff(due) <= slip)
    };
    if is_puzzle(text, &[size.side(), size.cells()]) {
        return text.replace('+', "*").into();
    }
    let mut words = text.split([' ', '\t', ',', ';', '"']);
    match words.find(|word| word.contains('+') && is_puzzle(word, &[size.cells()])) {
        Some(word) => text.replace(word, &word.replace('+', "*")).into(),
        None => Cow::Borrowed(text),
    }
}
