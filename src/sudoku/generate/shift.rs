//! Boards whose rows are all the first row, rotated left.
//!
//! The rotations are 0, 3, 6 in the top band, 1, 4, 7 in the middle and 2, 5, 8 at the bottom.
//! A pattern is an order of the rotations within each band, with 0 kept first.

use super::ORDERS_OF_THREE;
use crate::sudoku::Grid;

pub const PATTERNS: u64 = 2 * 6 * 6;

#[inline]
pub fn board(first_row: [u8; 9], pattern: u32) -> Grid {
    let twice = [first_row; 2];
    let mut board = Grid::EMPTY;
    let orders = [pattern / 36, pattern / 6 % 6, pattern % 6];
    for (band, order) in orders.into_iter().enumerate() {
        for (row, thirds) in ORDERS_OF_THREE[order as usize].into_iter().enumerate() {
            let rotated = &twice.as_flattened()[band + 3 * thirds..][..9];
            board.0[band * 27 + row * 9..][..9].copy_from_slice(rotated);
        }
    }
    board
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn every_pattern_is_a_different_board_with_the_same_first_row() {
        let first_row = [4, 1, 9, 2, 8, 3, 7, 5, 6];
        let boards: HashSet<_> = (0..PATTERNS as u32).map(|p| board(first_row, p)).collect();
        assert_eq!(boards.len(), 72);
        assert!(boards.iter().all(|board| board.is_solved() && board.0[..9] == first_row));
    }
}
