//! What Play and Edit share: a board that takes digits, and the controls that go with it.

use super::sources;
use crate::draw::Figure;
use crate::gui::command::Command;
use crate::gui::shell::Shell;
use crate::gui::solver::desk::WorkId;
use crate::gui::solver::editor::Editor;
use crate::gui::solver::model::Solver;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::layout::{self, Stage};
use crate::gui::widgets::sudoku_grid;
use crate::text::{Language, Worded, say};
use eframe::egui::Ui;

pub fn controls(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    let Some(work) = model.mode.work() else { return };
    let editor = &model.desk[work].editor;
    let no_undo = (!editor.can_undo()).then(|| say!(text, "type-digits-first"));
    let no_clear = editor.is_bare().then(|| say!(text, "type-digits-first"));
    if !layout::has_aside(ui) {
        number_pad(ui, model, text);
    }
    layout::pair(ui, |left, right| {
        if Button::new(Command::Undo.words(text)).wide().disabled(no_undo).clicked(left) {
            model.edit(Editor::undo);
        }
        if Button::new(say!(text, "clear")).wide().disabled(no_clear).clicked(right) {
            model.edit(Editor::clear);
        }
    });
    let is_another = |&id: &WorkId| model.desk[id].puzzle() != model.desk[work].puzzle();
    let others: Vec<WorkId> = model.desk.in_progress().filter(is_another).collect();
    if !others.is_empty() {
        let label = say!(text, "others-in-progress", count = others.len());
        Button::new(label).wide().menu(ui, |ui| sources::work_items(ui, &others, model, shell));
    }
}

pub fn board(ui: &mut Ui, stage: &Stage, figure: &Figure, model: &mut Solver, text: Language) {
    for (cell, digit) in sudoku_grid::edit(ui, text, stage.board, figure) {
        model.write(cell, digit);
    }
    stage.aside(ui, |ui| number_pad(ui, model, text));
}

fn number_pad(ui: &mut Ui, model: &mut Solver, text: Language) {
    let Some(work) = model.mode.work() else { return };
    let geometry = model.desk[work].puzzle().geometry();
    if let Some((cell, digit)) = sudoku_grid::number_pad(ui, text, geometry) {
        model.write(cell, digit);
    }
}
