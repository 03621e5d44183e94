//! How a file was read: an unreadable puzzle's text, the encoding, and the size and rules.

use crate::format::read::Damage;
use crate::gui::origin::Told;
use crate::gui::shell::Shell;
use crate::gui::solver::model::Solver;
use crate::gui::widgets::notice::{self, Tone};
use crate::gui::widgets::{genre, reading};
use crate::text::{Worded, say};
use eframe::egui::Ui;

/// What is wrong with the puzzle shown, and its text.
pub fn damage(ui: &mut Ui, damage: Damage, model: &mut Solver, shell: &Shell) {
    let text = shell.text;
    notice::verdict(ui, Tone::Bad, say!(text, "damaged-puzzle"), text.sentence(damage.words(text)));
    if let Some(excerpt) = model.shown().and_then(|shown| shown.excerpt.as_ref()) {
        reading::excerpt(ui, excerpt);
    }
    if damage.is_ambiguous() {
        ui.set_max_width(240.0);
        document_encoding(ui, model, shell);
    }
}

/// Pasted text is decoded already, so only a file has the choice.
pub fn document_encoding(ui: &mut Ui, model: &mut Solver, shell: &Shell) {
    let file = model.documents.newest().filter(|document| document.origin.path().is_some());
    let Some(before) = file.map(|file| file.told) else { return };
    let chosen = Told { encoding: reading::encoding(ui, shell.text, before.encoding), ..before };
    if chosen != before {
        model.read_again(chosen, shell);
    }
}

/// A puzzle from within the window knows its rules, so only a file or pasted text has the choice.
pub fn document_genre(ui: &mut Ui, model: &mut Solver, shell: &Shell) {
    let file = model.documents.newest().filter(|document| document.origin.puzzle().is_none());
    let Some(before) = file.map(|file| file.told) else { return };
    let (mut chosen, side) = (before, model.puzzle().map(|puzzle| puzzle.geometry().side()));
    genre::to_read(ui, shell.text, &mut chosen.asked, side);
    if chosen != before {
        model.read_again(chosen, shell);
    }
}
