//! Going from one mode to another, and starting each on the puzzle shown.

use super::desk::{Kind, WorkId};
use super::explanation::Explanation;
use super::mode::{Mode, Playing};
use super::model::Solver;
use super::watching::Search;
use crate::gui::command::Tab;
use crate::gui::dialogs::file_name;
use crate::gui::origin::Origin;
use crate::gui::shell::{Effect, Shell};
use crate::sudoku::methods::Method;
use crate::sudoku::model::{Geometry, Puzzle};

impl Solver {
    /// Results or Play, whichever was used last, so that a player is never shown an answer.
    pub(super) fn usual_tab(&self) -> Tab {
        if self.choices.show_solution { Tab::Results } else { Tab::Play }
    }

    /// Leaving Edit takes the typed puzzle along.
    pub(super) fn switch_to(&mut self, tab: Tab, shell: &mut Shell) {
        self.tool = None;
        if matches!(tab, Tab::Play | Tab::Edit) {
            shell.request(Effect::FocusBoard);
        }
        match self.mode {
            _ if tab == self.mode.tab() => self.put_hint_away(),
            Mode::Edit(draft) if self.is_another_puzzle(draft) => {
                self.open_in(tab, Origin::Typed(self.desk[draft].puzzle().clone()), shell);
            }
            _ => self.enter(tab, shell),
        }
    }

    fn is_another_puzzle(&self, draft: WorkId) -> bool {
        let draft = &self.desk[draft];
        !draft.is_blank() && Some(draft.puzzle()) != self.puzzle()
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
        self.mode = match tab {
            Tab::Results => Mode::Results,
            Tab::Play => Mode::Play(puzzle.map(|puzzle| Playing {
                game: self.desk.take_up(Kind::Game, puzzle),
                checked: None,
                hint: None,
            })),
            Tab::Edit => {
                let blank = Puzzle::empty(Geometry::classic());
                Mode::Edit(self.desk.take_up(Kind::Draft, puzzle.unwrap_or(&blank)))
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
        let game = self.documents.current.as_ref().and_then(|it| it.shown.as_ref()?.game.as_ref());
        if let (Mode::Play(Some(playing)), Some(game)) = (&self.mode, game) {
            self.desk[playing.game].load(game);
        }
        if let (Some(work), Some(document)) = (self.mode.work(), &self.documents.current)
            && let Some(path) = document.origin.path()
        {
            self.desk[work].place = Some((file_name(path), document.index() + 1));
        }
    }

    /// Esc: out of a tool or a hint, or from the steps to the puzzle.
    pub(super) fn back(&mut self, shell: &Shell) {
        match self.mode {
            _ if self.tool.is_some() => self.tool = None,
            Mode::Explain(_) | Mode::Watch(_) => self.enter(self.usual_tab(), shell),
            Mode::Results | Mode::Play(_) | Mode::Edit(_) => self.put_hint_away(),
        }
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
