//! The Generator panel's state: the request, its preview and saving.

use super::choices::{CLUES, Choices, Product};
use super::making::{Making, is_quick};
use crate::format::boards::BoardFormat;
use crate::format::pdf::PageSetup;
use crate::gui::command::Command;
use crate::gui::dialogs::Purpose;
use crate::gui::entry::Entry;
use crate::gui::shell::{Effect, Outcome, Saving, Shell, Written};
use crate::gui::worker::Running;
use crate::random::fresh_seed;
use crate::sudoku::Grid;
use crate::sudoku::generate::Boards;
use crate::sudoku::setter::Order;
use crate::tasks::generate::{self, MAX_COUNT};
use crate::tasks::puzzles::{self, PuzzleFormat, PuzzlesError, check_order};
use crate::text::say;
use std::path::{Path, PathBuf};

pub struct Generator {
    pub choices: Choices,
    pub boards: Entry,
    pub puzzles: Entry,
    pub fewest_clues: Entry,
    pub most_clues: Entry,
    pub seed: Entry,
    /// The index of the board or puzzle shown.
    pub index: u64,
    pub making: Option<Making>,
    pub saving: Saving,
    /// Puzzles that a changed option displaced. They return if it is changed back.
    set_aside: Option<Making>,
    /// The last order that was started unasked, so that a failure is not retried every frame.
    offered: Option<(Order, u64)>,
    /// A save that waits for the last puzzle.
    save_when_made: Option<(PathBuf, PuzzleFormat, PageSetup)>,
}

impl Generator {
    pub fn new(choices: Choices) -> Self {
        Self {
            boards: Entry::new(choices.boards, 1..=MAX_COUNT),
            puzzles: Entry::new(choices.puzzles, 1..=MAX_COUNT),
            fewest_clues: Entry::new(choices.fewest_clues, CLUES),
            most_clues: Entry::new(choices.most_clues, CLUES),
            seed: Entry::new(fresh_seed(), 0..=u64::MAX),
            choices,
            index: 0,
            making: None,
            saving: Saving::default(),
            set_aside: None,
            offered: None,
            save_when_made: None,
        }
    }

    /// Follows changed choices and collects finished jobs.
    pub fn update(&mut self, is_shown: bool, shell: &Shell) {
        let choices = &mut self.choices;
        self.boards.range =
            1..=Boards::new(choices.kind, choices.corner, 0).capacity().min(MAX_COUNT);
        self.boards.store(&mut choices.boards);
        self.puzzles.store(&mut choices.puzzles);
        self.fewest_clues.store(&mut choices.fewest_clues);
        self.most_clues.store(&mut choices.most_clues);

        self.follow_order(is_shown, shell);
        self.index = self.index.min(self.shown_count().saturating_sub(1));
        if let Some(making) = &mut self.making {
            if let Err(error) = making.update(self.index, shell) {
                self.saving.outcome = Some(error.into());
            }
            if making.is_complete() {
                self.start_waiting_save(shell);
            } else if making.running().is_none() {
                self.save_when_made = None;
            }
        }
        if let (Some(Written::Puzzles(count)), Some(making)) =
            (self.saving.update(), &mut self.making)
        {
            making.is_saved |= count == making.count;
        }
    }

    fn follow_order(&mut self, is_shown: bool, shell: &Shell) {
        let wanted = self.order();
        if let Some(displaced) = self.making.take_if(|making| !making.answers(wanted.as_ref())) {
            displaced.running().iter().for_each(|job| job.control.cancel());
            if displaced.is_worth_keeping() {
                self.set_aside = Some(displaced);
            }
            if self.save_when_made.take().is_some() {
                self.saving.outcome = Some(Outcome::Cancelled);
            }
            self.offered = None;
        }
        if let Some(earlier) = self.set_aside.take_if(|making| making.answers(wanted.as_ref())) {
            self.making = Some(earlier);
        }
        let is_wanted =
            is_shown && self.choices.product == Product::Puzzles && self.making.is_none();
        if is_wanted
            && wanted != self.offered
            && wanted.as_ref().is_some_and(|(order, count)| is_quick(order, *count))
        {
            self.offered = wanted;
            self.make(shell);
        }
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.making.as_ref().is_some_and(Making::is_worth_keeping)
    }

    /// Where the puzzles will go once the last is made.
    pub fn waiting_save(&self) -> Option<&Path> {
        self.save_when_made.as_ref().map(|(path, ..)| path.as_path())
    }

    /// The puzzles asked for and their count, if every number typed is valid.
    fn order(&self) -> Option<(Order, u64)> {
        let Choices { level, symmetry, limit_clues, .. } = self.choices;
        let clues = match limit_clues {
            true => Some((self.fewest_clues.value()? as u8, self.most_clues.value()? as u8)),
            false => None,
        };
        Some((Order { level, symmetry, clues, seed: self.seed.value()? }, self.puzzles.value()?))
    }

