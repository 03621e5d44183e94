//! The Generator panel's state: the options, and what they give.

use super::choices::{Choices, Product};
use super::making::{Making, is_quick};
use super::preview::{Preview, Wanted};
use super::seed::Seed;
use super::shelf::Shelf;
use crate::format::boards::{line_text, puzzle_text};
use crate::format::print::PageSetup;
use crate::gui::command::Command;
use crate::gui::entry::Entry;
use crate::gui::shell::{Effect, Saving, Shell};
use crate::gui::worker::Running;
use crate::sudoku::generate::{Boards, Kind, Series};
use crate::sudoku::model::{Genre, Puzzle};
use crate::sudoku::setter::{Order, clue_range};
use crate::tasks::generate::MAX_COUNT;
use crate::tasks::puzzles::{PuzzleFormat, check_order};
use std::ops::RangeInclusive;
use std::path::PathBuf;

pub enum Export {
    Text(PuzzleFormat),
    Pages(PageSetup),
}

/// A save that waits for the last puzzle of an order.
pub struct WaitingSave {
    pub path: PathBuf,
    pub export: Export,
    pub order: Option<(Order, u64)>,
}

pub struct Generator {
    pub choices: Choices,
    pub boards: Entry,
    pub puzzles: Entry,
    pub fewest_clues: Entry,
    pub most_clues: Entry,
    pub board_seed: Seed,
    pub puzzle_seed: Seed,
    /// The index of the board or puzzle shown.
    pub index: u64,
    pub shelf: Shelf,
    pub saving: Saving,
    pub(super) waiting: Option<WaitingSave>,
    pub(super) preview: Preview,
    /// The genre, kind, corner and number of the boards, as they were in the last frame.
    board_options: Option<(Genre, Kind, Option<u8>, u64)>,
    /// The last order that was started unasked, so that a failure is not retried every frame.
    offered: Option<(Order, u64)>,
}

impl Generator {
    pub fn new(choices: Choices) -> Self {
        Self {
            boards: Entry::new(choices.boards, 1..=MAX_COUNT),
            puzzles: Entry::new(choices.puzzles, 1..=MAX_COUNT),
            fewest_clues: Entry::new(choices.fewest_clues, clues(choices.genre)),
            most_clues: Entry::new(choices.most_clues, clues(choices.genre)),
            board_seed: Seed::new(),
            puzzle_seed: Seed::new(),
            choices,
            index: 0,
            shelf: Shelf::default(),
            saving: Saving::default(),
            waiting: None,
            preview: Preview::default(),
            board_options: None,
            offered: None,
        }
    }

    /// Follows changed choices and collects finished jobs.
    pub fn update(&mut self, is_shown: bool, shell: &Shell) {
        self.follow_ranges();
        let choices = &mut self.choices;
        self.boards.store(&mut choices.boards);
        self.puzzles.store(&mut choices.puzzles);
        self.fewest_clues.store(&mut choices.fewest_clues);
        self.most_clues.store(&mut choices.most_clues);

        let board_options = (choices.genre, choices.kind, choices.corner, choices.boards);
        if self.board_options.replace(board_options) != Some(board_options) {
            self.board_seed.renew_if_saved();
        }
        self.follow_order(is_shown, shell);
        self.index = self.index.min(self.shown_count().saturating_sub(1));
        let boards = self.series().filter(|_| is_shown && self.choices.product == Product::Boards);
        let wanted = boards.map(|(series, count)| Wanted { series, count, index: self.index });
        self.preview.follow(wanted, shell);
        if let Some(making) = &mut self.shelf.current
            && let Err(error) = making.update(self.index, shell)
        {
            self.saving.fail(error);
        }
        self.follow_waiting_save(shell);
        self.saving.update();
    }

    fn follow_ranges(&mut self) {
        let Choices { genre, kind, corner, .. } = self.choices;
        let is_counted = genre == Genre::CLASSIC && corner.is_none_or(|digit| digit <= 9);
        let capacity = if is_counted { Boards::new(kind, corner, 0).capacity() } else { MAX_COUNT };
        self.boards.range = 1..=capacity.min(MAX_COUNT);
        (self.fewest_clues.range, self.most_clues.range) = (clues(genre), clues(genre));
    }

    fn follow_order(&mut self, is_shown: bool, shell: &Shell) {
        self.shelf.follow(self.order().as_ref());
        if self.shelf.current.is_some() {
            return;
        }
        self.puzzle_seed.renew_if_saved();
        let wanted = self.order().filter(|(order, count)| is_quick(order, *count));
        let wanted = wanted.filter(|(order, _)| check_order(order).is_ok());
        if is_shown && self.choices.product == Product::Puzzles && wanted != self.offered {
            self.offered = wanted.clone();
            if let Some((order, count)) = wanted {
                self.start(order, count, false, shell);
            }
        }
    }

