//! Going from one mode to another, and starting each on the puzzle shown.

use super::explanation::Explanation;
use super::mode::Mode;
use super::model::Solver;
use super::playing::Playing;
use super::watching::Search;
use crate::gui::command::Tab;
use crate::gui::dialogs::file_name;
use crate::gui::origin::Origin;
use crate::gui::shell::Shell;
use crate::sudoku::methods::Method;
use crate::sudoku::model::{Geometry, Puzzle};

impl Solver {
    /// Results or Play, whichever was used last, so that a player is never shown an answer.
    pub(super) fn usual_tab(&self) -> Tab {
        if self.choices.show_solution { Tab::Results } else { Tab::Play }
    }

    /// Leaving Edit takes the typed puzzle along.
    pub(super) fn switch_to(&mut self, tab: Tab, shell: &Shell) {
        self.tool = None;
        self.hand.wants_keys = matches!(tab, Tab::Play | Tab::Edit);
        let draft = self.editing().map(|(_, draft)| draft).filter(|draft| !draft.is_bare());
        match draft.map(|draft| draft.puzzle()) {
            _ if tab == self.mode.tab() => self.put_hint_away(),
            Some(typed) if Some(typed) != self.puzzle() => {
                self.open_in(tab.into(), Origin::Typed(typed.clone()), shell);
            }
            _ => self.enter(tab, shell),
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

    fn start_mode(&mut self, tab: Tab, shell: &Shell) {
        self.subject = self.numbered_puzzle();
        let puzzle = self.subject.as_ref().map(|(_, puzzle)| puzzle);
        let progress =
            self.documents.current.as_ref().and_then(|it| it.shown.as_ref()?.game.as_ref());
        self.mode = match tab {
            Tab::Results => Mode::Results,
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
    }

    /// Esc: out of a tool, a hint or a draft's solutions, or from the steps to the puzzle.
    pub(super) fn back(&mut self, shell: &Shell) {
        match &mut self.mode {
            _ if self.tool.is_some() => self.tool = None,
            Mode::Explain(_) | Mode::Watch(_) => self.enter(self.usual_tab(), shell),
            Mode::Edit(editing) => editing.findings.put_solutions_away(),
            Mode::Results | Mode::Play(_) => self.put_hint_away(),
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
