//! A board with some queens on it, kept as the safe squares of each row.

use super::{MAX_SIZE, Square};

/// The positions of the set bits, rising.
pub fn ones(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        position
    })
}

/// The lowest `count` bits.
pub fn low_bits(count: usize) -> u32 {
    ((1u64 << count) - 1) as u32
}

/// A row or a column. A solution has one queen on each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row(usize),
    Column(usize),
}

impl Line {
    pub fn square(self, position: usize) -> Square {
        match self {
            Self::Row(row) => Square::new(row, position),
            Self::Column(column) => Square::new(position, column),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub size: usize,
    /// One bit for each row that has no queen yet.
    pub open_rows: u32,
    /// One bit for each column that has no queen yet.
    pub open_columns: u32,
    /// For each row, one bit for each column where its queen stands or still may.
    pub safe: [u32; MAX_SIZE],
}

impl Board {
    pub fn empty(size: usize) -> Self {
        let all = low_bits(size);
        Self { size, open_rows: all, open_columns: all, safe: [all; MAX_SIZE] }
    }

    /// This board with one more queen. If her square is not safe, the result is dead.
    #[must_use]
    pub fn with(mut self, queen: Square) -> Self {
        let (row, column) = (usize::from(queen.row), usize::from(queen.column));
        if row.max(column) >= self.size {
            self.safe[0] = 0;
            return self;
        }
        let bit = 1 << column;
        self.safe[row] &= bit;
        self.open_rows &= !(1 << row);
        self.open_columns &= !bit;
        for other in ones(self.open_rows) {
            let distance = other.abs_diff(row);
            self.safe[other] &= !(bit | bit << distance | bit >> distance);
        }
        self
    }

    /// Whether some row has nowhere for its queen.
    pub fn is_dead(&self) -> bool {
        self.safe[..self.size].contains(&0)
    }

    pub fn queens_missing(&self) -> usize {
        self.open_rows.count_ones() as usize
    }

    /// The positions along `line` where its queen stands or still may.
    pub fn choices(&self, line: Line) -> u32 {
        match line {
            Line::Row(row) => self.safe[row],
            Line::Column(column) => {
                (0..self.size).fold(0, |rows, row| rows | (self.safe[row] >> column & 1) << row)
            }
        }
    }

    /// Where along `line` its queen stands, once she is placed.
    pub fn queen_on(&self, line: Line) -> Option<usize> {
        let open = match line {
            Line::Row(row) => self.open_rows >> row,
            Line::Column(column) => self.open_columns >> column,
        };
        (open & 1 == 0).then(|| self.choices(line).trailing_zeros() as usize)
    }

    /// The first safe column of each row: on a full board, the placement.
    pub fn first_columns(&self) -> Vec<u8> {
        self.safe[..self.size].iter().map(|safe| safe.trailing_zeros() as u8).collect()
    }
}
