//! Finds the grids on a sheet, wherever they are, and hands on its other rows as they stand.

use super::node::Node;
use crate::format::read::cells::tokens::field_cell;
use crate::format::read::parser::Parser;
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
        let count = self.block();
        if count >= 5 {
            self.take_block(count, parser);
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

    /// How many of the next rows are of one grid, or of several with no empty row between them.
    fn block(&self) -> usize {
        let Some(top) = self.rows.front().map(|row| row.number) else { return 0 };
        let depth = |index: usize| {
            self.rows.get(index).filter(|row| row.is_of_grid()).map(|row| row.number - top)
        };
        let has_bands_apart = (0..9).map(depth).eq([0, 1, 2, 4, 5, 6, 8, 9, 10].map(Some));
        let height = if has_bands_apart { 11 } else { 9 };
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
        let is_whole =
            depth(count.saturating_sub(1)).is_some_and(|last| last <= height || last % 9 == 8);
        last_gap.filter(|_| !is_whole).unwrap_or(count)
    }

    fn take_block(&mut self, count: usize, parser: &mut Parser) {
        let rows: Vec<Row> = self.rows.drain(..count).collect();
        let (top, bottom) = (rows[0].number, rows[count - 1].number);
        let columns = || rows.iter().flat_map(|row| &row.cells).map(|&(column, _)| column);
        let (left, mut right) = (columns().min().unwrap_or(0), columns().max().unwrap_or(0));
        let texts = || rows.iter().flat_map(|row| &row.cells).map(|(_, text)| text.trim());
        // Empty rows and columns at an edge can be placed only against the edge of the sheet.
        let has_empty_blanks =
            texts().count() < 8 * count || !texts().any(|text| ["0", "."].contains(&text));
        let mut last = bottom;
        if has_empty_blanks && left == 0 {
            right = right.max(8);
        }
        if has_empty_blanks
            && top == 0
            && bottom == 7
            && self.rows.front().is_none_or(|row| row.number > 8)
        {
            last = 8;
        }
        let has_bands_apart = count == 9 && bottom - top == 10;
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

impl Row {
    fn line(&self) -> u64 {
        u64::from(self.number) + 1
    }

    /// A label or a slip among its cells does not make it a title.
    fn is_of_grid(&self) -> bool {
        let texts = || self.cells.iter().map(|(_, text)| text.trim());
        let single = texts().filter(|text| field_cell(text).is_some()).count();
        let longest = texts().map(|text| text.chars().count()).max().unwrap_or(0);
        longest <= 2 || (longest < 20 && 2 * single > self.cells.len())
    }

    fn texts(self, columns: RangeInclusive<u32>) -> Vec<String> {
        let place = |column: u32| ((column - columns.start()) as usize).min(WIDEST);
        let mut texts = Vec::new();
        for (column, text) in self.cells {
            texts.resize(texts.len().max(place(column)), String::new());
            texts.push(text);
        }
        texts.resize(texts.len().max(place(*columns.end()) + 1), String::new());
        texts
    }
}
