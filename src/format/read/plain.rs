//! The fast path: runs of puzzles in exactly the `line` or `grid` format.
//!
//! A record is checked whole, with no branch on any one byte, so that the compiler turns the
//! loops into vector instructions. The first record that does not fit is left to the general
//! path, which would have given the same result for those that do.

use super::Batch;
use crate::sudoku::Grid;
use crate::sudoku::grid::CELLS;

/// The most bytes that one record takes: a grid and its empty line, with CRLF.
pub const LONGEST_RECORD: usize = 9 * 19 + 2;

/// How much of the input a run of records took.
#[derive(Default)]
pub struct Taken {
    pub bytes: usize,
    pub lines: u64,
}

/// Moves up to `most` puzzles from the start of `text`, which is line `line`, into `batch`.
pub fn take(text: &[u8], line: u64, most: usize, batch: &mut Batch) -> Taken {
    let ends_at = |place: usize, ending: u8| text.get(place) == Some(&ending);
    if ends_at(17, b'\n') {
        take_records(text, line, 10, most, batch, grid_record::<{ 9 * 18 + 1 }>)
    } else if ends_at(17, b'\r') {
        take_records(text, line, 10, most, batch, grid_record::<{ 9 * 19 + 2 }>)
    } else if ends_at(CELLS, b'\n') {
        take_records(text, line, 1, most, batch, line_record::<{ CELLS + 1 }>)
    } else if ends_at(CELLS, b'\r') {
        take_records(text, line, 1, most, batch, line_record::<{ CELLS + 2 }>)
    } else {
        Taken::default()
    }
}

fn take_records<const BYTES: usize>(
    text: &[u8],
    first_line: u64,
    lines_each: u64,
    most: usize,
    batch: &mut Batch,
    read: impl Fn(&[u8; BYTES], &mut Grid) -> bool,
) -> Taken {
    let mut count = 0;
    for record in text.as_chunks().0.iter().take(most) {
        if !read(record, batch.grids.push_mut(Grid::EMPTY)) {
            batch.grids.pop();
            break;
        }
        count += 1;
    }
    batch.lines.extend((0..count).map(|record| first_line + record as u64 * lines_each));
    Taken { bytes: count * BYTES, lines: count as u64 * lines_each }
}

/// The digit for `0` to `9`, zero for a dot, and more than 9 for any other byte.
#[inline(always)]
fn digit(byte: u8) -> u8 {
    if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') }
}

/// 81 cells and a line end.
#[inline(always)]
fn line_record<const BYTES: usize>(record: &[u8; BYTES], grid: &mut Grid) -> bool {
    let mut largest = 0;
    for (cell, &byte) in grid.0.iter_mut().zip(record) {
        *cell = digit(byte);
        largest = largest.max(*cell);
    }
    (largest <= 9) & b"\r\n".ends_with(&record[CELLS..])
}

/// Nine rows of nine cells with a space between, and an empty line.
#[inline(always)]
fn grid_record<const BYTES: usize>(record: &[u8; BYTES], grid: &mut Grid) -> bool {
    let row_bytes = BYTES / 9;
    let ending = &b"\r\n"[19 - row_bytes..];
    let mut fits = record.ends_with(ending);
    let mut wrong = 0;
    for (row, cells) in record.chunks_exact(row_bytes).zip(grid.0.as_chunks_mut::<9>().0) {
        for column in 0..8 {
            cells[column] = row[2 * column];
            wrong |= row[2 * column + 1] ^ b' ';
        }
        cells[8] = row[16];
        fits &= row.ends_with(ending);
    }
    let mut largest = 0;
    for cell in &mut grid.0 {
        *cell = digit(*cell);
        largest = largest.max(*cell);
    }
    fits & (wrong == 0) & (largest <= 9)
}
