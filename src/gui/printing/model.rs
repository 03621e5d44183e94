//! The state of the form: what is to be printed, and how.

use super::preview::Preview;
use crate::format::print::{LARGEST_FIRST_NUMBER, Medium, PageSetup};
use crate::gui::dialogs::Purpose;
use crate::gui::entry::Entry;
use crate::gui::settings::Settings;
use crate::sudoku::logic::Level;
use crate::sudoku::model::Genre;
use crate::tasks::print::{Subject, check_count};
use crate::text::{Language, Worded, say};
use std::path::Path;

/// What a panel offers to print.
pub struct Printable {
    pub purpose: Purpose,
    /// `None` while no puzzle is being made.
    pub subject: Option<Subject>,
    pub count: u64,
    pub genre: Genre,
    /// The levels that the puzzles were ordered at, if they were made here.
    pub levels: Option<Vec<Level>>,
}

pub struct PrintForm {
    pub title: String,
    pub first_number: Entry,
    pub preview: Preview,
    /// The choices as they stood when the file dialog opened.
    pub accepted: PageSetup,
}

impl PrintForm {
    pub fn new() -> Self {
        Self {
            title: String::new(),
            first_number: Entry::new(1, 0..=LARGEST_FIRST_NUMBER),
            preview: Preview::default(),
            accepted: PageSetup::default(),
        }
    }

    /// The name that was typed has the last word on the format.
    pub fn accepted_for(&self, path: &Path) -> PageSetup {
        let medium = Medium::named_by(path).unwrap_or(self.accepted.medium);
        PageSetup { medium, ..self.accepted.clone() }
    }

    /// Stops the preview's work, and forgets its puzzles.
    pub fn put_away(&mut self) {
        self.preview = Preview::default();
    }

    /// The choices, or why they cannot be printed.
    pub fn setup(
        &self,
        printable: &Printable,
        settings: &Settings,
        text: Language,
    ) -> Result<PageSetup, String> {
        let chosen = &settings.printing;
        let levels = printable.levels.as_deref();
        let setup = PageSetup {
            medium: chosen.medium,
            title: self.title.clone(),
            has_name_line: chosen.has_name_line,
            first_number: self.first_number.value().ok_or_else(|| say!(text, "mend-the-number"))?,
            answers: chosen.answers(),
            sections: levels.map_or(chosen.sections, |levels| chosen.sections.for_levels(levels)),
            per_page: settings.puzzles_per_page,
            paper: settings.paper,
            language: chosen.language.unwrap_or(text),
        };
        let count = printable.subject.as_ref().map_or(printable.count, Subject::count);
        // A file that is still being read may have no puzzle yet.
        check_count(count.max(1), printable.genre, &setup).map_err(|error| error.words(text))?;
        Ok(setup)
    }
}
