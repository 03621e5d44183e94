//! Text in the window's few styles.

use crate::gui::theme::{BODY, FIGURE, Palette, SMALL, TITLE, regular, semibold};
use eframe::egui::{Align, Color32, Label, Layout, Response, RichText, Ui, vec2};

pub fn title(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).font(semibold(TITLE)))
}

pub fn strong(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).font(semibold(BODY))).truncate())
}

pub fn muted(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).color(Palette::of(ui).muted))
}

/// A large number, made smaller where it would not fit.
pub fn figure(ui: &mut Ui, text: String) -> Response {
    let size = FIGURE.min(ui.available_width() / (0.62 * text.chars().count() as f32));
    let room = vec2(ui.available_width(), FIGURE + 8.0);
    let label = |ui: &mut Ui| {
        ui.set_min_size(room);
        ui.label(RichText::new(text).font(semibold(size)))
    };
    ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), label).inner
}

pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    coloured_note(ui, Palette::of(ui).muted, text)
}

pub fn coloured_note(ui: &mut Ui, colour: Color32, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).font(regular(SMALL)).color(colour))
}

/// The name above a control.
pub fn caption(ui: &mut Ui, text: impl Into<String>) {
    ui.add_space(4.0);
    ui.label(RichText::new(text).font(semibold(SMALL)).color(Palette::of(ui).muted));
    ui.add_space(-4.0);
}

/// A name on the left and its value on the right.
pub fn fact(ui: &mut Ui, name: &str, value: String) {
    let room = vec2(ui.available_width(), 20.0);
    ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), |ui| {
        muted(ui, name);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| strong(ui, value));
    });
}
