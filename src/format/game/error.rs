//! Why a game's file cannot be opened.

use crate::format::read::harmless;
use crate::sudoku::model::RulesError;
use crate::text::{Language, Worded, say};

#[derive(Debug, PartialEq)]
pub enum GameError {
    /// Its version.
    Newer(u32),
    TooLarge,
    Syntax {
        line: usize,
        cause: String,
    },
    Rows {
        field: &'static str,
        rows: usize,
        side: usize,
    },
    Cells {
        field: &'static str,
        row: usize,
        cells: usize,
        side: usize,
    },
    Word {
        field: &'static str,
        word: String,
    },
    Rules(RulesError),
}

impl GameError {
    pub(super) fn word(field: &'static str, word: &str) -> Self {
        Self::Word { field, word: harmless(word) }
    }
}

impl From<ron::error::SpannedError> for GameError {
    fn from(error: ron::error::SpannedError) -> Self {
        Self::Syntax { line: error.span.end.line, cause: harmless(&error.code.to_string()) }
    }
}

impl Worded for GameError {
    fn words(&self, language: Language) -> String {
        match *self {
            Self::Newer(version) => say!(language, "game-newer", version = version),
            Self::TooLarge => say!(language, "game-too-large"),
            Self::Syntax { line, ref cause } => {
                say!(language, "game-syntax", line = line.to_string(), cause = cause)
            }
            Self::Rows { field, rows, side } => {
                say!(language, "game-rows", field = field, rows = rows, side = side)
            }
            Self::Cells { field, row, cells, side } => {
                say!(language, "game-cells", field = field, row = row, cells = cells, side = side)
            }
            Self::Word { field, ref word } => {
                say!(language, "game-word", field = field, word = word)
            }
            Self::Rules(error) => error.words(language),
        }
    }
}
