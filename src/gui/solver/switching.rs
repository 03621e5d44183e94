//! Going from one mode to another, and starting each on the puzzle shown.

use super::explanation::Explanation;
use super::mode::Mode;
use super::model::Solver;
use super::playing::Playing;
use super::several::Several;
use super::watching::Search;
use crate::gui::command::Tab;
use crate::gui::dialogs::file_name;
use crate::gui::origin::Origin;
use crate::gui::shell::Shell;
use crate::sudoku::methods::Method;
use crate::sudoku::model::{Geometry, Puzzle};
use crate::sudoku::play::{Draft, Work};
use crate::tasks::puzzles::PuzzlesError;

impl Solver {
    /// Results or Play, whichever was used last, so that a player is never shown an answer.
    pub(super) fn usual_tab(&self) -> Tab {
        if self.choices.show_solution { Tab::Results } else { Tab::Play }
    }

    pub(super) fn switch_to(&mut self, tab: Tab, shell: &Shell) {
        self.tool = None;
        self.hand.wants_keys = matches!(tab, Tab::Play | Tab::Edit);
        match self.mode.tab() {
            current if current == tab => self.put_hint_away(),
            Tab::Edit => self.leave_edit(tab, shell),
            _ => {
                let game = self.work().and_then(Work::game).cloned();
                self.enter(tab, shell);
                if let Mode::Edit(editing) = &mut self.mode {
                    editing.game = game;
                }
            }
        }
    }

    /// The typed puzzle goes along, and so do the digits of a game whose puzzle it mends.
    fn leave_edit(&mut self, tab: Tab, shell: &Shell) {
        let is_new = |draft: &Draft| !draft.is_bare() && Some(draft.puzzle()) != self.puzzle();
        let Some((editing, draft)) = self.editing().filter(|(_, draft)| is_new(draft)) else {
            return self.enter(tab, shell);
        };
        if let Err(error) = draft.check() {
            return self.saving.fail(PuzzlesError::Rules(error).into());
        }
        let typed = draft.puzzle().clone();
        self.carried = editing.game.as_ref().and_then(|game| game.carried_to(&typed));
        self.open_in(tab.into(), Origin::Typed(typed), shell);
    }

    fn take_up_carried_game(&mut self) {
        let Some(game) = self.work().and_then(Work::game).filter(|game| game.is_bare()) else {
            return;
        };
        let givens = game.givens().clone();
        let carried = self.carried.take_if(|it| it.givens().numbers() == givens.numbers());
        if let Some(mut carried) = carried {
            carried.put_under(givens.geometry());
            self.alter(|history| history.change(|work| *work = Work::Game(carried)));
        }
    }

    pub(super) fn enter(&mut self, tab: Tab, shell: &Shell) {
        self.on_arrival = None;
        if matches!(tab, Tab::Results | Tab::Play) {
            self.choices.show_solution = tab == Tab::Results;
        }
        self.start_mode(tab, shell);
    }

    pub(super) fn follow_puzzle(&mut self, shell: &Shell) {
        // A draft stands on its own.
        if self.mode.tab() != Tab::Edit {
            self.start_mode(self.mode.tab(), shell);
        }
    }

    /// Solutions are counted only while they are on screen.
    pub(super) fn follow_solutions(&mut self, shell: &Shell) {
        let Mode::Results(several) = &mut self.mode else { return };
        let shown = self.documents.current.as_ref().and_then(|document| document.shown.as_ref());
        let record = shown.map(|shown| &shown.record).filter(|_| self.tool.is_none());
        if several.as_ref().zip(record).is_none_or(|(several, record)| !several.is_of(record)) {
            *several = record.and_then(|record| Several::find(record, shell)).map(Box::new);
        }
        let updated = several.as_mut().map_or(Ok(()), |several| several.update(shell));
        self.report(updated);
    }

    fn start_mode(&mut self, tab: Tab, shell: &Shell) {
        self.subject = self.numbered_puzzle();
        let puzzle = self.subject.as_ref().map(|(_, puzzle)| puzzle);
        let progress =
            self.documents.current.as_ref().and_then(|it| it.shown.as_ref()?.game.as_ref());
        self.mode = match tab {
            Tab::Results => Mode::Results(None),
            Tab::Play => Mode::Play(puzzle.map(|it| Playing::new(self.desk.game(it, progress)))),
            Tab::Edit => {
                let blank = Puzzle::empty(Geometry::classic());
                Mode::editing(self.desk.draft(puzzle.unwrap_or(&blank)))
            }
            Tab::Explain => Mode::Explain(
                puzzle
                    .zip(self.solution())
                    .map(|(puzzle, solution)| Explanation::find(puzzle, solution, shell)),
            ),
            Tab::Watch => {
                let sound = puzzle.filter(|puzzle| puzzle.clashes().next().is_none());
                Mode::Watch(sound.map(|it| Search::player(self.watched, it, self.seed).into()))
            }
        };
        if let (Some(paper), Some(document)) = (self.mode.paper(), &self.documents.current)
            && let Some(path) = document.origin.path()
        {
            self.desk[paper].place.get_or_insert((file_name(path), document.index() + 1));
        }
        self.take_up_carried_game();
    }

    /// Esc: out of a tool, a hint or a draft's solutions, or from the steps to the puzzle.
    pub(super) fn back(&mut self, shell: &Shell) {
        match &mut self.mode {
            _ if self.tool.is_some() => self.tool = None,
            Mode::Explain(_) | Mode::Watch(_) => self.enter(self.usual_tab(), shell),
            Mode::Edit(editing) => editing.findings.put_solutions_away(),
            Mode::Results(_) | Mode::Play(_) => self.put_hint_away(),
        }
        self.hand.wants_keys = self.mode.paper().is_some();
    }

    pub(super) fn watch_with(&mut self, method: Method) {
        self.watched = method;
        if let (Mode::Watch(Some(player)), Some((_, puzzle))) = (&mut self.mode, &self.subject) {
            let speed = player.speed;
            **player = Search::player(method, puzzle, self.seed);
            player.speed = speed;
        }
    }
}
