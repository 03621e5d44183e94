//! One puzzle, as the general path finds it.

use super::cells::Candidate;
use super::detail::{Detail, Excerpt, SavedGame};
use super::givens::Givens;
use super::kept::Fields;
use super::{Cause, Damage, Layout, Size};
use crate::sudoku::model::Cell;

pub struct Entry {
    pub line: u64,
    pub grid: Result<Givens, Damage>,
    pub layout: Layout,
    /// Known even where it is damaged.
    pub has_blanks: bool,
    pub label: Label,
    pub detail: Option<Detail>,
    pub fields: Option<Fields>,
}

/// What the text around a grid says about it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Label {
    pub is_solution: bool,
    /// It is the first of several solutions under one title.
    pub starts_key: bool,
    /// It is a puzzle, and its record or line also held a full board.
    pub is_paired: bool,
    /// It is a full board, and the only grid of a record or line that has room for another.
    pub is_lone: bool,
    /// It has the frame that Simple Sudoku draws around each view of a game.
    pub is_view: bool,
}

impl Label {
    pub fn add(&mut self, other: Self) {
        self.is_solution |= other.is_solution;
        self.starts_key |= other.starts_key;
        self.is_view |= other.is_view;
    }
}

impl Entry {
    fn new(line: u64, grid: Result<Givens, Damage>, layout: Layout) -> Self {
        let has_blanks = grid.as_ref().map_or(true, Givens::has_blanks);
        Self { line, grid, layout, has_blanks, label: Label::default(), detail: None, fields: None }
    }

    pub fn readable(line: u64, givens: Givens, layout: Layout) -> Self {
        Self::new(line, Ok(givens), layout)
    }

    /// A puzzle that starts at `line`, and is written in `text`.
    pub fn damaged<'a>(
        line: u64,
        damage: Damage,
        layout: Layout,
        text: impl IntoIterator<Item = (u64, &'a str)>,
    ) -> Self {
        let detail = Some(Detail::Excerpt(Excerpt::of(text, damage)));
        Self { detail, ..Self::new(line, Err(damage), layout) }
    }

    /// What the grammar of cells found in `text`.
    pub fn in_line(line: u64, text: &str, candidate: Candidate) -> Self {
        let entry = match candidate.grid {
            Ok(grid) => {
                let detail = candidate.game.map(Detail::Game);
                Self { detail, ..Self::readable(line, grid, Layout::Line) }
            }
            Err(cause) => Self::damaged(
                line,
                Damage { line, cause, size: candidate.size },
                Layout::Line,
                [(line, text)],
            ),
        };
        Self { has_blanks: candidate.has_blanks, ..entry }
    }

    pub fn size(&self) -> Size {
        self.grid.as_ref().map_or_else(|damage| damage.size, |givens| givens.size)
    }

    /// Changes a readable puzzle, or finds that it is not readable after all.
    pub fn amend(&mut self, change: impl FnOnce(&mut Givens) -> Result<(), Cause>) {
        if let Ok(givens) = &mut self.grid
            && let Err(cause) = change(givens)
        {
            self.spoil(cause, self.size());
        }
    }

    pub fn spoil(&mut self, cause: Cause, size: Size) {
        let damage = Damage { line: self.line, cause, size };
        let text = self.grid.as_ref().map(Givens::quoted).unwrap_or_default();
        self.detail = Some(Detail::Excerpt(Excerpt::of([(self.line, text.as_str())], damage)));
        self.grid = Err(damage);
    }

    /// Changes the game of a readable puzzle, given its givens.
    pub fn play(&mut self, change: impl FnOnce(&mut SavedGame, &Givens)) {
        if let Ok(givens) = &self.grid
            && let Detail::Game(game) =
                self.detail.get_or_insert_with(|| Detail::Game(SavedGame::new(givens.size)))
        {
            change(game, givens);
        }
    }

    /// Whether it is labelled as a solution, and solves `puzzle`.
    pub fn answers(&self, puzzle: &Self) -> bool {
        let (Ok(board), Ok(givens)) = (&self.grid, &puzzle.grid) else { return false };
        self.label.is_solution && puzzle.has_blanks && board.solves(givens)
    }

    /// Where the other records are pairs, a lone board is the solution of a puzzle that was lost.
    pub fn lose_if_lone(&mut self) {
        if self.label.is_lone && self.grid.is_ok() {
            self.spoil(Cause::Missing, self.size());
            (self.has_blanks, self.label) = (true, Label::default());
        }
    }

    /// Whether `view` shows this puzzle part of the way to its solution.
    pub fn goes_on_in(&self, view: &Self) -> bool {
        let (Ok(givens), Ok(later)) = (&self.grid, &view.grid) else { return false };
        let are_views = self.label.is_view && view.label.is_view && view.has_blanks;
        are_views && givens.digits.iter().any(|&digit| digit != 0) && givens.is_kept_in(later)
    }

    pub fn take_progress(&mut self, view: &Self) {
        let Ok(shown) = &view.grid else { return };
        self.play(|game, givens| {
            for (cell, &digit) in shown.digits.iter().enumerate() {
                match &view.detail {
                    // Among pencil marks, a digit that was not entered is a cell's last mark.
                    Some(Detail::Game(_)) if digit != 0 => {
                        game.mark(givens, cell, 1 << (digit - 1))
                    }
                    Some(Detail::Game(marked)) => {
                        game.mark(givens, cell, marked.marks(Cell::new(cell)).bits());
                    }
                    _ => game.enter(givens, cell, digit),
                }
            }
        });
    }
}
