//! The names of sizes and variants, and what is wrong with rules.

use super::{Language, Worded, say};
use crate::sudoku::model::{
    Boxes, Genre, LARGEST_CAGED_SIDE, LARGEST_SIDE, RulesError, SMALLEST_SIDE, Tie, Variant,
};

impl Language {
    /// `X, Anti-knight`, unless there are none.
    pub fn variants(self, variants: impl Iterator<Item = Variant>) -> Option<String> {
        self.in_a_row(variants.map(|variant| variant.words(self)))
    }

    /// Starts a line of facts with the genre, unless that is the classic one.
    pub fn after_genre(self, genre: Genre, facts: String) -> String {
        if genre == Genre::CLASSIC { facts } else { format!("{} · {facts}", genre.words(self)) }
    }

    /// A line to go under a board. It has room for one variant's meaning, or for every name.
    #[cfg(feature = "gui")]
    pub fn variants_in_brief(self, variants: impl Iterator<Item = Variant>) -> Option<String> {
        match variants.collect::<Vec<_>>()[..] {
            [only] => Some(self.variant_with_meaning(only)),
            ref all => self.variants(all.iter().copied()),
        }
    }

    pub fn variant_with_meaning(self, variant: Variant) -> String {
        let (name, meaning) = (variant.words(self), self.about_variant(variant));
        say!(self, "variant-meaning", name = name, meaning = meaning)
    }

    pub fn about_variant(self, variant: Variant) -> String {
        match variant {
            Variant::X => say!(self, "about-variant-x"),
            Variant::Windoku => say!(self, "about-variant-windoku"),
            Variant::Disjoint => say!(self, "about-variant-disjoint"),
            Variant::AntiKnight => say!(self, "about-variant-anti-knight"),
            Variant::AntiKing => say!(self, "about-variant-anti-king"),
            Variant::Jigsaw => say!(self, "about-variant-jigsaw"),
            Variant::Killer => say!(self, "about-variant-killer"),
        }
    }
}

/// The size of the board, with the shape of its boxes if that is not the usual one.
impl Worded for Boxes {
    fn words(&self, language: Language) -> String {
        let (side, Self { height, width }) = (self.side(), *self);
        match *self == Self::usual(side) {
            true => say!(language, "board-square", side = side),
            false => say!(language, "board-with-boxes", side = side, high = height, wide = width),
        }
    }
}

/// `6×6, X, Jigsaw`.
impl Worded for Genre {
    fn words(&self, language: Language) -> String {
        let size = self.boxes.words(language);
        match language.variants(self.variants.iter()) {
            Some(names) => say!(language, "list-comma", list = size, next = names),
            None => size,
        }
    }
}

impl Worded for Variant {
    fn words(&self, language: Language) -> String {
        match self {
            Self::X => say!(language, "variant-x"),
            Self::Windoku => say!(language, "variant-windoku"),
            Self::Disjoint => say!(language, "variant-disjoint"),
            Self::AntiKnight => say!(language, "variant-anti-knight"),
            Self::AntiKing => say!(language, "variant-anti-king"),
            Self::Jigsaw => say!(language, "variant-jigsaw"),
            Self::Killer => say!(language, "variant-killer"),
        }
    }
}

impl Worded for Tie {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Row => say!(language, "tie-row"),
            Self::Column => say!(language, "tie-column"),
            Self::Box => say!(language, "tie-box"),
            Self::Region => say!(language, "tie-region"),
            Self::Diagonal => say!(language, "tie-diagonal"),
            Self::Window => say!(language, "tie-window"),
            Self::DisjointGroup => say!(language, "tie-disjoint-group"),
            Self::ExtraHouse => say!(language, "tie-extra-house"),
            Self::Cage => say!(language, "tie-cage"),
            Self::KnightsMove => say!(language, "tie-knight"),
            Self::KingsMove => say!(language, "tie-king"),
        }
    }
}

impl Worded for RulesError {
    fn words(&self, language: Language) -> String {
        let at = |row: u8, column: u8| say!(language, "cell", row = row, column = column);
        match *self {
            Self::Side(side) => {
                say!(
                    language,
                    "rules-side",
                    side = side,
                    least = SMALLEST_SIDE,
                    most = LARGEST_SIDE
                )
            }
            Self::WindowsNeedSquareBoxes => say!(language, "rules-windows"),
            Self::GroupsNeedBoxes => say!(language, "rules-groups"),
            Self::CagesOnLargeBoard => say!(language, "rules-cages", most = LARGEST_CAGED_SIDE),
            Self::Misplaced => say!(language, "rules-misplaced"),
            Self::RegionSize { row, column, cells, side } => {
                say!(language, "rules-region", cell = at(row, column), cells = cells, side = side)
            }
            Self::HouseSize { cells, side } => {
                say!(language, "rules-house", cells = cells, side = side)
            }
            Self::TooManyHouses => say!(language, "rules-houses"),
            Self::CagesOverlap { row, column } => {
                say!(language, "rules-overlap", cell = at(row, column))
            }
            Self::CageSize { row, column, cells, side } => {
                say!(language, "rules-cage", cell = at(row, column), cells = cells, side = side)
            }
            Self::UnreadableSum { row, column } => {
                say!(language, "rules-unreadable-sum", cell = at(row, column))
            }
            Self::CageSum { row, column, cells, sum } => {
                say!(language, "rules-sum", cell = at(row, column), cells = cells, sum = sum)
            }
        }
    }
}
