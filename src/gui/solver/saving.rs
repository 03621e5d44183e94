//! Ctrl+S saves what is on screen, and Ctrl+C copies it.

use super::desk::{Paper, PaperId};
use super::document::Document;
use super::exporting::Scope;
use super::mode::Mode;
use super::model::Solver;
use super::tool::Tool;
use crate::format::boards::puzzle_text;
use crate::format::game;
use crate::format::read::{Container, SkippedLine};
use crate::gui::command::Tab;
use crate::gui::dialogs::{Purpose, file_name};
use crate::gui::shell::{Effect, Shell, Written};
use crate::sudoku::play::Work;
use crate::tasks::solve::Selection;
use crate::text::{Language, say};
use std::path::{Path, PathBuf};

/// A small text to save, taken when the dialog opens.
pub struct Snapshot {
    text: String,
    name: &'static str,
    written: Written,
    /// The game or draft in it, as it stood.
    work: Option<(PaperId, Work)>,
}

impl Snapshot {
    fn new(text: String, name: &'static str, written: Written) -> Self {
        Self { text, name, written, work: None }
    }

    fn of_paper(id: PaperId, paper: &Paper) -> Self {
        let text = game::text(paper.work(), paper.place.as_ref());
        Self {
            work: Some((id, paper.work().clone())),
            ..Self::new(text, "game.ron", Written::Game)
        }
    }
}

impl Solver {
    pub fn has_unsaved_work(&self) -> bool {
        self.unsaved().is_some()
    }

    /// Games and drafts save themselves, so there is one only where that fails.
    fn unsaved(&self) -> Option<(PaperId, &Paper)> {
        let mut at_risk = self.desk.kept().filter(|_| !self.keeper.is_at_work());
        at_risk.find(|(_, paper)| paper.exported.as_ref() != Some(paper.work()))
    }

    pub(super) fn why_not_save(&self, text: Language) -> Option<String> {
        if self.saving.running().is_some() || self.waiting_save().is_some() {
            return Some(say!(text, "already-saving"));
        }
        let has_something = self.document_to_save().is_some() || self.on_screen(text).is_some();
        (!has_something).then(|| say!(text, "nothing-to-save"))
    }

    pub(super) fn ask_to_save(&mut self, shell: &mut Shell) {
        if self.why_not_save(shell.text).is_some() {
            return;
        }
        match self.document_to_save() {
            Some(_) => self.ask_to_save_results(Scope::All, shell),
            None => self.ask_where(self.on_screen(shell.text), shell),
        }
    }

    /// One of those that closing would lose.
    pub fn ask_to_save_work(&mut self, shell: &mut Shell) {
        self.ask_where(self.unsaved().map(|(id, paper)| Snapshot::of_paper(id, paper)), shell);
    }

    fn ask_where(&mut self, snapshot: Option<Snapshot>, shell: &mut Shell) {
        if let Some(snapshot) = &snapshot {
            let name = self.file_to_replace(snapshot).map_or(snapshot.name.into(), file_name);
            shell.request(Effect::Ask(Purpose::SaveShown, name));
        }
        self.snapshot = snapshot;
    }

    /// No save may replace an open file, but a saved game is there to be saved over.
    fn file_to_replace(&self, snapshot: &Snapshot) -> Option<&Path> {
        let is_game = self.reading()?.container == Some(Container::Game);
        self.document()?.origin.path().filter(|_| is_game && snapshot.written == Written::Game)
    }

    fn document_to_save(&self) -> Option<&Document> {
        self.documents.newest().filter(|_| self.tool.is_none() && self.mode.tab() == Tab::Results)
    }

