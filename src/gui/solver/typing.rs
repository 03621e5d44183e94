//! What Play and Edit share: the game or draft on screen, and the strokes that reach it.

use super::desk::{Paper, PaperId};
use super::mode::Mode;
use super::model::Solver;
use crate::gui::command::Tab;
use crate::gui::origin::Origin;
use crate::gui::shell::Shell;
use crate::gui::stroke::Stroke;
use crate::sudoku::model::{Geometry, Puzzle};
use crate::sudoku::play::{History, Work};
use std::time::SystemTime;

impl Solver {
    /// The game or draft on screen.
    pub(super) fn paper(&self) -> Option<&Paper> {
        Some(&self.desk[self.mode.paper()?])
    }

    pub fn work(&self) -> Option<&Work> {
        self.paper().map(Paper::work)
    }

    /// The side of the board that takes digits now, if one does.
    pub fn side_typed_into(&self) -> Option<usize> {
        Some(self.work().filter(|_| self.tool.is_none())?.puzzle().geometry().side())
    }

    pub(super) fn new_puzzle(&mut self, shell: &Shell) {
        let draft = self.desk.draft(&Puzzle::empty(Geometry::classic()));
        self.resume(draft, shell);
        self.hand.rewind();
    }

    pub(super) fn resume(&mut self, id: PaperId, shell: &Shell) {
        self.desk.take_up(id);
        self.hand.wants_keys = true;
        self.tool = None;
        self.on_arrival = None;
        let has_own_game = self.shown().is_some_and(|shown| shown.game.is_some());
        match self.desk[id].work() {
            Work::Draft(_) => self.mode = Mode::editing(id),
            Work::Game(game) if self.puzzle() == Some(game.givens()) && !has_own_game => {
                self.enter(Tab::Play, shell);
            }
            Work::Game(game) => self.open(Origin::Game(game.givens().clone()), shell),
        }
    }

    pub fn stroke(&mut self, stroke: Stroke) {
        let Some(geometry) = self.work().map(|work| work.puzzle().geometry().clone()) else {
            return;
        };
        let (goal, drags) = match stroke {
            Stroke::Point(cell) => (Some(cell), false),
            Stroke::Drag(cell) => (Some(cell), true),
            Stroke::Arrow { down, right, drags } => {
                (Some(self.hand.beside(&geometry, down, right)), drags)
            }
            _ => (None, false),
        };
        match goal {
            // A quick drag skips cells, which a cage must not.
            Some(goal) if drags => {
                while let Some(next) = self.hand.towards(&geometry, goal) {
                    self.spread(self.hand.cursor(&geometry), next);
                    self.hand.move_to(&geometry, next);
                }
            }
            Some(goal) => self.hand.move_to(&geometry, goal),
            None => {}
        }
        match self.mode.tab() {
            Tab::Play => self.play_stroke(stroke, &geometry),
            _ => self.edit_stroke(stroke, &geometry),
        }
    }

    /// Every change to the game or draft on screen comes through here.
    pub(super) fn alter(&mut self, change: impl FnOnce(&mut History<Work>)) {
        let Some(id) = self.mode.paper() else { return };
        self.on_arrival = None;
        let before = self.desk[id].work().clone();
        change(&mut self.desk[id].history);
        if *self.desk[id].work() != before {
            self.desk.take_up(id);
            self.desk[id].changed = SystemTime::now();
            self.follow_game();
        }
    }

    pub(super) fn undo(&mut self) {
        self.hand.end_number();
        self.alter(History::undo);
    }

    pub(super) fn redo(&mut self) {
        self.hand.end_number();
        self.alter(History::redo);
    }

    /// Restarts a game, or empties a draft.
    pub(super) fn clear(&mut self) {
        self.alter(|history| history.change(Work::clear));
        self.hand.rewind();
    }
}
