//! Text fields.

use super::labels;
use crate::gui::entry::Entry;
use crate::gui::keys;
use crate::gui::theme::{BODY, CONTROL_HEIGHT, Palette, RADIUS, regular};
use crate::text::numbers::{grouped, parse_whole};
use crate::text::{Language, say};
use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Align2, Key, Margin, Response, Stroke, StrokeKind, TextEdit, Ui, vec2};
use std::ops::RangeInclusive;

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

/// Outlines the field, and says what it takes in a tip, which moves no control.
pub fn mark_wrong(ui: &Ui, field: &Response, tip: String) {
    let outline = Stroke::new(1.5, Palette::of(ui).danger);
    ui.painter().rect_stroke(field.rect, RADIUS, outline, StrokeKind::Inside);
    if field.has_focus() || field.hovered() {
        field.show_tooltip_text(tip);
    }
}

fn mark_invalid(ui: &Ui, text: Language, field: &Response, range: &RangeInclusive<u64>) {
    let (least, most) = (*range.start(), *range.end());
    mark_wrong(ui, field, say!(text, "number-from-to", least = least, most = most));
}

/// Says in an empty field what that stands for.
pub fn hint(ui: &Ui, field: &Response, hint: String) {
    let start = field.rect.left_center() + vec2(10.0, 0.0);
    ui.painter().text(start, Align2::LEFT_CENTER, hint, regular(BODY), Palette::of(ui).muted);
}

/// A captioned whole number, which takes effect as it is typed.
pub fn number(ui: &mut Ui, text: Language, caption: &str, entry: &mut Entry) -> Response {
    labels::caption(ui, caption);
    bare_number(ui, text, caption, entry)
}

/// The same, with a `name` that is only for screen readers.
pub fn bare_number(ui: &mut Ui, text: Language, name: &str, entry: &mut Entry) -> Response {
    let field = line(ui, &mut entry.text, name, Align2::LEFT_CENTER);
    match entry.value() {
        Some(value) if field.lost_focus() => entry.set(value),
        Some(_) => {}
        None => mark_invalid(ui, text, &field, &entry.range),
    }
    field
}

/// Shows `current`, and returns another number once it is typed whole: on Enter, or on leaving the
/// field by any way but Esc.
pub fn entered_number(
    ui: &mut Ui,
    text: Language,
    name: &str,
    current: Option<u64>,
    range: RangeInclusive<u64>,
) -> Option<u64> {
    let draft_id = ui.make_persistent_id((name, "draft"));
    let earlier: Option<String> = ui.data_mut(|data| data.remove_temp(draft_id));
    let was_edited = earlier.is_some();
    let mut draft = earlier.unwrap_or_else(|| current.map(grouped).unwrap_or_default());
    let field = line(ui, &mut draft, name, Align2::CENTER_CENTER);

    let number = parse_whole(&draft).filter(|number| range.contains(number));
    let is_pressed = |key| ui.input(|input| input.key_pressed(key));
    if field.lost_focus() && !is_pressed(Key::Escape) {
        if number.is_some() {
            return number.filter(|_| number != current);
        } else if is_pressed(Key::Enter) {
            field.request_focus();
        }
    }
    if !field.has_focus() {
        field.on_hover_text(name);
    } else if was_edited || field.changed() {
        if number.is_none() && !draft.is_empty() {
            mark_invalid(ui, text, &field, &range);
        }
        ui.data_mut(|data| data.insert_temp(draft_id, draft));
    }
    None
}
