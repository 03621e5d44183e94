//! What watching a search looks like, for either puzzle: all but the board itself.

pub mod code;
pub mod controls;
mod marks;
mod rows;
mod stage;
pub mod tree;

pub use stage::{WatchStage, has_code_beside};

use super::labels;
use crate::gui::theme::{Palette, RADIUS, SMALL, regular};
use eframe::egui::{Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

/// Paints a card, and returns the room inside it.
pub fn card(ui: &Ui, rect: Rect) -> Rect {
    let palette = Palette::of(ui);
    ui.painter().rect(rect, RADIUS, palette.card, (1.0, palette.border), StrokeKind::Inside);
    rect.shrink(8.0 * labels::scale(ui))
}

/// The entries of a key, in as few lines as they need.
pub fn key(ui: &mut Ui, entries: impl FnOnce(&mut Ui)) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.spacing_mut().item_spacing = vec2(12.0, 2.0) * labels::scale(ui);
        ui.horizontal_wrapped(entries);
    });
}

/// One entry of a [`key`]. `sample` paints into a small square.
pub fn entry(ui: &mut Ui, meaning: &str, sample: impl FnOnce(&Ui, Rect)) {
    let (scale, ink) = (labels::scale(ui), Palette::of(ui).muted);
    let words = ui.painter().layout_no_wrap(meaning.into(), regular(SMALL * scale), ink);
    let (side, gap) = (18.0 * scale, 5.0 * scale);
    let size = vec2(side + gap + words.size().x, side);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, meaning));
    sample(ui, Rect::from_min_size(rect.min, Vec2::splat(side)));
    ui.painter().galley(rect.left_center() + vec2(side + gap, -words.size().y / 2.0), words, ink);
}
