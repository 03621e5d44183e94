//! What the Generator panel remembers. The seed is left out: each start gets a fresh one.

use crate::format::boards::BoardFormat;
use crate::sudoku::generate::Kind;
use crate::sudoku::logic::{Level, Rating, Technique};
use crate::sudoku::model::{Genre, LARGEST_SIDE};
use crate::sudoku::setter::Symmetry;
use crate::tasks::generate::MAX_COUNT;
use crate::tasks::puzzles::PuzzleFormat;
use crate::text::numbers::parse_range;
use crate::text::{Language, Worded, say};
use serde::{Deserialize, Serialize};

/// The ones to choose from. Printing has its own button.
pub const PUZZLE_FORMATS: [PuzzleFormat; 3] =
    [PuzzleFormat::Grid, PuzzleFormat::Line, PuzzleFormat::Csv];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Product {
    Boards,
    Puzzles,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub product: Product,
    pub genre: Genre,
    pub boards: u64,
    pub kind: Kind,
    pub corner: Option<u8>,
    pub board_format: BoardFormat,
    pub puzzles: u64,
    /// The easiest of the [levels](Self::levels), which is all that 0.1.0 stored.
    pub level: Option<Level>,
    pub harder_levels: Vec<Level>,
    /// As typed, so that a range which is half typed is never taken for another.
    pub ratings: String,
    pub technique: Option<Technique>,
    pub symmetry: Symmetry,
    pub limit_clues: bool,
    pub fewest_clues: u64,
    pub most_clues: u64,
    pub puzzle_format: PuzzleFormat,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            product: Product::Boards,
            genre: Genre::CLASSIC,
            boards: 1_000,
            kind: Kind::Varied,
            corner: None,
            board_format: BoardFormat::Grid,
            puzzles: 12,
            level: None,
            harder_levels: Vec::new(),
            ratings: String::new(),
            technique: None,
            symmetry: Symmetry::None,
            limit_clues: false,
            fewest_clues: 24,
            most_clues: 32,
            puzzle_format: PuzzleFormat::Grid,
        }
    }
}

impl Choices {
    pub fn clamp(&mut self) {
        for count in [&mut self.boards, &mut self.puzzles] {
            *count = (*count).clamp(1, MAX_COUNT);
        }
        if !self.genre.boxes.is_supported() {
            self.genre = Genre::CLASSIC;
        }
        for clues in [&mut self.fewest_clues, &mut self.most_clues] {
            *clues = (*clues).min(LARGEST_SIDE.pow(2) as u64);
        }
        self.corner = self.corner.filter(|&digit| (1..=LARGEST_SIDE).contains(&digit.into()));
        if !PUZZLE_FORMATS.contains(&self.puzzle_format) {
            self.puzzle_format = PuzzleFormat::Grid;
        }
    }

    /// The easiest first, and each once.
    pub fn levels(&self) -> Vec<Level> {
        let is_chosen = |it: &Level| self.level == Some(*it) || self.harder_levels.contains(it);
        Level::ALL.into_iter().filter(is_chosen).collect()
    }

    pub fn set_levels(&mut self, levels: &[Level]) {
        let mut chosen = Level::ALL.into_iter().filter(|level| levels.contains(level));
        (self.level, self.harder_levels) = (chosen.next(), chosen.collect());
    }

    /// `None` if what is typed is no range. An empty field asks for none.
    pub fn rating_range(&self) -> Option<Option<(Rating, Rating)>> {
        match self.ratings.trim() {
            "" => Some(None),
            typed => parse_range(typed, Rating::parse).map(Some),
        }
    }

    /// The format chosen, unless it has no place for regions and cages.
    pub fn format(&self, product: Product) -> PuzzleFormat {
        let chosen = match product {
            Product::Boards => self.board_format.into(),
            Product::Puzzles => self.puzzle_format,
        };
        if chosen.keeps(self.genre) { chosen } else { PuzzleFormat::usual(self.genre) }
    }
}

impl Worded for Product {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Boards => say!(language, "product-boards"),
            Self::Puzzles => say!(language, "product-puzzles"),
        }
    }
}
