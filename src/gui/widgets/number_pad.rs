//! Keys that write at the board's cursor, for those with only a mouse.

use super::icons::{self, Icon};
use super::{focus_ring, labels};
use crate::gui::stroke::{Stroke, key_of};
use crate::gui::theme::{BODY, CONTROL_HEIGHT, Palette, RADIUS, regular, semibold};
use crate::text::{Language, say};
use eframe::egui::{Align2, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

const MOST_ACROSS: usize = 7;
const GAP: f32 = 4.0;

pub struct PadKey {
    pub stroke: Stroke,
    /// A small number under the digit, and what it means.
    pub count: Option<(usize, String)>,
    pub is_chosen: bool,
    /// It is faint, with a tick for its count.
    pub is_done: bool,
}

impl From<Stroke> for PadKey {
    fn from(stroke: Stroke) -> Self {
        Self { stroke, count: None, is_chosen: false, is_done: false }
    }
}

/// The other button of the mouse makes a digit a mark.
pub fn show(ui: &mut Ui, text: Language, keys: &[PadKey]) -> Option<Stroke> {
    let rows = keys.len().div_ceil(MOST_ACROSS);
    let across = keys.len().div_ceil(rows);
    let has_counts = keys.iter().any(|key| key.count.is_some());
    let height = (CONTROL_HEIGHT + if has_counts { 6.0 } else { 0.0 }) * labels::scale(ui);
    let pitch = vec2((ui.available_width() + GAP) / across as f32, height + GAP);
    let (_, pad) = ui.allocate_space(vec2(ui.available_width(), pitch.y * rows as f32 - GAP));
    let mut pressed = None;
    for (place, key) in keys.iter().enumerate() {
        let corner = pad.min + vec2((place % across) as f32, (place / across) as f32) * pitch;
        let rect = Rect::from_min_size(corner, pitch - Vec2::splat(GAP));
        pressed = pressed.or(show_key(ui, text, key, rect));
    }
    pressed
}

fn show_key(ui: &mut Ui, text: Language, key: &PadKey, rect: Rect) -> Option<Stroke> {
    let number = match key.stroke {
        Stroke::Digit(digit) => Some(digit.number()),
        Stroke::Figure(figure, _) => Some(figure),
        _ => None,
    };
    let label = number.map_or_else(|| say!(text, "erase"), |number| number.to_string());
    let response = ui.interact(rect, ui.make_persistent_id(("pad", number)), Sense::click());
    let count = key.count.as_ref().map(|&(count, _)| count);
    response.widget_info(|| WidgetInfo {
        value: count.map(|count| count as f64),
        ..WidgetInfo::labeled(Role::Button, ui.is_enabled(), &label)
    });

    let (palette, painter, scale) = (Palette::of(ui), ui.painter(), labels::scale(ui));
    let (fill, outline) = match key.is_chosen {
        true => (palette.tint(palette.accent), palette.accent),
        false => (palette.control, palette.border),
    };
    let fill = fill.lerp_to_gamma(palette.text, if response.hovered() { 0.08 } else { 0.0 });
    painter.rect(rect, RADIUS, fill, (1.0, outline), StrokeKind::Inside);
    let ink = if key.is_done { palette.muted.gamma_multiply(0.6) } else { palette.text };
    let centre = rect.center() - vec2(0.0, if count.is_some() { 6.0 * scale } else { 0.0 });
    if number.is_some() {
        painter.text(centre, Align2::CENTER_CENTER, &label, semibold((BODY + 2.0) * scale), ink);
    } else {
        icons::paint(painter, Icon::Erase, centre, ink);
    }
    let below = centre + vec2(0.0, 15.0 * scale);
    match count {
        _ if key.is_done => icons::paint(painter, Icon::Tick, below, palette.muted),
        Some(count) => {
            painter.text(below, Align2::CENTER_CENTER, count, regular(11.0 * scale), palette.muted);
        }
        None => {}
    }
    focus_ring(ui, &response);

    let mut tips: Vec<String> = key.count.iter().map(|(_, meaning)| meaning.clone()).collect();
    match number {
        Some(number @ 10..) => tips.push(say!(text, "key-of-digit", key = key_of(number.into()))),
        Some(_) => {}
        None => tips.push(label),
    }
    let response = if tips.is_empty() { response } else { response.on_hover_text(tips.join("\n")) };
    match key.stroke {
        Stroke::Digit(digit) if response.secondary_clicked() => Some(Stroke::Mark(digit)),
        stroke => response.clicked().then_some(stroke),
    }
}
