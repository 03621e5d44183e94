//! Puzzles on paper: numbered, with their levels, and the answers at the back.
//!
//! Grids are vector lines and digits are text in Helvetica, which every PDF reader has.

mod draw;
mod layout;
#[cfg(test)]
mod tests;

pub use layout::{MAX_PAGES, PER_PAGE, PageSetup, Paper};

use crate::draw::{Figure, unseen_rules};
use crate::job::{Cancelled, Control};
use crate::sudoku::logic::Level;
use crate::sudoku::model::{Genre, Puzzle};
use crate::text::{Language, Worded, say};
use draw::{BOLD, REGULAR, Sheet};
use layout::{Part, Slot};
use pdf_writer::{Name, Pdf, Rect, Ref, TextStr};

/// One puzzle to print. One without exactly one solution keeps its place, and says so.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Counted from 1.
    pub number: u64,
    /// `None` if it could not be read.
    pub puzzle: Option<Puzzle>,
    pub solution: Option<Puzzle>,
    /// Only with exactly one solution.
    pub level: Option<Level>,
}

impl Entry {
    /// One that could not be read takes the room of a classic one.
    fn genre(&self) -> Genre {
        self.puzzle.as_ref().map_or(Genre::CLASSIC, |puzzle| puzzle.geometry().rules().genre())
    }

    fn note(&self, text: Language) -> String {
        match (self.level, &self.solution, &self.puzzle) {
            (Some(level), ..) => level.words(text).to_lowercase(),
            (None, Some(_), _) => say!(text, "print-several-solutions"),
            (None, None, Some(_)) => say!(text, "print-no-solution"),
            (None, None, None) => say!(text, "print-unreadable"),
        }
    }

    fn draw_puzzle(&self, sheet: &mut Sheet, slot: Slot, text: Language) {
        let name = say!(text, "print-puzzle", number = self.number.to_string());
        sheet.caption(slot, &name, &self.note(text));
        if let Some(puzzle) = &self.puzzle {
            let rules = text.variants_in_brief(unseen_rules(puzzle.geometry().rules()));
            sheet.grid(slot, &Figure::new(puzzle, puzzle).scene(), rules);
        }
    }

    fn draw_answer(&self, sheet: &mut Sheet, slot: Slot, text: Language) {
        let name = say!(text, "print-answer", number = self.number.to_string());
        let note = match (&self.solution, self.level) {
            (Some(_), None) => say!(text, "print-one-of-several"),
            _ => self.note(text),
        };
        sheet.caption(slot, &name, &note);
        if let (Some(puzzle), Some(solution)) = (&self.puzzle, &self.solution) {
            let rules = text.variants(unseen_rules(puzzle.geometry().rules()));
            sheet.grid(slot, &Figure::new(puzzle, solution).scene(), rules);
        }
    }
}

/// The memory that one puzzle and its answer take while a file is built.
pub fn bytes_to_build(genre: Genre) -> u64 {
    let bytes_a_cell = if genre.has_shapes() { 1_200 } else { 200 };
    (genre.side() * genre.side()) as u64 * bytes_a_cell
}

/// The whole file. It holds no date, so the same puzzles always give the same bytes.
pub fn document(
    entries: &[Entry],
    setup: PageSetup,
    control: &Control,
) -> Result<Vec<u8>, Cancelled> {
    let mut pdf = Pdf::new();
    let mut last_id = Ref::new(1);
    let [catalog, page_tree, info, regular, bold] = [(); 5].map(|()| last_id.bump());
    let (width, height) = setup.paper.size();

    // Helvetica has no other script.
    let text = Language::english();
    type Draw = fn(&Entry, &mut Sheet, Slot, Language);
    let sections: [(String, Part, Draw); 2] = [
        (say!(text, "print-title"), Part::Puzzles, Entry::draw_puzzle),
        (say!(text, "print-answers"), Part::Answers, Entry::draw_answer),
    ];
    let mut pages = Vec::new();
    for (title, part, draw) in sections {
        let mut rest = entries;
        while !rest.is_empty() {
            control.check()?;
            let layout = setup.layout(part, rest.iter().map(Entry::genre));
            let on_this_page;
            (on_this_page, rest) = rest.split_at(layout.capacity().min(rest.len()));
            let mut sheet = Sheet::new(setup.paper, &title, layout.slot(0).left, pages.len() + 1);
            for (place, entry) in on_this_page.iter().enumerate() {
                draw(entry, &mut sheet, layout.slot(place), text);
            }
            let (page_id, content_id) = (last_id.bump(), last_id.bump());
            pdf.stream(content_id, &sheet.finish());
            let mut page = pdf.page(page_id);
            page.parent(page_tree).media_box(Rect::new(0.0, 0.0, width, height));
            page.contents(content_id).resources().fonts().pair(REGULAR, regular).pair(BOLD, bold);
            pages.push(page_id);
        }
    }

    pdf.catalog(catalog).pages(page_tree).lang(TextStr("en"));
    pdf.pages(page_tree).count(pages.len() as i32).kids(pages);
    pdf.document_info(info)
        .title(TextStr(&say!(text, "print-file-title")))
        .creator(TextStr("Gridsmith"));
    pdf.type1_font(regular).base_font(Name(b"Helvetica"));
    pdf.type1_font(bold).base_font(Name(b"Helvetica-Bold"));
    Ok(pdf.finish())
}