    pub fn impossible_order(&self) -> Option<PuzzlesError> {
        check_order(&self.order()?.0).err()
    }

    pub fn make(&mut self, shell: &Shell) {
        let Some((order, count)) = self.order() else { return };
        match Making::start(order, count, shell) {
            Ok(making) => self.making = Some(making),
            Err(error) => self.saving.outcome = Some(error.into()),
        }
    }

    /// After a cancel: settles for the puzzles found.
    pub fn keep_what_was_made(&mut self) {
        if let Some(making) = &mut self.making {
            making.count = making.made();
            self.puzzles.set(making.count);
        }
    }

    pub fn shown_count(&self) -> u64 {
        match self.choices.product {
            Product::Boards => self.seed.value().and(self.boards.value()).unwrap_or(0),
            Product::Puzzles => self.making.as_ref().map_or(0, Making::made),
        }
    }

    /// The very board or puzzle that the file will hold at this place.
    pub fn shown(&self) -> Option<Grid> {
        let Choices { product, kind, corner, .. } = self.choices;
        match product {
            _ if self.index >= self.shown_count() => None,
            Product::Boards => Some(Boards::new(kind, corner, self.seed.value()?).get(self.index)),
            Product::Puzzles => Some(self.making.as_ref()?.shown.as_ref()?.1.puzzle),
        }
    }

    pub fn file_size(&self) -> Option<u64> {
        let (format, count) = match (self.choices.product, self.choices.puzzle_format) {
            (Product::Boards, _) => (self.choices.board_format, &self.boards),
            (Product::Puzzles, PuzzleFormat::Grid) => (BoardFormat::Grid, &self.puzzles),
            (Product::Puzzles, PuzzleFormat::Line) => (BoardFormat::Line, &self.puzzles),
            (Product::Puzzles, _) => return None,
        };
        Some(format.file_size(count.value()?))
    }

    pub fn running(&self) -> Option<Running> {
        self.saving.running().or(self.making.as_ref().and_then(Making::running))
    }

    pub fn command(&mut self, command: Command, shell: &mut Shell) {
        match command {
            Command::Go(to) => self.index = to.within(self.index, self.shown_count()),
            Command::Copy => {
                let format = match (self.choices.product, self.choices.puzzle_format) {
                    (Product::Boards, _) => self.choices.board_format,
                    (Product::Puzzles, PuzzleFormat::Grid) => BoardFormat::Grid,
                    (Product::Puzzles, _) => BoardFormat::Line,
                };
                shell.effects.extend(self.shown().map(|grid| Effect::Copy(format.text(&grid))));
            }
            Command::Save => self.ask_to_save(shell),
            _ => {}
        }
    }

    pub fn why_not_save(&self, shell: &Shell) -> Option<String> {
        let is_valid = match self.choices.product {
            Product::Boards => self.shown_count() > 0,
            Product::Puzzles => self.order().is_some() && self.impossible_order().is_none(),
        };
        let invalid = (!is_valid).then_some(say!(shell.text, "mend-the-number"));
        let is_saving = self.saving.running().is_some() || self.waiting_save().is_some();
        invalid.or(is_saving.then_some(say!(shell.text, "already-saving")))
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

    pub fn save_boards(&mut self, path: PathBuf, shell: &Shell) {
        let (Some(count), Some(seed)) = (self.boards.value(), self.seed.value()) else { return };
        let Choices { kind, corner, board_format: format, .. } = self.choices;
        let threads = shell.threads;
        self.saving.start(shell, path, move |to, control| {
            let request =
                generate::Request { count, kind, corner, seed, skip: 0, format, to, threads };
            Ok(Written::Boards(generate::run(&request, control)?.boards))
        });
    }

    /// Saves as soon as every puzzle is made, and starts making them if need be.
    pub fn save_puzzles(
        &mut self,
        path: PathBuf,
        format: PuzzleFormat,
        pages: PageSetup,
        shell: &Shell,
    ) {
        if self
            .making
            .as_ref()
            .is_none_or(|making| !making.is_complete() && making.running().is_none())
        {
            self.make(shell);
        }
        self.save_when_made = self.making.as_ref().map(|_| (path, format, pages));
    }

    fn start_waiting_save(&mut self, shell: &Shell) {
        let (Some(making), Some((path, format, pages))) =
            (&self.making, self.save_when_made.take())
        else {
            return;
        };
        let (stock, count, threads) = (making.stock.clone(), making.count, shell.threads);
        self.saving.start(shell, path, move |to, control| {
            puzzles::save(&stock, count, format, pages, &to, threads, control)?;
            Ok(Written::Puzzles(count))
        });
    }
}
