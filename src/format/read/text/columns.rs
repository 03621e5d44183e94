//! Turns nine rows into a grid, provided that they agree with each other.

use super::row::Row;
use crate::format::read::cells::tokens::{EMPTY_FIELD, MARKS, are_pencil_marks, digit};
use crate::format::read::{Cause, Layout};
use crate::sudoku::Grid;

/// A cause, and the index of the row at fault.
type Fault = (usize, Cause);

pub fn grid(rows: &[&Row; 9]) -> Result<(Grid, Layout), Fault> {
    if let Some(fault) = (0..9).find_map(|index| Some((index, rows[index].fault?))) {
        return Err(fault);
    }
    // A title that happens to hold nine digits must not stand in for a lost row.
    let plain = rows.iter().find(|row| !row.has_words);
    let is_odd = |row: &&Row| {
        row.has_words && plain.is_some_and(|plain| plain.spaced != row.spaced || row.is_counting())
    };
    if let Some(index) = rows.iter().position(is_odd) {
        return Err((index, Cause::UnevenRow));
    }

    let symbols = cells(rows)?;
    match symbols.iter().position(|&symbol| symbol == MARKS) {
        None => Ok((Grid(symbols.map(digit)), Layout::Grid)),
        Some(_) if are_pencil_marks(&symbols) => {
            Ok((Grid(symbols.map(digit)), Layout::PencilMarks))
        }
        Some(cell) => Err((cell / 9, Cause::UnevenRow)),
    }
}

/// The 81 symbols, without the columns that only frame or number the rows.
fn cells(rows: &[&Row; 9]) -> Result<[u8; 81], Fault> {
    let mut symbols = [0; 81];
    let is_full = |row: &Row| row.symbols().trim_ascii().len() == 9 && row.values().count() == 9;
    if rows.iter().all(|row| is_full(row) || row.is_empty()) {
        for (cells, row) in symbols.chunks_mut(9).zip(rows) {
            cells.iter_mut().zip(row.values()).for_each(|(cell, value)| *cell = value);
        }
        return Ok(symbols);
    }
    // Where an empty field is a blank, one delimiter too many or too few would shift a row.
    let alike = |row: &&&Row| rows.iter().filter(|other| other.width == row.width).count();
    let usual = rows.iter().max_by_key(alike).map_or(9, |row| row.width);
    if let Some(index) = rows.iter().position(|row| row.width != usual) {
        let cells = (rows[index].width + 9).saturating_sub(usual);
        return Err((index, if cells == 9 { Cause::UnevenRow } else { length(cells) }));
    }
    let columns = inner_columns(rows).ok_or((0, length(usual)))?;
    for (cell, symbol) in symbols.iter_mut().enumerate() {
        *symbol = rows[cell / 9].symbols()[columns[cell % 9]];
    }
    Ok(symbols)
}

fn length(cells: usize) -> Cause {
    Cause::RowLength(cells as u32)
}

/// Which nine columns of equally wide rows hold the grid.
fn inner_columns(rows: &[&Row; 9]) -> Option<[usize; 9]> {
    let column = |index: usize| rows.iter().map(move |row| row.symbols()[index]);
    let is_empty = |index: usize| column(index).all(|symbol| symbol == EMPTY_FIELD);
    let is_counting = |index| column(index).eq(b'1'..=b'9') || column(index).eq(b'0'..=b'8');
    let width = rows[0].symbols().len();
    let end = (0..width).rfind(|&index| !is_empty(index)).map_or(0, |last| last + 1);
    let first = (0..end).find(|&index| !is_empty(index)).unwrap_or(0);
    let from = |start: usize| Some(std::array::from_fn(|index| start + index));
    match end - first {
        _ if width == 9 => from(0),
        ..=10 if is_counting(first) && width >= first + 10 => from(first + 1),
        9 => from(first),
        11 if is_empty(first + 3) && is_empty(first + 7) => {
            Some(std::array::from_fn(|index| first + index + index / 3))
        }
        // The grid has an empty column at an edge, so it must be plain which side the margin is.
        ..9 if first == 0 => from(0),
        ..9 if end == width => from(width - 9),
        _ => None,
    }
}
