//! Boards of any size under the plain rules, built without a dead end.
//!
//! As in [`varied`](super::varied), chance first decides which digits each column puts in each
//! band, and then their rows. Each step takes a perfect matching out of a regular bipartite graph.
//! By Kőnig's theorem there always is one, and what it leaves is regular again.

use crate::random::Random;
use crate::sudoku::model::{Boxes, Digit, Digits, LARGEST_SIDE};

/// The numbers of a random completed board.
pub fn board(boxes: Boxes, random: &mut Random) -> Vec<u8> {
    let (side, Boxes { height, width }) = (boxes.side(), boxes);
    let mut numbers = Vec::with_capacity(side * side);
    let mut unused = vec![Digits::up_to(side); side];
    for _band in 0..side / height {
        let mut in_band = vec![Digits::NONE; side];
        for (unused, in_band) in unused.chunks_mut(width).zip(in_band.chunks_mut(width)) {
            let cells_of_box: Vec<Digits> = unused.repeat(height);
            for (cell, digit) in matching(&cells_of_box, random).enumerate() {
                unused[cell % width] -= Digits::of(digit);
                in_band[cell % width] |= Digits::of(digit);
            }
        }
        for _row in 0..height {
            for (column, digit) in matching(&in_band, random).enumerate() {
                in_band[column] -= Digits::of(digit);
                numbers.push(digit.number());
            }
        }
    }
    numbers
}

/// A different digit for each cell, out of those that it allows.
fn matching(allowed: &[Digits], random: &mut Random) -> impl Iterator<Item = Digit> + use<> {
    let mut matching = Matching {
        allowed,
        digits: [Digit::from_index(0); LARGEST_SIDE],
        holders: [0; LARGEST_SIDE],
        free: Digits::up_to(allowed.len()),
        asked_for: Digits::NONE,
    };
    let first = random.below(allowed.len());
    for cell in (first..allowed.len()).chain(0..first) {
        matching.asked_for = Digits::NONE;
        assert!(matching.serve(cell, random), "a regular graph has a perfect matching");
    }
    matching.digits.into_iter().take(allowed.len())
}

struct Matching<'a> {
    allowed: &'a [Digits],
    /// By cell.
    digits: [Digit; LARGEST_SIDE],
    /// By digit, for those that are not free.
    holders: [usize; LARGEST_SIDE],
    free: Digits,
    asked_for: Digits,
}

impl Matching<'_> {
    /// Gives the cell a free digit, or one whose holder can be served anew (Kuhn's algorithm).
    fn serve(&mut self, cell: usize, random: &mut Random) -> bool {
        let allowed = self.allowed[cell];
        while let Some(digit) =
            any_of(allowed & self.free, random).or_else(|| any_of(allowed - self.asked_for, random))
        {
            self.asked_for |= Digits::of(digit);
            if self.free.contains(digit) || self.serve(self.holders[digit.index()], random) {
                self.free -= Digits::of(digit);
                self.digits[cell] = digit;
                self.holders[digit.index()] = cell;
                return true;
            }
        }
        false
    }
}

fn any_of(digits: Digits, random: &mut Random) -> Option<Digit> {
    digits.iter().nth(random.below(digits.len()))
}
