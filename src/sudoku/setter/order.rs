//! What to make.

use super::aim::Aim;
use super::{Pattern, Symmetry};
use crate::random::Random;
use crate::sudoku::logic::{Level, Rating, Technique};
use crate::sudoku::model::{Cage, Cell, Genre, Geometry, Rules, Variant};
use std::ops::RangeInclusive;
use std::sync::Arc;

/// The default accepts any difficulty, and as few clues as each board allows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub genre: Genre,
    /// Several [share](Self::shares) the puzzles between them.
    pub levels: Vec<Level>,
    /// The lowest and the highest.
    pub ratings: Option<(Rating, Rating)>,
    /// That of the hardest step.
    pub technique: Option<Technique>,
    /// That of the clues, and of a killer's cages.
    pub symmetry: Symmetry,
    /// The fewest and the most clues.
    pub clues: Option<(u16, u16)>,
    /// It takes the place of a symmetry and a number of clues.
    pub pattern: Option<Pattern>,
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
    /// An order for each level with its count, the easiest first, which also get what is left over.
    pub fn shares(&self, count: u64) -> Vec<(Self, u64)> {
        let levels: Vec<_> = Level::ALL.into_iter().filter(|it| self.levels.contains(it)).collect();
        if levels.is_empty() {
            return vec![(self.clone(), count)];
        }
        let (each, left_over) = (count / levels.len() as u64, count % levels.len() as u64);
        let share = |(place, level)| {
            (Self { levels: vec![level], ..self.clone() }, each + u64::from(place < left_over))
        };
        (0..).zip(levels).map(share).filter(|&(_, count)| count > 0).collect()
    }

    /// That of a share.
    pub fn level(&self) -> Option<Level> {
        self.levels.first().copied()
    }

    pub fn is_finer_than_levels(&self) -> bool {
        self.ratings.is_some() || self.technique.is_some()
    }

    /// Whether its puzzles are more than their givens.
    pub fn has_shapes(&self) -> bool {
        self.genre.has_shapes() || self.own_geometry().is_some()
    }

    /// How many fruitless tries in a row are worth some seconds, and no more.
    pub fn usual_patience(&self) -> u64 {
        let tries = match self.genre.side() {
            // Each try at a pattern is a whole search.
            ..=9 if self.pattern.is_some() => return 300,
            10..=16 if self.pattern.is_some() => return 20,
            _ if self.pattern.is_some() => return 8,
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

    /// That of a share.
    pub(super) fn aim(&self) -> Aim {
        let aim = self.level().map_or(Aim::ANY, |level| Aim::ANY.within(level.ratings()));
        let aim = self.ratings.map_or(aim, |(lowest, highest)| aim.within(lowest..=highest));
        self.technique.map_or(aim, |technique| aim.by(technique))
    }

    /// The regions, cages or extra houses that every puzzle is to have.
    pub fn own_geometry(&self) -> Option<&Arc<Geometry>> {
        self.pattern.as_ref()?.shapes.as_ref()
    }

    /// One with the kinds of rule that its puzzles have, if not with their regions and cages.
    pub(super) fn typical_geometry(&self) -> Arc<Geometry> {
        if let Some(geometry) = self.own_geometry() {
            return geometry.clone();
        }
        let mut rules = Rules::of(self.genre);
        if self.genre.variants.contains(Variant::Jigsaw) {
            let cells = (0..rules.cell_count()).map(Cell::new);
            rules.regions = Some(cells.map(|cell| rules.region_of(cell) as u8).collect());
        }
        if self.genre.variants.contains(Variant::Killer) {
            rules.cages.push(Cage { cells: vec![Cell::new(0)], sum: Some(1) });
        }
        Geometry::of(&rules)
    }

    /// Of classic puzzles that can spare no clue, about 1 in 400 has 21 or fewer.
    #[cfg(feature = "gui")]
    pub fn has_rarely_few_clues(&self) -> bool {
        self.genre == Genre::CLASSIC && self.most_clues() <= 21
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
