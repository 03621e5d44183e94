//! Rating and explaining.

use super::{Error, ErrorKind, Puzzle, Verdict, english, to_the_end};
use crate::sudoku::logic;
use crate::sudoku::model::{self, Candidate};
use crate::text::say;
use crate::text::steps::Teller;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

mirror! {
    /// A band of ratings, from the easiest. It displays as `easy`, `medium`, `hard` or `expert`.
    #[derive(PartialOrd, Ord)]
    Level = logic::Level {
        /// Rated below 1.5: scanning the boxes is enough.
        Easy,
        /// Rated below 2.5: no pencil marks are needed.
        Medium,
        /// Rated below 5.0: pairs, triples, fish, wings and rectangles.
        Hard,
        /// Rated 5.0 or more: larger patterns and chains.
        Expert,
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        logic::Level::from(*self).fmt(f)
    }
}

/// A named way to make progress. It displays as its name, such as `X-wing`, and parses from that
/// in any case, with hyphens or spaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Technique(pub(super) logic::Technique);

impl FromStr for Technique {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        english().parse_technique(name).map(Self).map_err(Error::invalid)
    }
}

impl Hash for Technique {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::mem::discriminant(&self.0).hash(state);
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How hard a step is, or a puzzle's hardest step. It displays as its value, such as `3.0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating(logic::Rating, Technique);

impl Rating {
    /// From 1.0 to 9.5 in tenths, on our estimate of Sudoku Explainer's scale.
    pub fn value(self) -> f64 {
        self.0.value()
    }

    /// The band that the value lies in.
    pub fn level(self) -> Level {
        self.0.level().into()
    }

    /// The technique of the step.
    pub fn technique(self) -> Technique {
        self.1
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.to_string())
    }
}

/// One deduction. It displays as its reason and its result in English, as `explain` words them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    rating: Rating,
    placed: Option<(usize, u8)>,
    removed: Vec<(usize, u8)>,
    words: String,
}

impl Step {
    /// Its value and its technique.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The cell that it fills, and the digit.
    pub fn placed(&self) -> Option<(usize, u8)> {
        self.placed
    }

    /// If it fills no cell, each cell and digit that it rules out.
    pub fn removed(&self) -> &[(usize, u8)] {
        &self.removed
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.words)
    }
}

impl Puzzle {
    /// The rating of the hardest step that [`explain`](Self::explain) takes, found much sooner.
    /// The puzzle must have exactly one solution.
    pub fn rate(&self) -> Result<Rating, Error> {
        let solution = self.only_solution()?;
        let (rating, technique) = to_the_end(|control| logic::rate(&self.0, &solution, control));
        Ok(Rating(rating, Technique(technique)))
    }

    /// Solves it as a person does, always by the easiest step. It must have exactly one solution.
    ///
    /// ```
    /// use gridsmith::puzzle::Puzzle;
    ///
    /// let puzzle: Puzzle = "123.341221434321".parse()?;
    /// let steps = puzzle.explain()?;
    /// assert_eq!(steps[0].placed(), Some((3, 4)));
    /// assert_eq!(steps[0].rating().technique(), "full house".parse()?);
    /// assert_eq!(steps[0].rating(), puzzle.rate()?);
    /// # Ok::<(), gridsmith::puzzle::Error>(())
    /// ```
    pub fn explain(&self) -> Result<Vec<Step>, Error> {
        let solution = self.only_solution()?;
        let path = to_the_end(|control| logic::explain(&self.0, &solution, control));
        let teller = Teller::new(english(), self.0.geometry());
        let pair = |it: &Candidate| (it.cell.index(), it.digit.number());
        let steps = path.iter().map(|step| Step {
            rating: Rating(step.rating, Technique(step.technique)),
            placed: step.placed.as_ref().map(pair),
            removed: step.removed.iter().map(pair).collect(),
            words: teller.step(step),
        });
        Ok(steps.collect())
    }

    fn only_solution(&self) -> Result<model::Puzzle, Error> {
        let (kind, message) = match self.solve() {
            Verdict::Unique(solution) => return Ok(solution.0),
            Verdict::None => (ErrorKind::NoSolution, say!(english(), "library-no-solution")),
            Verdict::Multiple(_) => {
                (ErrorKind::SeveralSolutions, say!(english(), "library-several"))
            }
        };
        Err(Error::new(kind, message))
    }
}
