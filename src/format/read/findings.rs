//! What has been found and not yet handed out. Here a solution or a view of a game joins the
//! puzzle before it.

use super::cells::Candidate;
use super::detail::{Detail, Excerpt, Fields, SavedGame, harmless};
use super::{Cause, Damage, Layout, ReadSummary, SkippedLine, Wanted};
use crate::job::Control;
use crate::sudoku::Grid;
use crate::sudoku::grid::{CELLS, set_of};
use crate::sudoku::model::Cell;
use std::collections::VecDeque;

/// How many skipped lines a summary quotes.
const SKIPPED_KEPT: usize = 300;

/// One puzzle, as the general path finds it.
pub struct Entry {
    pub line: u64,
    pub grid: Result<Grid, Damage>,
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
    pub fn readable(line: u64, grid: Grid, layout: Layout) -> Self {
        let has_blanks = grid.0.contains(&0);
        let label = Label::default();
        Self { line, grid: Ok(grid), layout, has_blanks, label, detail: None, fields: None }
    }

    /// A puzzle that starts at `line`, and is written in `text`.
    pub fn damaged<'a>(
        line: u64,
        damage: Damage,
        layout: Layout,
        text: impl IntoIterator<Item = (u64, &'a str)>,
    ) -> Self {
        let detail = Some(Detail::Excerpt(Excerpt::of(text, damage)));
        Self { grid: Err(damage), detail, ..Self::readable(line, Grid::EMPTY, layout) }
    }

    /// What the grammar of cells found in `text`.
    pub fn in_line(line: u64, text: &str, candidate: Candidate) -> Self {
        let entry = match candidate.grid {
            Ok(grid) => {
                let detail = candidate.game.map(Detail::Game);
                Self { detail, ..Self::readable(line, grid, Layout::Line) }
            }
            Err(cause) => Self::damaged(line, Damage { line, cause }, Layout::Line, [(line, text)]),
        };
        Self { has_blanks: candidate.has_blanks, ..entry }
    }

    /// Changes the game of a readable puzzle, given its givens.
    pub fn play(&mut self, change: impl FnOnce(&mut SavedGame, &Grid)) {
        if let Ok(givens) = &self.grid
            && let Detail::Game(game) =
                self.detail.get_or_insert_with(|| Detail::Game(SavedGame::default()))
        {
            change(game, givens);
        }
    }

    /// Whether it is labelled as a solution, and solves `puzzle`.
    fn answers(&self, puzzle: &Self) -> bool {
        let (Ok(board), Ok(givens)) = (&self.grid, &puzzle.grid) else { return false };
        self.label.is_solution && puzzle.has_blanks && board.solves(givens)
    }

    /// Where the other records are pairs, a lone board is the solution of a puzzle that was lost.
    fn lose_if_lone(&mut self) {
        if let (true, Ok(board)) = (self.label.is_lone, &self.grid) {
            let (line, text) = (self.line, board.to_string());
            let damage = Damage { line, cause: Cause::Missing };
            let lost = Self::damaged(line, damage, self.layout, [(line, text.as_str())]);
            *self = Self { fields: self.fields.take(), ..lost };
        }
    }

    /// Whether `view` shows this puzzle part of the way to its solution.
    fn goes_on_in(&self, view: &Self) -> bool {
        let (Ok(givens), Ok(later)) = (&self.grid, &view.grid) else { return false };
        let is_kept = |cell: usize| givens.0[cell] == 0 || givens.0[cell] == later.0[cell];
        let are_views = self.label.is_view && view.label.is_view && view.has_blanks;
        are_views && *givens != Grid::EMPTY && (0..CELLS).all(is_kept)
    }

    fn take_progress(&mut self, view: &Self) {
        let Ok(shown) = view.grid else { return };
        self.play(|game, givens| {
            for (cell, &digit) in shown.0.iter().enumerate() {
                match &view.detail {
                    // Among pencil marks, a digit that was not entered is a cell's last mark.
                    Some(Detail::Game(_)) if digit != 0 => game.mark(givens, cell, set_of(digit)),
                    Some(Detail::Game(marked)) => {
                        game.mark(givens, cell, marked.marks(Cell::new(cell)).bits() as u16);
                    }
                    _ => game.enter(givens, cell, digit),
                }
            }
        });
    }
}

#[derive(Default)]
pub struct Findings {
    /// What follows may still belong to the last.
    pub entries: VecDeque<Entry>,
    pub summary: ReadSummary,
    pub wanted: Wanted,
    /// For the rare grid that has to be solved to be read.
    pub control: Control,
    /// How many entries there have been.
    pub count: u64,
    /// Without a puzzle before it, a solution is a result of its own.
    has_had_puzzle: bool,
    /// Whether a record or a line has held both a puzzle and its solution.
    has_pairs: bool,
    /// Whether full boards are solutions until the next puzzle.
    pub is_in_key: bool,
}

impl Findings {
    pub fn new(wanted: Wanted, control: &Control) -> Self {
        Self { wanted, control: control.clone(), ..Self::default() }
    }

    pub fn push(&mut self, mut entry: Entry) {
        self.count += 1;
        if self.wanted == Wanted::Puzzles {
            self.find_lost_puzzles(&mut entry);
        }
        self.is_in_key = !entry.has_blanks && (self.is_in_key || entry.label.starts_key);
        entry.label.is_solution |= self.is_in_key;
        // Sorted keys put `answer` before `puzzle`.
        if self.entries.back().is_some_and(|last| last.answers(&entry)) {
            match self.wanted {
                Wanted::Puzzles => drop(self.entries.pop_back()),
                Wanted::Solutions => return,
            }
        }
        if entry.label.is_solution && !entry.has_blanks {
            match self.wanted {
                Wanted::Puzzles if self.has_had_puzzle => return,
                Wanted::Puzzles => {}
                Wanted::Solutions => {
                    self.entries.pop_back_if(|last| last.has_blanks && !last.label.is_solution);
                }
            }
        }
        if let Some(last) = self.entries.back_mut().filter(|last| last.goes_on_in(&entry)) {
            return last.take_progress(&entry);
        }
        if let Err(damage) = entry.grid
            && damage.is_ambiguous()
        {
            self.summary.ambiguous.get_or_insert(damage.line);
        }
        self.has_had_puzzle |= entry.has_blanks;
        self.entries.push_back(entry);
    }

    fn find_lost_puzzles(&mut self, entry: &mut Entry) {
        if entry.label.is_paired && !self.has_pairs {
            self.has_pairs = true;
            self.entries.iter_mut().for_each(Entry::lose_if_lone);
        }
        if self.has_pairs {
            entry.lose_if_lone();
        }
    }

    /// A doubtful row is skipped only once its grid is whole, so lines come a little out of order.
    pub fn skip(&mut self, line: u64, text: &str) {
        self.summary.skipped_lines += 1;
        let skipped = &mut self.summary.skipped;
        let place = skipped.partition_point(|earlier| earlier.line <= line);
        if place < SKIPPED_KEPT {
            skipped.insert(place, SkippedLine { line, text: harmless(text) });
            skipped.truncate(SKIPPED_KEPT);
        }
    }
}
