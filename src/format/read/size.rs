//! The side of the board that a text is read for, and the measures that follow from it.

use crate::sudoku::model::{Boxes, LARGEST_SIDE, SMALLEST_SIDE};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Size(u8);

impl Default for Size {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl Size {
    pub const CLASSIC: Self = Self(9);
    pub const LARGEST: Self = Self(LARGEST_SIDE as u8);

    pub fn new(side: usize) -> Option<Self> {
        (SMALLEST_SIDE..=LARGEST_SIDE).contains(&side).then_some(Self(side as u8))
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (SMALLEST_SIDE..=LARGEST_SIDE).filter_map(Self::new)
    }

    /// The size that has this many cells, give or take two.
    pub fn near(cells: usize) -> Option<Self> {
        Self::new((cells + 2).isqrt()).filter(|size| size.cells().abs_diff(cells) <= 2)
    }

    pub fn side(self) -> usize {
        self.0.into()
    }

    pub fn cells(self) -> usize {
        self.side() * self.side()
    }

    pub fn is_small(self) -> bool {
        self < Self::CLASSIC
    }

    /// Whether its digits need letters, or numbers of two figures.
    pub fn is_large(self) -> bool {
        self > Self::CLASSIC
    }

    /// The height of the usual boxes.
    pub fn band(self) -> usize {
        Boxes::usual(self.side()).height
    }

    /// Every height or width that a box may have, short of a whole row.
    pub fn bands(self) -> impl Iterator<Item = usize> {
        (2..self.side()).filter(move |&band| self.side().is_multiple_of(band))
    }

    /// A line with fewer cells is a count or a number, not a damaged row.
    pub fn shortest_row(self) -> usize {
        self.side().div_ceil(2).max(3)
    }

    /// An unbroken run of this many cells is meant to be a puzzle. For 9×9 it is 30: no id or date
    /// has so many digits, and no hash has so few letters in them.
    pub fn shortest_line(self) -> usize {
        (self.cells() - 4).min(30).max(self.cells() * 3 / 8)
    }
}
