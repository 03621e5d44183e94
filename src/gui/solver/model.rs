//! The Solver panel's state: what is open or typed, and the keys.

use super::choices::Choices;
use super::editor::Editor;
use super::open_file::{OpenFile, Origin, Shown};
use super::tools::Tool;
use crate::format::boards::BoardFormat;
use crate::gui::command::Command;
use crate::gui::shell::{Effect, Outcome, Saving, Shell};
use crate::gui::worker::{Activity, Job, Running, Slot};
use crate::random::fresh_seed;
use crate::sudoku::Grid;
use crate::sudoku::solve::Approach;
use crate::tasks::solve::Options;
use std::time::Duration;

/// Something that takes the place of what is open.
#[derive(Clone, Debug)]
pub enum Replacement {
    Open(Origin),
    BlankGrid,
    /// Back from the solution to the puzzle that was typed.
    Draft,
}

pub struct Solver {
    pub choices: Choices,
    pub file: Option<OpenFile>,
    /// A puzzle typed in. It is being edited while no file is open; solving it opens it as one.
    pub draft: Option<Editor>,
    pub tool: Option<Tool>,
    /// The try that Check was pressed on. Its marks last until it changes.
    pub checked: Option<Grid>,
    pub saving: Saving,
    /// Takes over once it yields a puzzle, so that a bad file costs nothing that was open.
    pub(super) incoming: Option<OpenFile>,
    pub(super) tool_job: Option<Job<Option<Tool>>>,
    saved_draft: Grid,
    /// The draft that a running save is writing.
    pub(super) draft_being_saved: Option<Grid>,
    pub(super) seed: u64,
}

impl Solver {
    pub fn new(choices: Choices) -> Self {
        Self {
            choices,
            file: None,
            draft: None,
            tool: None,
            checked: None,
            saving: Saving::default(),
            incoming: None,
            tool_job: None,
            saved_draft: Grid::EMPTY,
            draft_being_saved: None,
            seed: fresh_seed(),
        }
    }

    /// Follows changed choices and collects finished jobs.
    pub fn update(&mut self, shell: &Shell) {
        self.follow_method(shell);
        for file in [&mut self.incoming, &mut self.file].into_iter().flatten() {
            if let Err(error) = file.update(shell) {
                self.saving.outcome = Some(error.into());
            }
        }
        match self.incoming.take() {
            Some(incoming) if incoming.results.len() > 0 => self.take_over(incoming),
            incoming => self.incoming = incoming.filter(|incoming| incoming.running().is_some()),
        }
        if let Some(finished) = self.tool_job.finished() {
            self.tool = self.saving.accept(finished).flatten();
        }
        if let Some(Tool::Check(checking)) = &mut self.tool {
            checking.update();
        }
        self.start_waiting_save(shell);
        let saved = self.saving.update().is_some();
        if self.saving.running().is_none() {
            self.saved_draft =
                self.draft_being_saved.take().filter(|_| saved).unwrap_or(self.saved_draft);
        }
    }

    pub(super) fn options(&self, shell: &Shell) -> Options {
        let Choices { method, prove_unique, time_limit_seconds, .. } = self.choices;
        let time_limit = Duration::from_secs(time_limit_seconds);
        let approach = Approach { method, prove_unique, time_limit, seed: self.seed };
        Options { approach, threads: shell.threads }
    }

    fn follow_method(&mut self, shell: &Shell) {
        let essence = |options: &Options| options.approach;
        let wanted = essence(&self.options(shell));
        let is_opening_another = self.incoming.as_ref().is_some_and(|incoming| !incoming.is_repeat);
        if !is_opening_another
            && self.file.as_ref().is_some_and(|file| essence(&file.options) != wanted)
        {
            self.solve_again(shell);
        }
    }

    pub fn solve_again(&mut self, shell: &Shell) {
        let options = self.options(shell);
        let Some(file) = &mut self.file else { return };
        file.options = options;
        let origin = file.origin.clone();
        self.start_solving(origin, true, shell);
    }

    fn start_solving(&mut self, origin: Origin, is_repeat: bool, shell: &Shell) {
        self.saving.outcome = None;
        match OpenFile::solve(origin, self.options(shell), is_repeat, shell) {
            Ok(incoming) => self.incoming = Some(incoming),
            Err(error) => self.saving.outcome = Some(error.into()),
        }
    }

