//! Controls that pick one value: segments, a drop-down list, a switch, a fold and a slider.

use super::icons::{self, Icon};
use super::{focus_ring, labels};
use crate::gui::keys;
use crate::gui::theme::{BODY, CONTROL_HEIGHT, Palette, RADIUS, regular, semibold};
use eframe::egui::{
    Align2, ComboBox, Key, PopupCloseBehavior, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui,
    WidgetInfo, accesskit::Action, lerp, pos2, remap_clamp, vec2,
};
use std::ops::RangeInclusive;

fn allocate_row(ui: &mut Ui, sense: Sense) -> (Rect, Response) {
    ui.allocate_exact_size(vec2(ui.available_width(), CONTROL_HEIGHT), sense)
}

/// A few options side by side, across the available width.
pub fn segments<T: Copy + PartialEq, Name: ToString>(
    ui: &mut Ui,
    value: &mut T,
    options: &[T],
    name: impl Fn(T) -> Name,
) {
    let (palette, scale) = (Palette::of(ui), labels::scale(ui));
    let (track, row) =
        ui.allocate_exact_size(vec2(ui.available_width(), CONTROL_HEIGHT * scale), Sense::hover());
    ui.painter().rect_filled(track, RADIUS, palette.control);
    let inside = track.shrink(2.0);
    let size = vec2(inside.width() / options.len() as f32, inside.height());
    for (place, &option) in options.iter().enumerate() {
        let rect = Rect::from_min_size(inside.min + vec2(size.x * place as f32, 0.0), size);
        let response = ui.interact(rect, row.id.with(place), Sense::click());
        if response.clicked() {
            *value = option;
        }
        let chosen = *value == option;
        response.widget_info(|| {
            WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), chosen, name(option))
        });

        if chosen {
            let fill = if ui.visuals().dark_mode { palette.light_square } else { palette.card };
            let outline = Stroke::new(1.0, palette.border);
            ui.painter().rect(rect, RADIUS - 1, fill, outline, StrokeKind::Inside);
        }
        let font = if chosen { semibold(BODY * scale) } else { regular(BODY * scale) };
        let ink = if chosen || response.hovered() { palette.text } else { palette.muted };
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, name(option), font, ink);
        focus_ring(ui, &response);
    }
}

/// A captioned drop-down list.
pub fn list<T: Copy + PartialEq, Name: ToString>(
    ui: &mut Ui,
    caption: &str,
    value: &mut T,
    options: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> Name,
) {
    labels::caption(ui, caption);
    bare_list(ui, caption, value, options, name);
}

/// A drop-down list whose `label` is only for screen readers.
pub fn bare_list<T: Copy + PartialEq, Name: ToString>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    options: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> Name,
) {
    drop_down(ui, label, name(*value).to_string(), PopupCloseBehavior::CloseOnClick, |ui| {
        for option in options {
            if ui.selectable_value(value, option, name(option).to_string()).clicked() {
                ui.close();
            }
        }
    });
}

/// `label` is for screen readers.
pub fn drop_down(
    ui: &mut Ui,
    label: &str,
    shown: String,
    closing: PopupCloseBehavior,
    items: impl FnOnce(&mut Ui),
) {
    let ink = Palette::of(ui).text;
    let list = ComboBox::from_id_salt(label)
        .width(ui.available_width())
        .height(14.5 * CONTROL_HEIGHT)
        .truncate()
        .close_behavior(closing)
        .selected_text(shown)
        .icon(move |ui, rect, _, _| icons::paint(ui.painter(), Icon::Down, rect.center(), ink))
        .show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            items(ui);
        });
    focus_ring(ui, &list.response.accessible_name(label));
}

pub fn switch(ui: &mut Ui, on: &mut bool, label: &str) -> Response {
    let (row, response) = allocate_row(ui, Sense::click());
    *on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *on, label));

    let (palette, painter) = (Palette::of(ui), ui.painter());
    let travel = ui.ctx().animate_bool_responsive(response.id, *on);
    let track = Align2::RIGHT_CENTER.anchor_size(row.right_center(), vec2(36.0, 20.0));
    let off = palette.card.lerp_to_gamma(palette.muted, 0.55);
    painter.text(row.left_center(), Align2::LEFT_CENTER, label, regular(BODY), palette.text);
    painter.rect_filled(track, 10, off.lerp_to_gamma(palette.accent, travel));
    let knob = pos2(lerp(track.left() + 10.0..=track.right() - 10.0, travel), track.center().y);
    painter.circle_filled(knob, 7.5, palette.card);
    focus_ring(ui, &response);
    response
}

/// The heading of something that can be folded away.
pub fn fold(ui: &mut Ui, is_open: &mut bool, label: &str) {
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::click());
    *is_open ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), *is_open, label));

    let (palette, painter) = (Palette::of(ui), ui.painter());
    let ink = if response.hovered() { palette.text } else { palette.muted };
    let icon = if *is_open { Icon::Down } else { Icon::Next };
    icons::paint(painter, icon, row.left_center() + vec2(6.0, 0.0), ink);
    let start = row.left_center() + vec2(20.0, 0.0);
    painter.text(start, Align2::LEFT_CENTER, label, regular(BODY), ink);
    focus_ring(ui, &response);
}

/// Dragging does not give it the focus, so the arrow keys go on paging afterwards.
pub fn slider(ui: &mut Ui, value: &mut usize, range: RangeInclusive<usize>, label: &str) {
    let (row, response) = allocate_row(ui, Sense::click_and_drag());
    let (least, most) = range.into_inner();
    let (values, rail) = (least as f32..=most as f32, row.left() + 9.0..=row.right() - 9.0);
    if let Some(pointer) = response.interact_pointer_pos() {
        *value = remap_clamp(pointer.x, rail.clone(), values.clone()).round() as usize;
        response.surrender_focus();
    }
    keys::claim(&response);
    let focused = response.has_focus();
    let presses = |keys: [Key; 2], action| {
        ui.input(|input| {
            let typed: usize = keys.iter().map(|&key| input.num_presses(key)).sum();
            usize::from(focused) * typed + input.num_accesskit_action_requests(response.id, action)
        })
    };
    let up = presses([Key::ArrowRight, Key::ArrowUp], Action::Increment);
    let down = presses([Key::ArrowLeft, Key::ArrowDown], Action::Decrement);
    *value = (*value + up).saturating_sub(down).clamp(least, most);
    response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), *value as f64, label));
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_min_numeric_value(least as f64);
        node.set_max_numeric_value(most as f64);
        node.add_action(Action::Increment);
        node.add_action(Action::Decrement);
    });

    let (palette, painter) = (Palette::of(ui), ui.painter());
    let knob = pos2(remap_clamp(*value as f32, values, rail), row.center().y);
    let track = Rect::from_center_size(row.center(), vec2(row.width(), 4.0));
    painter.rect_filled(track, 2, palette.border);
    painter.rect_filled(track.with_max_x(knob.x), 2, palette.accent);
    painter.circle(knob, 7.0, palette.card, Stroke::new(2.5, palette.accent));
    focus_ring(ui, &response);
}
