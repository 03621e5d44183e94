//! Opening a document, solving it again, and moving through it.

use super::choices::Choices;
use super::mode::Mode;
use super::model::Solver;
use super::playing::Playing;
use crate::format::read::ReadSummary;
use crate::gui::command::{Move, Tab};
use crate::gui::origin::{Origin, Told};
use crate::gui::shell::Shell;
use crate::sudoku::solve::Approach;
use crate::tasks::solve::{Filter, Options};
use std::time::Duration;

/// The mode for a document that is opening.
#[derive(Clone, Copy)]
pub struct Arrival {
    tab: Tab,
    /// Should it be a single puzzle that is still to be solved.
    if_alone: Tab,
}

impl From<Tab> for Arrival {
    fn from(tab: Tab) -> Self {
        Self { tab, if_alone: tab }
    }
}

impl Solver {
    /// A file goes to Results, unless it is opened from Play. One pasted puzzle is more likely to be
    /// played, unless the person is looking at solutions.
    pub fn open(&mut self, origin: Origin, shell: &Shell) {
        let tab = if self.mode.tab() == Tab::Play { Tab::Play } else { Tab::Results };
        let arrival = match (&origin, self.mode.tab()) {
            (Origin::Generated(_) | Origin::Game(_), _) => Tab::Play.into(),
            (Origin::Pasted(_), Tab::Results) if self.shown().is_some() => tab.into(),
            (Origin::Pasted(_), Tab::Edit) => Arrival { tab: Tab::Play, if_alone: Tab::Edit },
            (Origin::Pasted(_), _) => Arrival { tab, if_alone: Tab::Play },
            _ => tab.into(),
        };
        self.desk.forget_files();
        self.open_in(arrival, origin, shell);
    }

    pub(super) fn open_in(&mut self, arrival: Arrival, origin: Origin, shell: &Shell) {
        self.tool = None;
        self.saving.outcome = None;
        self.on_arrival = Some(arrival);
        let opened = self.documents.open(origin, self.options(shell), shell);
        self.report(opened);
    }

    pub(super) fn arrive(&mut self, shell: &Shell) {
        let opened = self.documents.current.as_ref().and_then(|document| document.origin.path());
        if let Some(path) = opened {
            self.choices.remember(path);
        }
        let is_alone = self.document().is_some_and(|document| document.results.len() == 1);
        let is_alone = is_alone && self.puzzle().is_some_and(|puzzle| !puzzle.is_solved());
        let is_game = self.shown().is_some_and(|shown| shown.game.is_some());
        let Some(Arrival { tab, if_alone }) = self.on_arrival else { return };
        match (is_alone, is_game) {
            (true, true) => self.enter(Tab::Play, shell),
            (true, false) => self.enter(if_alone, shell),
            (false, _) => self.enter(tab, shell),
        }
        // With no other puzzle to go to, the arrows are for the cursor.
        if is_alone && self.mode.paper().is_some() {
            self.hand.rewind();
        }
    }

    /// How the document was read, once all of it is.
    pub(super) fn reading(&self) -> Option<&ReadSummary> {
        self.document()?.summary.as_ref().map(|(read, _)| read)
    }

    pub(super) fn uncover(&mut self) {
        self.documents.uncover();
        self.tool = None;
        self.on_arrival = Some(self.usual_tab().into());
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

    pub(super) fn toggle_filter(&mut self, filter: Filter, shell: &Shell) {
        let Some(document) = &mut self.documents.current else { return };
        let filtered = document.toggle_filter(filter, shell);
        self.report(filtered);
    }

    /// Moves through the mode's steps if it has any, and otherwise through the puzzles.
    pub(super) fn go(&mut self, to: Move, shell: &Shell) {
        match (&mut self.mode, &mut self.documents.current) {
            (Mode::Explain(Some(explanation)), _) => explanation.go(to),
            // The arrows that walk a hint's proof must not turn the page under it.
            (Mode::Play(Some(Playing { hint: Some(hint), .. })), _) if hint.is_whole() => {
                hint.explanation_mut().into_iter().for_each(|step| step.walk(to));
            }
            (Mode::Edit(editing), _) => editing.findings.go(to),
            (Mode::Watch(Some(player)), _) => player.go(to),
            (_, None) => {}
            (_, Some(document)) => {
                let moved = document.go(to, shell);
                self.report(moved);
            }
        }
    }
}
