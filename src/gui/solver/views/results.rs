//! Results: what became of each puzzle, and saving them all.

use super::parts::{self, View};
use super::reading;
use crate::format::read::Asked;
use crate::format::results::{Outcome, ResultFormat};
use crate::gui::shell::Shell;
use crate::gui::solver::choices::TIME_LIMITS;
use crate::gui::solver::document::Document;
use crate::gui::solver::model::Solver;
use crate::gui::solver::tool::Tool;
use crate::gui::theme::Palette;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::{choices, labels, layout, notice};
use crate::sudoku::methods::Method;
use crate::sudoku::solve::Verdict;
use crate::text::numbers::grouped;
use crate::text::{Language, Worded, say};
use eframe::egui::{RichText, Ui};
use std::time::Duration;

pub const VIEW: View = View { controls, actions, stage: parts::puzzle };

fn controls(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    let Some(document) = model.document() else { return };
    let is_cut_short = document.is_cut_short() && !model.documents.is_opening();
    let wants_skipped_lines = summary(ui, document, text);
    if let Some(status) = counts(ui, document, text) {
        model.toggle_filter(status, shell);
    }
    if wants_skipped_lines {
        model.tool = Some(Tool::SkippedLines);
    }
    if is_cut_short {
        notice::card(ui, Palette::of(ui).caution, |ui| {
            labels::small(ui, say!(text, "stopped-solving"));
            if ui.link(say!(text, "start-again")).clicked() {
                model.solve_again(shell);
            }
        });
    }
    options(ui, model, shell);
}

pub fn options(ui: &mut Ui, model: &mut Solver, shell: &Shell) {
    let text = shell.text;
    let may_lack_rules = model.document().is_some_and(Document::may_lack_rules);
    if may_lack_rules {
        labels::coloured_note(ui, Palette::of(ui).caution, say!(text, "may-lack-rules"));
    }
    let is_told = model.documents.newest().is_some_and(|file| file.told.asked != Asked::default());
    layout::more_unless(ui, text, may_lack_rules || is_told, |ui| {
        ui.add_space(-8.0);
        reading::document_genre(ui, model, shell);
        ui.add_space(-6.0);
        let before = model.choices.clone();
        method(ui, model, text);
        if model.choices != before {
            model.solve_again(shell);
        }
        layout::pair(ui, |left, right| {
            format(left, model, text);
            reading::document_encoding(right, model, shell);
        });
    });
}

/// Returns whether the link to the skipped lines was clicked.
fn summary(ui: &mut Ui, document: &Document, text: Language) -> bool {
    let method = document.options.approach.method.words(text);
    labels::strong(ui, document.origin.words(text));
    ui.add_space(-6.0);
    let Some((read, time)) = &document.summary else {
        labels::note(ui, method);
        return false;
    };
    labels::note(ui, say!(text, "solved-in", method = method, time = text.duration(*time)));
    if document.origin.puzzle().is_none() {
        let colour = if read.warns() { Palette::of(ui).caution } else { Palette::of(ui).muted };
        ui.add_space(-6.0);
        labels::coloured_note(ui, colour, text.sentence(read.words(text)));
    }
    let link = RichText::new(say!(text, "show-skipped-lines")).small();
    read.skipped_lines > 0 && {
        ui.add_space(-6.0);
        ui.link(link).clicked()
    }
}

/// Returns the status that was clicked.
fn counts(ui: &mut Ui, document: &Document, text: Language) -> Option<Outcome> {
    let palette = Palette::of(ui);
    let mut clicked = None;
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (status, count) in document.results.counts().met() {
            let colour = match status {
                Outcome::Verdict(Verdict::Unique | Verdict::Solved) => palette.good,
                Outcome::Verdict(Verdict::Multiple | Verdict::Timeout) => palette.caution,
                Outcome::Verdict(Verdict::None) | Outcome::Clash | Outcome::Unreadable => {
                    palette.danger
                }
            };
            let chosen = document.filter == Some(status);
            let tip =
                if chosen { say!(text, "show-all-again") } else { say!(text, "show-only-these") };
            let row = choices::tally(ui, colour, &status.words(text), grouped(count), chosen);
            if row.on_hover_text(tip).clicked() {
                clicked = Some(status);
            }
        }
    });
    clicked
}

fn method(ui: &mut Ui, model: &mut Solver, text: Language) {
    let chosen = &mut model.choices;
    layout::pair(ui, |left, right| {
        let name = |method: Method| method.words(text);
        choices::list(left, &say!(text, "method"), &mut chosen.method, Method::ALL, name);
        if chosen.method.needs_time_limit() {
            let (caption, limit) = (say!(text, "time-limit"), &mut chosen.time_limit_seconds);
            let name = |seconds| text.duration(Duration::from_secs(seconds));
            choices::list(right, &caption, limit, TIME_LIMITS, name);
        }
    });
    if chosen.method.can_prove_uniqueness() {
        ui.add_space(-4.0);
        choices::switch(ui, &mut chosen.prove_unique, &say!(text, "prove-unique"));
        ui.add_space(-12.0);
    }
}

fn format(ui: &mut Ui, model: &mut Solver, text: Language) {
    use ResultFormat::{Csv, Grid, Json, Jsonl, Line};
    let formats = [None, Some(Grid), Some(Line), Some(Csv), Some(Jsonl), Some(Json)];
    choices::list(
        ui,
        &say!(text, "save-as-format"),
        &mut model.choices.format,
        formats,
        |format| match format {
            None => say!(text, "automatic-format"),
            Some(Grid) => say!(text, "grid-format"),
            Some(Line) => say!(text, "line-format"),
            Some(Csv) => "CSV".into(),
            Some(Jsonl) => "JSON Lines".into(),
            Some(Json) => "JSON".into(),
        },
    );
}

fn actions(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    layout::pair(ui, |left, right| {
        parts::save_button(left, model, shell, Button::new(say!(text, "save-results")).accent());
        let print = Button::new(say!(text, "print")).disabled(model.why_not_save(text));
        if print.wide().clicked(right) {
            model.ask_to_print(shell);
        }
    });
}
