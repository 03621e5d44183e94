//! Cells with a known total: the cages, and the [`innies`] and outies that follow from them.

pub mod innies;
mod narrow;

pub use narrow::total_of;

use super::layout::Layout;
use crate::sudoku::model::{Cell, LARGEST_CAGED_SIDE, Rules};

/// No sum has more cells than the largest cage.
pub const MOST_CELLS: usize = LARGEST_CAGED_SIDE;

/// The candidates of each cell of a sum, in its order.
pub type Candidates = [u32; MOST_CELLS];

/// Some cells, less some others, make a total.
///
/// To take away a digit is to add its mirror image, `side + 1 - digit`, and take away a constant.
/// So the cells that are taken away are only read backwards, and all the arithmetic is adding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    side: usize,
    /// Those that are added come first.
    cells: Vec<Cell>,
    added: usize,
    /// The cells fall into parts, within which all digits differ. This is where each part ends.
    part_ends: Vec<usize>,
    /// With the mirror images.
    total: i32,
}

impl Sum {
    /// The sums that the rules state.
    pub fn of_cages(rules: &Rules) -> impl Iterator<Item = Self> {
        rules.cages.iter().filter_map(|cage| {
            let (cells, count) = (cage.cells.clone(), cage.cells.len());
            let total = cage.sum?.into();
            Some(Self { side: rules.side(), cells, added: count, part_ends: vec![count], total })
        })
    }

    fn new(layout: &Layout, added: Vec<Cell>, taken: Vec<Cell>, total: i32) -> Self {
        let total = total + (taken.len() * (layout.side + 1)) as i32;
        let (cells, part_ends) = (Vec::new(), Vec::new());
        let mut sum = Self { side: layout.side, cells, added: added.len(), part_ends, total };
        for mut left in [added, taken] {
            while !left.is_empty() {
                let part = largest_part(layout, &left);
                left.retain(|cell| !part.contains(cell));
                sum.cells.extend(part);
                sum.part_ends.push(sum.cells.len());
            }
        }
        sum
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The total, if all the cells are added and differ, as those of a cage do.
    pub fn as_cage(&self) -> Option<i32> {
        (self.part_ends.len() == 1 && self.added > 0).then_some(self.total)
    }

    /// Picks its cells' candidates from those of the whole board.
    #[inline]
    pub fn gather(&self, board: &[u32]) -> Candidates {
        let mut candidates = [0; MOST_CELLS];
        for (digits, cell) in candidates.iter_mut().zip(&self.cells) {
            *digits = board[cell.index()];
        }
        candidates
    }

    fn parts(&self) -> impl Iterator<Item = std::ops::Range<usize>> {
        self.part_ends.iter().scan(0, |start, &end| Some(std::mem::replace(start, end)..end))
    }
}

/// Cells that are all peers of one another, gathered greedily from each start.
fn largest_part(layout: &Layout, cells: &[Cell]) -> Vec<Cell> {
    let part_from = |start: usize| {
        let mut part: Vec<Cell> = Vec::new();
        for &cell in &cells[start..] {
            if part.iter().all(|&other| layout.are_peers(cell, other)) {
                part.push(cell);
            }
        }
        part
    };
    (0..cells.len()).rev().map(part_from).max_by_key(Vec::len).unwrap_or_default()
}
