//! Tinted cards for what a person should not miss.

use super::buttons::Button;
use super::icons::Icon;
use super::layout::within;
use crate::gui::theme::{Palette, RADIUS};
use crate::text::{Language, say};
use eframe::egui::{Align2, Color32, Frame, Layout, Margin, Response, Ui, vec2};

pub fn card(ui: &mut Ui, colour: Color32, add: impl FnOnce(&mut Ui)) -> Response {
    let frame = Frame::new().fill(Palette::of(ui).tint(colour)).corner_radius(RADIUS);
    let shown = frame.inner_margin(Margin::symmetric(12, 10)).show(ui, |ui| {
        ui.take_available_width();
        add(ui);
    });
    shown.response
}

/// A card with a close button. Returns whether that was pressed.
pub fn dismissible(
    ui: &mut Ui,
    text: Language,
    colour: Color32,
    add: impl FnOnce(&mut Ui),
) -> bool {
    let card = card(ui, colour, |ui| {
        ui.vertical(|ui| {
            ui.set_max_width(ui.available_width() - 28.0);
            ui.spacing_mut().item_spacing.y = 4.0;
            add(ui);
        });
    });
    let corner =
        Align2::RIGHT_TOP.anchor_size(card.rect.right_top() + vec2(-3.0, 3.0), vec2(36.0, 32.0));
    within(ui, corner, Layout::default(), |ui| {
        Button::icon(Icon::Close, say!(text, "dismiss")).quiet().clicked(ui)
    })
}
