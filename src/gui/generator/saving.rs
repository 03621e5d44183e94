//! What the Generator panel saves: boards at once, and puzzles when the last is made.

use super::choices::Product;
use super::making::Making;
use super::model::{Export, Generator, WaitingSave};
use crate::format::print::MAX_PAGES;
use crate::format::results::ResultFormat;
use crate::gui::dialogs::Purpose;
use crate::gui::printing::{self, Printable};
use crate::gui::shell::{Effect, Shell, Written};
use crate::tasks::generate;
use crate::tasks::print::Subject;
use crate::tasks::puzzles::{self, PuzzleFormat, check_order};
use crate::text::{Worded, say};
use std::path::{Path, PathBuf};

impl Generator {
    pub fn has_unsaved_work(&self) -> bool {
        self.shelf.unsaved() > 0
    }

    /// Where the puzzles will go once the last is made.
    pub fn waiting_save(&self) -> Option<&Path> {
        self.waiting.as_ref().map(|save| save.path.as_path())
    }

    /// What is wrong with the options, if anything.
    pub fn fault(&self, shell: &Shell) -> Option<String> {
        let text = shell.text;
        let fault = match (self.choices.product, self.series(), self.order()) {
            (Product::Boards, Some((series, _)), _) => match generate::check_series(&series) {
                Err(error) => error.words(text),
                Ok(()) => self.preview.refusal()?.words(text),
            },
            (Product::Puzzles, _, Some((order, _))) => match check_order(&order) {
                Err(error) => error.words(text),
                Ok(()) => self.shelf.current.as_ref()?.refusal.as_ref()?.words(text),
            },
            _ => return Some(say!(text, "mend-the-number")),
        };
        Some(text.sentence(fault))
    }

    pub fn why_not_save(&self, shell: &Shell) -> Option<String> {
        let is_saving = self.saving.running().is_some() || self.waiting.is_some();
        self.fault(shell).or(is_saving.then(|| say!(shell.text, "already-saving")))
    }

    pub fn ask_to_save(&self, shell: &mut Shell) {
        let (purpose, stem) = match self.choices.product {
            Product::Boards => (Purpose::SaveBoards, "boards"),
            Product::Puzzles => (Purpose::SavePuzzles, "puzzles"),
        };
        let extension = match self.choices.format(self.choices.product) {
            PuzzleFormat::Csv => "csv",
            PuzzleFormat::Jsonl => "jsonl",
            _ => "txt",
        };
        if self.why_not_save(shell).is_none() {
            shell.request(Effect::Ask(purpose, format!("{stem}.{extension}")));
        }
    }

    /// Shows puzzles that are not saved, and asks where to put as many as there are by now.
    pub fn ask_to_save_work(&mut self, shell: &mut Shell) {
        self.choices.product = Product::Puzzles;
        if !self.shelf.current.as_ref().is_some_and(Making::is_unsaved)
            && let Some(place) = self.shelf.earlier.iter().position(Making::is_unsaved)
        {
            self.bring_back(place);
        }
        self.keep_what_was_made();
        self.ask_to_save(shell);
    }

    /// Starts on puzzles that are yet to be made, since the preview shows them.
    pub fn ask_to_print(&mut self, shell: &mut Shell) {
        let found = self.stopped().map(Making::made).filter(|&made| made > 0);
        let count = found.unwrap_or(self.choices.puzzles);
        if self.shelf.current.is_none() && count <= MAX_PAGES {
            self.make(shell);
        }
        let making = self.shelf.current.as_ref();
        shell.request(Effect::Print(Printable {
            purpose: Purpose::PrintPuzzles,
            subject: making.map(|making| Subject::Made(making.stock.clone(), count)),
            count,
            genre: self.choices.genre,
            levels: Some(self.choices.levels()),
        }));
    }

    /// The format that a file's name asks for, or else the one chosen.
    pub fn format_for(&self, product: Product, path: &Path) -> PuzzleFormat {
        match ResultFormat::named_by(path) {
            Some(ResultFormat::Csv) if product == Product::Puzzles => PuzzleFormat::Csv,
            Some(ResultFormat::Jsonl) => PuzzleFormat::Jsonl,
            Some(ResultFormat::Json) => PuzzleFormat::Json,
            _ => self.choices.format(product),
        }
    }

    pub fn save_boards(&mut self, path: PathBuf, shell: &Shell) {
        let Some((series, count)) = self.series() else { return };
        let (format, threads) = (self.format_for(Product::Boards, &path), shell.threads);
        self.board_seed.mark_saved();
        self.saving.start(shell, path, move |to, control| {
            let request = generate::Request { series, count, skip: 0, format, to, threads };
            Ok(Written::Boards(generate::run(&request, control)?.boards))
        });
    }

    /// Saves the puzzles on screen. Any that are still to be made are waited for.
    pub fn save_puzzles(&mut self, path: PathBuf, export: Export, shell: &Shell) {
        self.saving.outcome = None;
        match &self.shelf.current {
            Some(making) if !making.is_stopped() => {}
            Some(making) if making.made() > 0 => self.keep_what_was_made(),
            _ => self.make(shell),
        }
        if let Some(making) = &mut self.shelf.current {
            making.is_asked_for = true;
        }
        self.waiting = Some(WaitingSave { path, export, order: self.order() });
        self.follow_waiting_save(shell);
    }

    pub(super) fn follow_waiting_save(&mut self, shell: &Shell) {
        let Some(save) = self.waiting.take() else { return };
        match self.shelf.current.as_ref().filter(|making| making.answers(save.order.as_ref())) {
            Some(making) if making.is_complete() => {
                let WaitingSave { path, export, .. } = save;
                let (stock, count, saved) =
                    (making.stock.clone(), making.count, making.saved.clone());
                let threads = shell.threads;
                self.puzzle_seed.mark_saved();
                let mark_saved = move || *saved.get_or_init(|| ());
                match export {
                    Export::Text(format) => self.saving.start(shell, path, move |to, control| {
                        puzzles::save(&stock, count, format, &to, threads, control)?;
                        mark_saved();
                        Ok(Written::Puzzles(count))
                    }),
                    Export::Pages(setup) => {
                        let book = (Subject::Made(stock, count), setup);
                        printing::save(&mut self.saving, shell, path, book, Vec::new(), mark_saved);
                    }
                }
            }
            Some(making) if !making.is_stopped() => self.waiting = Some(save),
            _ => self.saving.give_up(save.path),
        }
    }
}