    /// The boards asked for and their count, if every number typed is valid.
    pub(super) fn series(&self) -> Option<(Series, u64)> {
        let Choices { genre, kind, corner, .. } = self.choices;
        let kind = if genre == Genre::CLASSIC { kind } else { Kind::Varied };
        Some((Series { genre, kind, corner, seed: self.board_seed.value()? }, self.boards.value()?))
    }

    /// The puzzles asked for and their count, if every number typed is valid.
    pub(super) fn order(&self) -> Option<(Order, u64)> {
        let Choices { genre, technique, symmetry, limit_clues, .. } = self.choices;
        let clues = match limit_clues {
            true => Some((self.fewest_clues.value()? as u16, self.most_clues.value()? as u16)),
            false => None,
        };
        let seed = self.puzzle_seed.value()?;
        let (levels, ratings) = (self.choices.levels(), self.choices.rating_range()?);
        let order =
            Order { genre, levels, ratings, technique, symmetry, clues, pattern: None, seed };
        Some((order, self.puzzles.value()?))
    }

    pub fn make(&mut self, shell: &Shell) {
        if let Some((order, count)) = self.order() {
            self.start(order, count, true, shell);
        }
    }

    fn start(&mut self, order: Order, count: u64, is_asked_for: bool, shell: &Shell) {
        match Making::start(order, count, shell) {
            Ok(mut making) => {
                making.is_asked_for = is_asked_for;
                making.has_typed_seed = self.puzzle_seed.is_typed;
                self.shelf.show(Some(making));
                self.offered = None;
            }
            Err(error) => self.saving.fail(error),
        }
    }

    /// The puzzles on screen, if making them stopped short.
    pub fn stopped(&self) -> Option<&Making> {
        self.shelf.current.as_ref().filter(|making| making.is_stopped() && making.refusal.is_none())
    }

    /// Settles for the puzzles found so far.
    pub fn keep_what_was_made(&mut self) {
        if let Some(making) = &mut self.shelf.current {
            making.stop();
            making.count = making.made();
            making.is_asked_for = true;
            self.puzzles.set(making.count);
        }
    }

    /// Shows earlier puzzles again, with the options and the seed that made them.
    pub fn bring_back(&mut self, place: usize) {
        let Making { ref order, count, has_typed_seed, .. } = self.shelf.earlier[place];
        self.choices.product = Product::Puzzles;
        self.choices.genre = order.genre;
        self.choices.set_levels(&order.levels);
        let typed = order.ratings.map(|(lowest, highest)| format!("{lowest}-{highest}"));
        self.choices.ratings = typed.unwrap_or_default();
        self.choices.technique = order.technique;
        self.choices.symmetry = order.symmetry;
        self.choices.limit_clues = order.clues.is_some();
        if let Some((fewest, most)) = order.clues {
            self.fewest_clues.set(fewest.into());
            self.most_clues.set(most.into());
        }
        self.puzzles.set(count);
        self.puzzle_seed.entry.set(order.seed);
        self.puzzle_seed.is_typed = has_typed_seed;
        self.shelf.bring_back(place);
        self.follow_ranges();
    }

    pub fn shown_count(&self) -> u64 {
        match self.choices.product {
            Product::Boards => self.series().map_or(0, |(_, count)| count),
            Product::Puzzles => self.shelf.current.as_ref().map_or(0, Making::made),
        }
    }

    /// The board or puzzle that the file will hold at this place.
    pub fn shown(&self) -> Option<&Puzzle> {
        match self.choices.product {
            _ if self.index >= self.shown_count() => None,
            Product::Boards => self.preview.found.as_ref()?.as_ref().ok(),
            Product::Puzzles => Some(&self.shelf.current.as_ref()?.shown.as_ref()?.1.puzzle),
        }
    }

    pub fn file_size(&self) -> Option<u64> {
        let Choices { product, genre, .. } = self.choices;
        let count = match product {
            Product::Boards => &self.boards,
            // A blank is shorter than a number of two digits.
            _ if genre.side() > 9 && self.choices.puzzle_format == PuzzleFormat::Grid => {
                return None;
            }
            Product::Puzzles => &self.puzzles,
        };
        self.choices.format(product).file_size(genre, count.value()?)
    }

    pub fn running(&self) -> Option<Running> {
        let making = self.shelf.current.as_ref().and_then(Making::running);
        self.saving.running().or(making).or(self.preview.running())
    }

    pub fn command(&mut self, command: Command, shell: &mut Shell) {
        match command {
            Command::Go(to) => self.index = to.within(self.index, self.shown_count()),
            Command::Copy => {
                let text = match self.choices.format(self.choices.product) {
                    PuzzleFormat::Line | PuzzleFormat::Csv => line_text,
                    _ => puzzle_text,
                };
                shell.effects.extend(self.shown().map(text).map(Effect::Copy));
            }
            Command::Save => self.ask_to_save(shell),
            _ => {}
        }
    }
}

fn clues(genre: Genre) -> RangeInclusive<u64> {
    let (fewest, most) = clue_range(genre).into_inner();
    fewest.into()..=most.into()
}
