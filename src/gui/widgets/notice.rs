//! Tinted cards for what a person should not miss.

use super::buttons::Button;
use super::icons::{self, Icon};
use super::labels;
use super::layout::within;
use crate::gui::theme::{Palette, RADIUS};
use crate::text::{Language, say};
use eframe::egui::{Align2, Color32, Frame, Layout, Margin, Pos2, Response, Ui, vec2};

/// What kind of news it is. Each has its own colour and icon.
#[derive(Clone, Copy)]
pub enum Tone {
    Good,
    Caution,
    Bad,
}

impl Tone {
    pub fn colour(self, palette: &Palette) -> Color32 {
        match self {
            Self::Good => palette.good,
            Self::Caution => palette.caution,
            Self::Bad => palette.danger,
        }
    }

    /// The icon on a disc of the colour, 20 points across.
    pub fn paint(self, ui: &Ui, centre: Pos2) {
        let palette = Palette::of(ui);
        let icon = match self {
            Self::Good => Icon::Tick,
            Self::Caution => Icon::Exclamation,
            Self::Bad => Icon::Close,
        };
        ui.painter().circle_filled(centre, 10.0, self.colour(palette));
        icons::paint(ui.painter(), icon, centre, palette.card);
    }
}

fn frame(ui: &Ui, colour: Color32) -> Frame {
    Frame::new().fill(Palette::of(ui).tint(colour)).corner_radius(RADIUS)
}

pub fn card(ui: &mut Ui, colour: Color32, add: impl FnOnce(&mut Ui)) -> Response {
    let shown = frame(ui, colour).inner_margin(Margin::symmetric(12, 10)).show(ui, |ui| {
        ui.take_available_width();
        add(ui);
    });
    shown.response
}

/// A card that lies over the window. Returns whether its close button was pressed.
pub fn floating(
    ui: &mut Ui,
    text: Language,
    tone: Tone,
    title: &str,
    add: impl FnOnce(&mut Ui),
) -> bool {
    let colour = tone.colour(Palette::of(ui));
    let frame = frame(ui, colour).stroke((1.0, colour)).shadow(ui.visuals().popup_shadow);
    let margin = Margin { left: 40, right: 40, top: 10, bottom: 10 };
    let card = frame.inner_margin(margin).show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = 4.0;
        labels::strong(ui, title);
        add(ui);
    });
    let card = card.response.rect;
    tone.paint(ui, card.left_top() + vec2(21.0, 20.0));
    let corner =
        Align2::RIGHT_TOP.anchor_size(card.right_top() + vec2(-3.0, 3.0), vec2(36.0, 32.0));
    within(ui, corner, Layout::default(), |ui| {
        Button::icon(Icon::Close, say!(text, "dismiss")).quiet().clicked(ui)
    })
}

/// A card with an icon, a title and a sentence.
pub fn verdict(ui: &mut Ui, tone: Tone, title: String, detail: String) {
    card(ui, tone.colour(Palette::of(ui)), |ui| {
        ui.horizontal(|ui| {
            let (_, badge) = ui.allocate_space(vec2(20.0, 20.0));
            tone.paint(ui, badge.center());
            labels::title(ui, title);
        });
        ui.label(detail);
    });
}