    pub fn replace(&mut self, replacement: Replacement, shell: &Shell) {
        self.close_tool();
        match replacement {
            Replacement::Open(origin) => return self.start_solving(origin, false, shell),
            Replacement::BlankGrid => {
                (self.draft, self.saved_draft) = (Some(Editor::default()), Grid::EMPTY)
            }
            Replacement::Draft => {}
        }
        self.incoming = None;
        self.close_file();
    }

    fn close_file(&mut self) {
        let dropped_save = self.file.take().and_then(|file| file.save_when_solved);
        self.saving.outcome = dropped_save.map(|_| Outcome::Cancelled);
    }

    fn take_over(&mut self, mut incoming: OpenFile) {
        match (self.file.take_if(|_| incoming.is_repeat), &incoming.origin) {
            (Some(earlier), _) => incoming.go_on_from(earlier),
            (None, Origin::Typed(_)) => self.choices.show_solution = true,
            (None, Origin::Generated(_)) => {
                (self.draft, self.choices.show_solution) = (None, false)
            }
            (None, _) => self.draft = None,
        }
        if let Some(path) = incoming.origin.path() {
            self.choices.remember(path);
        }
        self.close_file();
        self.file = Some(incoming);
    }

    pub fn has_unsaved_work(&self) -> bool {
        let is_unsaved =
            |draft: &Editor| !draft.is_untouched() && *draft.grid() != self.saved_draft;
        self.draft.as_ref().is_some_and(is_unsaved) || self.has_unfinished_tries()
    }

    fn has_unfinished_tries(&self) -> bool {
        let is_unfinished = |editor: &Editor| !editor.is_untouched() && !editor.grid().is_solved();
        self.file.iter().flat_map(|file| file.tries.values()).any(is_unfinished)
    }

    pub fn would_lose_work(&self, replacement: &Replacement) -> bool {
        match replacement {
            Replacement::Draft => self.has_unfinished_tries(),
            Replacement::Open(_) | Replacement::BlankGrid => self.has_unsaved_work(),
        }
    }

    pub fn is_opening(&self) -> bool {
        self.incoming.is_some()
    }

    pub fn running(&self) -> Option<Running> {
        let tool = match &self.tool {
            Some(Tool::Check(checking)) => checking.running(),
            Some(Tool::Compare(_)) => self.tool_job.running(Activity::Comparing),
            _ => self.tool_job.running(Activity::Explaining),
        };
        let solving = self.incoming.iter().chain(&self.file).find_map(OpenFile::running);
        self.saving.running().or(tool).or(solving)
    }

    pub fn shown(&self) -> Option<&Shown> {
        self.file.as_ref()?.shown.as_ref()
    }

    /// The grid that takes typing now, if any.
    pub fn editor(&mut self) -> Option<&mut Editor> {
        match &mut self.file {
            None => self.draft.as_mut(),
            Some(_) if self.choices.show_solution => None,
            Some(file) => file.try_shown(),
        }
    }

    pub fn command(&mut self, command: Command, shell: &mut Shell) {
        match (command, &mut self.tool) {
            (Command::Go(to), Some(Tool::Explain(explanation))) => explanation.go(to),
            (Command::Go(to), Some(Tool::Watch(watching))) => watching.player.go(to),
            (Command::PlayOrPause, Some(Tool::Watch(watching))) => watching.player.play_or_pause(),
            (Command::Go(to), None) => {
                self.tool_job = None;
                self.file.iter_mut().for_each(|file| file.go(to));
            }
            (Command::Undo, None) => self.editor().into_iter().for_each(Editor::undo),
            (Command::Redo, None) => self.editor().into_iter().for_each(Editor::redo),
            (Command::Cancel, _) => self.close_tool(),
            (Command::Copy, _) => {
                shell.effects.extend(
                    self.grid_shown().map(|grid| Effect::Copy(BoardFormat::Grid.text(&grid))),
                );
            }
            (Command::Save, _) => self.ask_to_save(shell),
            _ => {}
        }
    }

    fn grid_shown(&mut self) -> Option<Grid> {
        match &self.tool {
            Some(Tool::Explain(explanation)) => explanation.position.board().to_grid(),
            Some(Tool::Watch(watching)) => Some(watching.player.frame.scene.grid),
            Some(Tool::Compare(_) | Tool::Check(_)) => None,
            None => self.editor().map(|editor| *editor.grid()).or_else(|| {
                let record = &self.shown().filter(|shown| shown.record.damage.is_none())?.record;
                Some(record.solution.unwrap_or(record.puzzle))
            }),
        }
    }
}
