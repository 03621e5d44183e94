//! Saving and printing a file's results: all of them, or those that the filter shows.

use super::document::Export;
use super::model::Solver;
use crate::format::print::PageSetup;
use crate::gui::dialogs::Purpose;
use crate::gui::printing::{self, Printable};
use crate::gui::shell::{Effect, Shell, Written};
use crate::tasks::print::Subject;
use crate::tasks::solve::{self, Selection};
use crate::text::{Language, say};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    All,
    Shown,
}

impl Solver {
    /// Where the results will go once the last puzzle is solved.
    pub fn waiting_save(&self) -> Option<&Path> {
        self.documents.waiting_save()
    }

    /// A part is taken as it is on screen, so it must have stopped growing.
    pub(super) fn why_not_a_part(&self, text: Language) -> Option<String> {
        let is_changing = self.documents.is_opening() || self.document()?.is_busy();
        is_changing.then(|| say!(text, "wait-for-the-counts"))
    }

    pub(super) fn ask_to_save_results(&mut self, scope: Scope, shell: &mut Shell) {
        let Some(Selection { results, filter }) = self.select(scope) else { return };
        let extension = self.choices.format.unwrap_or(results.default_format(None)).extension();
        let stem = self.documents.newest().and_then(|file| file.origin.path()?.file_stem());
        let stem = stem.map(|stem| format!("{}-", stem.display())).unwrap_or_default();
        let part = filter.map(|filter| format!("-{}", filter.name())).unwrap_or_default();
        let name = format!("{stem}results{part}.{extension}");
        shell.request(Effect::Ask(Purpose::SaveResults, name));
    }

    pub(super) fn ask_to_print(&mut self, scope: Scope, shell: &mut Shell) {
        let Some(selection) = self.select(scope) else { return };
        let genre = self.puzzle().map(|puzzle| puzzle.geometry().rules().genre());
        shell.request(Effect::Print(Printable {
            purpose: Purpose::PrintResults,
            count: selection.len(),
            subject: Some(Subject::File(selection)),
            genre: genre.unwrap_or_default(),
            levels: None,
        }));
    }

    fn select(&mut self, scope: Scope) -> Option<Selection> {
        let document = self.documents.newest()?;
        self.part = (scope == Scope::Shown).then(|| document.selection());
        Some(self.part.clone().unwrap_or(Selection::all(document.results.clone())))
    }

    /// Writes the results, or with `pages` the puzzles to print, once the file is solved.
    pub fn save_results(&mut self, path: PathBuf, pages: Option<PageSetup>, shell: &Shell) {
        let export = pages.map_or(Export::Results(self.choices.format), Export::Pages);
        self.snapshot = None;
        match (self.part.take(), self.documents.newest_mut()) {
            (Some(part), _) => self.start_export(part, path, export, shell),
            (None, Some(document)) => document.waiting_save = Some((path, export)),
            // The file failed to open, behind the dialog.
            (None, None) => self.saving.give_up(path),
        }
    }

    pub(super) fn start_export(
        &mut self,
        selection: Selection,
        path: PathBuf,
        what: Export,
        shell: &Shell,
    ) {
        let inputs = self.inputs();
        let format = match what {
            Export::Results(format) => {
                format.unwrap_or(selection.results.default_format(Some(&path)))
            }
            Export::Pages(setup) => {
                let book = (Subject::File(selection), setup);
                return printing::save(&mut self.saving, shell, path, book, inputs, || ());
            }
        };
        self.saving.start(shell, path, move |to, control| {
            let inputs: Vec<&Path> = inputs.iter().map(PathBuf::as_path).collect();
            solve::save(&selection, format, &to, &inputs, control)?;
            Ok(Written::Results(selection.len()))
        });
    }
}
