//! The names of sizes and variants, and what is wrong with rules.

use super::{Language, Worded, say};
use crate::sudoku::model::{LARGEST_CAGED_SIDE, LARGEST_SIDE, RulesError, SMALLEST_SIDE, Variant};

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
            Self::CageSum { row, column, cells, sum } => {
                say!(language, "rules-sum", cell = at(row, column), cells = cells, sum = sum)
            }
        }
    }
}
