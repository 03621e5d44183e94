//! What to make.

use super::Symmetry;
use crate::random::Random;
use crate::sudoku::logic::Level;
use crate::sudoku::model::{Genre, Variant};
use std::ops::RangeInclusive;

/// `None` accepts any level, or as few clues as each board allows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub genre: Genre,
    pub level: Option<Level>,
    /// That of the clues, and of a killer's cages.
    pub symmetry: Symmetry,
    /// The fewest and the most clues.
    pub clues: Option<(u16, u16)>,
    pub seed: u64,
}

/// Outside this range there is no puzzle with one solution and a blank.
pub fn clue_range(genre: Genre) -> RangeInclusive<u16> {
    let side = genre.side() as u16;
    let fewest = match genre {
        // McGuire, Tugemann and Civario, 2012.
        Genre::CLASSIC => 17,
        _ if genre.variants.contains(Variant::Killer) => 0,
        // Two digits that are never given could swap.
        _ => side - 1,
    };
    fewest..=side * side - 1
}

impl Order {
    /// How many fruitless tries in a row are worth some seconds, and no more.
    pub fn usual_patience(&self) -> u64 {
        let tries = match self.genre.side() {
            _ if self.genre == Genre::CLASSIC => 200_000,
            ..=6 => 20_000,
            7..=9 => 5_000,
            10..=16 => 500,
            _ => 50,
        };
        match [Variant::Killer, Variant::Jigsaw].map(|it| self.genre.variants.contains(it)) {
            [true, _] => tries / 10,
            [_, true] => tries / 4,
            _ => tries,
        }
    }

    pub(super) fn most_clues(&self) -> usize {
        let limit = *clue_range(self.genre).end();
        self.clues.map_or(limit, |(_, most)| most.min(limit)).into()
    }

    /// The number of clues at which one try stops digging.
    pub(super) fn floor(&self, random: &mut Random) -> usize {
        let limit = *clue_range(self.genre).start();
        let fewest = usize::from(self.clues.map_or(limit, |(fewest, _)| fewest.max(limit)));
        let spread = self.clues.map_or(0, |_| self.most_clues().saturating_sub(fewest));
        fewest + random.below(spread + 1)
    }
}
