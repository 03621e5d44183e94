//! Turns rows into a grid, provided that they agree with each other.

use super::row::Row;
use crate::format::read::cells::tokens::{EMPTY_FIELD, MARKS, are_pencil_marks};
use crate::format::read::givens::{Fault, Givens};
use crate::format::read::{Cause, Layout};

/// There are as many rows as their size has.
pub fn grid(rows: &[&Row]) -> Result<(Givens, Layout), Fault> {
    let side = rows.len();
    if let Some(fault) = (0..side).find_map(|index| Some((index, rows[index].fault?))) {
        return Err(fault);
    }
    // A title that happens to hold enough digits must not stand in for a lost row.
    let plain = rows.iter().find(|row| !row.has_words);
    let is_odd = |row: &&Row| {
        row.has_words && plain.is_some_and(|plain| plain.spaced != row.spaced || row.is_counting())
    };
    if let Some(index) = rows.iter().position(is_odd) {
        return Err((index, Cause::UnevenRow));
    }

    let symbols = cells(rows)?;
    let layout = match symbols.iter().position(|&symbol| symbol == MARKS) {
        None => Layout::Grid,
        Some(_) if are_pencil_marks(&symbols) => Layout::PencilMarks,
        Some(cell) => return Err((cell / side, Cause::UnevenRow)),
    };
    let givens = Givens::written(&symbols, rows[0].size);
    Ok((givens.map_err(|(cell, cause)| (cell / side, cause))?, layout))
}

/// The symbols, without the columns that only frame or number the rows.
fn cells(rows: &[&Row]) -> Result<Vec<u8>, Fault> {
    let side = rows.len();
    let mut symbols = vec![0; side * side];
    let is_full =
        |row: &Row| row.symbols().trim_ascii().len() == side && row.values().count() == side;
    if rows.iter().all(|row| is_full(row) || row.is_empty()) {
        for (cells, row) in symbols.chunks_mut(side).zip(rows) {
            cells.iter_mut().zip(row.values()).for_each(|(cell, value)| *cell = value);
        }
        return Ok(symbols);
    }
    // Where an empty field is a blank, one delimiter too many or too few would shift a row.
    let alike = |row: &&&Row| rows.iter().filter(|other| other.width == row.width).count();
    let usual = rows.iter().max_by_key(alike).map_or(side, |row| row.width);
    if let Some(index) = rows.iter().position(|row| row.width != usual) {
        let cells = (rows[index].width + side).saturating_sub(usual);
        return Err((index, if cells == side { Cause::UnevenRow } else { length(cells) }));
    }
    let columns = inner_columns(rows).ok_or((0, length(usual)))?;
    for (cell, symbol) in symbols.iter_mut().enumerate() {
        *symbol = rows[cell / side].symbols()[columns[cell % side]];
    }
    Ok(symbols)
}

fn length(cells: usize) -> Cause {
    Cause::RowLength(cells as u32)
}

/// Which columns of equally wide rows hold the grid.
fn inner_columns(rows: &[&Row]) -> Option<Vec<usize>> {
    let (size, side) = (rows[0].size, rows.len());
    let column = |index: usize| rows.iter().map(move |row| row.symbols()[index]);
    let is_empty = |index: usize| column(index).all(|symbol| symbol == EMPTY_FIELD);
    let is_counting = |index| size.is_counted_by(column(index));
    let width = rows[0].symbols().len();
    let end = (0..width).rfind(|&index| !is_empty(index)).map_or(0, |last| last + 1);
    let first = (0..end).find(|&index| !is_empty(index)).unwrap_or(0);
    let from = |start: usize| Some((start..start + side).collect());
    let has_stacks_apart = |&wide: &usize| {
        end - first == side + side / wide - 1 && (first + wide..end).step_by(wide + 1).all(is_empty)
    };
    match end - first {
        _ if width == side => from(0),
        used if used <= side + 1 && is_counting(first) && width > first + side => from(first + 1),
        used if used == side => from(first),
        used if used > side => {
            let wide = size.bands().find(has_stacks_apart)?;
            Some((0..side).map(|index| first + index + index / wide).collect())
        }
        // The grid has an empty column at an edge, so it must be plain which side the margin is.
        _ if first == 0 => from(0),
        _ if end == width => from(width - side),
        _ => None,
    }
}
