//! How hard a step is: techniques, their values, and the four levels.

use serde::{Deserialize, Serialize};
use std::fmt;

/// A difficulty in tenths, on our estimate of Sudoku Explainer's scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(pub u8);

impl Rating {
    pub fn level(self) -> Level {
        Level::ALL.into_iter().find(|level| self <= level.highest()).unwrap_or(Level::Expert)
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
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

/// Declares each technique once, with its lowest rating and its English name.
macro_rules! techniques {
    ($($technique:ident $tenths:literal $name:literal,)*) => {
        /// A named way to make progress.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Technique {
            $($technique,)*
        }

        impl Technique {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$technique,)*];

            /// The rating of its simplest form. Larger and longer forms add to it.
            pub const fn rating(self) -> Rating {
                match self {
                    $(Self::$technique => Rating($tenths),)*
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
    FullHouse 10 "full house",
    HiddenSingleInBox 12 "hidden single in a box",
    HiddenSingleInLine 15 "hidden single in a line",
    DirectPointing 17 "direct pointing",
    DirectHiddenPair 20 "direct hidden pair",
    NakedSingle 23 "naked single",
    DirectHiddenTriple 25 "direct hidden triple",
    Pointing 26 "pointing",
    Claiming 28 "claiming",
    NakedPair 30 "naked pair",
    XWing 32 "X-wing",
    HiddenPair 34 "hidden pair",
    NakedTriple 36 "naked triple",
    Swordfish 38 "swordfish",
    HiddenTriple 40 "hidden triple",
    Skyscraper 40 "skyscraper",
    Kite 41 "two-string kite",
    TurbotFish 41 "turbot fish",
    XyWing 42 "XY-wing",
    GroupedTurbotFish 43 "grouped turbot fish",
    XyzWing 44 "XYZ-wing",
    UniqueRectangle 45 "unique rectangle",
    UniqueLoop 46 "unique loop",
    NakedQuad 50 "naked quad",
    Jellyfish 52 "jellyfish",
    HiddenQuad 54 "hidden quad",
    XChain 54 "X-chain",
    WxyzWing 55 "WXYZ-wing",
    Bug 56 "BUG",
    VwxyzWing 62 "VWXYZ-wing",
    XyChain 65 "XY-chain",
    UvwxyzWing 66 "UVWXYZ-wing",
    AlternatingChain 70 "alternating chain",
    Nishio 75 "Nishio",
    ForcingChains 80 "forcing chains",
    DynamicChains 85 "dynamic forcing chains",
    TrialAndError 95 "trial and error",
}
