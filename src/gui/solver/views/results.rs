//! Results: what became of each puzzle, and saving them.

use super::parts::View;
use super::{counts, reading, several};
use crate::format::read::Asked;
use crate::format::results::ResultFormat;
use crate::gui::shell::Shell;
use crate::gui::solver::choices::TIME_LIMITS;
use crate::gui::solver::document::Document;
use crate::gui::solver::exporting::Scope;
use crate::gui::solver::model::Solver;
use crate::gui::solver::tool::Tool;
use crate::gui::theme::Palette;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::{choices, job_bar, labels, layout, notice};
use crate::sudoku::methods::Method;
use crate::text::{Language, Worded, say};
use eframe::egui::{self, RichText, Ui};
use std::time::Duration;

pub const VIEW: View = View { controls, actions, stage: several::stage };

fn controls(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    let Some(document) = model.document() else { return };
    let is_cut_short = document.is_cut_short() && !model.documents.is_opening();
    let wants_skipped_lines = summary(ui, document, text);
    counts::show(ui, model, shell);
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
    if document.origin.puzzle().is_some() {
        return false;
    }
    let colour = if read.warns() { Palette::of(ui).caution } else { Palette::of(ui).muted };
    ui.add_space(-6.0);
    layout::paragraph(ui, |ui| {
        labels::coloured_note(ui, colour, text.sentence(read.words(text)));
        let link = RichText::new(say!(text, "show-skipped-lines")).small();
        read.skipped_lines > 0 && ui.link(link).clicked()
    })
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
    let save = Button::new(say!(text, "save-results")).accent();
    let print = Button::new(say!(text, "print"));
    layout::pair(ui, |left, right| {
        if !job_bar::cancel(left, shell, model.running())
            && let Some(scope) = scope(left, model, text, save)
        {
            model.ask_to_save_results(scope, shell);
        }
        if let Some(scope) = scope(right, model, text, print) {
            model.ask_to_print(scope, shell);
        }
    });
}

/// Under a filter, the button asks which puzzles it is to take.
fn scope(ui: &mut Ui, model: &Solver, text: Language, button: Button) -> Option<Scope> {
    let (document, button) = (model.document()?, button.disabled(model.why_not_save(text)).wide());
    let Some(filter) = document.filter else { return button.clicked(ui).then_some(Scope::All) };
    let mut chosen = None;
    button.menu(ui, |ui| {
        let part = say!(text, "only-these", count = document.count(), kind = filter.words(text));
        let why_not = model.why_not_a_part(text);
        let part = ui.add_enabled(why_not.is_none(), egui::Button::new(part));
        if part.on_disabled_hover_text(why_not.unwrap_or_default()).clicked() {
            chosen = Some(Scope::Shown);
        }
        if ui.button(say!(text, "all-of-the-file", count = document.results.len())).clicked() {
            chosen = Some(Scope::All);
        }
    });
    chosen
}
