//! Sizes, variants and cages.

use super::{Error, english};
use crate::sudoku::model::{self, Boxes, Cell, Genre, Variants};
use crate::text::Worded;
use std::fmt;

mirror! {
    /// A rule beyond rows, columns and boxes.
    Variant = model::Variant {
        /// Each diagonal holds every digit.
        X,
        /// So does each window: a square like a box, one cell in from the edge and from the next.
        Windoku,
        /// So do the cells that have the same place in their boxes.
        Disjoint,
        /// Cells a knight's move apart differ.
        AntiKnight,
        /// Cells a king's move apart differ.
        AntiKing,
        /// [Regions](super::Puzzle::with_regions) of any shape take the place of boxes.
        Jigsaw,
        /// There are [cages](super::Puzzle::with_cages).
        Killer,
    }
}

/// A size and some variants that fit it. Regions and cages are each [`Puzzle`](super::Puzzle)'s own.
///
/// It displays as `6×6, X, Jigsaw`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules(pub(super) Genre);

impl Rules {
    /// 9×9, with no variant. This is the default.
    pub const CLASSIC: Self = Self(Genre::CLASSIC);

    /// A side from 4 to 25, with boxes that are nearly square and no higher than wide: 2×3 for 6.
    pub fn of_side(side: usize) -> Result<Self, Error> {
        // The side is checked first, since factoring a huge one is slow.
        Self::of_boxes(1, side)?;
        let Boxes { height, width } = Boxes::usual(side);
        Self::of_boxes(height, width)
    }

    /// Boxes of this shape, whose area is the side.
    pub fn of_boxes(height: usize, width: usize) -> Result<Self, Error> {
        Self::checked(Genre { boxes: Boxes { height, width }, variants: Variants::NONE })
    }

    /// These rules and one more, unless it does not fit, as windoku does not fit 6×6.
    pub fn with(self, variant: Variant) -> Result<Self, Error> {
        Self::checked(self.0.with(variant.into()))
    }

    /// The number of cells in a row, which is also the highest digit.
    pub fn side(self) -> usize {
        self.0.side()
    }

    /// The height and the width of a box, unless this is a jigsaw. A prime side's boxes are its rows.
    pub fn boxes(self) -> Option<(usize, usize)> {
        (!self.has(Variant::Jigsaw)).then_some((self.0.boxes.height, self.0.boxes.width))
    }

    /// Whether this variant is among the rules.
    pub fn has(self, variant: Variant) -> bool {
        self.0.variants.contains(variant.into())
    }

    fn checked(genre: Genre) -> Result<Self, Error> {
        genre.check().map_err(|error| Error::invalid(error.words(english())))?;
        Ok(Self(genre))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.words(english()))
    }
}

/// Cells whose digits differ, and add up to the sum if there is one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cage {
    /// They need not touch.
    pub cells: Vec<usize>,
    /// The total of their digits.
    pub sum: Option<u16>,
}

impl Cage {
    /// `sum` is a number, or `None`. The puzzle that gets the cage checks it.
    pub fn new(cells: impl IntoIterator<Item = usize>, sum: impl Into<Option<u16>>) -> Self {
        Self { cells: cells.into_iter().collect(), sum: sum.into() }
    }

    pub(super) fn of(cage: &model::Cage) -> Self {
        Self::new(cage.cells.iter().map(|cell| cell.index()), cage.sum)
    }

    /// A cell's number is narrower inside, and one that is off the board must stay off it.
    pub(super) fn into_inner(self) -> model::Cage {
        let cells = self.cells.into_iter().map(|cell| Cell::new(cell.min(u16::MAX.into())));
        model::Cage { cells: cells.collect(), sum: self.sum }
    }
}
