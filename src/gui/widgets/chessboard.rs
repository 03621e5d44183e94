//! The queens' board: a figure to look at, or to choose a square on.

use super::picture::{self, Snapshot};
use super::scene;
use super::squares::Squares;
use crate::draw::Chessboard;
use crate::queens::Square;
use eframe::egui::{CursorIcon, Id, Key, Rect, Role, Sense, Ui, WidgetInfo};

pub fn show(ui: &mut Ui, room: Rect, board: &Chessboard, description: &str) {
    paint(ui, room, board, description, Sense::hover());
}

/// Returns the square that was clicked, or chosen with the keyboard.
pub fn pick(ui: &mut Ui, room: Rect, board: &Chessboard, description: &str) -> Option<Square> {
    paint(ui, room, board, description, Sense::click())
}

fn paint(
    ui: &mut Ui,
    room: Rect,
    board: &Chessboard,
    description: &str,
    sense: Sense,
) -> Option<Square> {
    let squares = Squares::fit(ui, room, board.size);
    let response = ui.interact(squares.rect, Id::unique("chessboard"), sense);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, description));
    let cursor = squares.cursor(ui, &response);
    let hovered = response.hover_pos().map(|pointer| squares.under(pointer));
    let by_key = ui.input(|input| input.key_pressed(Key::Space) || input.key_pressed(Key::Enter));
    let chosen = if by_key { cursor } else { hovered }.filter(|_| response.clicked());
    if sense.senses_click() && hovered.is_some() {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }

    // A queen under the pointer shows her attacks, in place of any others.
    let square = |(row, column)| Square::new(row, column);
    let pointed = hovered.or(cursor).map(square);
    let scene = match pointed.filter(|&it| board.pieces.iter().any(|&(at, _)| at == it)) {
        Some(queen) => {
            Chessboard { attackers: vec![queen], open_from: None, ..board.clone() }.scene()
        }
        None => board.scene(),
    };
    scene::paint(ui, squares.rect, &scene);
    squares.paint_coordinates(ui);
    picture::offer(ui, squares.rect, || Snapshot {
        has_coordinates: true,
        scene: board.scene(),
        note: None,
    });
    if let Some(cursor) = cursor {
        squares.paint_cursor(ui, cursor, true);
    }
    chosen.map(square)
}
