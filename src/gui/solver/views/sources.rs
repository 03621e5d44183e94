//! The top of the column in every mode: where puzzles come from, and the tools.

use super::papers;
use crate::gui::command::Command;
use crate::gui::dialogs::Purpose;
use crate::gui::dialogs::file_name;
use crate::gui::origin::{Origin, Sample};
use crate::gui::shell::{Effect, Shell};
use crate::gui::solver::model::Solver;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::{labels, layout};
use crate::text::{Worded, say};
use eframe::egui::{self, ScrollArea, Ui};

pub fn show(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    ui.add_space(4.0);
    layout::pair(ui, |left, right| {
        if Button::new(say!(text, "open")).wide().clicked(left) {
            shell.request(Effect::Ask(Purpose::OpenPuzzles, String::new()));
        }
        Button::new(say!(text, "more-sources")).wide().menu(right, |ui| {
            // With games and recent files, it can be higher than the window.
            let room = ui.ctx().content_rect().height() - 124.0;
            let list = ScrollArea::vertical().max_height(room).min_scrolled_height(room);
            list.show(ui, |ui| others(ui, model, shell));
        });
    });
    layout::pair(ui, |left, right| {
        if Button::new(say!(text, "new-puzzle")).wide().clicked(left) {
            model.new_puzzle(shell);
        }
        Button::new(say!(text, "tools")).wide().menu(right, |ui| tools(ui, model, shell));
    });
    if let Some(covered) = model.documents.covered() {
        let label = say!(text, "back-to-file", name = covered.origin.words(text));
        if Button::new(label).quiet().wide().clicked(ui) {
            model.uncover();
        }
    }
    layout::divider(ui);
}

fn others(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    if ui.button(Command::Paste.words(text)).clicked() {
        shell.request(Effect::Paste);
    }
    if model.desk.listed().next().is_some() {
        group(ui, say!(text, "in-progress"));
        papers::latest(ui, model, shell, |ui, label| ui.button(label).clicked());
    }
    group(ui, say!(text, "samples"));
    for sample in Sample::all() {
        if ui.button(sample.words(text)).clicked() {
            shell.request(Effect::Open(Origin::Sample(sample)));
        }
    }
    if !model.choices.recent.is_empty() {
        group(ui, say!(text, "recent-files"));
    }
    for path in &model.choices.recent {
        if ui.button(file_name(path)).on_hover_text(path.display().to_string()).clicked() {
            shell.request(Effect::Open(Origin::File(path.clone())));
        }
    }
}

fn group(ui: &mut Ui, caption: String) {
    labels::caption(ui, caption);
    ui.add_space(8.0);
}

fn tools(ui: &mut Ui, model: &mut Solver, shell: &Shell) {
    let text = shell.text;
    if ui.button(say!(text, "check-files")).clicked() {
        model.open_checking();
    }
    let compare = egui::Button::new(say!(text, "compare-methods"));
    let compare = ui.add_enabled(model.document().is_some(), compare);
    if compare.on_disabled_hover_text(say!(text, "open-puzzles-first")).clicked() {
        model.compare(shell);
    }
}
