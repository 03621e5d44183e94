//! Puzzles on paper: numbered, with their levels, and the answers at the back.
//!
//! Grids are vector lines and digits are text in Helvetica, which every PDF reader has.

mod draw;
mod layout;

pub use layout::{MAX_PAGES, PER_PAGE, PageSetup, Paper};

use crate::format::results::Outcome;
use crate::job::{Cancelled, Control};
use crate::sudoku::Grid;
use crate::sudoku::logic::Level;
use draw::{BOLD, REGULAR, Sheet};
use layout::{ANSWERS_PER_PAGE, Layout};
use pdf_writer::{Name, Pdf, Rect, Ref, TextStr};

/// One puzzle to print.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// Counted from 1.
    pub number: u64,
    pub puzzle: Grid,
    /// One without exactly one solution keeps its place, and says so.
    pub outcome: Outcome,
    pub solution: Option<Grid>,
    /// Only with exactly one solution.
    pub level: Option<Level>,
}

impl Entry {
    pub fn is_readable(&self) -> bool {
        self.outcome != Outcome::Unreadable
    }

    fn note(&self) -> String {
        match (self.level, self.solution) {
            (Some(level), _) => level.to_string(),
            (None, Some(_)) => "several solutions".into(),
            _ if self.is_readable() => "no solution".into(),
            _ => "could not be read".into(),
        }
    }

    fn draw_puzzle(&self, sheet: &mut Sheet, slot: layout::Slot) {
        sheet.caption(slot, &format!("Puzzle {}", self.number), &self.note());
        if self.is_readable() {
            sheet.grid(slot, &self.puzzle, &self.puzzle);
        }
    }

    fn draw_answer(&self, sheet: &mut Sheet, slot: layout::Slot) {
        let is_one_of_several = self.solution.is_some() && self.level.is_none();
        let note = if is_one_of_several { "one of several".into() } else { self.note() };
        sheet.caption(slot, &format!("Answer {}", self.number), &note);
        if let Some(solution) = &self.solution {
            sheet.grid(slot, &self.puzzle, solution);
        }
    }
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

    type Draw = fn(&Entry, &mut Sheet, layout::Slot);
    let sections: [(&str, u8, Draw); 2] = [
        ("Sudoku", setup.per_page, Entry::draw_puzzle),
        ("Answers", ANSWERS_PER_PAGE, Entry::draw_answer),
    ];
    let mut pages = Vec::new();
    for (title, per_page, draw) in sections {
        let layout = Layout::new(setup.paper, per_page);
        for on_this_page in entries.chunks(layout.capacity()) {
            control.check()?;
            let mut sheet = Sheet::new(setup.paper, title, layout.slot(0).left, pages.len() + 1);
            for (place, entry) in on_this_page.iter().enumerate() {
                draw(entry, &mut sheet, layout.slot(place));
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
    pdf.document_info(info).title(TextStr("Sudoku puzzles")).creator(TextStr("Gridsmith"));
    pdf.type1_font(regular).base_font(Name(b"Helvetica"));
    pdf.type1_font(bold).base_font(Name(b"Helvetica-Bold"));
    Ok(pdf.finish())
}
