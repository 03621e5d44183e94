//! Opening a document, solving it again, and moving through it.

use super::choices::Choices;
use super::mode::Mode;
use super::model::Solver;
use crate::format::read::ReadSummary;
use crate::format::results::Outcome;
use crate::gui::command::{Move, Tab};
use crate::gui::origin::{Origin, Told};
use crate::gui::shell::Shell;
use crate::sudoku::solve::Approach;
use crate::tasks::solve::Options;
use std::time::Duration;

impl Solver {
    pub fn open(&mut self, origin: Origin, shell: &Shell) {
        let tab = match origin {
            Origin::Generated(_) | Origin::Game(_) => Tab::Play,
            _ => self.usual_tab(),
        };
        self.open_in(tab, origin, shell);
    }

    pub(super) fn open_in(&mut self, tab: Tab, origin: Origin, shell: &Shell) {
        self.tool = None;
        self.saving.outcome = None;
        self.on_arrival = Some(tab);
        let opened = self.documents.open(origin, self.options(shell), shell);
        self.report(opened);
    }

    pub(super) fn arrive(&mut self, shell: &Shell) {
        let opened = self.documents.current.as_ref().and_then(|document| document.origin.path());
        if let Some(path) = opened {
            self.choices.remember(path);
        }
        let is_alone = self.document().is_some_and(|document| document.results.len() == 1);
        let is_game = is_alone && self.shown().is_some_and(|shown| shown.game.is_some());
        if let Some(tab) = self.on_arrival {
            self.enter(if is_game { Tab::Play } else { tab }, shell);
        }
    }

    /// How the document was read, once all of it is.
    pub(super) fn reading(&self) -> Option<&ReadSummary> {
        self.document()?.summary.as_ref().map(|(read, _)| read)
    }

    pub(super) fn uncover(&mut self) {
        self.documents.uncover();
        self.tool = None;
        self.on_arrival = Some(self.usual_tab());
    }

    /// With the method and options now chosen.
    pub(super) fn solve_again(&mut self, shell: &Shell) {
        self.read_again(self.documents.newest().map(|file| file.told).unwrap_or_default(), shell);
    }

    pub(super) fn read_again(&mut self, told: Told, shell: &Shell) {
        self.saving.outcome = None;
        let started = self.documents.solve_again(told, self.options(shell), shell);
        self.report(started);
    }

    pub(super) fn options(&self, shell: &Shell) -> Options {
        let Choices { method, prove_unique, time_limit_seconds, .. } = self.choices;
        let limit = method.needs_time_limit().then(|| Duration::from_secs(time_limit_seconds));
        let time_limit = limit.unwrap_or(Duration::MAX);
        let approach = Approach { method, prove_unique, time_limit, seed: self.seed };
        Options { approach, threads: shell.threads }
    }

    pub(super) fn toggle_filter(&mut self, status: Outcome, shell: &Shell) {
        let Some(document) = &mut self.documents.current else { return };
        let filtered = document.toggle_filter(status, shell);
        self.report(filtered);
    }

    /// Moves through the mode's steps if it has any, and otherwise through the puzzles.
    pub(super) fn go(&mut self, to: Move, shell: &Shell) {
        if let Some(explanation) = self.mode.explanation_mut() {
            return explanation.go(to);
        }
        match (&mut self.mode, &mut self.documents.current) {
            (Mode::Watch(Some(player)), _) => player.go(to),
            (Mode::Edit(_), _) | (_, None) => {}
            (_, Some(document)) => {
                let moved = document.go(to, shell);
                self.report(moved);
            }
        }
    }
}
