//! Finds the grids on a sheet, wherever they are, and hands on its other rows as they stand.

use super::node::Node;
use crate::format::read::Size;
use crate::format::read::cells::tokens::field_cell;
use crate::format::read::parser::Parser;
use crate::format::read::text::Rows;
use std::collections::VecDeque;
use std::ops::RangeInclusive;

/// Empty cells are filled in only so far to the right.
const WIDEST: usize = 256;

/// The rows that are not empty, and not yet taken.
#[derive(Default)]
pub struct Sheet {
    rows: VecDeque<Row>,
    /// The first column that has anything in it.
    left: u32,
    /// The row after the last one taken.
    next: u32,
}

struct Row {
    /// From 0.
    number: u32,
    /// Each with its column.
    cells: Vec<(u32, String)>,
}

impl Sheet {
    /// Takes the cells that are not empty, each with its row and column.
    pub fn of(mut cells: Vec<((u32, u32), String)>) -> Self {
        cells.sort_by_key(|&(place, _)| place);
        let left = cells.iter().map(|&((_, column), _)| column).min().unwrap_or(0);
        let mut rows: VecDeque<Row> = VecDeque::new();
        for ((number, column), text) in cells {
            match rows.back_mut().filter(|row| row.number == number) {
                Some(row) => row.cells.push((column, text)),
                None => rows.push_back(Row { number, cells: vec![(column, text)] }),
            }
        }
        Self { rows, left, next: 0 }
    }

    /// Takes a block of grids, or one other row. False at the end.
    pub fn step(&mut self, parser: &mut Parser) -> bool {
        let size = self.size().unwrap_or(parser.size());
        let count = self.block(size);
        if count >= size.shortest_row() {
            self.take_block(count, size, parser);
            return true;
        }
        let Some(row) = self.rows.pop_front() else { return false };
        if row.number > self.next {
            parser.push_text(row.number.into(), b"", false);
        }
        self.next = row.number.saturating_add(1);
        let right = row.cells.last().map_or(self.left, |&(column, _)| column);
        let (line, texts) = (row.line(), row.texts(self.left..=right));
        parser.push_cells(line, texts.into_iter().map(|text| Node::text_at(line, text)).collect());
        true
    }

    /// The size that the next rows suggest, as far as they go without an empty one.
    fn size(&self) -> Option<Size> {
        let top = self.rows.front()?.number;
        let is_next = |(row, number): &(&Row, u32)| row.number == *number && row.is_of_grid();
        let rows = self.rows.iter().zip(top..=top.saturating_add(Size::LARGEST.side() as u32));
        let rows: Vec<&Row> = rows.take_while(is_next).map(|(row, _)| row).collect();
        let (left, right) = extent(rows.iter().copied());
        // A column at the edge may be all blank.
        let is_one_short = rows.len() == (right - left) as usize + 2 && rows.len() < 9;
        let texts =
            |row: &Row| row.texts(left..=right.saturating_add(is_one_short.into())).join(",");
        let texts: Vec<String> = rows.into_iter().map(texts).collect();
        Rows::of(texts.iter().map(String::as_str)).size()
    }

    /// How many of the next rows are of one grid, or of several with no empty row between them.
    fn block(&self, size: Size) -> usize {
        let Some(top) = self.rows.front().map(|row| row.number) else { return 0 };
        let depth = |index: usize| {
            self.rows.get(index).filter(|row| row.is_of_grid()).map(|row| row.number - top)
        };
        let side = size.side() as u32;
        let height = height_with_bands_apart(size, depth).unwrap_or(side);
        let within =
            (0..).take_while(|&index| depth(index).is_some_and(|depth| depth < height)).count();
        let touches =
            |index: usize| depth(index).is_some_and(|own| Some(own - 1) == depth(index - 1));
        let count = if within == 0 {
            0
        } else {
            (within..).find(|&index| !touches(index)).unwrap_or(within)
        };
        // A grid that seems to have an empty row, and to run on, is a short one and the next.
        let last_gap = (1..within).rfind(|&index| !touches(index));
        let is_whole = depth(count.saturating_sub(1))
            .is_some_and(|last| last <= height || last % side == side - 1);
        last_gap.filter(|_| !is_whole).unwrap_or(count)
    }

