//! Cells with a known total: the cages, and the [`innies`] and outies that follow from them.

pub mod innies;

use super::crowd::Digits;
use crate::sudoku::model::{Cage, Cell};
use fearless_simd::prelude::*;

/// A sum that has more parts says too little to be worth its time.
const MOST_PARTS: usize = 6;

/// Some cells, less some others, make a total.
///
/// To take away a digit is to add its mirror image, `side + 1 - digit`, and take away a constant.
/// So the cells that are taken away are only read backwards, and all the arithmetic is adding.
pub struct Sum {
    side: usize,
    cells: Vec<Cell>,
    parts: Vec<Part>,
    /// With the mirror images.
    total: i32,
}

/// Some of a sum's cells, whose digits all differ.
struct Part {
    cells: std::ops::Range<usize>,
    is_mirrored: bool,
}

impl Sum {
    pub fn of(side: usize, cage: &Cage) -> Option<Self> {
        let total = cage.sum?.into();
        let parts = vec![Part { cells: 0..cage.cells.len(), is_mirrored: false }];
        Some(Self { side, cells: cage.cells.clone(), parts, total })
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The total, if all the cells are added and differ, as those of a cage do.
    pub fn as_cage(&self) -> Option<i32> {
        matches!(self.parts[..], [Part { is_mirrored: false, .. }]).then_some(self.total)
    }

    /// Removes each digit that would pass the total with the other cells at their lowest, or fall
    /// short with them at their highest. The result is not zero where the total is out of reach.
    #[inline(always)]
    pub fn narrow<S: Simd>(&self, simd: S, board: &mut [Digits<S>]) -> Digits<S> {
        let (none, count) = (Digits::splat(simd, 0), self.cells.len() as i32);
        let unused_bits = u16::BITS - self.side as u32;
        // How far the cells may rise from their lowest digits in all, and fall from their highest.
        let mut rise = none + (self.total - count) as u16;
        let mut fall = none + (count * self.side as i32 - self.total) as u16;

        // For each part, the lowest digits that it can hold, and the same of its mirror image.
        let mut extremes = [[none; 2]; MOST_PARTS];
        for (part, extremes) in self.parts.iter().zip(&mut extremes) {
            let ([mut lows, mut highs], [mut above_least, mut below_most]) = ([none; 2], [none; 2]);
            for cell in &self.cells[part.cells.clone()] {
                let digits = board[cell.index()];
                let low = first_free(lows, digits);
                let high = first_free(highs, digits.reverse_bits() >> unused_bits);
                (lows, highs) = (lows | low, highs | high);
                above_least += (low - 1).count_ones();
                below_most += (high - 1).count_ones();
            }
            *extremes = [lows, highs];
            rise -= if part.is_mirrored { below_most } else { above_least };
            fall -= if part.is_mirrored { above_least } else { below_most };
        }
        let is_negative = (rise | fall) & 0x8000;

        let (rise, fall) = (rise.min(15), fall.min(15));
        for (part, &[lows, highs]) in self.parts.iter().zip(&extremes) {
            let (rise, fall) = if part.is_mirrored { (fall, rise) } else { (rise, fall) };
            for cell in &self.cells[part.cells.clone()] {
                // Without this cell, the others save at most the top of its run of taken digits.
                // It can rise from there, which is just below its first free digit.
                let digits = board[cell.index()];
                let low_enough = (first_free(lows, digits) << rise) - 1;
                let high_enough =
                    (first_free(highs, digits.reverse_bits() >> unused_bits) << fall) - 1;
                board[cell.index()] =
                    digits & low_enough & (high_enough << unused_bits).reverse_bits();
            }
        }
        is_negative
    }
}

/// The lowest digit that is not taken, from the lowest of `digits` up. Adding carries it there.
#[inline(always)]
fn first_free<S: Simd>(taken: Digits<S>, digits: Digits<S>) -> Digits<S> {
    (taken + (digits & !(digits - 1))) & !taken
}
