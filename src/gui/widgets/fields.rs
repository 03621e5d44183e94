//! Text fields.

use super::labels;
use crate::gui::entry::Entry;
use crate::gui::keys;
use crate::gui::theme::{CONTROL_HEIGHT, Palette, RADIUS};
use crate::text::{Language, say};
use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Align2, Margin, Response, Stroke, StrokeKind, TextEdit, Ui, vec2};

/// A one-line field across the available width. It selects its text when it gains the focus.
pub fn line(ui: &mut Ui, text: &mut String, name: &str, align: Align2) -> Response {
    let mut shown = TextEdit::singleline(text)
        .id(ui.make_persistent_id(name))
        .align(align)
        .margin(Margin::symmetric(10, 4))
        .desired_width(f32::INFINITY)
        .min_size(vec2(0.0, CONTROL_HEIGHT))
        .show(ui);
    let response = Response::clone(&shown.response).accessible_name(name);
    if response.gained_focus() {
        let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
        shown.state.cursor.set_char_range(Some(all));
        shown.state.store(ui.ctx(), response.id);
        response.scroll_to_me(None);
    }
    keys::claim(&response);
    response
}

pub fn mark_invalid(ui: &Ui, field: &Response) {
    let outline = Stroke::new(1.5, Palette::of(ui).danger);
    ui.painter().rect_stroke(field.rect, RADIUS, outline, StrokeKind::Inside);
}

/// A captioned whole number, which gives its range when the text is not in it.
pub fn number(ui: &mut Ui, text: Language, caption: &str, entry: &mut Entry) {
    labels::caption(ui, caption);
    let field = line(ui, &mut entry.text, caption, Align2::LEFT_CENTER);
    match entry.value() {
        Some(value) if field.lost_focus() => entry.set(value),
        Some(_) => {}
        None => {
            mark_invalid(ui, &field);
            let range = say!(
                text,
                "number-from-to",
                least = *entry.range.start(),
                most = *entry.range.end()
            );
            labels::coloured_note(ui, Palette::of(ui).danger, range);
        }
    }
}
