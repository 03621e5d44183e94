//! The fast path: runs of puzzles in exactly the `line` or `grid` format.
//!
//! A record is checked whole, with no branch on any one byte, so that the compiler turns the
//! loops into vector instructions. The first record that does not fit is left to the general
//! path, which would have given the same result for those that do.

use super::Layout;
use crate::sudoku::Grid;
use crate::sudoku::grid::CELLS;

type Cells = [u8; CELLS];

/// The most bytes that one record takes: a grid and its empty line, with CRLF.
pub const LONGEST_RECORD: usize = 9 * 19 + 2;

/// How much of the input a run of records took.
#[derive(Default)]
pub struct Taken {
    pub bytes: usize,
    pub count: usize,
    pub lines_each: u64,
}

/// The layout of the record that `text` starts with, if it is a plain one.
pub fn layout(text: &[u8]) -> Option<Layout> {
    fn starts<const BYTES: usize>(text: &[u8], read: fn(&[u8; BYTES], &mut Cells) -> bool) -> bool {
        text.first_chunk().is_some_and(|record| read(record, &mut [0; CELLS]))
    }
    match (text.get(17), text.get(CELLS)) {
        (Some(b'\n'), _) => starts::<{ 9 * 18 + 1 }>(text, grid_record).then_some(Layout::Grid),
        (Some(b'\r'), _) => starts::<{ 9 * 19 + 2 }>(text, grid_record).then_some(Layout::Grid),
        (_, Some(b'\n')) => starts::<{ CELLS + 1 }>(text, line_record).then_some(Layout::Line),
        (_, Some(b'\r')) => starts::<{ CELLS + 2 }>(text, line_record).then_some(Layout::Line),
        _ => None,
    }
}

/// A field of exactly 81 digits and dots.
pub fn field(text: &[u8]) -> Option<Grid> {
    let mut grid = Grid::EMPTY;
    line_record::<CELLS>(text.try_into().ok()?, &mut grid.0).then_some(grid)
}

pub fn is_complete(numbers: &[u8]) -> bool {
    let is_full = |digits: &[u8]| digits.iter().fold(true, |all, &digit| all & (digit != 0));
    // Nearly every puzzle has a blank in its first vector.
    is_full(&numbers[..16]) && is_full(numbers)
}

/// Adds the digits of up to `most` puzzles from the start of `text` to `numbers`.
pub fn take(text: &[u8], most: usize, numbers: &mut Vec<u8>) -> Taken {
    let ends_at = |place: usize, ending: u8| text.get(place) == Some(&ending);
    if ends_at(17, b'\n') {
        take_records(text, 10, most, numbers, grid_record::<{ 9 * 18 + 1 }>)
    } else if ends_at(17, b'\r') {
        take_records(text, 10, most, numbers, grid_record::<{ 9 * 19 + 2 }>)
    } else if ends_at(CELLS, b'\n') {
        take_records(text, 1, most, numbers, line_record::<{ CELLS + 1 }>)
    } else if ends_at(CELLS, b'\r') {
        take_records(text, 1, most, numbers, line_record::<{ CELLS + 2 }>)
    } else {
        Taken::default()
    }
}

fn take_records<const BYTES: usize>(
    text: &[u8],
    lines_each: u64,
    most: usize,
    numbers: &mut Vec<u8>,
    read: impl Fn(&[u8; BYTES], &mut Cells) -> bool,
) -> Taken {
    let mut count = 0;
    for record in text.as_chunks().0.iter().take(most) {
        // Read in place: a copy would have to wait for the stores just made.
        numbers.extend_from_slice(&[0; CELLS]);
        if !numbers.last_chunk_mut().is_some_and(|cells| read(record, cells)) {
            numbers.truncate(numbers.len() - CELLS);
            break;
        }
        count += 1;
    }
    Taken { bytes: count * BYTES, count, lines_each }
}

/// The digit for `0` to `9`, zero for a dot, and more than 9 for any other byte.
#[inline(always)]
fn digit(byte: u8) -> u8 {
    if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') }
}

/// 81 cells and a line end.
#[inline(always)]
fn line_record<const BYTES: usize>(record: &[u8; BYTES], grid: &mut Cells) -> bool {
    let mut largest = 0;
    for (cell, &byte) in grid.iter_mut().zip(record) {
        *cell = digit(byte);
        largest = largest.max(*cell);
    }
    (largest <= 9) & b"\r\n".ends_with(&record[CELLS..])
}

/// Nine rows of nine cells with a space between, and an empty line.
#[inline(always)]
fn grid_record<const BYTES: usize>(record: &[u8; BYTES], grid: &mut Cells) -> bool {
    let fits = const { &Pattern::<BYTES>::of_grid() }.matches(record);
    // Without the CRs, the cells are every other byte: the low halves of 81 pairs.
    let mut without_returns = [0; 2 * CELLS];
    let text = if BYTES / 9 == 18 {
        record.as_slice()
    } else {
        for (row, text) in without_returns.chunks_exact_mut(18).zip(record.chunks_exact(19)) {
            row.copy_from_slice(&text[..18]);
        }
        &without_returns
    };
    for (cell, &pair) in grid.iter_mut().zip(text.as_chunks().0) {
        // A dot comes before the digits in ASCII, so it too becomes zero.
        *cell = (u16::from_le_bytes(pair) as u8).saturating_sub(b'0');
    }
    fits
}

/// What each byte of a record may be: from `least` to `least + range`, or `other`.
struct Pattern<const BYTES: usize> {
    least: [u8; BYTES],
    range: [u8; BYTES],
    other: [u8; BYTES],
}

impl<const BYTES: usize> Pattern<BYTES> {
    #[inline(always)]
    fn matches(&self, record: &[u8; BYTES]) -> bool {
        let wrong = |all: u8, place: usize| {
            let byte = record[place];
            let excess = byte.wrapping_sub(self.least[place]).saturating_sub(self.range[place]);
            all | excess.min(byte ^ self.other[place])
        };
        // Whole vectors of 16 bytes, the last of which overlaps.
        (0..BYTES / 16 * 16).fold(0, wrong) | (BYTES - 16..BYTES).fold(0, wrong) == 0
    }

    const fn of_grid() -> Self {
        let mut pattern = Self { least: [0; BYTES], range: [0; BYTES], other: [0; BYTES] };
        let row_bytes = BYTES / 9;
        let mut place = 0;
        while place < BYTES {
            // The empty line is like the end of one more row.
            let column =
                if place < 9 * row_bytes { place % row_bytes } else { 17 + place % row_bytes };
            (pattern.least[place], pattern.range[place], pattern.other[place]) = match column {
                ..17 if column % 2 == 0 => (b'0', 9, b'.'),
                ..17 => (b' ', 0, b' '),
                _ if column + 1 < row_bytes => (b'\r', 0, b'\r'),
                _ => (b'\n', 0, b'\n'),
            };
            place += 1;
        }
        pattern
    }
}
