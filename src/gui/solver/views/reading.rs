//! How a file was read: an unreadable puzzle's text, the encoding, and the size and rules.

use crate::format::read::{Damage, Encoding, Excerpt};
use crate::gui::origin::Told;
use crate::gui::shell::Shell;
use crate::gui::solver::model::Solver;
use crate::gui::theme::{BODY, Palette, regular};
use crate::gui::widgets::notice::{self, Tone};
use crate::gui::widgets::{choices, genre};
use crate::text::{Language, Worded, say};
use eframe::egui::text::LayoutJob;
use eframe::egui::{Label, Stroke, TextFormat, Ui};

/// What is wrong with the puzzle shown, and its text.
pub fn damage(ui: &mut Ui, damage: Damage, model: &mut Solver, shell: &Shell) {
    let text = shell.text;
    notice::verdict(ui, Tone::Bad, say!(text, "damaged-puzzle"), text.sentence(damage.words(text)));
    if let Some(excerpt) = model.shown().and_then(|shown| shown.excerpt.as_ref()) {
        ui.add(Label::new(marked(excerpt, Palette::of(ui))).selectable(true));
    }
    if damage.is_ambiguous() {
        ui.set_max_width(240.0);
        document_encoding(ui, model, shell);
    }
}

/// The fault is underlined too, so that it does not depend on colour alone.
fn marked(Excerpt { text, fault }: &Excerpt, palette: &Palette) -> LayoutJob {
    let plain = TextFormat::simple(regular(BODY), palette.text);
    let faulty = TextFormat {
        background: palette.tint(palette.danger),
        underline: Stroke::new(2.0, palette.danger),
        ..TextFormat::simple(regular(BODY), palette.danger)
    };
    let mut job = LayoutJob::default();
    job.append(&text[..fault.start], 0.0, plain.clone());
    job.append(&text[fault.clone()], 0.0, faulty);
    job.append(&text[fault.end..], 0.0, plain);
    job
}

/// Pasted text is decoded already, so only a file has the choice.
pub fn document_encoding(ui: &mut Ui, model: &mut Solver, shell: &Shell) {
    let file = model.documents.newest().filter(|document| document.origin.path().is_some());
    let Some(before) = file.map(|file| file.told) else { return };
    let chosen = Told { encoding: encoding(ui, shell.text, before.encoding), ..before };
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

/// Returns the encoding now chosen. `None` leaves it to the reader.
pub fn encoding(ui: &mut Ui, text: Language, mut chosen: Option<Encoding>) -> Option<Encoding> {
    let encodings = [None].into_iter().chain(Encoding::USUAL.map(Some));
    choices::list(ui, &say!(text, "encoding"), &mut chosen, encodings, |encoding| {
        encoding.map_or(say!(text, "automatic-format"), |encoding| encoding.name().into())
    });
    chosen
}
