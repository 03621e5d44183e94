//! The fast path for tables: runs of rows with 81 digits and dots in the column of the last
//! record, and with no escapes. As in `plain`, the general path would have given the same.

use crate::format::read::Size;
use crate::format::read::plain::{self, Taken};
use crate::sudoku::Grid;

/// What a column must hold for its row to be plain.
#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Grid {
        needs_blanks: bool,
    },
    Anything,
    /// Too little to be a puzzle, or a full board.
    NoPuzzle,
}

/// Adds the digits of up to `most` puzzles from the start of `text` to `numbers`.
pub fn take(
    text: &[u8],
    columns: &[Column],
    delimiter: u8,
    most: usize,
    numbers: &mut Vec<u8>,
) -> Taken {
    let mut taken = Taken { lines_each: 1, ..Taken::default() };
    while taken.count < most
        && let Some((grid, rest)) = row(&text[taken.bytes..], columns, delimiter)
    {
        numbers.extend_from_slice(&grid.0);
        taken.bytes = text.len() - rest.len();
        taken.count += 1;
    }
    taken
}

/// The puzzle of the first row, and the text after that row.
#[inline(always)]
pub fn row<'a>(mut text: &'a [u8], columns: &[Column], delimiter: u8) -> Option<(Grid, &'a [u8])> {
    let mut found = None;
    for (index, &column) in columns.iter().enumerate() {
        if index > 0 {
            text = text.strip_prefix(&[delimiter])?;
        }
        let (field, rest) = field(text, delimiter)?;
        let is_plain = match column {
            _ if index == 0 && matches!(field, [b'#' | b'/', ..]) => false,
            Column::Grid { needs_blanks } => {
                found = plain::field(field);
                found.as_ref().is_some_and(|grid| !(needs_blanks && plain::is_complete(&grid.0)))
            }
            Column::Anything => true,
            Column::NoPuzzle => {
                field.len() < Size::CLASSIC.shortest_line()
                    || plain::field(field).is_some_and(|board| plain::is_complete(&board.0))
            }
        };
        if !is_plain {
            return None;
        }
        text = rest;
    }
    found.zip(text.strip_prefix(b"\n").or_else(|| text.strip_prefix(b"\r\n")))
}

#[inline(always)]
fn field(text: &[u8], delimiter: u8) -> Option<(&[u8], &[u8])> {
    match text.strip_prefix(b"\"") {
        Some(quoted) => {
            let (field, rest) = quoted.split_at(memchr::memchr3(b'"', b'\n', b'\r', quoted)?);
            Some((field, rest.strip_prefix(b"\"")?))
        }
        None => Some(text.split_at(memchr::memchr3(delimiter, b'\n', b'\r', text)?)),
    }
}
