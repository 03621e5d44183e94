//! Typing into a game or a draft, and help with a game.

use super::desk::{Kind, WorkId};
use super::editor::Editor;
use super::explanation::Explanation;
use super::mode::Mode;
use super::model::Solver;
use crate::gui::command::Tab;
use crate::gui::origin::Origin;
use crate::gui::shell::{Effect, Shell};
use crate::sudoku::model::{Cell, Digit, Genre, Geometry, Position, Puzzle, Rules, Variants};

impl Solver {
    /// The only solution of the puzzle shown, once it is known to be that.
    pub(super) fn solution(&self) -> Option<&Puzzle> {
        Some(&self.shown()?.analysis.as_ref()?.solution)
    }

    pub(super) fn new_puzzle(&mut self, shell: &mut Shell) {
        let draft = self.desk.take_up(Kind::Draft, &Puzzle::empty(Geometry::classic()));
        self.resume(draft, shell);
        shell.request(Effect::RewindCursor);
    }

    /// The digits stay under other rules. For another side they are put by, and a new draft begins.
    pub(super) fn change_draft(&mut self, genre: Genre, shell: &mut Shell) {
        let Mode::Edit(draft) = self.mode else { return };
        let old = self.desk[draft].puzzle().geometry().rules().clone();
        let mut plain = Rules::of(genre);
        let boxes = plain.boxes;
        let suits_the_boxes =
            |&it: &_| Genre { boxes, variants: Variants::NONE.with(it) }.check().is_ok();
        plain.variants = plain.variants.iter().filter(suits_the_boxes).collect();
        if plain.side() != old.side() {
            let blank = Puzzle::empty(&Geometry::of(&plain));
            self.mode = Mode::Edit(self.desk.take_up(Kind::Draft, &blank));
            return shell.request(Effect::RewindCursor);
        }
        let boxes = if old.regions.is_some() { old.boxes } else { boxes };
        let rules = Rules { boxes, variants: plain.variants, ..Rules::clone(&old) };
        if rules.check().is_ok() {
            self.edit(|editor| editor.put_under(&Geometry::of(&rules)));
        }
    }

    pub(super) fn resume(&mut self, id: WorkId, shell: &mut Shell) {
        let work = &self.desk[id];
        shell.request(Effect::FocusBoard);
        self.tool = None;
        self.on_arrival = None;
        match work.kind {
            Kind::Draft => self.mode = Mode::Edit(id),
            Kind::Game if self.puzzle() == Some(work.puzzle()) => self.enter(Tab::Play, shell),
            Kind::Game => self.open(Origin::Game(work.puzzle().clone()), shell),
        }
    }

    pub fn write(&mut self, cell: Cell, digit: Option<Digit>) {
        self.edit(|editor| editor.set(cell, digit));
    }

    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Editor)) {
        let Some(work) = self.mode.work() else { return };
        self.on_arrival = None;
        change(&mut self.desk[work].editor);
        self.put_hint_away();
    }

    pub(super) fn put_hint_away(&mut self) {
        if let Mode::Play(Some(playing)) = &mut self.mode {
            playing.hint = None;
        }
    }

    pub(super) fn check_game(&mut self) {
        if let Mode::Play(Some(playing)) = &mut self.mode {
            playing.checked = Some(self.desk[playing.game].editor.board().clone());
        }
    }

    /// Points out mistakes if there are any, since no sound step follows from them.
    pub(super) fn hint(&mut self, shell: &Shell) {
        let Some(solution) = self.solution().cloned() else { return };
        let Mode::Play(Some(playing)) = &mut self.mode else { return };
        let editor = &self.desk[playing.game].editor;
        if editor.mistakes(&solution).is_empty() && !editor.board().is_solved() {
            let hint = Explanation::hint(Position::new(editor.board()), &solution, shell);
            playing.hint = Some(hint);
        } else {
            self.check_game();
        }
    }
}
