//! The difficulty that an order asks for, and how a puzzle measures up to it.

use crate::job::{Cancelled, Control};
use crate::sudoku::logic::{self, Level, Rating, Technique};
use crate::sudoku::model::{Cell, Puzzle};
use std::ops::RangeInclusive;

/// What a puzzle's hardest step must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub lowest: Rating,
    pub highest: Rating,
    pub technique: Option<Technique>,
}

pub enum Grade {
    Met,
    /// With its rating, or a lower one if singles solve it.
    TooEasy(Rating),
    /// The rating is right, but it is that of another technique.
    Beside,
    /// The steps allowed leave these blanks. It `is_promising` if the hardest of them was as
    /// wanted, so that a clue among the blanks might leave just that step to be needed.
    TooHard {
        blanks: Vec<Cell>,
        is_promising: bool,
    },
}

impl Aim {
    pub const ANY: Self =
        Self { lowest: *Rating::SCALE.start(), highest: *Rating::SCALE.end(), technique: None };

    pub fn within(self, range: RangeInclusive<Rating>) -> Self {
        let (lowest, highest) = range.into_inner();
        Self { lowest: self.lowest.max(lowest), highest: self.highest.min(highest), ..self }
    }

    pub fn by(self, technique: Technique) -> Self {
        let highest = technique.ratings().pop().unwrap_or(technique.rating());
        Self { technique: Some(technique), ..self.within(technique.rating()..=highest) }
    }

    fn admits(self, (rating, technique): (Rating, Technique)) -> bool {
        (self.lowest..=self.highest).contains(&rating)
            && self.technique.is_none_or(|wanted| wanted == technique)
    }

    /// The puzzle must have just this solution, unless the aim is below the unique rectangle.
    pub fn grade(
        self,
        puzzle: &Puzzle,
        solution: &Puzzle,
        control: &Control,
    ) -> Result<Grade, Cancelled> {
        if self == Self::ANY {
            return Ok(Grade::Met);
        }
        // With no ceiling, it is enough to see that the easier steps get stuck.
        let is_open = self.highest == Self::ANY.highest;
        let ceiling = if is_open { self.lowest.next_below() } else { self.highest };
        let logic::Reached { hardest, blanks } =
            logic::rate_within(puzzle, self.lowest.min(ceiling)..=ceiling, control)?;
        Ok(if blanks.is_empty() && hardest.0 < self.lowest {
            Grade::TooEasy(hardest.0)
        } else if !blanks.is_empty() && !is_open {
            Grade::TooHard { blanks, is_promising: self.admits(hardest) }
        } else if (is_open || self.admits(hardest)) && self.confirms(puzzle, solution, control)? {
            Grade::Met
        } else {
            Grade::Beside
        })
    }

    /// The last word is that of `rate`, whose allowance of work may end sooner.
    fn confirms(
        self,
        puzzle: &Puzzle,
        solution: &Puzzle,
        control: &Control,
    ) -> Result<bool, Cancelled> {
        if self == Self::ANY.within(Level::Expert.ratings()) {
            return Ok(logic::level(puzzle, control)? == Level::Expert);
        }
        Ok(self.admits(logic::rate(puzzle, solution, control)?))
    }
}
