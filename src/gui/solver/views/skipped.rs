//! The lines of the file that held no puzzle.

use super::parts::{self, View};
use crate::gui::shell::Shell;
use crate::gui::solver::model::Solver;
use crate::gui::widgets::{labels, layout};
use crate::text::say;
use eframe::egui::{Label, Ui};

pub const VIEW: View = View { controls, actions, stage };

fn controls(ui: &mut Ui, _: &mut Solver, shell: &mut Shell) {
    labels::muted(ui, say!(shell.text, "about-skipped-lines"));
}

fn actions(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    parts::save_or_back(ui, model, shell, say!(shell.text, "save-lines"));
}

fn stage(ui: &mut Ui, model: &mut Solver, shell: &mut Shell) {
    let Some(read) = model.reading() else { return };
    let text = shell.text;
    layout::sheet(ui, |ui| {
        labels::title(ui, say!(text, "skipped-lines", count = read.skipped_lines));
        if read.skipped_lines > read.skipped.len() as u64 {
            labels::note(ui, say!(text, "only-the-first-lines", count = read.skipped.len()));
        }
        ui.spacing_mut().interact_size.y = 0.0;
        for skipped in &read.skipped {
            ui.horizontal_top(|ui| {
                labels::muted(ui, say!(text, "line-number", line = skipped.line));
                ui.add(Label::new(&skipped.text).wrap().selectable(true));
            });
        }
    });
}
