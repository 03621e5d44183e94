//! The ways to deal a box's nine digits to its three rows, or to its three columns.

use crate::sudoku::grid::ORDERS_OF_THREE;
use std::sync::LazyLock;

/// The splits that are left when the order of the three lines is ignored: 1,680 / 3!.
pub const CLASSES: usize = 280;
/// The sets of three digits.
pub const TRIPLES: usize = 84;
/// The sets of two digits.
const PAIRS: usize = 36;

/// Nine bits for each line's digits, with bit 0 for the digit 1 in the first line.
pub type Split = u32;

/// Every digit in every line.
pub const ANYWHERE: Split = (1 << 27) - 1;
const DIGITS: u32 = (1 << 9) - 1;

pub static SPLITS: LazyLock<Splits> = LazyLock::new(Splits::new);

pub struct Splits {
    /// For each triple, the splits that have it as their first line.
    by_first_line: Vec<Vec<Split>>,
    /// By the first two lines, which leave no choice for the third.
    classes: Vec<u16>,
    /// The three triples of each class.
    triples: Vec<[u8; 3]>,
    /// The three pairs of each triple.
    pairs: Vec<[usize; 3]>,
}

impl Splits {
    fn new() -> Self {
        let sets_of = |size| Vec::from_iter((0..=DIGITS).filter(|it| it.count_ones() == size));
        let (pairs, triples) = (sets_of(2), sets_of(3));
        let pairs_in = |triple: &u32| {
            let inside = Vec::from_iter((0..PAIRS).filter(|&pair| pairs[pair] & !triple == 0));
            [inside[0], inside[1], inside[2]]
        };
        let mut splits = Self {
            by_first_line: vec![Vec::new(); TRIPLES],
            classes: vec![0; 1 << 18],
            triples: Vec::new(),
            pairs: triples.iter().map(pairs_in).collect(),
        };
        for &a in &triples {
            for &b in triples.iter().filter(|&&b| a & b == 0 && a < b && b < DIGITS ^ a ^ b) {
                splits.add_class([a, b, DIGITS ^ a ^ b], &triples);
            }
        }
        splits
    }

    fn add_class(&mut self, lines: [u32; 3], triples: &[u32]) {
        let numbers = lines.map(|line| triples.partition_point(|&triple| triple < line));
        for [a, b, c] in ORDERS_OF_THREE {
            let split = lines[a] | lines[b] << 9 | lines[c] << 18;
            self.by_first_line[numbers[a]].push(split);
            self.classes[split as usize % (1 << 18)] = self.triples.len() as u16;
        }
        self.triples.push(numbers.map(|number| number as u8));
    }

    /// The splits that put every digit in a line where it is allowed.
    pub fn within(&self, allowed: Split) -> Vec<Split> {
        let needed = DIGITS & !digits_in(allowed, 1) & !digits_in(allowed, 2);
        let barred = DIGITS & !allowed;
        let groups = self.by_first_line.iter().filter(|it| it[0] & (needed | barred) == needed);
        groups.flatten().copied().filter(|split| split & !allowed == 0).collect()
    }

    pub fn class_of(&self, split: Split) -> u16 {
        self.classes[split as usize % (1 << 18)]
    }

    pub fn triples_of(&self, class: u16) -> [usize; 3] {
        self.triples[usize::from(class)].map(usize::from)
    }

    /// From a set for each triple, makes for each the union over the triples that share two digits
    /// with it. Those cannot be a row and a column of one box.
    pub fn clashing(&self, sets: &[u64; TRIPLES]) -> [u64; TRIPLES] {
        let mut with_pair = [0; PAIRS];
        for (pairs, set) in self.pairs.iter().zip(sets) {
            pairs.iter().for_each(|&pair| with_pair[pair] |= set);
        }
        let mut clashing = [0; TRIPLES];
        for (&[a, b, c], clashing) in self.pairs.iter().zip(&mut clashing) {
            *clashing = with_pair[a] | with_pair[b] | with_pair[c];
        }
        clashing
    }
}

pub fn digits_in(split: Split, line: usize) -> u32 {
    split >> (9 * line) & DIGITS
}