    fn take_block(&mut self, count: usize, size: Size, parser: &mut Parser) {
        let rows: Vec<Row> = self.rows.drain(..count).collect();
        let (top, bottom) = (rows[0].number, rows[count - 1].number);
        let (left, mut right) = extent(rows.iter());
        let edge = size.side() as u32 - 1;
        let texts = || rows.iter().flat_map(|row| &row.cells).map(|(_, text)| text.trim());
        // Empty rows and columns at an edge can be placed only against the edge of the sheet.
        let has_empty_blanks = texts().count() < edge as usize * count
            || !texts().any(|text| ["0", "."].contains(&text));
        let mut last = bottom;
        if has_empty_blanks && left == 0 {
            right = right.max(edge);
        }
        if has_empty_blanks
            && top == 0
            && bottom == edge - 1
            && self.rows.front().is_none_or(|row| row.number > edge)
        {
            last = edge;
        }
        let depth = |index: usize| rows.get(index).map(|row| row.number - top);
        // Empty columns between the stacks make a large grid seem larger still.
        let own =
            Size::new(count).filter(|&own| own == size || (own.is_large() && size.is_large()));
        let has_bands_apart = own.and_then(|own| height_with_bands_apart(own, depth)).is_some();
        parser.end_text();
        let mut rows = rows.into_iter().peekable();
        for number in top..=last {
            let row = rows.next_if(|row| row.number == number);
            if row.is_some() || (has_empty_blanks && !has_bands_apart) {
                let row = row.unwrap_or(Row { number, cells: Vec::new() });
                // Where blanks are written out, a row that ends early has lost a cell.
                let end =
                    row.cells.last().filter(|_| !has_empty_blanks).map_or(right, |last| last.0);
                parser.push_text(row.line(), row.texts(left..=end).join(",").as_bytes(), false);
            }
        }
        parser.end_text();
        self.next = last.saturating_add(1);
    }
}

/// The first and the last column that have anything in them.
fn extent<'a>(rows: impl Iterator<Item = &'a Row> + Clone) -> (u32, u32) {
    let columns = rows.flat_map(|row| &row.cells).map(|&(column, _)| column);
    (columns.clone().min().unwrap_or(0), columns.max().unwrap_or(0))
}

/// The height of a grid that has an empty row between its bands, given how far down each row is.
fn height_with_bands_apart(size: Size, depth: impl Fn(usize) -> Option<u32>) -> Option<u32> {
    let fits =
        |band: &usize| (0..size.side()).all(|row| depth(row) == Some((row + row / band) as u32));
    size.bands().find(fits).map(|band| (size.side() + size.side() / band - 1) as u32)
}

impl Row {
    fn line(&self) -> u64 {
        u64::from(self.number) + 1
    }

    /// A label or a slip among its cells does not make it a title.
    fn is_of_grid(&self) -> bool {
        let texts = || self.cells.iter().map(|(_, text)| text.trim());
        let single = texts().filter(|text| field_cell(text, Size::LARGEST).is_some()).count();
        let longest = texts().map(|text| text.chars().count()).max().unwrap_or(0);
        longest <= 2 || (longest < 20 && 2 * single > self.cells.len())
    }

    fn texts(&self, columns: RangeInclusive<u32>) -> Vec<String> {
        let place = |column: u32| ((column - columns.start()) as usize).min(WIDEST);
        let mut texts = Vec::new();
        for (column, text) in &self.cells {
            texts.resize(texts.len().max(place(*column)), String::new());
            texts.push(text.clone());
        }
        texts.resize(texts.len().max(place(*columns.end()) + 1), String::new());
        texts
    }
}
