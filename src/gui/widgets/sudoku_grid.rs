//! The Sudoku board: a figure to look at, or to type into.

use super::picture::{self, Snapshot};
use super::squares::Squares;
use super::{layout, lens, scene, strokes};
use crate::draw::{Figure, unseen_rules};
use crate::format::boards::digits_text;
use crate::gui::keys;
use crate::gui::stroke::Stroke;
use crate::gui::theme::Palette;
use crate::sudoku::model::{Cell, Rules};
use crate::text::Language;
use eframe::egui::{
    Align, Context, Id, Key, Layout, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2,
};

/// In a smaller cell of a large board, not every candidate could be read.
const SMALLEST_ROOMY_CELL: f32 = 40.0;
/// In a smaller one, not even a digit could.
const SMALLEST_LEGIBLE_CELL: f32 = 16.0;

fn id() -> Id {
    Id::unique("sudoku grid")
}

/// The board's claim to the keys.
#[derive(Clone, Copy, Default, PartialEq)]
enum Keys {
    #[default]
    Left,
    /// It takes them from whatever has them.
    Wanted,
    Held,
    /// A button or a dialog took them, and the board gets them back when nothing else has them.
    Lent,
}

/// Sends typing to the board, once one is drawn that takes it.
pub fn focus(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(id(), Keys::Wanted));
    ctx.request_repaint();
}

/// Gives the arrows back to the window.
pub fn release(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(id(), Keys::Left));
    ctx.memory_mut(|memory| memory.surrender_focus(id()));
}

/// Only Esc leaves the board. Otherwise an arrow after a save or a click would turn the page.
fn keep_keys(ui: &Ui, board: &Response) {
    let keys: Keys = ui.data(|data| data.get_temp(id())).unwrap_or_default();
    // In the frame of a click elsewhere, egui would take the focus away again.
    let is_free = !strokes::is_covered(ui) && !ui.input(|input| input.pointer.any_click());
    let is_unclaimed = ui.memory(|memory| memory.focused().is_none());
    let keys = match keys {
        _ if board.has_focus() => Keys::Held,
        Keys::Held if ui.input(|input| input.key_pressed(Key::Escape)) => Keys::Left,
        Keys::Held | Keys::Lent if !is_free || !is_unclaimed => Keys::Lent,
        Keys::Wanted if !is_free => Keys::Wanted,
        Keys::Left => Keys::Left,
        Keys::Wanted | Keys::Held | Keys::Lent => {
            board.request_focus();
            ui.ctx().request_repaint();
            Keys::Held
        }
    };
    ui.data_mut(|data| data.insert_temp(id(), keys));
}

pub fn show(ui: &mut Ui, text: Language, room: Rect, figure: &Figure) {
    paint(ui, text, room, figure, Sense::hover());
}

/// Shows a cursor too, and returns what was done to the board.
pub fn edit(ui: &mut Ui, text: Language, room: Rect, figure: &Figure, cursor: Cell) -> Vec<Stroke> {
    let (squares, response) = paint(ui, text, room, figure, Sense::click_and_drag());
    keep_keys(ui, &response);
    let geometry = figure.board().geometry();
    let strokes = strokes::on_board(ui, &response, &squares, geometry);
    if !strokes.is_empty() {
        response.request_focus();
        focus(ui.ctx());
    }
    keys::claim(&response);
    let place = (geometry.row_of(cursor), geometry.column_of(cursor));
    squares.paint_cursor(ui, place, response.has_focus());
    strokes
}

fn paint(
    ui: &mut Ui,
    text: Language,
    room: Rect,
    figure: &Figure,
    sense: Sense,
) -> (Squares, Response) {
    let room = name_unseen_rules(ui, text, room, figure.board().geometry().rules());
    let squares = Squares::fit(ui, room, figure.board().geometry().side());
    let response = ui.interact(squares.rect, id(), sense);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, digits_text(figure.board())));
    ui.painter().rect_filled(squares.rect, 0, Palette::of(ui).card);
    let is_crowded = figure.board().geometry().side() > 9 && squares.side < SMALLEST_ROOMY_CELL;
    scene::paint(ui, squares.rect, &if is_crowded { figure.overview() } else { figure.scene() });
    if (is_crowded && figure.has_small_print()) || squares.side < SMALLEST_LEGIBLE_CELL {
        lens::on_hover(ui, text, &response, &squares, figure);
    }
    squares.paint_coordinates(ui);
    picture::offer(ui, squares.rect, || Snapshot {
        has_coordinates: true,
        scene: figure.scene(),
        note: text.variants_in_brief(unseen_rules(figure.board().geometry().rules())),
    });
    (squares, response)
}

/// Takes a line under the board if it needs one, and returns the square that is left.
fn name_unseen_rules(ui: &mut Ui, text: Language, room: Rect, rules: &Rules) -> Rect {
    const LINE: f32 = 24.0;
    let Some(names) = text.variants_in_brief(unseen_rules(rules)) else { return room };
    let meanings: Vec<_> = unseen_rules(rules).map(|rule| text.about_variant(rule)).collect();
    let (above, line) = room.split_top_bottom_at_y(room.bottom() - LINE);
    layout::within(
        ui,
        line.expand2(vec2(64.0, 0.0)).translate(vec2(0.0, 6.0)),
        Layout::top_down(Align::Center),
        |ui| {
            ui.label(names).on_hover_text(meanings.join("\n"));
        },
    );
    above.shrink2(vec2(LINE / 2.0, 0.0))
}
