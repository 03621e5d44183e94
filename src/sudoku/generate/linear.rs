//! Boards that follow a formula. They suit large boards with disjoint groups, which defeat every
//! search.
//!
//! A cell has four coordinates: its band and stack, and its row and column within its box. Two sums
//! of multiples of them, one modulo the height of a box and one modulo its width, name its digit.

use crate::job::{Cancelled, Control};
use crate::random::Random;
use crate::sudoku::model::{Boxes, Geometry, Puzzle};
use std::sync::Arc;

const MOST_FORMULAS: usize = 20_000;

/// The board of the first random formula that breaks no rule.
pub fn board(
    geometry: &Arc<Geometry>,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Puzzle>, Cancelled> {
    let Boxes { height, width } = geometry.rules().boxes;
    let coordinates = |cell| {
        let (row, column) = (geometry.row_of(cell), geometry.column_of(cell));
        [row / height, column / width, row % height, column % width]
    };
    for _ in 0..MOST_FORMULAS {
        control.check()?;
        let [high, wide] = [height, width].map(|bound| [(); 4].map(|()| random.below(bound)));
        let number = |cell| {
            let sum = |factors: [usize; 4]| -> usize {
                factors.iter().zip(coordinates(cell)).map(|(factor, at)| factor * at).sum()
            };
            (sum(high) % height * width + sum(wide) % width + 1) as u8
        };
        let is_apart = |cell| geometry.peers(cell).iter().all(|&peer| number(peer) != number(cell));
        if geometry.cells().all(is_apart) {
            return Ok(Some(Puzzle::new(geometry, &Vec::from_iter(geometry.cells().map(number)))));
        }
    }
    Ok(None)
}
