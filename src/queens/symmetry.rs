//! The eight symmetries of the board: four turns, each with or without a reflection.

use super::board::{Board, Line, low_bits, ones};
use super::{MAX_SIZE, Square};
use std::cmp::Ordering;

/// One way to read a board: from which edge, and from which end of that edge.
#[derive(Clone, Copy)]
pub struct Symmetry {
    by_columns: bool,
    from_far_edge: bool,
    backwards: bool,
}

impl Symmetry {
    /// The identity comes first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            by_columns: bits & 4 != 0,
            from_far_edge: bits & 2 != 0,
            backwards: bits & 1 != 0,
        })
    }

    pub fn image(self, size: usize, Square { row, column }: Square) -> Square {
        let (line, position) = if self.by_columns { (column, row) } else { (row, column) };
        let row = if self.from_far_edge { size - 1 - usize::from(line) } else { line.into() };
        Square::new(row, self.column(size, position.into()))
    }

    /// The line of the board that becomes `row` of the image.
    fn line(self, size: usize, row: usize) -> Line {
        let number = if self.from_far_edge { size - 1 - row } else { row };
        if self.by_columns { Line::Column(number) } else { Line::Row(number) }
    }

    /// The column of the image that `position` along such a line becomes.
    fn column(self, size: usize, position: usize) -> usize {
        if self.backwards { size - 1 - position } else { position }
    }
}

/// Whether a board is the smallest of its images.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Smallest,
    NotSmallest,
    /// It cannot be told before this line has its queen.
    DependsOn(Line),
}

/// Compares a board, which need not be full, with its images.
pub fn rank(size: usize, queen_on: impl Fn(Line) -> Option<usize>) -> Rank {
    let mut rank = Rank::Smallest;
    let mut earliest_gap = size;
    for symmetry in Symmetry::all().skip(1) {
        for row in 0..size {
            let (own, other) = (Line::Row(row), symmetry.line(size, row));
            let gap = match (queen_on(own), queen_on(other)) {
                (None, _) => own,
                (_, None) => other,
                (Some(column), Some(at)) => match symmetry.column(size, at).cmp(&column) {
                    Ordering::Less => return Rank::NotSmallest,
                    Ordering::Equal => continue,
                    Ordering::Greater => break,
                },
            };
            if row < earliest_gap {
                (earliest_gap, rank) = (row, Rank::DependsOn(gap));
            }
            break;
        }
    }
    rank
}

/// Looks up the queen on any line of a full placement.
fn lines_of(placement: &[u8]) -> impl Fn(Line) -> usize {
    let mut rows = [0; MAX_SIZE];
    for (row, &column) in placement.iter().enumerate() {
        rows[usize::from(column)] = row as u8;
    }
    move |line| match line {
        Line::Row(row) => placement[row].into(),
        Line::Column(column) => rows[column].into(),
    }
}

pub fn is_smallest(placement: &[u8]) -> bool {
    let queen_on = lines_of(placement);
    rank(placement.len(), |line| Some(queen_on(line))) == Rank::Smallest
}

/// All eight images, the placement itself first.
pub fn images(placement: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let (size, queen_on) = (placement.len(), lines_of(placement));
    Symmetry::all().map(move |symmetry| {
        let column = |row| symmetry.column(size, queen_on(symmetry.line(size, row))) as u8;
        (0..size).map(column).collect()
    })
}

/// Splits `board` by its top queen, keeping only what a smallest image can be: no other queen on
/// the border is nearer to a corner than she is.
pub fn regions(board: &Board) -> Vec<Board> {
    let size = board.size;
    let region = |top: usize| {
        let mut region = board.with(Square::new(0, top));
        let middle = low_bits(size - top) & !low_bits(top);
        region.safe[size - 1] &= middle;
        for row in ones(low_bits(size) & !middle) {
            region.safe[row] &= !(1 | 1 << (size - 1));
        }
        region
    };
    (0..size.div_ceil(2)).map(region).collect()
}

/// The sum, over the completions of `board`, of how many symmetries besides the identity leave
/// each as it is. By Burnside's lemma, the number of classes is an eighth of this sum plus the
/// number of solutions.
///
/// Only solutions that a half turn leaves alone add anything, so queens are placed in pairs.
pub fn self_images(board: &Board) -> u64 {
    let last = board.size - 1;
    let mut paired = *board;
    for row in ones(low_bits(board.size) & !board.open_rows) {
        let Some(column) = ones(board.safe[row]).next() else { return 0 };
        paired = paired.with(Square::new(last - row, last - column));
    }
    add_pairs(&paired)
}

fn add_pairs(board: &Board) -> u64 {
    if board.is_dead() {
        return 0;
    }
    let Some(row) = ones(board.open_rows).next() else {
        let placement = board.first_columns();
        return images(&placement).skip(1).filter(|image| *image == placement).count() as u64;
    };
    let last = board.size - 1;
    let with_pair =
        |column| board.with(Square::new(row, column)).with(Square::new(last - row, last - column));
    ones(board.safe[row]).map(|column| add_pairs(&with_pair(column))).sum()
}
