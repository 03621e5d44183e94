//! A puzzle: building one, looking at it, and showing it.

use super::{Cage, Error, ErrorKind, Rules, english};
use crate::format::boards::{digits_text, line_text, puzzle_text};
use crate::sudoku::model::{self, Geometry};
use crate::sudoku::{Grid, canonical};
use crate::tasks::canonical::why_no_form;
use crate::text::{Worded, say};
use std::fmt;
use std::hash::{Hash, Hasher};

/// Digits and blanks under some rules: a puzzle, or its solution. Its digits may clash.
///
/// It parses from any text that a [`Source`](super::Source) reads as one puzzle. `{}` displays text
/// that parses back with all its rules: 81 characters if it is classic, and an f-puzzles link or
/// object if it has regions or cages. `{:#}` displays only the digits, a row on each line.
///
/// ```
/// use gridsmith::puzzle::{Cage, Puzzle, Rules};
///
/// let cages = [Cage::new([0, 1], 3), Cage::new([2, 6], 4)];
/// let killer = Puzzle::empty(Rules::of_side(4)?)?.with_cages(cages)?;
/// let solution = killer.with_digits(&[1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1])?;
/// assert!(solution.solves(&killer));
/// assert_eq!(format!("{solution:#}"), "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1");
/// assert_eq!(killer.to_string().parse(), Ok(killer));
/// # Ok::<(), gridsmith::puzzle::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Puzzle(pub(super) model::Puzzle);

impl Puzzle {
    /// A digit or a 0 for each cell. The rules are as for [`Puzzle::empty`].
    pub fn new(rules: Rules, digits: &[u8]) -> Result<Self, Error> {
        Self::empty(rules)?.with_digits(digits)
    }

    /// A board of blanks. Jigsaw and killer are refused, since a name does not say where the shapes
    /// are: add those [`with_regions`](Self::with_regions) and [`with_cages`](Self::with_cages).
    pub fn empty(rules: Rules) -> Result<Self, Error> {
        if rules.0.has_shapes() {
            return Err(Error::invalid(say!(english(), "library-needs-shapes")));
        }
        Ok(Self(model::Puzzle::empty(&Geometry::of(&model::Rules::of(rules.0)))))
    }

    /// Other digits under the same rules, regions and cages, which the two puzzles share in memory.
    pub fn with_digits(&self, digits: &[u8]) -> Result<Self, Error> {
        let (side, cells) = (self.rules().side(), self.digits().len());
        if digits.len() != cells {
            let fault = say!(english(), "library-cell-count", found = digits.len(), cells = cells);
            return Err(Error::invalid(fault));
        }
        if let Some(cell) = digits.iter().position(|&digit| usize::from(digit) > side) {
            let digit = usize::from(digits[cell]);
            let fault = say!(english(), "library-digit", cell = cell, digit = digit, side = side);
            return Err(Error::invalid(fault));
        }
        Ok(Self(model::Puzzle::new(self.0.geometry(), digits)))
    }

    /// This as a jigsaw. `regions` has the number of each cell's region, from 0.
    pub fn with_regions(&self, regions: &[u8]) -> Result<Self, Error> {
        let mut rules = self.all_rules().clone();
        rules.set_regions(regions.to_vec());
        self.under(rules)
    }

    /// This as a killer, with these cages in place of any that it had. They need not cover the board.
    pub fn with_cages(&self, cages: impl IntoIterator<Item = Cage>) -> Result<Self, Error> {
        let cages = cages.into_iter().map(Cage::into_inner).collect();
        self.under(model::Rules { cages, ..self.all_rules().clone() })
    }

    /// Its size and variants.
    pub fn rules(&self) -> Rules {
        Rules(self.all_rules().genre())
    }

    /// The digits, row by row, 0 for a blank.
    pub fn digits(&self) -> &[u8] {
        self.0.numbers()
    }

    /// For a jigsaw, the number of each cell's region.
    pub fn regions(&self) -> Option<&[u8]> {
        self.all_rules().regions.as_deref()
    }

    /// A killer's cages.
    pub fn cages(&self) -> Vec<Cage> {
        self.all_rules().cages.iter().map(Cage::of).collect()
    }

    /// More sets of cells that hold every digit, which an f-puzzles file may add to the rules.
    pub fn extra_houses(&self) -> Vec<Vec<usize>> {
        let houses = self.all_rules().extra_houses.iter();
        houses.map(|house| house.iter().map(|cell| cell.index()).collect()).collect()
    }

    /// Whether this is a completed board that keeps every rule and every given of `puzzle`.
    /// The check shares nothing with any search.
    pub fn solves(&self, puzzle: &Self) -> bool {
        let under_its_rules = puzzle.with_digits(self.digits());
        under_its_rules.is_ok_and(|board| board.0.solves(&puzzle.0))
    }

    /// `None` unless it is 9×9, with no other rules.
    pub fn to_grid(&self) -> Option<Grid> {
        self.0.to_grid()
    }

    /// The minlex form of a classic puzzle or board. Two have the same form exactly when one is the
    /// other transposed, with bands, stacks or their lines reordered, or with digits renamed.
    ///
    /// ```
    /// use gridsmith::puzzle::Puzzle;
    ///
    /// let puzzle: Puzzle = format!("{:.<81}", "7..3").parse()?;
    /// assert_eq!(puzzle.canonical()?.to_string(), format!("{:.>81}", "1..2"));
    /// # Ok::<(), gridsmith::puzzle::Error>(())
    /// ```
    pub fn canonical(&self) -> Result<Grid, Error> {
        let refusal =
            || Error::new(ErrorKind::NotClassic, why_no_form(self.all_rules(), english()));
        self.to_grid().map(|grid| canonical::minlex(&grid)).ok_or_else(refusal)
    }

    fn all_rules(&self) -> &model::Rules {
        self.0.geometry().rules()
    }

    fn under(&self, rules: model::Rules) -> Result<Self, Error> {
        rules.check().map_err(|error| Error::invalid(error.words(english())))?;
        Ok(Self(model::Puzzle::new(&Geometry::of(&rules), self.digits())))
    }
}

impl From<Grid> for Puzzle {
    fn from(grid: Grid) -> Self {
        Self(grid.into())
    }
}

impl Hash for Puzzle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.rules(), self.digits(), self.regions(), self.cages()).hash(state);
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self.rules().side() {
            _ if f.alternate() => digits_text(&self.0),
            ..=9 => line_text(&self.0),
            // A line's letters might be read in another alphabet.
            _ => puzzle_text(&self.0),
        };
        f.pad(text.trim_end())
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Puzzle({:?})", self.to_string())
    }
}
