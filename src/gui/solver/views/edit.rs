//! Edit: a new puzzle, or a copy of the one shown.

use super::parts::{self, View};
use super::typing;
use crate::draw::Figure;
use crate::gui::command::Tab;
use crate::gui::shell::Shell;
use crate::gui::solver::mode::Mode;
use crate::gui::solver::model::Solver;
use crate::gui::theme::Palette;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::layout::{self, Stage};
use crate::gui::widgets::{genre, labels};
use crate::sudoku::model::Genre;
use crate::text::say;
use eframe::egui::Ui;

pub const VIEW: View = View { controls, actions, stage };

fn stage(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let Mode::Edit(draft) = model.mode else { return };
    let (text, palette, stage) = (shell.text, Palette::of(ui), Stage::with_aside(ui));
    let board = model.desk[draft].puzzle();
    let (detail, colour) = match parts::fault(text, board) {
        Some(fault) => (fault, palette.danger),
        None if board.clues() == 0 => (say!(text, "how-to-type"), palette.muted),
        None => (text.puzzle_facts(board, None), palette.muted),
    };
    stage.coloured_heading(ui, &say!(text, "your-puzzle"), &detail, colour);
    let figure = Figure::new(board, board);
    typing::board(ui, &stage, &figure, model, text);
}

fn controls(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    labels::muted(ui, say!(shell.text, "about-editing"));
    typing::controls(ui, model, shell);
    let Mode::Edit(draft) = model.mode else { return };
    let before = model.desk[draft].puzzle().geometry().rules().genre();
    layout::more_unless(ui, shell.text, before != Genre::CLASSIC, |ui| {
        let mut chosen = before;
        ui.add_space(-8.0);
        genre::to_type(ui, shell.text, &mut chosen);
        if chosen != before {
            model.change_draft(chosen, shell);
        }
    });
}

fn actions(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    let is_empty = model.mode.work().is_some_and(|draft| model.desk[draft].is_blank());
    layout::pair(ui, |left, right| {
        let why_not = is_empty.then(|| say!(text, "type-digits-first"));
        if Button::new(say!(text, "solve")).accent().wide().disabled(why_not).clicked(left) {
            model.switch_to(Tab::Results, shell);
        }
        parts::save_button(right, model, shell, Button::new(say!(text, "save-puzzle")));
    });
}
