//! The space between rows, and where it says that a puzzle ends.

use super::row::Row;
use crate::format::read::Size;
use crate::sudoku::model::Boxes;

/// What lies between two rows. The order of the fields makes one gap wider than another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gap {
    pub titles: u64,
    pub empty_lines: u64,
    /// Rules and comments.
    pub rules: u64,
}

impl Gap {
    pub const NONE: Self = Self { titles: 0, empty_lines: 0, rules: 0 };
    pub const EMPTY_LINE: Self = Self { empty_lines: 1, ..Self::NONE };
    pub const RULE: Self = Self { rules: 1, ..Self::NONE };
    pub const TITLE: Self = Self { titles: 1, ..Self::NONE };
    const END: Self = Self { titles: u64::MAX, ..Self::NONE };

    pub fn widen(&mut self, other: Self) {
        self.titles += other.titles;
        self.empty_lines += other.empty_lines;
        self.rules += other.rules;
    }
}

/// A row in its place in the file.
#[derive(Clone, Copy)]
pub struct Placed {
    pub line: u64,
    pub before: Gap,
    pub row: Row,
}

/// What the rows were read for.
pub fn size(rows: &[Placed]) -> Size {
    rows.first().map_or(Size::CLASSIC, |placed| placed.row.size)
}

pub fn side(rows: &[Placed]) -> usize {
    size(rows).side()
}

/// The gap after the first `count` rows.
pub fn gap(rows: &[Placed], count: usize) -> Gap {
    let side = side(rows);
    match rows.get(count) {
        None if count == rows.len() => Gap::END,
        None => Gap::NONE,
        // A doubtful line that a full grid does not need is the next one's title.
        Some(next) if count.is_multiple_of(side) && !next.row.is_sure() => {
            let sure = rows[count - side..count].iter().filter(|placed| placed.row.is_sure());
            if sure.count() >= side - 1 { next.before.max(Gap::TITLE) } else { next.before }
        }
        Some(next) => next.before,
    }
}

/// The number of rows before the first gap, counted no further than `most`.
pub fn block(rows: &[Placed], most: usize) -> usize {
    (1..most).find(|&count| gap(rows, count) != Gap::NONE).unwrap_or(most)
}

/// How many of `rows` belong to the first puzzle, be it whole or damaged.
pub fn first_puzzle(rows: &[Placed]) -> usize {
    let side = side(rows);
    // A block of fewer rows is one puzzle with rows to spare, not two with rows missing.
    let two_puzzles = side + (side / 3).max(2);
    match block(rows, two_puzzles) {
        count if count == two_puzzles => side,
        count if count >= side => count,
        _ => joined(rows),
    }
}

/// Joins short blocks, such as bands, without borrowing from the next puzzle.
fn joined(rows: &[Placed]) -> usize {
    let (gap, side) = (|count| gap(rows, count), side(rows));
    let has_spare_row = gap(side) == gap(1) && gap(side + 1) > gap(side);
    if is_regular(rows) && !has_spare_row {
        return side;
    }
    let first_title = (1..=side).find(|&count| gap(count).titles > 0).unwrap_or(side + 1);
    let ends = (1..=first_title).filter(|&count| gap(count) != Gap::NONE);
    let starts_whole_puzzle = |&count: &usize| {
        let next = &rows[count..];
        is_regular(next) && (1..side).all(|inner| self::gap(next, inner) != gap(count))
    };
    let nearness = |count: usize| std::cmp::Reverse(count.abs_diff(side));
    let likeliest = if gap(side) == Gap::NONE {
        ends.clone().max_by_key(|&count| (nearness(count), gap(count)))
    } else {
        ends.clone().max_by_key(|&count| (gap(count), nearness(count)))
    };
    ends.clone().find(starts_whole_puzzle).or(likeliest).unwrap_or(1)
}

/// Whether a grid's worth of rows end at a gap, and are evenly spaced.
fn is_regular(rows: &[Placed]) -> bool {
    rows.len() >= side(rows) && gap(rows, side(rows)) != Gap::NONE && band(rows).is_some()
}

/// A height of bands for which the gap is the same after each band, and after each other row.
fn band(rows: &[Placed]) -> Option<usize> {
    let fits = |&band: &usize| {
        (1..side(rows)).all(|count| {
            let model = gap(rows, if count.is_multiple_of(band) { band } else { 1 });
            gap(rows, count) == model && model.titles == 0
        })
    };
    [1].into_iter().chain(size(rows).bands()).find(fits)
}

/// The boxes that a grid's bands show, unless they are the usual ones.
pub fn drawn_boxes(rows: &[Placed]) -> Option<Boxes> {
    let height = band(rows).filter(|&height| height > 1 && height != size(rows).band())?;
    Some(Boxes { height, width: side(rows) / height })
}

/// The row before which an empty line cuts a band, unless all rows of the grid stand apart.
pub fn split_band(rows: &[Placed]) -> Option<usize> {
    let is_spread = rows[1..].iter().all(|placed| placed.before != Gap::NONE);
    let usual = Some(size(rows).band()).filter(|&band| band > 1).unwrap_or(rows.len());
    let height = drawn_boxes(rows).map_or(usual, |boxes| boxes.height);
    let cuts = |&index: &usize| index % height != 0 && rows[index].before.empty_lines > 0;
    (1..rows.len()).find(cuts).filter(|_| !is_spread)
}
