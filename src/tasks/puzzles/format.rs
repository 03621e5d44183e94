//! The formats that made boards and puzzles are written in.

use crate::format::boards::BoardFormat;
use crate::format::fpuzzles::JsonFormat;
use crate::format::print::Medium;
use crate::format::read::Symbols;
use crate::format::remark::Remark;
use crate::sudoku::model::{Genre, Puzzle};
use crate::tasks::generate::GenerateError;
use serde::{Deserialize, Serialize};

/// How made puzzles are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum PuzzleFormat {
    /// A line for each row, 0 for a blank
    #[default]
    Grid,
    /// A line for each board, a dot for a blank
    Line,
    /// A table with solutions, ratings and levels
    Csv,
    /// Pages to print
    Pdf,
    /// A drawing of each puzzle
    Svg,
    /// An image of each puzzle
    Png,
    /// An f-puzzles object on each line
    Jsonl,
    /// The same objects in one array
    Json,
}

impl PuzzleFormat {
    pub fn usual(genre: Genre) -> Self {
        if genre.has_shapes() { Self::Jsonl } else { Self::Grid }
    }

    /// Whether it has a place for all that a puzzle of the genre is.
    pub fn keeps(self, genre: Genre) -> bool {
        !genre.has_shapes() || self.keeps_shapes()
    }

    pub fn keeps_shapes(self) -> bool {
        self.medium().is_some() || self.json().is_some()
    }

    pub(in crate::tasks) fn check(self, genre: Genre) -> Result<(), GenerateError> {
        if self.keeps(genre) { Ok(()) } else { Err(GenerateError::LosesShapes) }
    }

    pub fn layout(self) -> Option<BoardFormat> {
        match self {
            Self::Grid => Some(BoardFormat::Grid),
            Self::Line => Some(BoardFormat::Line),
            _ => None,
        }
    }

    pub fn medium(self) -> Option<Medium> {
        match self {
            Self::Pdf => Some(Medium::Pdf),
            Self::Svg => Some(Medium::Svg),
            Self::Png => Some(Medium::Png),
            _ => None,
        }
    }

    pub fn json(self) -> Option<JsonFormat> {
        match self {
            Self::Jsonl => Some(JsonFormat::Lines),
            Self::Json => Some(JsonFormat::Array),
            _ => None,
        }
    }

    /// The bytes that so many completed boards take, if each takes as many as the next.
    pub fn file_size(self, genre: Genre, boards: u64) -> Option<u64> {
        let (layout, side) = (self.layout()?, genre.side());
        let numbers: Vec<u8> = (1..=side as u8).cycle().take(side * side).collect();
        let [first, later] = [true, false].map(|is_first| {
            let mut text = Vec::new();
            layout.append_numbers(&numbers, Symbols::Decimal, is_first, &mut text);
            text.len() as u64
        });
        Some(self.heading(genre).len() as u64 + first + later * boards.checked_sub(1)?)
    }

    /// What comes before the first puzzle.
    pub(in crate::tasks) fn heading(self, genre: Genre) -> Vec<u8> {
        match (self, Remark::of(genre)) {
            (Self::Csv, remark) if remark.is_empty() => {
                "puzzle,solution,clues,rating,level\n".into()
            }
            (Self::Csv, _) => "puzzle,solution,clues,rating,level,rules\n".into(),
            (Self::Grid | Self::Line, remark) if !remark.is_empty() => remark.comment().into(),
            _ => Vec::new(),
        }
    }

    /// What comes after the last.
    pub(in crate::tasks) fn ending(self) -> &'static [u8] {
        self.json().map_or(&[], |json| json.ending(false))
    }

    /// As a line, unless the format is `Grid`.
    pub(in crate::tasks) fn append_givens(
        self,
        puzzle: &Puzzle,
        is_first: bool,
        out: &mut Vec<u8>,
    ) {
        let layout = self.layout().unwrap_or(BoardFormat::Line);
        layout.append_numbers(puzzle.numbers(), Symbols::Decimal, is_first, out);
    }
}

impl From<BoardFormat> for PuzzleFormat {
    fn from(layout: BoardFormat) -> Self {
        match layout {
            BoardFormat::Grid => Self::Grid,
            BoardFormat::Line => Self::Line,
        }
    }
}
