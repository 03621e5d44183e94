//! Where the board, the pseudocode, the tree and the player's controls go.

use super::controls;
use crate::gui::player::{Player, Scene};
use crate::gui::theme::{BODY, CONTROL_HEIGHT, Palette, TITLE, regular, semibold};
use crate::gui::widgets::{labels, layout};
use crate::text::Language;
use eframe::egui::{Align, Label, Layout, Rect, RichText, Ui, Vec2, vec2};

/// In a narrower window the pseudocode belongs in the control column.
const NARROWEST_WITH_CODE: f32 = 1_480.0;
const TIMELINE_HEIGHT: f32 = 24.0;

pub fn has_code_beside(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() >= NARROWEST_WITH_CODE
}

pub struct WatchStage {
    heading: Rect,
    pub board: Rect,
    /// A strip under the board.
    pub under: Rect,
    code: Option<Rect>,
    pub tree: Rect,
    foot: Rect,
    /// How much larger than usual its text is, so that a projector shows it.
    scale: f32,
}

impl WatchStage {
    /// `under` is the height of the strip under the board, before it grows with the window.
    pub fn new(ui: &Ui, under: f32) -> Self {
        let room = ui.available_rect_before_wrap().shrink2(vec2(16.0, 12.0));
        let scale = (room.height() / 620.0).min(room.width() / 1_050.0).clamp(1.0, 2.0);
        let (under, gap) = (under * scale, 12.0 * scale);
        // A narrow stage needs two lines for a step's reason.
        let heading_height = if room.width() < 700.0 { 64.0 } else { 54.0 * scale };
        let (heading, rest) = room.split_top_bottom_at_y(room.top() + heading_height);
        let foot = rest.with_min_y(rest.bottom() - TIMELINE_HEIGHT - CONTROL_HEIGHT);
        let body = rest.with_max_y(foot.top() - 6.0 * scale);

        let share = if has_code_beside(ui) { 0.45 } else { 0.6 };
        let side = (body.width() * share).min(body.height() - under).max(90.0);
        let board = Rect::from_min_size(body.min, Vec2::splat(side));
        let beside = body.with_min_x(board.right() + gap);
        let code = has_code_beside(ui).then(|| beside.with_max_x(beside.left() + 270.0 * scale));
        Self {
            heading,
            board,
            under: Rect::from_min_size(board.left_bottom(), vec2(side, under)),
            code,
            tree: code.map_or(beside, |code| beside.with_min_x(code.right() + gap)),
            foot,
            scale,
        }
    }

    /// Draws in `rect`, with labels that grow with the window.
    pub fn within<R>(&self, ui: &mut Ui, rect: Rect, add: impl FnOnce(&mut Ui) -> R) -> R {
        layout::within(ui, rect, Layout::default(), |ui| {
            labels::set_scale(ui, self.scale);
            add(ui)
        })
    }

    pub fn heading(&self, ui: &mut Ui, title: &str, detail: &str) {
        let title = RichText::new(title).font(semibold(TITLE * self.scale));
        let detail = RichText::new(detail).font(regular(BODY * self.scale));
        layout::within(ui, self.heading, Layout::top_down(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(Label::new(title).truncate());
            ui.label(detail.color(Palette::of(ui).muted));
        });
    }

    /// Draws between the board and the tree, if the window [`has_code_beside`].
    pub fn code(&self, ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
        if let Some(code) = self.code {
            self.within(ui, code, add);
        }
    }

    pub fn controls<S: Scene>(&self, ui: &mut Ui, text: Language, player: &mut Player<S>) {
        let (timeline, row) = self.foot.split_top_bottom_at_y(self.foot.top() + TIMELINE_HEIGHT);
        controls::timeline(ui, text, timeline, player);
        controls::transport(ui, text, row, player);
    }
}
