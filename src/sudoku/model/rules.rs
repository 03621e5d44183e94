//! The rules of a kind of Sudoku, as plain data.

use super::Cell;

/// Rows and columns are always houses. Everything else is said here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub side: usize,
    /// The region of each cell, from 0. Each region has `side` cells, and is a house.
    pub regions: Vec<usize>,
    /// More houses, each of `side` cells.
    pub extra_houses: Vec<Vec<Cell>>,
    /// Pairs of cells that must differ although they may share no house.
    pub extra_peers: Vec<[Cell; 2]>,
}

impl Rules {
    pub fn classic() -> Self {
        Self::with_boxes(3, 3)
    }

    /// Plain Sudoku with boxes `height` cells high and `width` wide.
    pub fn with_boxes(height: usize, width: usize) -> Self {
        let side = height * width;
        let boxes_across = side / width;
        let region = |cell: usize| cell / side / height * boxes_across + cell % side / width;
        let regions = (0..side * side).map(region).collect();
        Self { side, regions, extra_houses: Vec::new(), extra_peers: Vec::new() }
    }
}
