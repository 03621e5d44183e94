//! Making puzzles.

use super::{Error, ErrorKind, Level, Puzzle, Rules, Technique, english};
use crate::job::{Control, all_cores};
use crate::sudoku::{logic, setter};
use crate::tasks::puzzles::make_all;
use crate::text::{Worded, say};
use std::ops::RangeInclusive;

mirror! {
    /// A movement of the board that takes clues to clues, and a killer's cages to cages.
    Symmetry = setter::Symmetry {
        /// Clues lie anywhere.
        None,
        /// The same upside down, as in newspapers.
        HalfTurn,
        /// Left mirrors right.
        Mirror,
        /// Mirrored in the diagonal from the top left.
        Diagonal,
    }
}

/// What puzzles to make. They are those of `gridsmith-cli puzzles` with the same seed and options.
///
/// ```
/// use gridsmith::puzzle::{Order, Symmetry};
///
/// let order = Order::new(1).symmetry(Symmetry::HalfTurn).clues(30..=30);
/// let puzzles = order.make(2)?;
/// assert_eq!(puzzles[0].digits().iter().filter(|&&digit| digit != 0).count(), 30);
/// assert_eq!(order.make(1)?, puzzles[..1]);
/// # Ok::<(), gridsmith::puzzle::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Order {
    inner: setter::Order,
    /// As given, since the inner ratings have no place for a number that makes no sense.
    ratings: Option<RangeInclusive<f64>>,
}

impl Order {
    /// Classic puzzles of any difficulty, with as few clues as each board allows.
    pub fn new(seed: u64) -> Self {
        Self { inner: setter::Order { seed, ..setter::Order::default() }, ratings: None }
    }

    /// Under these rules. Each jigsaw gets its own regions, and each killer its own cages.
    pub fn rules(mut self, rules: Rules) -> Self {
        self.inner.genre = rules.0;
        self
    }

    /// Of this level.
    pub fn level(mut self, level: Level) -> Self {
        self.inner.levels = vec![level.into()];
        self
    }

    /// Rated in this range, whose ends are rounded to tenths.
    pub fn rating(mut self, values: RangeInclusive<f64>) -> Self {
        self.ratings = Some(values);
        self
    }

    /// Whose hardest step is of this technique.
    pub fn technique(mut self, technique: Technique) -> Self {
        self.inner.technique = Some(technique.0);
        self
    }

    /// With this symmetry.
    pub fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.inner.symmetry = symmetry.into();
        self
    }

    /// With so many clues.
    pub fn clues(mut self, clues: RangeInclusive<u16>) -> Self {
        self.inner.clues = Some(clues.into_inner());
        self
    }

    /// The first `count` puzzles, made on every core. They differ, and each has one solution.
    /// It fails if the order contradicts itself, or once some seconds' worth of tries find nothing.
    pub fn make(&self, count: usize) -> Result<Vec<Puzzle>, Error> {
        let ratings = self.ratings.as_ref().map(in_tenths).transpose()?;
        let order = setter::Order { ratings, ..self.inner.clone() };
        match make_all(&order, count as u64, all_cores(), &Control::default()) {
            Ok(puzzles) => Ok(puzzles.into_iter().map(Puzzle).collect()),
            Err(error) => Err(Error::new(ErrorKind::NotMade, error.words(english()))),
        }
    }
}

fn in_tenths(values: &RangeInclusive<f64>) -> Result<(logic::Rating, logic::Rating), Error> {
    let (lowest, highest) = (*values.start(), *values.end());
    if values.is_empty() {
        let fault = say!(english(), "empty-rating-range", range = format!("{lowest}-{highest}"));
        return Err(Error::new(ErrorKind::NotMade, fault));
    }
    let rating = |value: f64| logic::Rating((value * 10.0).round() as u8);
    Ok((rating(lowest), rating(highest)))
}
