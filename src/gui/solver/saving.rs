//! Ctrl+S saves what is on screen, and Ctrl+C copies it.

use super::desk::{Kind, Work, WorkId};
use super::document::{Document, Export};
use super::mode::Mode;
use super::model::Solver;
use super::tool::Tool;
use crate::format::boards::puzzle_text;
use crate::format::output::Output;
use crate::format::pdf::PageSetup;
use crate::format::read::SkippedLine;
use crate::gui::command::Tab;
use crate::gui::dialogs::Purpose;
use crate::gui::origin::Origin;
use crate::gui::shell::{Effect, Shell, Written};
use crate::sudoku::model::Puzzle;
use crate::tasks::puzzles::export_pdf;
use crate::tasks::solve::{self, Results};
use crate::text::{Language, say};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A small text to save, taken when the dialog opens.
pub struct Snapshot {
    text: String,
    name: &'static str,
    written: Written,
    /// The games and drafts in it, as they stood.
    works: Vec<(WorkId, Puzzle)>,
}

impl Snapshot {
    fn new(text: String, name: &'static str, written: Written) -> Self {
        Self { text, name, written, works: Vec::new() }
    }
}

impl Solver {
    pub fn has_unsaved_work(&self) -> bool {
        self.desk.unsaved().next().is_some()
    }

    /// Where the results will go once the last puzzle is solved.
    pub fn waiting_save(&self) -> Option<&Path> {
        self.documents.waiting_save()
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
        let Some(document) = self.document_to_save() else {
            return self.ask_where(self.on_screen(shell.text), shell);
        };
        let extension =
            self.choices.format.unwrap_or(document.results.default_format(None)).extension();
        let name = match document.origin.path().and_then(Path::file_stem) {
            Some(stem) => format!("{}-results.{extension}", stem.display()),
            None => format!("results.{extension}"),
        };
        shell.request(Effect::Ask(Purpose::SaveResults, name));
    }

    /// Every game and draft in one file: the saved ones too, in case it replaces theirs.
    pub fn ask_to_save_work(&mut self, shell: &mut Shell) {
        let works: Vec<WorkId> = self.desk.in_progress().collect();
        self.ask_where(Some(self.snapshot_of(&works)), shell);
    }

    fn ask_where(&mut self, snapshot: Option<Snapshot>, shell: &mut Shell) {
        if let Some(snapshot) = &snapshot {
            shell.request(Effect::Ask(Purpose::SaveShown, snapshot.name.into()));
        }
        self.snapshot = snapshot;
    }

    fn document_to_save(&self) -> Option<&Document> {
        self.documents.newest().filter(|_| self.tool.is_none() && self.mode.tab() == Tab::Results)
    }

    /// What a tool, or any mode but Results, has to save.
    fn on_screen(&self, text: Language) -> Option<Snapshot> {
        match (&self.tool, &self.mode) {
            (Some(Tool::Check), _) => {
                let (request, report) = self.checking.report.as_ref()?.as_ref().ok()?;
                Some(Snapshot::new(report.text(request, text), "report.txt", Written::Report))
            }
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
            (None, Mode::Results) => None,
            (None, Mode::Play(_) | Mode::Edit(_)) => {
                let work = self.mode.work().filter(|&id| !self.desk[id].is_blank())?;
                Some(self.snapshot_of(&[work]))
            }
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

    fn snapshot_of(&self, works: &[WorkId]) -> Snapshot {
        let all = || works.iter().map(|&id| &self.desk[id]);
        let is_classic = all().all(|work| work.puzzle().geometry().is_classic());
        let has_shapes = all().any(|work| work.puzzle().geometry().rules().has_shapes());
        let as_text = || all().map(Work::text).collect::<Vec<_>>().join("\n");
        let as_json = || all().map(Work::json_line).collect();
        let (name, text) = match all().map(|work| work.kind).collect::<Vec<_>>()[..] {
            [Kind::Game] if is_classic => ("game.sdk", as_text()),
            [Kind::Game] => ("game.json", as_json()),
            [Kind::Draft] if has_shapes => ("puzzle.json", as_json()),
            [Kind::Draft] => ("puzzle.txt", as_text()),
            _ if is_classic => ("puzzle.txt", as_text()),
            _ => ("puzzles.jsonl", as_json()),
        };
        Snapshot {
            works: works.iter().map(|&id| (id, self.desk[id].editor.board().clone())).collect(),
            ..Snapshot::new(text, name, Written::Puzzles(works.len() as u64))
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
        let board = match (&self.mode, self.mode.work()) {
            (_, Some(work)) => self.desk[work].editor.board(),
            (Mode::Watch(Some(player)), _) => &player.frame.scene.board,
            (Mode::Results, _) => self.shown()?.record.solution.as_ref().or(self.puzzle())?,
            _ => self.puzzle()?,
        };
        Some(puzzle_text(board))
    }

    pub fn save_shown(&mut self, path: PathBuf, shell: &Shell) {
        let Some(snapshot) = &self.snapshot else { return };
        let (text, written) = (snapshot.text.clone(), snapshot.written);
        let inputs = self.inputs();
        self.saving.start(shell, path, move |to, _| {
            let inputs: Vec<&Path> = inputs.iter().map(PathBuf::as_path).collect();
            let mut output = Output::create(&to, Some(text.len() as u64), &inputs)?;
            output.write(text.as_bytes())?;
            output.finish()?;
            Ok(written)
        });
    }

    /// Writes the results, or with `pages` the puzzles as a PDF, once the file is solved.
    pub fn save_results(&mut self, path: PathBuf, pages: Option<PageSetup>) {
        let export = pages.map_or(Export::Results(self.choices.format), Export::Pages);
        self.snapshot = None;
        match self.documents.newest_mut() {
            Some(document) => document.waiting_save = Some((path, export)),
            // The file failed to open, behind the dialog.
            None => self.saving.give_up(path),
        }
    }

    pub(super) fn update_saves(&mut self, shell: &Shell) {
        if self.saving.update().is_some() {
            for (id, board) in self.snapshot.take().into_iter().flat_map(|saved| saved.works) {
                self.desk.mark_saved(id, board);
            }
        }
        if self.saving.running().is_none()
            && let Some((results, path, export)) = self.documents.take_ready_save()
        {
            self.snapshot = None;
            self.start_export(results, path, export, shell);
        }
    }

    fn start_export(&mut self, results: Arc<Results>, path: PathBuf, what: Export, shell: &Shell) {
        let (inputs, threads) = (self.inputs(), shell.threads);
        let usual = results.default_format(Some(&path));
        self.saving.start(shell, path, move |to, control| {
            let inputs: Vec<&Path> = inputs.iter().map(PathBuf::as_path).collect();
            match what {
                Export::Pages(pages) => export_pdf(&results, pages, &to, &inputs, threads, control)
                    .map(Written::Puzzles),
                Export::Results(format) => {
                    solve::save(&results, format.unwrap_or(usual), &to, &inputs, control)?;
                    Ok(Written::Results(results.len()))
                }
            }
        });
    }

    /// Every file that the panel has open. No save may replace one.
    fn inputs(&self) -> Vec<PathBuf> {
        let checked = self.checking.boards.iter().chain(&self.checking.puzzles);
        self.documents.paths().chain(checked.filter_map(Origin::path)).map(Path::to_owned).collect()
    }
}
