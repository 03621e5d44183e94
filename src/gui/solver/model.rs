//! The Solver panel's state, and its keys.

use super::choices::Choices;
use super::desk::Desk;
use super::document::Document;
use super::documents::Documents;
use super::editing::Pen;
use super::explanation::Explanation;
use super::hand::Hand;
use super::keeper::Keeper;
use super::mode::Mode;
use super::opening::Arrival;
use super::saving::Snapshot;
use super::shown::Shown;
use super::tool::Tool;
use crate::gui::checking::Checking;
use crate::gui::command::{Command, Move};
use crate::gui::shell::{Effect, Saving, Shell};
use crate::gui::worker::{Activity, Running, Slot};
use crate::random::fresh_seed;
use crate::sudoku::methods::Method;
use crate::sudoku::model::Puzzle;
use crate::sudoku::play::Game;
use crate::tasks::TaskError;
use crate::tasks::solve::Selection;

pub struct Solver {
    pub choices: Choices,
    pub saving: Saving,
    pub checking: Checking,
    pub keeper: Keeper,
    pub(super) hand: Hand,
    pub(super) documents: Documents,
    pub(super) desk: Desk,
    pub(super) mode: Mode,
    pub(super) tool: Option<Tool>,
    pub(super) watched: Method,
    /// What the open dialog, or the running save, is for.
    pub(super) snapshot: Option<Snapshot>,
    /// The puzzles that the open dialog is for, if they are not the whole file.
    pub(super) part: Option<Selection>,
    /// The record that the mode was started on.
    pub(super) subject: Option<(u64, Puzzle)>,
    /// The mode for the document that is opening, unless the person has moved on meanwhile.
    pub(super) on_arrival: Option<Arrival>,
    /// The digits and marks that await a puzzle which Edit has mended.
    pub(super) carried: Option<Game>,
    pub(super) seed: u64,
}

impl Solver {
    pub fn new(choices: Choices, shell: &Shell) -> Self {
        let mut desk = Desk::default();
        Self {
            saving: Saving::default(),
            checking: Checking::default(),
            documents: Documents::default(),
            keeper: Keeper::open(&mut desk, shell),
            hand: Hand::default(),
            desk,
            mode: if choices.show_solution { Mode::Results(None) } else { Mode::Play(None) },
            tool: None,
            watched: choices.method.with_steps(),
            snapshot: None,
            part: None,
            subject: None,
            on_arrival: None,
            carried: None,
            seed: fresh_seed(),
            choices,
        }
    }

    pub(super) fn document(&self) -> Option<&Document> {
        self.documents.current.as_ref()
    }

    pub(super) fn shown(&self) -> Option<&Shown> {
        self.document()?.shown.as_ref()
    }

    /// The givens of the puzzle shown, unless it is damaged.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.shown()?.record.puzzle.as_ref().ok()
    }

    /// The only solution of the puzzle shown, once it is known to be that.
    pub(super) fn solution(&self) -> Option<&Puzzle> {
        self.shown()?.only_solution()
    }

    /// Two records may hold the same givens with different progress.
    pub(super) fn numbered_puzzle(&self) -> Option<(u64, Puzzle)> {
        Some((self.shown()?.record.index, self.puzzle()?.clone()))
    }

    pub fn running(&self) -> Option<Running> {
        let tool = match &self.tool {
            Some(Tool::Compare { job, .. }) => job.running(Activity::Comparing),
            _ => self.checking.running(),
        };
        let explaining = self.mode.explanation().and_then(Explanation::running);
        let filling = self.editing().and_then(|(it, _)| it.filling.running(Activity::Filling));
        self.saving.running().or(tool).or(explaining).or(filling).or(self.documents.running())
    }

    /// A job that nobody asked for, so it stands in the way of neither saving nor closing.
    pub fn counting(&self) -> Option<Running> {
        self.mode.several()?.running()
    }

    /// Collects finished jobs, and keeps the mode on the puzzle shown.
    pub fn update(&mut self, shell: &Shell) {
        self.documents.update(&mut self.saving);
        let arrived = self.documents.take_over(shell);
        if self.report(arrived) == Some(true) {
            self.arrive(shell);
        }
        if self.mode.is_waiting() || self.subject != self.numbered_puzzle() {
            self.follow_puzzle(shell);
        }
        self.follow_solutions(shell);
        let explained = self.mode.explanation_mut().map_or(Ok(()), Explanation::update);
        if self.report(explained).is_none() {
            self.back(shell);
        }
        self.update_editing(shell);
        self.keeper.update(&self.desk, shell);
        self.update_tools(shell);
        self.update_saves(shell);
    }

    /// Shows a failure as the panel's outcome.
    pub(super) fn report<T>(&mut self, result: Result<T, TaskError>) -> Option<T> {
        result.map_err(|error| self.saving.fail(error)).ok()
    }

    pub fn command(&mut self, command: Command, shell: &mut Shell) {
        if self.is_checking() && self.checking.command(command, &self.saving, shell) {
            return;
        }
        match command {
            Command::Mode(tab) => self.switch_to(tab, shell),
            Command::Cancel => self.back(shell),
            Command::Save => self.ask_to_save(shell),
            Command::Copy => shell.effects.extend(self.copied(shell.text).map(Effect::Copy)),
            Command::NewPuzzle => self.new_puzzle(shell),
            _ if self.tool.is_some() => {}
            Command::Go(to) => self.go(to, shell),
            Command::Up | Command::Down => {
                let to = if command == Command::Up { Move::PREVIOUS } else { Move::NEXT };
                if let Mode::Results(Some(several)) = &mut self.mode {
                    several.go(to);
                } else if let Some(explanation) = self.mode.explanation_mut() {
                    explanation.walk(to);
                }
            }
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Hint if self.editing().is_some() => self.take_offer(),
            Command::Hint => self.hint(shell),
            // Filling replaces every clue, so one stray key must not do it.
            Command::Fill => match self.editing().map(|(editing, _)| editing.pen) {
                Some(Pen::Pattern) => self.fill_pattern(shell),
                Some(_) => self.take_pen(Pen::Pattern),
                None => self.fill_marks(),
            },
            Command::Check => self.check_game(),
            Command::NextPen => match &mut self.mode {
                Mode::Play(Some(playing)) => playing.is_marking ^= true,
                Mode::Edit(editing) => {
                    let pen = editing.pen.next();
                    self.take_pen(pen);
                }
                _ => {}
            },
            Command::PlayOrPause => {
                if let Mode::Watch(Some(player)) = &mut self.mode {
                    player.play_or_pause();
                }
            }
            Command::NextDeadEnd => {
                if let Mode::Watch(Some(player)) = &mut self.mode {
                    player.run_to_dead_end();
                }
            }
            _ => {}
        }
    }
}
