//! How many puzzles have each status and each level. A click on a count filters.

use crate::format::results::Outcome;
use crate::gui::shell::Shell;
use crate::gui::solver::document::Document;
use crate::gui::solver::model::Solver;
use crate::gui::theme::Palette;
use crate::gui::widgets::tally;
use crate::sudoku::logic::Level;
use crate::sudoku::solve::Verdict;
use crate::tasks::solve::Filter;
use crate::text::{Language, Worded, say};
use eframe::egui::{Response, RichText, Ui};

pub fn show(ui: &mut Ui, model: &mut Solver, shell: &Shell) {
    let (text, Some(document)) = (shell.text, &mut model.documents.current) else { return };
    let mut clicked = None;
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        clicked = statuses(ui, document, text);
        if document.results.rated() > 0 {
            ui.add_space(4.0);
            clicked = levels(ui, document, text).or(clicked);
        }
        if document.can_be_rated() && offer_to_rate(ui, document, text) {
            document.rate(shell);
        }
    });
    if let Some(filter) = clicked {
        model.toggle_filter(filter, shell);
    }
}

fn statuses(ui: &mut Ui, document: &Document, text: Language) -> Option<Filter> {
    let (palette, mut clicked) = (Palette::of(ui), None);
    let counts = document.results.counts();
    // Many statuses move closer, to leave room for the options below.
    let height = if counts.met().count() > 3 { tally::CLOSE } else { tally::ROOMY };
    for (status, count) in counts.met() {
        let colour = match status {
            Outcome::Verdict(Verdict::Unique | Verdict::Solved) => palette.good,
            Outcome::Verdict(Verdict::Multiple | Verdict::Timeout) => palette.caution,
            Outcome::Verdict(Verdict::None) | Outcome::Clash | Outcome::Unreadable => {
                palette.danger
            }
        };
        let filter = Filter::Status(status);
        let is_chosen = document.filter == Some(filter);
        let row = tally::row(ui, height, colour, &filter.words(text), count, is_chosen);
        clicked = clicked.or(is_clicked(row, is_chosen, text).then_some(filter));
    }
    clicked
}

/// Side by side, so that the column has room for them beside every status.
fn levels(ui: &mut Ui, document: &Document, text: Language) -> Option<Filter> {
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.columns_const(|columns: &mut [Ui; Level::ALL.len()]| {
        let mut clicked = None;
        for (ui, filter) in columns.iter_mut().zip(Level::ALL.map(Filter::Level)) {
            let count = filter.count_in(&document.results);
            if count == 0 {
                ui.disable();
            }
            let is_chosen = document.filter == Some(filter);
            let tile = tally::tile(ui, &filter.words(text), count, is_chosen);
            clicked = clicked.or(is_clicked(tile, is_chosen, text).then_some(filter));
        }
        clicked
    })
}

fn is_clicked(count: Response, is_chosen: bool, text: Language) -> bool {
    let tip = if is_chosen { say!(text, "show-all-again") } else { say!(text, "show-only-these") };
    count.on_hover_text(tip).clicked()
}

fn offer_to_rate(ui: &mut Ui, document: &Document, text: Language) -> bool {
    let label = match document.results.rated() {
        0 => say!(text, "rate-the-puzzles"),
        rated => say!(text, "rate-the-rest", count = document.results.len() - rated),
    };
    ui.add_space(4.0);
    ui.link(RichText::new(label).small()).on_hover_text(say!(text, "about-rating-all")).clicked()
}
