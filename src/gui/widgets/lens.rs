//! The cell under the pointer and its neighbours, enlarged, with all their candidates.

use super::squares::Squares;
use super::{labels, scene};
use crate::draw::Figure;
use crate::text::Language;
use eframe::egui::{Event, Rect, Response, Ui, Vec2, vec2};

const CELL: f32 = 72.0;

pub fn on_hover(ui: &Ui, text: Language, board: &Response, squares: &Squares, figure: &Figure) {
    let is_wanted = is_pointer_in_use(ui, board);
    let Some(pointer) = board.hover_pos().filter(|_| is_wanted) else { return };
    let (geometry, (row, column)) = (figure.board().geometry(), squares.under(pointer));
    board.clone().on_hover_ui_at_pointer(|ui| {
        labels::note(ui, text.cell(geometry, geometry.cell(row, column)));
        let (_, glass) = ui.allocate_space(Vec2::splat(3.0 * CELL));
        let corner = glass.center() - vec2(column as f32 + 0.5, row as f32 + 0.5) * CELL;
        let whole = Rect::from_min_size(corner, Vec2::splat(geometry.side() as f32 * CELL));
        ui.shrink_clip_rect(glass);
        scene::paint(ui, whole, &figure.scene());
    });
}

/// A pointer that was left on the board must not cover it for someone who goes on with the keys.
fn is_pointer_in_use(ui: &Ui, board: &Response) -> bool {
    let verdict = |event: &Event| match event {
        Event::PointerMoved(_) => Some(true),
        Event::Key { .. } => Some(false),
        _ => None,
    };
    let latest = ui.input(|input| input.raw.events.iter().rev().find_map(verdict));
    ui.data_mut(|data| {
        let is_in_use = data.get_temp_mut_or_default::<bool>(board.id.with("lens"));
        *is_in_use = latest.unwrap_or(*is_in_use);
        *is_in_use
    })
}
