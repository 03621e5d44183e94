//! The ways to fill a board's first few open rows, in order. They cut a search into pieces.

use super::board::{Board, ones};
use super::{MAX_SIZE, Square};

/// A row that is still to be filled.
#[derive(Clone, Copy, Debug, Default)]
pub struct OpenRow {
    pub number: u32,
    pub safe: u32,
}

/// The open rows from the top. A full board gives its first row, so that there is always one.
pub fn open_rows(board: &Board) -> Vec<OpenRow> {
    // A dead row that has its queen would otherwise go unnoticed.
    let alive = if board.is_dead() { 0 } else { u32::MAX };
    let open = |row: usize| OpenRow { number: row as u32, safe: board.safe[row] & alive };
    ones(board.open_rows.max(1)).map(open).collect()
}

/// The squares of one row that the queens above it attack, one bit a column.
#[derive(Clone, Copy, Debug, Default)]
pub struct Attacks {
    pub down: u32,
    pub down_left: u32,
    pub down_right: u32,
}

impl Attacks {
    pub fn all(self) -> u32 {
        self.down | self.down_left | self.down_right
    }

    /// The attacks `rows` further down, with a queen added on `bit` of this row.
    pub fn below(self, bit: u32, rows: u32) -> Self {
        Self {
            down: self.down | bit,
            down_left: (self.down_left | bit) >> rows,
            down_right: (self.down_right | bit) << rows,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Prefix {
    /// The column of each row that has a queen, pinned ones included.
    pub columns: [u8; MAX_SIZE],
    /// What the prefix attacks in the first row after it.
    pub attacks: Attacks,
}

/// A depth-first search that stops at each prefix.
pub struct Prefixes {
    rows: Vec<OpenRow>,
    length: usize,
    columns: [u8; MAX_SIZE],
    /// For each row reached, its attacks and the safe squares that are still to be tried.
    stack: Vec<(Attacks, u32)>,
}

impl Prefixes {
    /// `length` must leave a row open. A prefix that blocks the very next row is left out.
    pub fn new(board: &Board, length: usize) -> Self {
        let rows = open_rows(board);
        let stack = vec![(Attacks::default(), rows[0].safe)];
        Self { rows, length, columns: board.safe.map(|safe| safe.trailing_zeros() as u8), stack }
    }

    /// Takes one step of the search. There may be very many between two prefixes.
    #[inline]
    pub fn advance(&mut self) -> Option<Prefix> {
        let depth = self.stack.len().checked_sub(1)?;
        let (attacks, untried) = self.stack[depth];
        if untried == 0 || depth == self.length {
            self.stack.pop();
            return (untried != 0).then_some(Prefix { columns: self.columns, attacks });
        }
        let bit = untried & untried.wrapping_neg();
        self.stack[depth].1 ^= bit;
        let (row, next) = (self.rows[depth], self.rows[depth + 1]);
        self.columns[row.number as usize] = bit.trailing_zeros() as u8;
        let attacks = attacks.below(bit, next.number - row.number);
        self.stack.push((attacks, next.safe & !attacks.all()));
        None
    }

    pub fn is_finished(&self) -> bool {
        self.stack.is_empty()
    }
}

/// `board` with its first `length` open rows filled in every safe way, in order.
pub fn branches(board: Board, length: usize) -> impl Iterator<Item = Board> + Send {
    let mut prefixes = Prefixes::new(&board, length);
    let steps = std::iter::from_fn(move || (!prefixes.is_finished()).then(|| prefixes.advance()));
    steps.flatten().map(move |prefix| {
        let queen = |row| Square::new(row, prefix.columns[row].into());
        ones(board.open_rows).take(length).map(queen).fold(board, Board::with)
    })
}
