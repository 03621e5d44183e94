//! What Play and Edit share: a board that takes strokes, its pad, and undo.

use crate::draw::Figure;
use crate::gui::command::Command;
use crate::gui::solver::model::Solver;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::layout::Stage;
use crate::gui::widgets::number_pad::{self, PadKey};
use crate::gui::widgets::sudoku_grid;
use crate::text::{Language, Worded, say};
use eframe::egui::Ui;

pub fn board(ui: &mut Ui, stage: &Stage, figure: &Figure, model: &mut Solver, text: Language) {
    if std::mem::take(&mut model.hand.wants_keys) {
        sudoku_grid::focus(ui.ctx());
    }
    let cursor = model.hand.cursor(figure.board().geometry());
    for stroke in sudoku_grid::edit(ui, text, stage.board, figure, cursor) {
        model.stroke(stroke);
    }
}

pub fn pad(ui: &mut Ui, keys: &[PadKey], model: &mut Solver, text: Language) {
    if let Some(stroke) = number_pad::show(ui, text, keys) {
        model.stroke(stroke);
        model.hand.wants_keys = true;
    }
}

/// A button with its key in its tip.
pub fn keyed(label: String, command: Command, text: Language) -> Button {
    Button::new(label).wide().tip(command.words(text)).key(command)
}

/// Undo, Redo, and the button that takes everything back, which is called `clear`.
pub fn history(ui: &mut Ui, clear: String, model: &mut Solver, text: Language) {
    let Some(paper) = model.paper() else { return };
    let no_undo = (!paper.history.can_undo()).then(|| say!(text, "nothing-to-undo"));
    let no_redo = (!paper.history.can_redo()).then(|| say!(text, "nothing-to-redo"));
    let no_clear = paper.work().is_bare().then(|| say!(text, "type-digits-first"));
    ui.columns_const(|[first, second, third]| {
        let button = |command: Command| keyed(command.words(text), command, text);
        if button(Command::Undo).disabled(no_undo).clicked(first) {
            model.undo();
        }
        if button(Command::Redo).disabled(no_redo).clicked(second) {
            model.redo();
        }
        if Button::new(clear)
            .wide()
            .tip(say!(text, "can-be-undone"))
            .disabled(no_clear)
            .clicked(third)
        {
            model.clear();
        }
    });
}
