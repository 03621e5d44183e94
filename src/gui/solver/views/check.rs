//! Check files, whose views the Queens panel has too.

use super::parts::View;
use crate::gui::checking::views;
use crate::gui::shell::Shell;
use crate::gui::solver::model::Solver;
use eframe::egui::Ui;

pub const VIEW: View = View { controls, actions, stage };

fn controls(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    views::controls(ui, &mut model.checking, shell);
}

fn actions(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    if views::actions(ui, &mut model.checking, &model.saving, shell) {
        model.back(shell);
    }
}

fn stage(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    views::stage(ui, &mut model.checking, shell);
}
