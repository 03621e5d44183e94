//! What a person chooses about printing.

use crate::sudoku::logic::Level;
use crate::text::{Language, Worded, say};
use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use std::path::Path;

/// The most full pages of a PDF, answers included, and the most pictures.
pub const MAX_PAGES: u64 = 1_000;
/// The choices of puzzles on a page.
pub const PER_PAGE: [u8; 4] = [1, 2, 4, 6];
pub const LARGEST_FIRST_NUMBER: u64 = 1_000_000;

/// Pages in one file, or a picture for each puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Medium {
    #[default]
    Pdf,
    Svg,
    Png,
}

impl Medium {
    pub const ALL: [Self; 3] = [Self::Pdf, Self::Svg, Self::Png];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }

    pub fn name(self) -> String {
        self.extension().to_ascii_uppercase()
    }

    pub fn named_by(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|medium| extension.eq_ignore_ascii_case(medium.extension()))
    }

    /// Pictures come one a puzzle, unless answers are asked for.
    pub fn usual_answers(self) -> Answers {
        if self == Self::Pdf { Answers::Back } else { Answers::None }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    A5,
    Letter,
    Legal,
    #[value(name = "6x9")]
    SixByNine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum Answers {
    /// After the last puzzle
    Back,
    /// Left out
    None,
    /// Without the puzzles
    Only,
}

/// When each level gets a new page and a heading.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum Sections {
    /// If the puzzles of each level come together
    #[default]
    Auto,
    /// Always: the puzzles are sorted, easiest first
    Level,
    /// Never
    None,
}

impl Sections {
    /// For puzzles made at these levels. Those of any level come together only by chance.
    pub fn for_levels(self, ordered: &[Level]) -> Self {
        if self == Self::Auto && ordered.is_empty() { Self::None } else { self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PageSetup {
    pub medium: Medium,
    /// As typed. Without one, a page says "Sudoku" and a picture nothing.
    pub title: String,
    pub has_name_line: bool,
    pub first_number: u64,
    pub answers: Answers,
    pub sections: Sections,
    /// One of [`PER_PAGE`]. Fewer are printed where so many would be too small to use.
    pub per_page: u8,
    pub paper: Paper,
    pub language: Language,
}

impl Default for PageSetup {
    fn default() -> Self {
        Self {
            medium: Medium::Pdf,
            title: String::new(),
            has_name_line: false,
            first_number: 1,
            answers: Answers::Back,
            sections: Sections::default(),
            per_page: 4,
            paper: Paper::default(),
            language: Language::english(),
        }
    }
}

/// The two parts of a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Puzzles,
    Answers,
}

impl PageSetup {
    pub(super) fn parts(&self) -> &'static [Part] {
        match self.answers {
            Answers::Back => &[Part::Puzzles, Part::Answers],
            Answers::None => &[Part::Puzzles],
            Answers::Only => &[Part::Answers],
        }
    }

    /// Nobody hands in the answers.
    pub(super) fn asks_for_name(&self, part: Part) -> bool {
        self.has_name_line && part == Part::Puzzles
    }
}

impl Worded for Paper {
    fn words(&self, language: Language) -> String {
        match self {
            Self::A4 => say!(language, "paper-a4"),
            Self::A5 => say!(language, "paper-a5"),
            Self::Letter => say!(language, "paper-letter"),
            Self::Legal => say!(language, "paper-legal"),
            Self::SixByNine => say!(language, "paper-6x9"),
        }
    }
}

impl Worded for Answers {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Back => say!(language, "answers-back"),
            Self::None => say!(language, "answers-none"),
            Self::Only => say!(language, "answers-only"),
        }
    }
}

impl Worded for Sections {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Auto => say!(language, "sections-auto"),
            Self::Level => say!(language, "sections-level"),
            Self::None => say!(language, "sections-none"),
        }
    }
}
