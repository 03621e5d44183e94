//! Completed boards. A [`Builder`] makes them for any size and rules, and [`Boards`] is the hot
//! path for classic ones, which never repeat although it has no memory of the boards before.
//!
//! Each kind of classic board is fixed by two numbers: one orders the nine digits, and the other
//! picks a pattern to lay them out in. Different pairs give different boards, and the seed only
//! shuffles the list of all pairs. So board `k` is a function of the seed and `k`.

mod builder;
mod cages;
mod first_row;
mod frame;
mod jigsaw;
mod linear;
mod matchings;
mod mixer;
mod regions;
mod series;
#[cfg(test)]
mod shape_tests;
mod shift;
mod varied;

pub use builder::Builder;
pub(super) use cages::{Cages, Grain};
pub use frame::Unbuilt;
pub use series::{Series, Source};

use super::Grid;
use crate::random::{Random, mix};
use serde::{Deserialize, Serialize};

/// How boards are built.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// Boards that differ in structure, not only in their labels
    #[default]
    Varied,
    /// Every row is the first row rotated: one board in many disguises
    Shift,
}

/// One seed's sequence of boards.
#[derive(Clone, Debug)]
pub struct Boards {
    kind: Kind,
    corner: Option<u8>,
    seed: u64,
    keys: [u64; 2],
}

impl Boards {
    /// `corner`, from 1 to 9, is the digit in the top left cell of every board.
    pub fn new(kind: Kind, corner: Option<u8>, seed: u64) -> Self {
        let mut random = Random::new(seed);
        Self { kind, corner, seed, keys: std::array::from_fn(|_| random.bits()) }
    }

    /// The length of the sequence.
    pub fn capacity(&self) -> u64 {
        self.orders() * self.patterns()
    }

    /// Board number `index`, which is below [`Boards::capacity`].
    pub fn get(&self, index: u64) -> Grid {
        let mut board = [Grid::EMPTY];
        self.fill(index, &mut board);
        board[0]
    }

    /// Overwrites `boards` with those from number `first` on. Building them in place lets the
    /// processor work on several at once.
    pub fn fill(&self, first: u64, boards: &mut [Grid]) {
        for (index, board) in (first..).zip(boards) {
            let (order, pattern) = self.shuffled(index);
            let digits = self.digits_in(order);
            match self.kind {
                Kind::Shift => shift::build(digits, pattern, board),
                Kind::Varied => {
                    let random = &mut Random::for_item(self.seed, index);
                    *board = varied::board(nine_bytes(digits), pattern, random);
                }
            }
        }
    }

    /// 9!, or 8! when the first digit is fixed.
    fn orders(&self) -> u64 {
        if self.corner.is_some() { 40_320 } else { 362_880 }
    }

    fn patterns(&self) -> u64 {
        match self.kind {
            Kind::Varied => varied::PATTERNS,
            Kind::Shift => shift::PATTERNS,
        }
    }

    /// Maps indices one to one onto pairs of an order and a pattern. It is a Feistel network: each
    /// step adds a hash of one number to the other, and so could be undone by subtracting it.
    #[inline]
    fn shuffled(&self, index: u64) -> (u32, u32) {
        let add_hash = |number: u64, bound: u64, hashed: u64| {
            let sum = number + (((mix(hashed) >> 32) * bound) >> 32);
            sum.min(sum.wrapping_sub(bound))
        };
        let (orders, patterns) = (self.orders(), self.patterns());
        let (order, pattern) = (index % orders, index / orders);
        let pattern = add_hash(pattern, patterns, order ^ self.keys[0]);
        let order = add_hash(order, orders, pattern ^ self.keys[1]);
        (order as u32, pattern as u32)
    }

    /// The nine digits in order number `order`, one a byte. They stay in a word because reading
    /// an array whole just after writing its bytes stalls the processor.
    #[inline]
    fn digits_in(&self, order: u32) -> u128 {
        let six = ORDERS_OF_SIX[order as usize % 720];
        let seven = put_first(order / 720 % 7 + 1, six);
        let eight = put_first(order / 5_040 % 8 + 1, seven as u64);
        put_first(self.corner.map_or(order / 40_320 + 1, u32::from), eight as u64)
    }
}

