//! What the two boards share: squares snapped to pixels, coordinates and a cursor.

use crate::gui::keys;
use crate::gui::theme::{Palette, SMALL, regular};
use eframe::egui::emath::GuiRounding;
use eframe::egui::{Align2, Key, Pos2, Rect, Response, StrokeKind, Ui, Vec2, vec2};

/// The room for coordinates on each side, so that the squares stay centred.
const GUTTER: f32 = 18.0;

/// A row and a column, from 0.
pub type Place = (usize, usize);

pub struct Squares {
    pub rect: Rect,
    pub side: f32,
    size: usize,
}

impl Squares {
    /// `size` by `size` squares, each a whole number of pixels, centred at the foot of `room`.
    pub fn fit(ui: &Ui, room: Rect, size: usize) -> Self {
        let scale = ui.pixels_per_point();
        let side = ((room.width() - GUTTER) / size as f32 * scale).floor().max(1.0) / scale;
        let all = Vec2::splat(side * size as f32);
        let corner = room.center() + vec2(0.0, GUTTER / 2.0) - all / 2.0;
        Self { rect: Rect::from_min_size(corner.round_to_pixels(scale), all), side, size }
    }

    pub fn square(&self, (row, column): Place) -> Rect {
        let corner = self.rect.min + vec2(column as f32, row as f32) * self.side;
        Rect::from_min_size(corner, Vec2::splat(self.side))
    }

    pub fn under(&self, pointer: Pos2) -> Place {
        let offset = (pointer - self.rect.min) / self.side;
        ((offset.y as usize).min(self.size - 1), (offset.x as usize).min(self.size - 1))
    }

    pub fn paint_coordinates(&self, ui: &Ui) {
        let font = regular(SMALL.min(self.side * 0.55).max(9.0));
        let ink = Palette::of(ui).muted.gamma_multiply(0.85);
        let every = if self.side < 16.0 { 2 } else { 1 };
        for line in (every - 1..self.size).step_by(every) {
            let above = self.square((0, line)).center_top() - vec2(0.0, 4.0);
            let beside = self.square((line, 0)).left_center() - vec2(6.0, 0.0);
            ui.painter().text(above, Align2::CENTER_BOTTOM, line + 1, font.clone(), ink);
            ui.painter().text(beside, Align2::RIGHT_CENTER, line + 1, font.clone(), ink);
        }
    }

    /// The square that the keyboard is on, while the board has the focus.
    pub fn cursor(&self, ui: &Ui, board: &Response) -> Option<Place> {
        keys::claim(board);
        if !board.has_focus() {
            return None;
        }
        let (row, column): Place = ui.data(|data| data.get_temp(board.id)).unwrap_or_default();
        let step = |from: usize, back, on| {
            let (back, on) = ui.input(|input| (input.num_presses(back), input.num_presses(on)));
            (from + on).saturating_sub(back).min(self.size - 1)
        };
        let moved = (
            step(row, Key::ArrowUp, Key::ArrowDown),
            step(column, Key::ArrowLeft, Key::ArrowRight),
        );
        ui.data_mut(|data| data.insert_temp(board.id, moved));
        Some(moved)
    }

    pub fn paint_cursor(&self, ui: &Ui, place: Place, has_keys: bool) {
        let palette = Palette::of(ui);
        let ring = if has_keys { (2.5, palette.accent) } else { (1.5, palette.muted) };
        ui.painter().rect_stroke(self.square(place), 3, ring, StrokeKind::Inside);
    }
}
