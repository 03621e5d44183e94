//! Pseudocode, with the current line lit.

use crate::gui::player::listing::Line;
use crate::gui::theme::{Palette, RADIUS, regular};
use crate::gui::widgets::labels;
use eframe::egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, vec2};

const LARGEST_TEXT: f32 = 13.0;
/// As shares of the text's size.
const INDENT: f32 = 0.45;
const LINE_HEIGHT: f32 = 1.42;
const MARGIN: f32 = 0.7;

pub fn show(ui: &mut Ui, lines: &[Line]) {
    let (palette, width) = (Palette::of(ui), ui.available_width());
    let size = size_that_fits(ui, lines, width);
    let height = (LINE_HEIGHT * size).round();
    let (_, card) = ui.allocate_space(vec2(width, height * lines.len() as f32 + size));
    super::card(ui, card);
    for (number, line) in lines.iter().enumerate() {
        let corner = card.min + vec2(1.0, size / 2.0 + height * number as f32);
        let row = Rect::from_min_size(corner, vec2(width - 2.0, height));
        let response = ui.interact(row, ui.make_persistent_id(("code", number)), Sense::hover());
        response
            .widget_info(|| WidgetInfo::selected(Role::ListItem, true, line.is_lit, &line.text));
        if line.is_lit {
            ui.painter().rect_filled(row, 0, palette.card.lerp_to_gamma(palette.accent, 0.22));
            ui.painter().rect_filled(row.with_max_x(row.left() + 3.0), RADIUS, palette.accent);
        }
        let start = row.left_center() + vec2((MARGIN + INDENT * line.indent as f32) * size, 0.0);
        let ink = if line.is_lit { palette.text } else { palette.muted };
        ui.painter().text(start, Align2::LEFT_CENTER, &line.text, regular(size), ink);
    }
}

/// A wrapped line would hide the nesting, so the text shrinks instead.
fn size_that_fits(ui: &Ui, lines: &[Line], width: f32) -> f32 {
    let size = LARGEST_TEXT * labels::scale(ui);
    let width_of = |line: &Line| {
        let words =
            ui.painter().layout_no_wrap(line.text.clone(), regular(size), Default::default());
        words.size().x + (2.0 * MARGIN + INDENT * line.indent as f32) * size
    };
    size * width / lines.iter().map(width_of).fold(width, f32::max)
}
