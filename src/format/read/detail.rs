//! What a few puzzles carry beside their givens: a damaged one's text, or a saved game's progress.

use super::givens::Givens;
use super::{Asked, Cause, Damage, Size};
use crate::format::inert;
use crate::sudoku::model::{Cell, Digit, Digits, Geometry, Position, Puzzle};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The most characters that are kept of a line.
pub const WIDEST_SHOWN: usize = 300;

/// The most lines that are kept of a puzzle.
const MOST_SHOWN: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Detail {
    Excerpt(Excerpt),
    Game(SavedGame),
}

/// The text of an unreadable puzzle, bounded and without control codes but line feeds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Excerpt {
    pub text: String,
    /// The bytes of `text` at fault.
    pub fault: Range<usize>,
}

impl Excerpt {
    /// Marks the stray character, or else the line at fault, or else everything.
    pub(super) fn of<'a>(lines: impl IntoIterator<Item = (u64, &'a str)>, damage: Damage) -> Self {
        let (mut text, mut fault) = (String::new(), None);
        for (number, line) in lines.into_iter().take(MOST_SHOWN) {
            if !text.is_empty() {
                text.push('\n');
            }
            let start = text.len();
            let shown = harmless(line);
            text.push_str(&shown);
            if number != damage.line || fault.is_some() {
                continue;
            }
            fault = match damage.cause {
                Cause::RowCount(_) | Cause::UnknownLayout => None,
                Cause::Stray(stray) => {
                    let stray = harmless_character(stray);
                    let found = place_of_stray(&shown, stray).map(|at| start + at);
                    Some(found.map_or(start..text.len(), |at| at..at + stray.len_utf8()))
                }
                _ => Some(start..text.len()),
            };
        }
        Self { fault: fault.unwrap_or(0..text.len()), text }
    }
}

/// A label may hold the same letter, so the one that counts has the most digits and dots near it.
fn place_of_stray(line: &str, stray: char) -> Option<usize> {
    let cells_near = |&at: &usize| {
        let near = &line.as_bytes()[at.saturating_sub(8)..line.len().min(at + 8)];
        near.iter().filter(|byte| byte.is_ascii_digit() || **byte == b'.').count()
    };
    line.rmatch_indices(stray).map(|(at, _)| at).max_by_key(cells_near)
}

/// The start of a line, safe to show.
pub fn harmless(line: &str) -> String {
    let mut shown: String = line.chars().take(WIDEST_SHOWN).map(harmless_character).collect();
    if line.chars().nth(WIDEST_SHOWN).is_some() {
        shown.push('…');
    }
    shown
}

fn harmless_character(character: char) -> char {
    if character == '\t' { ' ' } else { inert::character(character) }
}

/// What a player had written into a puzzle's blanks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    entries: Vec<u8>,
    marks: Vec<u32>,
}

impl SavedGame {
    pub(super) fn new(size: Size) -> Self {
        Self { entries: vec![0; size.cells()], marks: vec![0; size.cells()] }
    }

    /// The game that it makes of its puzzle.
    #[cfg(feature = "gui")]
    pub fn on(&self, givens: &Puzzle) -> crate::sudoku::play::Game {
        let mut game = crate::sudoku::play::Game::new(givens);
        for cell in givens.geometry().cells() {
            game.enter(cell, self.entry(cell));
            game.write_marks(cell, self.marks(cell));
        }
        game
    }

    /// A given has none.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn entry(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.entries[cell.index()])
    }

    /// A cell with a given or an entry has none.
    pub fn marks(&self, cell: Cell) -> Digits {
        Digits::from_bits(self.marks[cell.index()])
    }

    pub(super) fn enter(&mut self, givens: &Givens, cell: usize, digit: u8) {
        if givens.digits[cell] == 0 && (1..=givens.size.side()).contains(&digit.into()) {
            self.entries[cell] = digit;
            self.marks[cell] = 0;
        }
    }

    pub(super) fn mark(&mut self, givens: &Givens, cell: usize, marks: u32) {
        if givens.digits[cell] == 0 && self.entries[cell] == 0 {
            self.marks[cell] = marks & Digits::up_to(givens.size.side()).bits();
        }
    }

    /// Some programs save only what was struck from the candidates that they show by themselves.
    pub(super) fn strike(&mut self, givens: &Givens, cell: usize, digit: u8) {
        if self.marks.iter().all(|&marks| marks == 0) {
            let filled = givens.digits.iter().zip(&self.entries);
            let board: Vec<u8> = filled.map(|(&given, &entry)| given.max(entry)).collect();
            let rules = givens.stated.clone().into_rules(givens.size, &Asked::default());
            let position = Position::new(&Puzzle::new(&Geometry::of(&rules), &board));
            for (cell, marks) in self.marks.iter_mut().enumerate() {
                *marks = position.candidates(Cell::new(cell)).bits();
            }
        }
        self.marks[cell] &= !(1 << digit >> 1);
    }
}
