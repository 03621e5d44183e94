//! What the Generator panel saves: boards at once, and puzzles when the last is made.

use super::choices::Product;
use super::making::Making;
use super::model::{Generator, WaitingSave};
use crate::format::pdf::PageSetup;
use crate::gui::dialogs::Purpose;
use crate::gui::shell::{Effect, Shell, Written};
use crate::tasks::generate;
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
        match (self.choices.product, self.order()) {
            (Product::Boards, _) if self.shown_count() > 0 => None,
            (Product::Puzzles, Some((order, _))) => {
                check_order(&order).err().map(|error| shell.text.sentence(error.words(shell.text)))
            }
            _ => Some(say!(shell.text, "mend-the-number")),
        }
    }

    pub fn why_not_save(&self, shell: &Shell) -> Option<String> {
        let is_saving = self.saving.running().is_some() || self.waiting.is_some();
        self.fault(shell).or(is_saving.then(|| say!(shell.text, "already-saving")))
    }

    pub fn ask_to_save(&self, shell: &mut Shell) {
        let (purpose, name) = match (self.choices.product, self.choices.puzzle_format) {
            (Product::Boards, _) => (Purpose::SaveBoards, "boards.txt"),
            (Product::Puzzles, PuzzleFormat::Csv) => (Purpose::SavePuzzles, "puzzles.csv"),
            (Product::Puzzles, _) => (Purpose::SavePuzzles, "puzzles.txt"),
        };
        if self.why_not_save(shell).is_none() {
            shell.request(Effect::Ask(purpose, name.into()));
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

    pub fn ask_to_print(&self, shell: &mut Shell) {
        let found = self.stopped().map(Making::made).filter(|&made| made > 0);
        shell.request(Effect::Print(
            Purpose::PrintPuzzles,
            found.unwrap_or(self.choices.puzzles),
            Default::default(),
        ));
    }

    pub fn save_boards(&mut self, path: PathBuf, shell: &Shell) {
        let (Some(count), Some(seed)) = (self.boards.value(), self.board_seed.value()) else {
            return;
        };
        let (kind, corner) = (self.choices.kind, self.choices.corner);
        let series = generate::Series { genre: Default::default(), kind, corner, seed };
        let (format, threads) = (self.choices.board_format.into(), shell.threads);
        self.board_seed.mark_saved();
        self.saving.start(shell, path, move |to, control| {
            let request = generate::Request { series, count, skip: 0, format, to, threads };
            Ok(Written::Boards(generate::run(&request, control)?.boards))
        });
    }

    /// Saves the puzzles on screen. Any that are still to be made are waited for.
    pub fn save_puzzles(
        &mut self,
        path: PathBuf,
        format: PuzzleFormat,
        pages: PageSetup,
        shell: &Shell,
    ) {
        self.saving.outcome = None;
        match &self.shelf.current {
            Some(making) if !making.is_stopped() => {}
            Some(making) if making.made() > 0 => self.keep_what_was_made(),
            _ => self.make(shell),
        }
        if let Some(making) = &mut self.shelf.current {
            making.is_asked_for = true;
        }
        self.waiting = Some(WaitingSave { path, format, pages, order: self.order() });
        self.follow_waiting_save(shell);
    }

    pub(super) fn follow_waiting_save(&mut self, shell: &Shell) {
        let Some(save) = self.waiting.take() else { return };
        match self.shelf.current.as_ref().filter(|making| making.answers(save.order.as_ref())) {
            Some(making) if making.is_complete() => {
                let WaitingSave { path, format, pages, .. } = save;
                let (stock, count, saved) =
                    (making.stock.clone(), making.count, making.saved.clone());
                let threads = shell.threads;
                self.puzzle_seed.mark_saved();
                self.saving.start(shell, path, move |to, control| {
                    puzzles::save(&stock, count, format, pages, &to, threads, control)?;
                    saved.get_or_init(|| ());
                    Ok(Written::Puzzles(count))
                });
            }
            Some(making) if !making.is_stopped() => self.waiting = Some(save),
            _ => self.saving.give_up(save.path),
        }
    }
}
