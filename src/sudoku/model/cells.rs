//! Cells, and sets of them as bits.
//!
//! A set takes `N` words of 128 bits. Up to 11×11 one word is enough, and the set then lives in
//! two registers. So code that works on sets is generic in `N`, and [`at_width`] chooses it.

use super::{House, LARGEST_SIDE};
use serde::{Deserialize, Serialize};
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

const WORD_BITS: usize = u128::BITS as usize;

/// The width of a set on boards of up to 128 cells.
pub const NARROW: usize = 1;
/// The width of a set on boards up to 16×16.
pub const MIDDLE: usize = 2;
/// The width of a set on all larger boards.
pub const WIDE: usize = (LARGEST_SIDE * LARGEST_SIDE).div_ceil(WORD_BITS);

/// Calls a function that is generic in the width of a set, at the width that a geometry needs.
macro_rules! at_width {
    ($geometry:expr, $function:ident($($argument:expr),*)) => {
        match $geometry.set_width() {
            $crate::sudoku::model::NARROW => {
                $function::<{ $crate::sudoku::model::NARROW }>($($argument),*)
            }
            $crate::sudoku::model::MIDDLE => {
                $function::<{ $crate::sudoku::model::MIDDLE }>($($argument),*)
            }
            _ => $function::<{ $crate::sudoku::model::WIDE }>($($argument),*),
        }
    };
}

pub(crate) use at_width;

/// A square of the board. Cells are numbered from 0, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(u16);

impl Cell {
    pub fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The word of a set that has this cell's bit, and that bit.
    fn place_in(self, width: usize) -> (usize, u128) {
        // With a constant width of 1, the remainder tells the compiler which word it is.
        (self.index() / WORD_BITS % width, 1 << (self.index() % WORD_BITS))
    }
}

/// A set of cells, with the operators of [`Digits`](super::Digits).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cells<const N: usize>([u128; N]);

impl<const N: usize> Cells<N> {
    pub const NONE: Self = Self([0; N]);
    /// Includes bits past the end of the board, so it is only for starting an intersection.
    pub const ANY: Self = Self([u128::MAX; N]);

    pub fn of(cell: Cell) -> Self {
        let (word, bit) = cell.place_in(N);
        Self(std::array::from_fn(|index| if index == word { bit } else { 0 }))
    }

    pub fn contains(self, cell: Cell) -> bool {
        let (word, bit) = cell.place_in(N);
        self.0[word] & bit != 0
    }

    pub fn with(self, cell: Cell) -> Self {
        self | Self::of(cell)
    }

    pub fn without(self, cell: Cell) -> Self {
        self - Self::of(cell)
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether the two sets share a cell.
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The one cell, if there is exactly one.
    pub fn only(self) -> Option<Cell> {
        let has_two = |word: &u128| word & word.wrapping_sub(1) != 0;
        let words_used = self.0.iter().filter(|&&word| word != 0).count();
        if words_used == 1 && !self.0.iter().any(has_two) { self.first() } else { None }
    }

    /// In reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&word| word != 0)?;
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(Cell::new(word * WORD_BITS + bit))
        })
    }

    fn combine(self, other: Self, operation: impl Fn(u128, u128) -> u128) -> Self {
        Self(std::array::from_fn(|word| operation(self.0[word], other.0[word])))
    }
}

impl<const N: usize> FromIterator<Cell> for Cells<N> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, Self::with)
    }
}

impl<const N: usize> BitOr for Cells<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl<const N: usize> BitAnd for Cells<N> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl<const N: usize> Sub for Cells<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl<const N: usize> BitOrAssign for Cells<N> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const N: usize> SubAssign for Cells<N> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// Lays lists of cells out as sets of `width` words each, one after another.
pub(super) fn as_words(lists: &[Vec<Cell>], width: usize) -> Vec<u128> {
    let mut words = vec![0; lists.len() * width];
    for (set, cells) in words.chunks_mut(width).zip(lists) {
        for cell in cells {
            let (word, bit) = cell.place_in(width);
            set[word] |= bit;
        }
    }
    words
}

/// A geometry's houses and peers as sets.
#[derive(Clone, Copy)]
pub struct CellSets<'a, const N: usize> {
    pub(super) houses: &'a [[u128; N]],
    pub(super) peers: &'a [[u128; N]],
}

impl<const N: usize> CellSets<'_, N> {
    pub fn house(&self, house: House) -> Cells<N> {
        Cells(self.houses[house.index()])
    }

    pub fn peers(&self, cell: Cell) -> Cells<N> {
        Cells(self.peers[cell.index()])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::seeded;
    use proptest::collection::btree_set;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_wide_set_acts_like_any_set(
            a in btree_set((0..625usize).prop_map(Cell::new), 0..4),
            b in btree_set((0..625usize).prop_map(Cell::new), 0..400),
        ) {
            let [left, right] = [&a, &b].map(|set| set.iter().copied().collect::<Cells<WIDE>>());
            prop_assert!((left | right).iter().eq(&a | &b));
            prop_assert!((left & right).iter().eq(&a & &b));
            prop_assert!((right - left).iter().eq(&b - &a));
            prop_assert_eq!(left.is_within(right), a.is_subset(&b));
            prop_assert_eq!(left.only(), a.first().copied().filter(|_| a.len() == 1));
            prop_assert_eq!(right.len(), b.len());
        }
    }
}
