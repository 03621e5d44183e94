//! All that a person has typed. It belongs to no document, so opening, pasting or solving again
//! never loses a digit: a game is found again by its givens.

use super::editor::Editor;
use crate::format::boards::puzzle_text;
use crate::format::fpuzzles::Object;
use crate::format::read::SavedGame;
use crate::format::sadman::game_text;
use crate::sudoku::model::{Digits, Puzzle};
use crate::text::{Language, Worded, say};
use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Digits added to a puzzle's givens.
    Game,
    /// A puzzle that is being typed in.
    Draft,
}

pub struct Work {
    pub kind: Kind,
    pub editor: Editor,
    /// The name of the file that its puzzle is from, and its number there.
    pub place: Option<(String, u64)>,
    /// The pencil marks of each cell, which come from a file.
    pub marks: Vec<Digits>,
    /// The file's progress that it last took, which it must not take over newer digits again.
    loaded: Option<SavedGame>,
    /// The board as it was at the start, or when it was last saved.
    saved: Puzzle,
}

impl Work {
    fn new(kind: Kind, puzzle: &Puzzle) -> Self {
        let fixed = match kind {
            Kind::Game => puzzle.clone(),
            Kind::Draft => Puzzle::empty(puzzle.geometry()),
        };
        Self {
            kind,
            editor: Editor::new(fixed, puzzle.clone()),
            place: None,
            marks: vec![Digits::NONE; puzzle.geometry().cell_count()],
            loaded: None,
            saved: puzzle.clone(),
        }
    }

    /// Goes on from a file's progress. Digits typed earlier are one Undo away.
    pub fn load(&mut self, game: &SavedGame) {
        if self.loaded.as_ref() == Some(game) {
            return;
        }
        let givens = self.editor.fixed().clone();
        let mut board = givens.clone();
        for cell in givens.geometry().cells() {
            board.set(cell, givens.get(cell).or(game.entry(cell)));
            self.marks[cell.index()] = game.marks(cell);
        }
        self.loaded = Some(game.clone());
        self.saved = board.clone();
        if self.editor.has_history() {
            self.editor.change_to(board);
        } else {
            self.editor = Editor::new(givens, board);
        }
    }

    /// The givens of a game, or a draft as it stands.
    pub fn puzzle(&self) -> &Puzzle {
        match self.kind {
            Kind::Game => self.editor.fixed(),
            Kind::Draft => self.editor.board(),
        }
    }

    /// Whether there is no puzzle yet. A killer may be its cages alone.
    pub fn is_blank(&self) -> bool {
        self.puzzle().clues() == 0 && self.puzzle().geometry().cages().is_empty()
    }

    /// A game goes on when its file is read again with other variants or boxes.
    fn is_of(&self, puzzle: &Puzzle) -> bool {
        let [own, other] = [self.puzzle(), puzzle].map(|it| {
            let rules = it.geometry().rules();
            (it.numbers(), &rules.regions, &rules.cages, &rules.extra_houses)
        });
        if self.kind == Kind::Game { own == other } else { self.puzzle() == puzzle }
    }

    fn is_in_progress(&self) -> bool {
        let is_won = self.kind == Kind::Game && self.editor.board().is_solved();
        self.editor.can_undo() && !self.editor.is_bare() && !is_won
    }

    /// As an f-puzzles object, which holds any rules and any progress.
    pub fn json_line(&self) -> String {
        let object = Object::of(self.puzzle().into());
        object.with_progress(self.editor.board().numbers(), &self.marks).text() + "\n"
    }

    /// A game must be a classic one.
    pub fn text(&self) -> String {
        match self.kind {
            Kind::Game => game_text(self.puzzle(), self.editor.board(), &self.marks),
            Kind::Draft => puzzle_text(self.puzzle()),
        }
    }
}

impl Worded for Work {
    fn words(&self, language: Language) -> String {
        let clues = self.puzzle().clues();
        let added = self.editor.board().clues() - clues;
        let words = match (self.kind, &self.place) {
            (Kind::Game, Some((file, number))) => {
                say!(language, "game-of-a-file", number = *number, file = file, added = added)
            }
            (Kind::Game, None) => say!(language, "game-in-progress", clues = clues, added = added),
            (Kind::Draft, _) => say!(language, "draft-in-progress", clues = clues),
        };
        language.after_genre(self.puzzle().geometry().rules().genre(), words)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorkId(usize);

#[derive(Default)]
pub struct Desk(Vec<Work>);

impl Desk {
    /// The game or draft of this puzzle, which is started if there is none.
    pub fn take_up(&mut self, kind: Kind, puzzle: &Puzzle) -> WorkId {
        let is_wanted = |work: &Work| work.kind == kind && work.is_of(puzzle);
        if let Some(place) = self.0.iter().position(is_wanted) {
            if self.0[place].puzzle() != puzzle {
                self.0[place].editor.put_under(puzzle.geometry());
            }
            return WorkId(place);
        }
        // Paging through a million puzzles must not leave a million empty games behind.
        self.0.pop_if(|last| !last.editor.has_history());
        self.0.push(Work::new(kind, puzzle));
        WorkId(self.0.len() - 1)
    }

    pub fn mark_saved(&mut self, id: WorkId, board: Puzzle) {
        // One that was never typed in may have made way for another since.
        if let Some(work) = self.0.get_mut(id.0) {
            work.saved = board;
        }
    }

    /// The latest first.
    pub fn in_progress(&self) -> impl Iterator<Item = WorkId> {
        (0..self.0.len()).rev().map(WorkId).filter(|&id| self[id].is_in_progress())
    }

    pub fn unsaved(&self) -> impl Iterator<Item = WorkId> {
        self.in_progress().filter(|&id| *self[id].editor.board() != self[id].saved)
    }
}

impl Index<WorkId> for Desk {
    type Output = Work;

    fn index(&self, id: WorkId) -> &Work {
        &self.0[id.0]
    }
}

impl IndexMut<WorkId> for Desk {
    fn index_mut(&mut self, id: WorkId) -> &mut Work {
        &mut self.0[id.0]
    }
}
