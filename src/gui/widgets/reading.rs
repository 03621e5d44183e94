//! For a file that is read: the choice of its encoding, and text that could not be understood.

use super::choices;
use crate::format::read::{Encoding, Excerpt};
use crate::gui::theme::{BODY, Palette, regular};
use crate::text::{Language, say};
use eframe::egui::text::LayoutJob;
use eframe::egui::{Label, Stroke, TextFormat, Ui};

pub fn excerpt(ui: &mut Ui, excerpt: &Excerpt) {
    ui.add(Label::new(marked(excerpt, Palette::of(ui))).selectable(true));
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

/// Returns the encoding now chosen. `None` leaves it to the reader.
pub fn encoding(ui: &mut Ui, text: Language, mut chosen: Option<Encoding>) -> Option<Encoding> {
    let encodings = [None].into_iter().chain(Encoding::USUAL.map(Some));
    choices::list(ui, &say!(text, "encoding"), &mut chosen, encodings, |encoding| {
        encoding.map_or(say!(text, "automatic-format"), |encoding| encoding.name().into())
    });
    chosen
}
