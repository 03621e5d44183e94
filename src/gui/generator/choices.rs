//! What the Generator panel remembers. The seed is left out: each start gets a fresh one.

use crate::format::boards::BoardFormat;
use crate::sudoku::generate::Kind;
use crate::sudoku::logic::Level;
use crate::sudoku::setter::Symmetry;
use crate::tasks::generate::MAX_COUNT;
use crate::tasks::puzzles::PuzzleFormat;
use crate::text::{Language, Worded, say};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

pub const CLUES: RangeInclusive<u64> = 17..=80;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Product {
    Boards,
    Puzzles,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub product: Product,
    pub boards: u64,
    pub kind: Kind,
    pub corner: Option<u8>,
    pub board_format: BoardFormat,
    pub puzzles: u64,
    pub level: Option<Level>,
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
            boards: 1_000,
            kind: Kind::Varied,
            corner: None,
            board_format: BoardFormat::Grid,
            puzzles: 12,
            level: None,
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
        for clues in [&mut self.fewest_clues, &mut self.most_clues] {
            *clues = (*clues).clamp(*CLUES.start(), *CLUES.end());
        }
        self.corner = self.corner.filter(|digit| (1..=9).contains(digit));
        // A PDF has its own button.
        if self.puzzle_format == PuzzleFormat::Pdf {
            self.puzzle_format = PuzzleFormat::Grid;
        }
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