/// Turns an order of the digits 1 to n into one of 1 to n + 1 that starts with `first`, by raising
/// every digit from `first` up by one. Each longer order comes about in exactly one way.
#[inline]
const fn put_first(first: u32, digits: u64) -> u128 {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let from_first_up = ((digits + (0x80 - first as u64) * EACH_BYTE) >> 7) & EACH_BYTE;
    ((digits + from_first_up) as u128) << 8 | first as u128
}

/// Every order of the digits 1 to 6.
static ORDERS_OF_SIX: [u64; 720] = {
    let mut orders = [0; 720];
    let mut index = 0;
    while index < 720 {
        let (mut choices, mut length) = (index as u32, 1);
        while length <= 6 {
            orders[index] = put_first(choices % length + 1, orders[index]) as u64;
            choices /= length;
            length += 1;
        }
        index += 1;
    }
    orders
};

#[inline]
fn nine_bytes(word: u128) -> [u8; 9] {
    let [bytes @ .., _, _, _, _, _, _, _] = word.to_le_bytes();
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::grid::{CELLS, UNITS};
    use std::collections::HashSet;

    #[test]
    fn capacities_are_the_known_counts() {
        let capacity = |kind, corner| Boards::new(kind, corner, 0).capacity();
        assert_eq!(capacity(Kind::Shift, None), 26_127_360);
        assert_eq!(capacity(Kind::Shift, Some(4)), 2_903_040);
        assert_eq!(capacity(Kind::Varied, None), 948_109_639_680);
    }

    #[test]
    fn the_shuffle_reaches_every_pair_once() {
        let boards = Boards::new(Kind::Shift, Some(1), 7);
        let mut seen = vec![[false; shift::PATTERNS as usize]; 40_320];
        for (order, pattern) in (0..boards.capacity()).map(|index| boards.shuffled(index)) {
            assert!(!std::mem::replace(&mut seen[order as usize][pattern as usize], true));
        }
    }

    #[test]
    fn every_order_of_the_digits_is_different() {
        for corner in [None, Some(6)] {
            let boards = Boards::new(Kind::Shift, corner, 0);
            let orders: HashSet<_> =
                (0..boards.orders() as u32).map(|order| boards.digits_in(order)).collect();
            assert_eq!(orders.len() as u64, boards.orders());
        }
    }

    #[test]
    fn boards_are_valid_distinct_and_keep_the_corner() {
        for kind in [Kind::Varied, Kind::Shift] {
            for corner in [None, Some(1), Some(9)] {
                let boards = Boards::new(kind, corner, 3);
                let indices = (0..5_000).flat_map(|index| [index, boards.capacity() - 1 - index]);
                let all: HashSet<Grid> = indices.map(|index| boards.get(index)).collect();
                assert_eq!(all.len(), 10_000);
                assert!(all.iter().all(Grid::is_solved));
                assert!(all.iter().all(|board| corner.is_none_or(|digit| board.0[0] == digit)));
            }
        }
    }

    #[test]
    fn each_digit_is_equally_likely_in_each_cell() {
        let boards = Boards::new(Kind::Varied, None, 11);
        let mut counts = [[0u32; 9]; CELLS];
        for index in 0..270_000 {
            for (cell, digit) in boards.get(index).0.into_iter().enumerate() {
                counts[cell][usize::from(digit) - 1] += 1;
            }
        }
        assert!(counts.as_flattened().iter().all(|count| count.abs_diff(30_000) < 900));
    }

    /// How many digits each two triads of a board share, which no relabelling changes.
    fn structure(board: &Grid) -> Vec<usize> {
        let triads = || UNITS[..18].as_flattened().chunks(3);
        let digits = |triad: &[u8]| [0, 1, 2].map(|place| board.0[usize::from(triad[place])]);
        let shared = |a, b| digits(a).iter().filter(|digit| digits(b).contains(digit)).count();
        triads().flat_map(|a| triads().map(move |b| shared(a, b))).collect()
    }

    #[test]
    fn varied_boards_are_not_one_board_relabelled() {
        let boards = Boards::new(Kind::Varied, None, 5);
        let structures: HashSet<_> = (0..200).map(|index| structure(&boards.get(index))).collect();
        assert_eq!(structures.len(), 200);
    }
}
