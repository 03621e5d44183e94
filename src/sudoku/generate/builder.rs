//! Completed boards of any size and rules.

use super::cages::{Cages, Grain};
use super::first_row::{FirstRows, relabel};
use super::frame::{Frame, Unbuilt};
use super::jigsaw;
use crate::job::{Cancelled, Control};
use crate::random::Random;
use crate::sudoku::model::{Genre, Puzzle, Variant};
use crate::sudoku::setter::Symmetry;

/// Builds one seed's boards. Board `k` is a function of the seed and `k`, and can only be the
/// same as one that is a whole number of [laps](Self::lap) away.
pub struct Builder {
    genre: Genre,
    frame: Frame,
    first_rows: FirstRows,
    seed: u64,
}

impl Builder {
    /// The genre must have passed its check. `corner` is the digit in every top left cell.
    pub fn new(
        genre: Genre,
        corner: Option<u8>,
        seed: u64,
        control: &Control,
    ) -> Result<Self, Unbuilt> {
        let mut seeds = Random::new(seed);
        Ok(Self {
            genre,
            frame: Frame::of(genre, control)?,
            first_rows: FirstRows { side: genre.side(), corner, seed: seeds.bits() },
            seed: seeds.bits(),
        })
    }

    /// So many boards in a row all have different first rows.
    pub fn lap(&self) -> u64 {
        self.first_rows.lap()
    }

    /// How many boards there are, if that is known to be fewer than `wanted`.
    pub fn fewer_than(&self, wanted: u64, control: &Control) -> Result<Option<u64>, Cancelled> {
        let laps = wanted.div_ceil(self.lap());
        if laps <= 1 || self.genre.variants.contains(Variant::Jigsaw) {
            return Ok(None);
        }
        // Every first row starts as many boards as any other.
        let count = self.frame.count(laps, control)?;
        Ok(count.filter(|&count| count < laps).map(|count| count * self.lap()))
    }

    /// Board number `index`, with a killer's cages. Each `draw` is another with the same first row.
    pub fn board(&self, index: u64, draw: u64, control: &Control) -> Result<Puzzle, Unbuilt> {
        let mut random = self.random(index, draw);
        let board = self.without_cages(index, &mut random, control)?;
        if !self.genre.variants.contains(Variant::Killer) {
            return Ok(board);
        }
        Ok(Cages::cut(&board, Symmetry::None, Grain::COARSE, &mut random).solution())
    }

    pub fn random(&self, index: u64, draw: u64) -> Random {
        Random::for_item(Random::for_item(self.seed, draw).bits(), index)
    }

    /// A random board that has the first row of board number `index`.
    pub fn without_cages(
        &self,
        index: u64,
        random: &mut Random,
        control: &Control,
    ) -> Result<Puzzle, Unbuilt> {
        control.check()?;
        let board = if self.genre.variants.contains(Variant::Jigsaw) {
            jigsaw::board(&self.frame, random, control)?.ok_or(Unbuilt::NotFound(self.genre))?
        } else {
            self.frame.board(random, control)?
        };
        let mut numbers = board.numbers().to_vec();
        relabel(&mut numbers, &self.first_rows.get(index));
        Ok(Puzzle::new(board.geometry(), &numbers))
    }
}
