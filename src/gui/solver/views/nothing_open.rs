//! The panel before there is a puzzle to show.

use super::parts::{self, View};
use super::{papers, results};
use crate::gui::dialogs::Purpose;
use crate::gui::origin::{Origin, Sample};
use crate::gui::shell::{Effect, Shell};
use crate::gui::solver::model::Solver;
use crate::gui::widgets::buttons::Button;
use crate::gui::widgets::{labels, layout};
use crate::sudoku::logic::Level;
use crate::text::{Worded, say};
use eframe::egui::{Key, Ui};

pub const VIEW: View = View { controls, actions, stage };

fn controls(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    labels::muted(ui, say!(shell.text, "about-files"));
    // A slow method may be what keeps a file from opening.
    if model.documents.is_opening() {
        results::options(ui, model, shell);
    }
}

fn actions(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    parts::save_button(ui, model, shell, Button::new(say!(shell.text, "save-results")));
}

fn stage(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let text = shell.text;
    if let Some(opening) = model.documents.newest() {
        return layout::invitation(ui, &say!(text, "solving"), &opening.origin.words(text), |_| {});
    }
    let ways =
        if shell.can_drop { say!(text, "drop-or-paste") } else { say!(text, "open-or-paste") };
    if model.desk.kept().next().is_some() {
        // The list is longer than an invitation, so it starts higher up.
        ui.set_max_height(ui.available_height() - 160.0);
    }
    layout::invitation(ui, &say!(text, "nothing-open"), &ways, |ui| {
        if Button::new(say!(text, "open-puzzles")).accent().width(200.0).clicked(ui) {
            shell.request(Effect::Ask(Purpose::OpenPuzzles, String::new()));
        }
        if Button::new(say!(text, "try-a-sample")).width(200.0).clicked(ui) {
            shell.request(Effect::Open(Origin::Sample(Sample::Level(Level::Hard))));
        }
        go_on(ui, model, shell);
    });
}

/// The work of earlier runs. Enter takes up the latest.
fn go_on(ui: &mut Ui, model: &mut Solver, shell: &Shell) {
    let Some((latest, _)) = model.desk.kept().next() else { return };
    let is_free = ui.memory(|memory| memory.focused().is_none());
    ui.add_space(8.0);
    labels::caption(ui, say!(shell.text, "in-progress"));
    papers::latest(ui, model, shell, |ui, label| Button::new(label).wide().clicked(ui));
    if is_free && ui.is_enabled() && ui.input(|input| input.key_pressed(Key::Enter)) {
        model.resume(latest, shell);
    }
}
