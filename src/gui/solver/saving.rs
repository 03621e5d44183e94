//! What the Solver panel saves: results, a PDF, or a typed puzzle.

use super::editor::Editor;
use super::model::Solver;
use crate::format::boards::BoardFormat;
use crate::format::output::write_whole;
use crate::format::pdf::PageSetup;
use crate::format::results::ResultFormat;
use crate::gui::dialogs::Purpose;
use crate::gui::shell::{Effect, Shell, Written};
use crate::tasks::puzzles::export_pdf;
use crate::tasks::solve;
use crate::text::say;
use std::path::{Path, PathBuf};

pub const DRAFT_NAME: &str = "puzzle.txt";

impl Solver {
    /// Where the results will go once the last puzzle is solved.
    pub fn waiting_save(&self) -> Option<&Path> {
        let mut files = self.incoming.iter().chain(&self.file);
        files.find_map(|file| file.save_when_solved.as_ref()).map(|(path, _)| path.as_path())
    }

    pub fn why_not_save(&self, shell: &Shell) -> Option<String> {
        let text = shell.text;
        match (&self.file, &self.draft) {
            _ if self.saving.running().is_some() || self.waiting_save().is_some() => {
                Some(say!(text, "already-saving"))
            }
            (Some(file), _) if file.results.len() == 0 && file.running().is_none() => {
                Some(say!(text, "no-results-yet"))
            }
            (None, Some(draft)) if draft.is_untouched() => Some(say!(text, "type-digits-first")),
            (None, None) if self.incoming.is_none() => Some(say!(text, "open-puzzles-first")),
            _ => None,
        }
    }

    pub fn ask_to_save(&self, shell: &mut Shell) {
        let extension = if self.choices.format == Some(ResultFormat::Csv) { "csv" } else { "txt" };
        let origin = self.incoming.as_ref().or(self.file.as_ref()).map(|file| &file.origin);
        let (purpose, name) = match origin.map(|origin| origin.path().and_then(Path::file_stem)) {
            Some(Some(stem)) => {
                (Purpose::SaveResults, format!("{}-results.{extension}", stem.display()))
            }
            Some(None) => (Purpose::SaveResults, format!("results.{extension}")),
            None => (Purpose::SaveTyped, DRAFT_NAME.into()),
        };
        if self.why_not_save(shell).is_none() {
            shell.request(Effect::Ask(purpose, name));
        }
    }

    pub fn save_draft(&mut self, path: PathBuf, shell: &Shell) {
        let Some(&grid) = self.draft.as_ref().map(Editor::grid) else { return };
        self.draft_being_saved = Some(grid);
        self.saving.start(shell, path, move |to, _| {
            write_whole(&to, BoardFormat::Grid.text(&grid).as_bytes())?;
            Ok(Written::Puzzles(1))
        });
    }

    /// Writes the results, or with `pages` the puzzles as a PDF, once the file is solved.
    pub fn save_results(&mut self, path: PathBuf, pages: Option<PageSetup>, shell: &Shell) {
        if let Some(file) = self.incoming.as_mut().or(self.file.as_mut()) {
            file.save_when_solved = Some((path, pages));
        }
        self.start_waiting_save(shell);
    }

    pub(super) fn start_waiting_save(&mut self, shell: &Shell) {
        let Some(file) = self.file.as_mut().filter(|file| file.running().is_none()) else { return };
        let Some((path, pages)) = file.save_when_solved.take() else { return };
        let (results, input) = (file.results.clone(), file.origin.path().map(Path::to_owned));
        let (chosen, threads, name) = (self.choices.format, shell.threads, path.clone());
        self.saving.start(shell, path, move |to, control| {
            let input = input.as_deref();
            if let Some(pages) = pages {
                return export_pdf(&results, pages, &to, input, threads, control)
                    .map(Written::Puzzles);
            }
            let usual =
                results.layout().map(|layout| ResultFormat::default_for(layout, Some(&name)));
            solve::save(&results, chosen.or(usual).unwrap_or_default(), &to, input, control)?;
            Ok(Written::Results(results.len()))
        });
    }
}
