//! Boards whose rows are all the first row, rotated left.
//!
//! The rotations are 0, 3, 6 in the top band, 1, 4, 7 in the middle and 2, 5, 8 at the bottom.
//! A pattern is an order of the rotations within each band, with 0 kept first.

use super::nine_bytes;
use crate::sudoku::grid::{Grid, ORDERS_OF_THREE};

pub const PATTERNS: u64 = 2 * 6 * 6;

/// `first_row` has a digit in each of its low nine bytes.
#[inline]
pub fn build(first_row: u128, pattern: u32, board: &mut Grid) {
    let rows = board.0.as_chunks_mut().0;
    let orders = [pattern / 36, pattern / 6 % 6, pattern % 6];
    for (band, order) in orders.into_iter().enumerate() {
        for (thirds, row) in ORDERS_OF_THREE[order as usize].into_iter().enumerate() {
            let bits = 8 * (band + 3 * thirds);
            rows[band * 3 + row] = nine_bytes(first_row >> bits | first_row << (72 - bits));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn every_pattern_is_a_different_board_with_the_same_first_row() {
        let first_row = 0x04_01_09_02_08_03_07_05_06;
        let mut boards = [Grid::EMPTY; PATTERNS as usize];
        (0..).zip(&mut boards).for_each(|(pattern, board)| build(first_row, pattern, board));
        assert_eq!(HashSet::from(boards).len(), 72);
        assert!(
            boards.iter().all(|board| board.is_solved() && board.0[..9] == nine_bytes(first_row))
        );
    }
}
