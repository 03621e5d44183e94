//! The space between rows, and where it says that a puzzle ends.

use super::row::Row;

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

/// The gap after the first `count` rows.
pub fn gap(rows: &[Placed], count: usize) -> Gap {
    match rows.get(count) {
        None if count == rows.len() => Gap::END,
        None => Gap::NONE,
        // A doubtful line that a full grid does not need is the next one's title.
        Some(next) if count.is_multiple_of(9) && !next.row.is_sure() => {
            let sure = rows[count - 9..count].iter().filter(|placed| placed.row.is_sure());
            if sure.count() >= 8 { next.before.max(Gap::TITLE) } else { next.before }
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
    /// A block of fewer rows is one puzzle with rows to spare, not two with rows missing.
    const TWO_PUZZLES: usize = 12;
    match block(rows, TWO_PUZZLES) {
        TWO_PUZZLES => 9,
        count @ 9.. => count,
        _ => joined(rows),
    }
}

/// Joins short blocks, such as bands, without borrowing from the next puzzle.
fn joined(rows: &[Placed]) -> usize {
    let gap = |count| gap(rows, count);
    let has_tenth_row = gap(9) == gap(1) && gap(10) > gap(9);
    if is_regular(rows) && !has_tenth_row {
        return 9;
    }
    let first_title = (1..10).find(|&count| gap(count).titles > 0).unwrap_or(10);
    let ends = (1..=first_title).filter(|&count| gap(count) != Gap::NONE);
    let starts_whole_puzzle = |&count: &usize| {
        let next = &rows[count..];
        is_regular(next) && (1..9).all(|inner| self::gap(next, inner) != gap(count))
    };
    let nearness = |count: usize| std::cmp::Reverse(count.abs_diff(9));
    let likeliest = if gap(9) == Gap::NONE {
        ends.clone().max_by_key(|&count| (nearness(count), gap(count)))
    } else {
        ends.clone().max_by_key(|&count| (gap(count), nearness(count)))
    };
    ends.clone().find(starts_whole_puzzle).or(likeliest).unwrap_or(1)
}

/// Whether the first nine rows end at a gap, with the same gap after each band and each other row.
fn is_regular(rows: &[Placed]) -> bool {
    let fits = |count: usize| {
        let model = gap(rows, if count.is_multiple_of(3) { 3 } else { 1 });
        gap(rows, count) == model && model.titles == 0
    };
    rows.len() >= 9 && gap(rows, 9) != Gap::NONE && (1..9).all(fits)
}

/// The row before which an empty line cuts a band, unless all nine rows stand apart.
pub fn split_band(rows: &[Placed]) -> Option<usize> {
    let is_spread = rows[1..9].iter().all(|placed| placed.before != Gap::NONE);
    (1..9).find(|&index| index % 3 != 0 && rows[index].before.empty_lines > 0 && !is_spread)
}
