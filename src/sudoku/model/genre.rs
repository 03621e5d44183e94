//! The kind of Sudoku that a person chooses: a size, and variants by name.

use super::{LARGEST_SIDE, SMALLEST_SIDE};
use serde::{Deserialize, Serialize};

/// What many puzzles have in common. Regions and cages are each puzzle's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Genre {
    pub boxes: Boxes,
    pub variants: Variants,
}

impl Genre {
    pub const CLASSIC: Self = Self { boxes: Boxes::CLASSIC, variants: Variants::NONE };

    /// A jigsaw's boxes only give the side, so they become the usual ones.
    pub fn with(self, variant: Variant) -> Self {
        let boxes = if variant == Variant::Jigsaw { Boxes::usual(self.side()) } else { self.boxes };
        Self { boxes, variants: self.variants.with(variant) }
    }

    pub fn side(self) -> usize {
        self.boxes.side()
    }

    /// Whether a puzzle is more than its givens.
    pub fn has_shapes(self) -> bool {
        self.variants.contains(Variant::Jigsaw) || self.variants.contains(Variant::Killer)
    }
}

impl Default for Genre {
    fn default() -> Self {
        Self::CLASSIC
    }
}

/// The shape of a box, whose area is the side of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Boxes {
    pub height: usize,
    pub width: usize,
}

impl Boxes {
    pub const CLASSIC: Self = Self { height: 3, width: 3 };

    /// As nearly square as can be, and wider than high. The boxes of a prime side are its rows.
    pub fn usual(side: usize) -> Self {
        let height = (1..=side.isqrt()).rfind(|&height| side.is_multiple_of(height)).unwrap_or(1);
        Self { height, width: side / height }
    }

    pub fn side(self) -> usize {
        self.height.saturating_mul(self.width)
    }

    pub fn is_supported(self) -> bool {
        (SMALLEST_SIDE..=LARGEST_SIDE).contains(&self.side())
    }

    /// The box of a cell. Boxes are numbered in reading order, and `height` of them fit across.
    pub fn at(self, row: usize, column: usize) -> usize {
        row / self.height * self.height + column / self.width
    }
}

/// A rule that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Variant {
    /// Both diagonals are houses.
    X,
    /// Windows of the size of a box, one cell apart and one in from the edge, are houses.
    Windoku,
    /// The cells that have the same place in their boxes are a house.
    Disjoint,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells that touch at a corner differ.
    AntiKing,
    /// Regions of any shape take the place of boxes.
    Jigsaw,
    /// The digits of a cage differ, and add up to its sum.
    Killer,
}

impl Variant {
    pub const ALL: [Self; 7] = [
        Self::X,
        Self::Windoku,
        Self::Disjoint,
        Self::AntiKnight,
        Self::AntiKing,
        Self::Jigsaw,
        Self::Killer,
    ];

    /// Its name in files and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::Windoku => "windoku",
            Self::Disjoint => "disjoint",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.name().eq_ignore_ascii_case(name))
    }
}

/// A set of variants. It is stored as a list of their names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Variant>", into = "Vec<Variant>")]
pub struct Variants(u8);

impl Variants {
    pub const NONE: Self = Self(0);

    pub fn contains(self, variant: Variant) -> bool {
        self.0 >> variant as u8 & 1 == 1
    }

    pub fn with(self, variant: Variant) -> Self {
        Self(self.0 | 1 << variant as u8)
    }

    pub fn without(self, variant: Variant) -> Self {
        Self(self.0 & !(1 << variant as u8))
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// In the order of [`Variant::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Variant> {
        Variant::ALL.into_iter().filter(move |&variant| self.contains(variant))
    }
}

impl FromIterator<Variant> for Variants {
    fn from_iter<I: IntoIterator<Item = Variant>>(variants: I) -> Self {
        variants.into_iter().fold(Self::NONE, Self::with)
    }
}

impl From<Vec<Variant>> for Variants {
    fn from(variants: Vec<Variant>) -> Self {
        variants.into_iter().collect()
    }
}

impl From<Variants> for Vec<Variant> {
    fn from(variants: Variants) -> Self {
        variants.iter().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_boxes_are_nearly_square_and_lie_flat() {
        let shapes = [4, 6, 7, 9, 12, 22, 25].map(Boxes::usual).map(|it| (it.height, it.width));
        assert_eq!(shapes, [(2, 2), (2, 3), (1, 7), (3, 3), (3, 4), (2, 11), (5, 5)]);
    }
}
