//! Draws Check files for queens listings, with the views that the Solver panel has too.

use super::model::Queens;
use super::size_view;
use crate::gui::checking::views;
use crate::gui::shell::Shell;
use crate::gui::widgets::layout;
use eframe::egui::Ui;

pub fn show(ui: &mut Ui, model: &mut Queens, shell: &mut Shell) {
    layout::column(
        ui,
        &mut (&mut *model, &mut *shell),
        |ui, (model, shell)| {
            size_view::show(ui, &mut model.choices.size, shell.text);
            layout::divider(ui);
            views::controls(ui, &mut model.checking, shell);
        },
        |ui, (model, shell)| {
            if views::actions(ui, &mut model.checking, &model.saving, shell) {
                model.tool = None;
            }
        },
    );
    views::stage(ui, &mut model.checking, shell);
}
