//! Why puzzles were not made, and the words for it.

use crate::format::read::{Damage, SourceName};
use crate::sudoku::logic::{Level, Rating, Technique};
use crate::sudoku::model::RulesError;
use crate::sudoku::setter::{Flaw, Symmetry, Unmet};
use crate::text::{Language, Worded, say};

#[derive(Debug)]
pub enum PuzzlesError {
    Rules(RulesError),
    TooFewClues {
        fewest: u16,
    },
    TooManyClues {
        most: u16,
    },
    EmptyRange {
        fewest: u16,
        most: u16,
    },
    OddClues {
        clues: u16,
        symmetry: Symmetry,
    },
    Difficulty(Unmet),
    Pattern(Flaw),
    DamagedPattern(SourceName, Damage),
    /// No board fits a pattern's own regions and cages, or if that is not proved, none was found.
    NoBoard {
        is_proved: bool,
    },
    NoPattern(SourceName),
    GaveUp {
        tries: u64,
        /// The level that it was at.
        level: Option<Level>,
    },
    PatternUnfilled {
        tries: u64,
    },
}

impl Worded for PuzzlesError {
    fn words(&self, language: Language) -> String {
        match *self {
            Self::Rules(error) => error.words(language),
            Self::TooFewClues { fewest } => say!(language, "too-few-clues", fewest = fewest),
            Self::TooManyClues { most } => say!(language, "too-many-clues", most = most),
            Self::OddClues { clues, symmetry } => {
                say!(language, "odd-clues", clues = clues, symmetry = symmetry.words(language))
            }
            Self::Difficulty(unmet) => unmet.words(language),
            Self::Pattern(flaw) => flaw.words(language),
            Self::DamagedPattern(ref name, damage) => say!(
                language,
                "pattern-damaged",
                name = name.words(language),
                damage = damage.words(language),
            ),
            Self::NoBoard { is_proved: true } => say!(language, "shapes-have-no-board"),
            Self::NoBoard { is_proved: false } => say!(language, "shapes-gave-no-board"),
            Self::PatternUnfilled { tries } => say!(language, "pattern-unfilled", tries = tries),
            Self::GaveUp { tries, level: None } => say!(language, "making-gave-up", tries = tries),
            Self::GaveUp { tries, level: Some(level) } => {
                say!(language, "level-gave-up", tries = tries, level = level.words(language))
            }
            Self::NoPattern(ref name) => say!(language, "no-pattern", name = name.words(language)),
            Self::EmptyRange { fewest, most } => {
                say!(language, "empty-clue-range", fewest = fewest, most = most)
            }
        }
    }
}

impl Worded for Unmet {
    fn words(&self, language: Language) -> String {
        let range = |lowest, highest| language.rating_range(lowest, highest);
        let own = |technique: Technique| {
            range(technique.rating(), technique.ratings().pop().unwrap_or(Rating(0)))
        };
        match *self {
            Self::EmptyRange(lowest, highest) => {
                say!(language, "empty-rating-range", range = format!("{lowest}-{highest}"))
            }
            Self::UnusedRange(lowest, highest, genre) => say!(
                language,
                "unused-rating-range",
                range = range(lowest, highest),
                rules = genre.words(language),
            ),
            Self::LevelOutsideRange(level, lowest, highest) => say!(
                language,
                "level-outside-range",
                level = level.words(language),
                own = range(*level.ratings().start(), level.highest()),
                range = range(lowest, highest),
            ),
            Self::Unsound(technique) => {
                say!(language, "unsound-technique", technique = technique.words(language))
            }
            Self::NeverOccurs(technique, genre) => say!(
                language,
                "impossible-technique",
                technique = technique.words(language),
                rules = genre.words(language),
            ),
            Self::TechniqueOutsideLevel(technique, level) => say!(
                language,
                "outside-level",
                technique = technique.words(language),
                own = own(technique),
                level = level.words(language),
                range = range(*level.ratings().start(), level.highest()),
            ),
            Self::TechniqueOutsideRange(technique, lowest, highest) => say!(
                language,
                "outside-range",
                technique = technique.words(language),
                own = own(technique),
                range = range(lowest, highest),
            ),
        }
    }
}

impl Worded for Flaw {
    fn words(&self, language: Language) -> String {
        match *self {
            Self::NoBlank => say!(language, "pattern-full"),
            Self::TooFewClues { clues, fewest } => {
                say!(language, "pattern-too-thin", clues = clues, fewest = fewest)
            }
            Self::FreeRows(one, other) => {
                say!(language, "pattern-free-rows", one = one, other = other)
            }
            Self::FreeColumns(one, other) => {
                say!(language, "pattern-free-columns", one = one, other = other)
            }
        }
    }
}
