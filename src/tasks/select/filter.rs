//! What a puzzle must be like to be selected.

use crate::format::results::{Outcome, ResultBatch};
use crate::job::{Cancelled, Control};
use crate::sudoku::logic::{self, Level, Rating, Technique};

/// An empty list lets anything pass, as `None` does. Ranges include both ends.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub statuses: Vec<Outcome>,
    pub levels: Vec<Level>,
    pub ratings: Option<(Rating, Rating)>,
    pub technique: Option<Technique>,
    pub clues: Option<(u16, u16)>,
}

/// What was found out about a puzzle that passed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Known {
    pub level: Option<Level>,
    pub rating: Option<Rating>,
}

impl Filter {
    pub fn needs_solving(&self) -> bool {
        !self.statuses.is_empty() || self.needs_logic()
    }

    pub fn needs_logic(&self) -> bool {
        !self.levels.is_empty() || self.needs_rating()
    }

    fn needs_rating(&self) -> bool {
        self.ratings.is_some() || self.technique.is_some()
    }

    pub fn wants_unreadable(&self) -> bool {
        self.statuses.contains(&Outcome::Unreadable)
    }

    /// `None` if the puzzle at `place` fails. The cheapest tests come first.
    pub fn test(
        &self,
        results: &ResultBatch,
        place: usize,
        control: &Control,
    ) -> Result<Option<Known>, Cancelled> {
        if results.batch.damage_at(place).is_some() {
            let passes = self.wants_unreadable() && self.clues.is_none() && !self.needs_logic();
            return Ok(passes.then(Known::default));
        }
        let numbers = results.batch.puzzles.at(place).numbers;
        let clues = numbers.iter().filter(|&&number| number != 0).count() as u16;
        let has_status =
            self.statuses.is_empty() || self.statuses.contains(&results.outcomes[place]);
        if !is_within(self.clues, clues) || !has_status {
            return Ok(None);
        }
        if !self.needs_logic() {
            return Ok(Some(Known::default()));
        }
        control.check()?;
        let record = results.record(place);
        let Some((puzzle, solution)) = record.unique() else { return Ok(None) };
        let level = logic::level(puzzle, control)?;
        if !self.allows(level) {
            return Ok(None);
        }
        if !self.needs_rating() {
            return Ok(Some(Known { level: Some(level), rating: None }));
        }
        let (rating, technique) = logic::rate(puzzle, solution, control)?;
        let passes =
            is_within(self.ratings, rating) && self.technique.is_none_or(|it| it == technique);
        Ok(passes.then_some(Known { level: Some(level), rating: Some(rating) }))
    }

    /// Whether a puzzle of this level may pass, which spares rating most of the slow ones.
    fn allows(&self, level: Level) -> bool {
        let levels_of_ratings =
            self.ratings.map(|(low, high)| (low.level() as u8, high.level() as u8));
        (self.levels.is_empty() || self.levels.contains(&level))
            && is_within(levels_of_ratings, level as u8)
    }
}

fn is_within<T: PartialOrd>(range: Option<(T, T)>, value: T) -> bool {
    range.is_none_or(|(least, most)| (least..=most).contains(&value))
}
