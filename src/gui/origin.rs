//! Where the puzzles that the Solver panel opens come from.

use crate::format::boards::puzzle_text;
use crate::format::game;
use crate::format::read::{Asked, Encoding, Source};
use crate::gui::dialogs::file_name;
use crate::sudoku::logic::Level;
use crate::sudoku::model::Puzzle;
use crate::sudoku::play::{Draft, Work};
use crate::text::{Language, Worded, say};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sample {
    Level(Level),
    Sizes,
    Variants,
    EveryStatus,
}

impl Sample {
    pub fn all() -> impl Iterator<Item = Self> {
        Level::ALL.into_iter().map(Self::Level).chain([
            Self::Sizes,
            Self::Variants,
            Self::EveryStatus,
        ])
    }

    fn text(self) -> &'static str {
        match self {
            Self::Level(Level::Easy) => include_str!("../../assets/samples/easy.txt"),
            Self::Level(Level::Medium) => include_str!("../../assets/samples/medium.txt"),
            Self::Level(Level::Hard) => include_str!("../../assets/samples/hard.txt"),
            Self::Level(Level::Expert) => include_str!("../../assets/samples/expert.txt"),
            Self::Sizes => include_str!("../../assets/samples/sizes.txt"),
            Self::Variants => include_str!("../../assets/samples/variants.jsonl"),
            Self::EveryStatus => include_str!("../../assets/samples/every-status.txt"),
        }
    }
}

/// What a person says about a file. The default leaves it all to the reader.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Told {
    pub encoding: Option<Encoding>,
    pub asked: Asked,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    File(PathBuf),
    Pasted(String),
    Sample(Sample),
    Generated(Puzzle),
    Typed(Puzzle),
    /// The givens of a game that is taken up again.
    Game(Puzzle),
}

impl Origin {
    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// The puzzle, if it is a single one from within the window.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        match self {
            Self::Generated(puzzle) | Self::Typed(puzzle) | Self::Game(puzzle) => Some(puzzle),
            Self::File(_) | Self::Pasted(_) | Self::Sample(_) => None,
        }
    }

    pub fn source(&self, told: Told) -> Source {
        let source = match self {
            Self::File(path) => Source::file(path.clone()),
            Self::Pasted(text) => Source::text(text.clone()),
            Self::Sample(sample) => Source::text(sample.text().into()),
            Self::Generated(puzzle) | Self::Typed(puzzle) => Source::text(puzzle_text(puzzle)),
            // Its game is found again by its rules, which no other format keeps to the letter.
            Self::Game(givens) => Source::text(game::text(&Work::Draft(Draft::new(givens)), None)),
        };
        source.with_encoding(told.encoding).with_asked(told.asked)
    }
}

impl Worded for Sample {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Level(level) => say!(language, "level-sample", level = level.words(language)),
            Self::Sizes => say!(language, "sizes-sample"),
            Self::Variants => say!(language, "variants-sample"),
            Self::EveryStatus => say!(language, "every-status-sample"),
        }
    }
}

impl Worded for Origin {
    fn words(&self, language: Language) -> String {
        match self {
            Self::File(path) => file_name(path),
            Self::Sample(sample) => sample.words(language),
            Self::Pasted(_) => say!(language, "pasted-text"),
            Self::Generated(_) => say!(language, "made-by-the-generator"),
            Self::Typed(_) => say!(language, "your-puzzle"),
            Self::Game(_) => say!(language, "your-game"),
        }
    }
}
