//! Puzzles in their order, shared out among pages.

use super::layout::Layout;
use super::setup::{Medium, PageSetup, Part, Sections};
use super::sheet::Sheet;
use super::{Entry, Title};
use crate::format::fonts::Typesetter;
use crate::format::picture::Picture;
use crate::sudoku::logic::Level;
use crate::text::{Worded, say};
use std::ops::Range;

/// A run of entries, and the level that heads their pages.
type Section = (Range<usize>, Option<Level>);

struct Page {
    part: Part,
    level: Option<Level>,
    entries: Range<usize>,
    layout: Layout,
}

/// As pictures, each grid is a page of its own.
pub struct Book<'a> {
    setup: &'a PageSetup,
    title: &'a Title,
    entries: Vec<&'a Entry>,
    pages: Vec<Page>,
}

impl<'a> Book<'a> {
    pub fn new(entries: &'a [Entry], setup: &'a PageSetup, title: &'a Title) -> Self {
        let mut entries: Vec<&Entry> = entries.iter().collect();
        if setup.sections == Sections::Level {
            entries.sort_by_key(|entry| (entry.level.is_none(), entry.level.map(|it| it as u8)));
        }
        let mut book = Self { setup, title, entries, pages: Vec::new() };
        for &part in setup.parts() {
            let whole = vec![(0..book.entries.len(), None)];
            let by_level = book.sections().filter(|_| part == Part::Puzzles);
            for section in by_level.unwrap_or(whole) {
                book.add_pages(part, section);
            }
        }
        book
    }

    pub fn pages(&self) -> usize {
        self.pages.len()
    }

    /// Whether levels were to be kept apart if they came together, and they did not.
    pub fn has_mixed_levels(&self) -> bool {
        self.setup.sections == Sections::Auto && self.sections().is_none()
    }

    /// A section for each level, if each comes in one run. An entry with no level stays in the
    /// run that it lies in, unless sorting has put it at the end.
    fn sections(&self) -> Option<Vec<Section>> {
        let is_sorted = match self.setup.sections {
            Sections::None => return None,
            chosen => chosen == Sections::Level,
        };
        let mut sections: Vec<Section> = Vec::new();
        for (place, &&Entry { level, .. }) in self.entries.iter().enumerate() {
            let is_seen = sections.iter().any(|section| section.1 == level);
            match sections.last_mut() {
                Some((run, heading)) if *heading == level || (level.is_none() && !is_sorted) => {
                    run.end += 1;
                }
                Some((run, heading @ None)) => (run.end, *heading) = (place + 1, level),
                _ if is_seen => return None,
                _ => sections.push((place..place + 1, level)),
            }
        }
        Some(sections)
    }

    fn add_pages(&mut self, part: Part, (mut rest, level): Section) {
        while !rest.is_empty() {
            let genres = self.entries[rest.clone()].iter().map(|entry| entry.genre());
            let layout = self.setup.layout(part, genres);
            let entries = rest.start..rest.end.min(rest.start + layout.capacity());
            rest.start = entries.end;
            self.pages.push(Page { part, level, entries, layout });
        }
    }

    /// The page at `index`, from 0.
    pub fn picture(&self, index: usize, typesetter: &mut Typesetter) -> Picture {
        let Page { part, level, ref entries, layout } = self.pages[index];
        let (text, on_page) = (self.setup.language, &self.entries[entries.clone()]);
        let mut sheet = Sheet::new(layout, text, typesetter);
        if !self.title.text.is_empty() {
            sheet.title(self.title);
        }
        if self.setup.asks_for_name(part) {
            sheet.name_line();
        }
        let first_number = self.setup.first_number + entries.start as u64;
        for (place, entry) in on_page.iter().enumerate() {
            sheet.entry(layout.slot(place), entry, first_number + place as u64, part);
        }
        if self.setup.medium == Medium::Pdf {
            match part {
                Part::Puzzles => sheet.heading(level.map(|level| level.words(text))),
                Part::Answers => sheet.heading(Some(say!(text, "print-answers"))),
            }
            let side = on_page[0].genre().side();
            let is_alike = on_page.iter().all(|entry| entry.genre().side() == side);
            sheet.foot(index + 1, (part == Part::Puzzles && is_alike).then_some(side));
        }
        sheet.finish()
    }
}
