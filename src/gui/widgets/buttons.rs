//! Buttons. A disabled one always says why.

use super::icons::{self, Icon};
use super::{focus_ring, labels};
use crate::gui::command::Command;
use crate::gui::keys;
use crate::gui::theme::{BODY, CONTROL_HEIGHT, Palette, RADIUS, regular, semibold};
use eframe::egui::{
    Align2, Color32, Popup, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Plain,
    Accent,
    Quiet,
}

#[must_use]
pub struct Button {
    label: String,
    icon: Option<Icon>,
    look: Look,
    width: Option<f32>,
    fills_width: bool,
    opens_menu: bool,
    why_not: Option<String>,
    tip: Option<String>,
    command: Option<Command>,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            icon: None,
            look: Look::Plain,
            width: None,
            fills_width: false,
            opens_menu: false,
            why_not: None,
            tip: None,
            command: None,
        }
    }

    /// Shows only the icon; the label goes to screen readers and the tooltip.
    pub fn icon(icon: Icon, label: String) -> Self {
        Self { icon: Some(icon), tip: Some(label.clone()), ..Self::new(label) }.width(36.0)
    }

    pub fn accent(self) -> Self {
        Self { look: Look::Accent, ..self }
    }

    pub fn quiet(self) -> Self {
        Self { look: Look::Quiet, ..self }
    }

    pub fn wide(self) -> Self {
        Self { fills_width: true, ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn disabled(self, why_not: Option<impl Into<String>>) -> Self {
        Self { why_not: why_not.map(Into::into), ..self }
    }

    pub fn tip(self, tip: impl Into<String>) -> Self {
        Self { tip: Some(tip.into()), ..self }
    }

    /// Ends the tip with the key of this command.
    pub fn key(self, command: Command) -> Self {
        Self { command: Some(command), ..self }
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        self.show(ui).clicked()
    }

    pub fn menu(self, ui: &mut Ui, items: impl FnOnce(&mut Ui)) {
        let response = Self { opens_menu: true, ..self }.show(ui);
        Popup::menu(&response).gap(4.0).show(|ui| {
            ui.set_min_width(response.rect.width() - 16.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().button_padding.x = 8.0;
            items(ui);
        });
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let response = ui.add_enabled(self.why_not.is_none(), |ui: &mut Ui| self.draw(ui));
        let key = self.command.and_then(|command| keys::name(ui.ctx(), command));
        match (self.why_not, self.tip, key) {
            (Some(reason), ..) => response.on_disabled_hover_text(reason),
            (None, Some(tip), Some(key)) => response.on_hover_text(format!("{tip} ({key})")),
            (None, Some(tip), None) => response.on_hover_text(tip),
            (None, None, _) => response,
        }
    }

    fn draw(&self, ui: &mut Ui) -> Response {
        let palette = Palette::of(ui);
        let scale = labels::scale(ui);
        let size = BODY * scale;
        let (font, ink, fill, outline) = match self.look {
            Look::Plain => (regular(size), palette.text, palette.control, palette.border),
            Look::Accent => (semibold(size), palette.on_accent, palette.accent, palette.accent),
            Look::Quiet => {
                (regular(size), palette.muted, Color32::TRANSPARENT, Color32::TRANSPARENT)
            }
        };
        let label = ui.painter().layout_no_wrap(self.label.clone(), font, ink);
        let chevron = if self.opens_menu { 16.0 } else { 0.0 };
        let natural = self.width.unwrap_or(label.size().x + chevron + 24.0);
        let width = if self.fills_width { ui.available_width() } else { natural };
        let height = CONTROL_HEIGHT * scale;
        let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), &self.label));

        let pressure = match (response.is_pointer_button_down_on(), response.hovered()) {
            (true, _) => 0.16,
            (false, true) => 0.08,
            (false, false) => 0.0,
        };
        let (painter, fill) = (ui.painter(), fill.lerp_to_gamma(palette.text, pressure));
        painter.rect(rect, RADIUS, fill, Stroke::new(1.0, outline), StrokeKind::Inside);
        if let Some(icon) = self.icon {
            icons::paint(painter, icon, rect.center(), ink);
        } else {
            let centre = rect.center() - vec2(chevron / 2.0, 0.0);
            let place = Align2::CENTER_CENTER.anchor_size(centre, label.size());
            painter.galley(place.min, label, ink);
            if self.opens_menu {
                icons::paint(painter, Icon::Down, place.right_center() + vec2(12.0, 0.0), ink);
            }
        }
        focus_ring(ui, &response);
        response
    }
}
