//! A name with a count, which can be chosen.

use super::focus_ring;
use crate::gui::theme::{BODY, Palette, RADIUS, SMALL, regular, semibold};
use crate::text::numbers::grouped;
use eframe::egui::{
    Align2, Color32, CursorIcon, Response, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2,
};

/// The heights of a row.
pub const ROOMY: f32 = 24.0;
pub const CLOSE: f32 = 19.0;

/// On one line, after a coloured dot.
pub fn row(
    ui: &mut Ui,
    height: f32,
    colour: Color32,
    name: &str,
    count: u64,
    is_chosen: bool,
) -> Response {
    let response = choice(ui, height, name, count, is_chosen);
    let (ink, painter, left) = (Palette::of(ui).text, ui.painter(), response.rect.left_center());
    painter.circle_filled(left + vec2(12.0, 0.0), 4.0, colour);
    let named = painter.text(left + vec2(24.0, 0.0), Align2::LEFT_CENTER, name, regular(BODY), ink);
    let after_name = named.right_center() + vec2(8.0, 0.0);
    painter.text(after_name, Align2::LEFT_CENTER, grouped(count), semibold(BODY), ink);
    response
}

/// The count under the name, as large as there is room for.
pub fn tile(ui: &mut Ui, name: &str, count: u64, is_chosen: bool) -> Response {
    let response = choice(ui, 40.0, name, count, is_chosen);
    let (palette, painter, centre) = (Palette::of(ui), ui.painter(), response.rect.center());
    let count = grouped(count);
    let size = BODY.min(response.rect.width() / (0.62 * count.len() as f32)).floor();
    painter.text(centre, Align2::CENTER_BOTTOM, name, regular(SMALL), palette.muted);
    painter.text(centre, Align2::CENTER_TOP, count, semibold(size), palette.text);
    response
}

fn choice(ui: &mut Ui, height: f32, name: &str, count: u64, is_chosen: bool) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    response.widget_info(|| {
        let label = format!("{name}: {}", grouped(count));
        WidgetInfo::selected(Role::Button, ui.is_enabled(), is_chosen, label)
    });
    let (palette, painter) = (Palette::of(ui), ui.painter());
    if is_chosen {
        let fill = palette.tint(palette.accent);
        painter.rect(rect, RADIUS, fill, (1.0, palette.accent), StrokeKind::Inside);
    } else if response.hovered() {
        painter.rect_filled(rect, RADIUS, palette.control);
    }
    focus_ring(ui, &response);
    response.on_hover_cursor(CursorIcon::PointingHand)
}