    /// What a tool, or any mode but Results, has to save.
    fn on_screen(&self, text: Language) -> Option<Snapshot> {
        match (&self.tool, &self.mode) {
            (Some(Tool::Compare { comparison, .. }), _) => {
                Some(Snapshot::new(comparison.as_ref()?.csv(text), "methods.csv", Written::Report))
            }
            (Some(Tool::SkippedLines), _) => {
                let row = |it: &SkippedLine| {
                    say!(text, "skipped-line", line = it.line, words = &it.text) + "\n"
                };
                let lines = self.reading()?.skipped.iter().map(row).collect();
                Some(Snapshot::new(lines, "skipped.txt", Written::Report))
            }
            (None, Mode::Results(_)) => None,
            (None, Mode::Play(_)) => Some(Snapshot::of_paper(self.mode.paper()?, self.paper()?)),
            (None, Mode::Edit(editing)) => {
                let draft = self.work()?.draft().filter(|draft| draft.is_a_puzzle())?;
                let name = if draft.rules().has_shapes() { "puzzle.json" } else { "puzzle.txt" };
                let snapshot =
                    Snapshot::new(puzzle_text(draft.puzzle()), name, Written::Puzzles(1));
                Some(Snapshot {
                    work: Some((editing.draft, Work::Draft(draft.clone()))),
                    ..snapshot
                })
            }
            (Some(Tool::Check | Tool::Papers), _) => None,
            (None, Mode::Explain(explanation)) => {
                let explanation = explanation.as_ref().filter(|it| it.step().is_some())?;
                let written = Written::Steps(explanation.steps.len() as u64);
                Some(Snapshot::new(
                    explanation.text(text, self.choices.save_proofs),
                    "steps.txt",
                    written,
                ))
            }
            (None, Mode::Watch(player)) => {
                let board = &player.as_ref()?.frame.scene.board;
                let has_shapes = board.geometry().rules().has_shapes();
                let name = if has_shapes { "board.json" } else { "board.txt" };
                Some(Snapshot::new(puzzle_text(board), name, Written::Boards(1)))
            }
        }
    }

    /// A tool's report, or else the board.
    pub(super) fn copied(&self, text: Language) -> Option<String> {
        if self.tool.is_some() {
            return self.on_screen(text).map(|snapshot| snapshot.text);
        }
        if let Some(explanation) = self.mode.explanation() {
            return Some(puzzle_text(explanation.position().board()));
        }
        let board = match (&self.mode, self.work()) {
            (Mode::Edit(editing), Some(work)) => {
                editing.findings.solution_shown().unwrap_or(work.board())
            }
            (_, Some(work)) => work.board(),
            (Mode::Watch(Some(player)), _) => &player.frame.scene.board,
            (Mode::Results(Some(several)), _) => several.shown(),
            (Mode::Results(None), _) => self.shown()?.record.solution.as_ref().or(self.puzzle())?,
            _ => self.puzzle()?,
        };
        Some(puzzle_text(board))
    }

    pub fn save_shown(&mut self, path: PathBuf, shell: &Shell) {
        let Some(snapshot) = &self.snapshot else { return };
        let (text, written) = (snapshot.text.clone(), snapshot.written);
        let mut inputs = self.inputs();
        inputs.retain(|input| Some(input.as_path()) != self.file_to_replace(snapshot));
        self.saving.start_whole(shell, path, inputs, written, || text.into());
    }

    pub fn save_grades(&mut self, path: PathBuf, shell: &Shell) {
        self.snapshot = None;
        self.checking.save(path, self.inputs(), &mut self.saving, shell);
    }

    pub(super) fn update_saves(&mut self, shell: &Shell) {
        if self.saving.update().is_some()
            && let Some((id, work)) = self.snapshot.take().and_then(|saved| saved.work)
        {
            self.desk.mark_exported(id, work);
        }
        if self.saving.running().is_none()
            && let Some((results, path, export)) = self.documents.take_ready_save()
        {
            self.snapshot = None;
            self.start_export(Selection::all(results), path, export, shell);
        }
    }

    /// Every file that the panel has open. No save may replace one.
    pub fn inputs(&self) -> Vec<PathBuf> {
        self.documents.paths().chain(self.checking.paths()).map(Path::to_owned).collect()
    }
}
