//! Levels, ratings and techniques that contradict each other or the rules.

use super::Order;
use super::aim::Aim;
use crate::sudoku::logic::{Level, Rating, Technique};
use crate::sudoku::model::{Genre, Geometry};

/// Why no puzzle can be as hard as was ordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unmet {
    EmptyRange(Rating, Rating),
    /// No step under these rules has a rating in the range, or in the level's part of it.
    UnusedRange(Rating, Rating, Genre),
    LevelOutsideRange(Level, Rating, Rating),
    Unsound(Technique),
    NeverOccurs(Technique, Genre),
    TechniqueOutsideLevel(Technique, Level),
    TechniqueOutsideRange(Technique, Rating, Rating),
}

impl Order {
    /// Each level must be able to give its share. The genre must have passed its check.
    pub fn check_difficulty(&self) -> Result<(), Unmet> {
        if !self.is_finer_than_levels() {
            return Ok(());
        }
        let (lowest, highest) = self.ratings.unwrap_or(Rating::SCALE.into_inner());
        if lowest > highest {
            return Err(Unmet::EmptyRange(lowest, highest));
        }
        let possible = self.possible_techniques();
        if let Some(technique) = self.technique.filter(|it| !possible.contains(it)) {
            let is_barred = technique.applies_under(Geometry::classic())
                && !technique.applies_under(&self.typical_geometry());
            return Err(match is_barred {
                true => Unmet::Unsound(technique),
                false => Unmet::NeverOccurs(technique, self.genre),
            });
        }
        let mut ranges = vec![(lowest, highest)];
        for &level in &self.levels {
            let part = Aim::ANY.within(level.ratings()).within(lowest..=highest);
            if part.lowest > part.highest {
                return Err(Unmet::LevelOutsideRange(level, lowest, highest));
            }
            let is_outside = |it: &Technique| !it.ratings().iter().any(|it| it.level() == level);
            if let Some(technique) = self.technique.filter(is_outside) {
                return Err(Unmet::TechniqueOutsideLevel(technique, level));
            }
            ranges.push((part.lowest, part.highest));
        }
        for (lowest, highest) in ranges {
            let is_inside =
                |it: &Technique| it.ratings().iter().any(|it| (lowest..=highest).contains(it));
            if let Some(technique) = self.technique.filter(|it| !is_inside(it)) {
                return Err(Unmet::TechniqueOutsideRange(technique, lowest, highest));
            }
            if !possible.iter().any(is_inside) {
                return Err(Unmet::UnusedRange(lowest, highest, self.genre));
            }
        }
        Ok(())
    }

    /// Those that may be a puzzle's hardest step, from the easiest. The genre must have passed its
    /// check.
    pub fn possible_techniques(&self) -> Vec<Technique> {
        let geometry = self.typical_geometry();
        Technique::ALL.iter().copied().filter(|it| it.may_occur_under(&geometry)).collect()
    }
}
