//! What is asked: a board size, pinned queens, and whether symmetric images count as one.

use super::MAX_SIZE;
use super::board::Board;
use super::symmetry;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub row: u8,
    pub column: u8,
}

impl Square {
    pub fn new(row: usize, column: usize) -> Self {
        Self { row: row as u8, column: column as u8 }
    }

    /// Whether a queen here attacks `other`. She does not attack her own square.
    pub fn attacks(self, other: Self) -> bool {
        let (down, across) = (self.row.abs_diff(other.row), self.column.abs_diff(other.column));
        self != other && (down == 0 || across == 0 || down == across)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub size: usize,
    /// Queens that every solution must have. Pins that attack each other leave no solution.
    pub pins: Vec<Square>,
    /// Only the smallest solution of each class of rotations and reflections.
    pub unique: bool,
}

impl Problem {
    /// All the solutions of one size.
    pub fn plain(size: usize) -> Self {
        assert!((1..=MAX_SIZE).contains(&size), "the size must be from 1 to {MAX_SIZE}");
        Self { size, pins: Vec::new(), unique: false }
    }

    /// The board with the pins on it.
    pub(super) fn board(&self) -> Board {
        self.pins.iter().fold(Board::empty(self.size), |board, &pin| board.with(pin))
    }

    /// Boards whose completions, taken in order, include all the solutions.
    pub(super) fn regions(&self) -> Vec<Board> {
        if self.unique { symmetry::regions(&self.board()) } else { vec![self.board()] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_queen_attacks_along_lines_only() {
        let attacked = |row, column| {
            let queen = Square::new(row, column);
            (0..64).filter(|at| queen.attacks(Square::new(at / 8, at % 8))).count()
        };
        assert_eq!([attacked(0, 0), attacked(3, 4)], [21, 27]);
    }
}
