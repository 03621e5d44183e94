//! The queens' board.

use super::icons;
use super::squares::{Place, Squares};
use crate::gui::theme::Palette;
use crate::queens::Square;
use eframe::egui::{
    Color32, CursorIcon, Id, Key, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Queen,
    Pinned,
    /// A pin that another pin attacks.
    Attacked,
    /// Just placed by the search.
    Placed,
    /// Tried by the search on an attacked square.
    Rejected,
    /// Just taken back by the search.
    Withdrawn,
}

pub struct Chessboard<'a> {
    pub size: usize,
    pub pieces: &'a [(Square, Piece)],
    /// Queens whose attacks are always shown. A queen under the pointer shows hers too.
    pub attackers: &'a [Square],
    pub clickable: bool,
    pub description: &'a str,
}

fn place(square: Square) -> Place {
    (square.row.into(), square.column.into())
}

fn square((row, column): Place) -> Square {
    Square { row: row as u8, column: column as u8 }
}

impl Chessboard<'_> {
    /// Returns the square that was clicked, or chosen with the keyboard.
    pub fn show(&self, ui: &mut Ui, room: Rect) -> Option<Square> {
        let squares = Squares::fit(ui, room, self.size);
        let sense = if self.clickable { Sense::click() } else { Sense::hover() };
        let response = ui.interact(squares.rect, Id::unique("chessboard"), sense);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, self.description));
        let cursor = squares.cursor(ui, &response);
        let hovered = response.hover_pos().map(|pointer| squares.under(pointer));
        let by_key =
            ui.input(|input| input.key_pressed(Key::Space) || input.key_pressed(Key::Enter));
        let chosen = if by_key { cursor } else { hovered }.filter(|_| response.clicked());
        if self.clickable && hovered.is_some() {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }

        let pointed = hovered.or(cursor).map(square);
        let watched = pointed.filter(|&pointed| self.pieces.iter().any(|&(at, _)| at == pointed));
        self.paint_squares(ui, &squares, watched);
        for &(at, piece) in self.pieces {
            paint_piece(ui, squares.square(place(at)), piece);
        }
        squares.paint_coordinates(ui);
        if let Some(cursor) = cursor {
            squares.paint_cursor(ui, cursor, true);
        }
        chosen.map(square)
    }

    fn paint_squares(&self, ui: &Ui, squares: &Squares, watched: Option<Square>) {
        let palette = Palette::of(ui);
        let attackers = if watched.is_some() { watched.as_slice() } else { self.attackers };
        for at in (0..self.size * self.size).map(|index| (index / self.size, index % self.size)) {
            let colour = [palette.light_square, palette.dark_square][(at.0 + at.1) % 2];
            if attackers.iter().any(|queen| queen.attacks(square(at))) {
                paint_attacked(ui, squares.square(at), colour);
            } else {
                ui.painter().rect_filled(squares.square(at), 0, colour);
            }
        }
        ui.painter().rect_stroke(squares.rect, 0, (1.0, palette.border), StrokeKind::Outside);
    }
}

pub fn paint_attacked(ui: &Ui, square: Rect, colour: Color32) {
    let danger = Palette::of(ui).danger;
    ui.painter().rect_filled(square, 0, colour.lerp_to_gamma(danger, 0.16));
    ui.painter().circle_filled(square.center(), (square.width() * 0.06).max(1.2), danger);
}

pub fn paint_piece(ui: &Ui, square: Rect, piece: Piece) {
    let (palette, painter) = (Palette::of(ui), ui.painter());
    let (backing, ink) = match piece {
        Piece::Queen => (None, palette.text),
        Piece::Pinned | Piece::Placed => (Some(palette.accent), palette.on_accent),
        Piece::Attacked | Piece::Rejected => (Some(palette.danger), palette.on_accent),
        Piece::Withdrawn => (Some(palette.caution), palette.on_accent),
    };
    if let Some(backing) = backing {
        painter.rect_filled(square.shrink(square.width() * 0.03), square.width() * 0.12, backing);
    }
    icons::queen(painter, square, ink);

    // More than colour: a stroke through a queen that cannot stay, an arrow under one taken back.
    let inset = square.shrink(square.width() * 0.14);
    match (piece, backing) {
        (Piece::Attacked | Piece::Rejected, Some(backing)) => {
            let across = [inset.left_bottom(), inset.right_top()];
            painter.line_segment(across, Stroke::new(square.width() * 0.14, backing));
            painter.line_segment(across, Stroke::new(square.width() * 0.05, ink));
        }
        (Piece::Withdrawn, Some(backing)) => {
            let chevron = [(0.39, 0.66), (0.5, 0.54), (0.61, 0.66)]
                .map(|(x, y)| square.lerp_inside(vec2(x, y)));
            painter.line(chevron.into(), Stroke::new(square.width() * 0.05, backing));
        }
        _ => {}
    }
}
