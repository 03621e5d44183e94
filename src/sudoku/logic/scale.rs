//! How hard a step is: techniques, their values, and the four levels.

use crate::sudoku::model::Geometry;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A difficulty in tenths, on our estimate of Sudoku Explainer's scale. That has no sums and
/// no regions, so the values of the techniques for them are our own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(pub u8);

impl Rating {
    pub fn level(self) -> Level {
        Level::ALL.into_iter().find(|level| self <= level.highest()).unwrap_or(Level::Expert)
    }

    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    pub(super) const fn plus(self, tenths: u8) -> Self {
        Self(self.0 + tenths)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A band of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// Rated below 1.5: scanning the boxes is enough
    Easy,
    /// Rated below 2.5: no pencil marks needed
    Medium,
    /// Rated below 5.0: pairs, triples, fish, wings and rectangles
    Hard,
    /// Rated 5.0 or more: larger patterns and chains
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The highest rating of this level.
    pub const fn highest(self) -> Rating {
        match self {
            Self::Easy => Rating(14),
            Self::Medium => Rating(24),
            Self::Hard => Rating(49),
            Self::Expert => Technique::TrialAndError.rating(),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        })
    }
}

/// The rules under which a technique is sound, and so is tried.
enum Scope {
    /// It needs only that a house holds every digit, and that peers differ.
    Always,
    /// It argues that some digits could swap, which any rule but a house might forbid.
    WithHousesOnly,
    /// It is always sound, but finds nothing new among rows, columns and boxes alone.
    WithVariants,
    /// It needs a jigsaw's regions, and is sound whatever other rules there are.
    WithRegions,
    /// It needs cages, and is sound whatever other rules there are.
    WithCages,
}

impl Technique {
    /// Whether it is sound under these rules, and may find something there.
    pub fn applies_under(self, geometry: &Geometry) -> bool {
        let rules = geometry.rules();
        match self.scope() {
            Scope::Always => true,
            Scope::WithHousesOnly => geometry.has_only_houses(),
            Scope::WithVariants => {
                let has_extra_houses = geometry.has_extra_houses();
                has_extra_houses || rules.regions.is_some() || !geometry.has_only_houses()
            }
            Scope::WithRegions => rules.regions.is_some(),
            Scope::WithCages => !rules.cages.is_empty(),
        }
    }
}

/// Declares each technique once: its lowest rating, when it is tried, and its name in `rate`'s
/// output.
macro_rules! techniques {
    ($($technique:ident $tenths:literal $scope:ident $name:literal,)*) => {
        /// A named way to make progress.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Technique {
            $($technique,)*
        }

        impl Technique {
            pub const ALL: &[Self] = &[$(Self::$technique,)*];

            /// The rating of its simplest form. Larger and longer forms add to it.
            pub const fn rating(self) -> Rating {
                match self {
                    $(Self::$technique => Rating($tenths),)*
                }
            }

            const fn scope(self) -> Scope {
                match self {
                    $(Self::$technique => Scope::$scope,)*
                }
            }
        }

        impl fmt::Display for Technique {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(match self {
                    $(Self::$technique => $name,)*
                })
            }
        }
    };
}

techniques! {
    FullHouse 10 Always "full house",
    FullCage 11 WithCages "full cage",
    HiddenSingleInBox 12 Always "hidden single in a box",
    HiddenSingleInRegion 12 WithRegions "hidden single in a region",
    NakedSingleInCage 12 WithCages "naked single in a cage",
    CageCombinations 13 WithCages "cage combinations",
    CageDigit 14 WithCages "cage digit",
    RuleOf45 14 WithCages "rule of 45",
    HiddenSingleInLine 15 Always "hidden single in a line",
    HiddenSingleInExtraHouse 15 WithVariants "hidden single in an extra house",
    DirectPointing 17 Always "direct pointing",
    DirectHiddenPair 20 Always "direct hidden pair",
    NakedSingle 23 Always "naked single",
    InniesAndOuties 24 WithCages "innies and outies",
    DirectHiddenTriple 25 Always "direct hidden triple",
    Pointing 26 Always "pointing",
    Claiming 28 Always "claiming",
    CommonPeers 29 WithVariants "common peers",
    Leftovers 29 WithRegions "law of leftovers",
    NakedPair 30 Always "naked pair",
    CageClaiming 31 WithCages "cage claiming",
    XWing 32 Always "X-wing",
    HiddenPair 34 Always "hidden pair",
    NakedTriple 36 Always "naked triple",
    Swordfish 38 Always "swordfish",
    HiddenTriple 40 Always "hidden triple",
    Skyscraper 40 Always "skyscraper",
    Kite 41 Always "two-string kite",
    TurbotFish 41 Always "turbot fish",
    XyWing 42 Always "XY-wing",
    GroupedTurbotFish 43 Always "grouped turbot fish",
    XyzWing 44 Always "XYZ-wing",
    UniqueRectangle 45 WithHousesOnly "unique rectangle",
    UniqueLoop 46 WithHousesOnly "unique loop",
    NakedQuad 50 Always "naked quad",
    Jellyfish 52 Always "jellyfish",
    HiddenQuad 54 Always "hidden quad",
    XChain 54 Always "X-chain",
    WxyzWing 55 Always "WXYZ-wing",
    Bug 56 WithHousesOnly "BUG",
    VwxyzWing 62 Always "VWXYZ-wing",
    XyChain 65 Always "XY-chain",
    UvwxyzWing 66 Always "UVWXYZ-wing",
    AlternatingChain 70 Always "alternating chain",
    Nishio 75 Always "Nishio",
    ForcingChains 80 Always "forcing chains",
    DynamicChains 85 Always "dynamic forcing chains",
    TrialAndError 95 Always "trial and error",
    BeyondTheScale 95 Always "beyond the scale",
}
