//! The Sudoku board: a figure to look at, or to type into.

use super::buttons::Button;
use super::scene;
use super::squares::Squares;
use crate::draw::Figure;
use crate::format::boards::puzzle_text;
use crate::gui::theme::Palette;
use crate::sudoku::model::{Cell, Digit, Geometry};
use crate::text::numbers::parse_whole;
use crate::text::{Language, say};
use eframe::egui::{Context, Event, Id, Key, Rect, Response, Role, Sense, Ui, WidgetInfo};

/// A digit for a cell, or `None` to erase it.
pub type Entry = (Cell, Option<Digit>);

fn id() -> Id {
    Id::unique("sudoku grid")
}

fn focus_wish() -> Id {
    id().with("focus")
}

/// Sends typing to the board, once one is drawn that takes it.
pub fn focus(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(focus_wish(), true));
    ctx.request_repaint();
}

pub fn rewind_cursor(ctx: &Context) {
    Squares::put_cursor(ctx, id(), (0, 0));
}

pub fn show(ui: &mut Ui, room: Rect, figure: &Figure) {
    paint(ui, room, figure, Sense::hover());
}

/// Shows a cursor too, and returns what was typed.
pub fn edit(ui: &mut Ui, room: Rect, figure: &Figure) -> Vec<Entry> {
    let (squares, response) = paint(ui, room, figure, Sense::click());
    if let Some(pointer) = response.interact_pointer_pos() {
        Squares::put_cursor(ui.ctx(), id(), squares.under(pointer));
        response.request_focus();
    }
    // In the frame of a click elsewhere, egui would take the focus away again.
    let is_clicking = ui.input(|input| input.pointer.any_click());
    if !is_clicking && ui.data_mut(|data| data.remove_temp::<bool>(focus_wish())).is_some() {
        response.request_focus();
    }
    let has_keys = squares.cursor(ui, &response).is_some();
    squares.paint_cursor(ui, Squares::last_cursor(ui, id()), has_keys);
    if !has_keys {
        return Vec::new();
    }
    let geometry = figure.board().geometry();
    let cell = cursor(ui, geometry);
    let typed = |event| Some((cell, typed_digit(event, geometry)?));
    ui.input(|input| input.events.clone()).iter().filter_map(typed).collect()
}

/// Buttons that write at the cursor, for those with only a mouse.
pub fn number_pad(ui: &mut Ui, text: Language, geometry: &Geometry) -> Option<Entry> {
    const ACROSS: usize = 3;
    let width = (ui.available_width() - 8.0 * (ACROSS - 1) as f32) / ACROSS as f32;
    let mut pressed = None;
    for row in geometry.digits().collect::<Vec<_>>().chunks(ACROSS) {
        ui.horizontal(|ui| {
            for &digit in row {
                if Button::new(digit.to_string()).width(width).clicked(ui) {
                    pressed = Some(Some(digit));
                }
            }
        });
    }
    if Button::new(say!(text, "erase")).wide().clicked(ui) {
        pressed = Some(None);
    }
    let digit = pressed?;
    focus(ui.ctx());
    Some((cursor(ui, geometry), digit))
}

fn paint(ui: &mut Ui, room: Rect, figure: &Figure, sense: Sense) -> (Squares, Response) {
    let squares = Squares::fit(ui, room, figure.board().geometry().side());
    let response = ui.interact(squares.rect, id(), sense);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, puzzle_text(figure.board())));
    ui.painter().rect_filled(squares.rect, 0, Palette::of(ui).card);
    scene::paint(ui, squares.rect, &figure.scene());
    squares.paint_coordinates(ui);
    (squares, response)
}

fn cursor(ui: &Ui, geometry: &Geometry) -> Cell {
    let (row, column) = Squares::last_cursor(ui, id());
    geometry.cell(row.min(geometry.side() - 1), column.min(geometry.side() - 1))
}

/// The inner `None` erases.
fn typed_digit(event: &Event, geometry: &Geometry) -> Option<Option<Digit>> {
    match event {
        Event::Key { key: Key::Backspace | Key::Delete, pressed: true, .. } => Some(None),
        Event::Text(text) if text == "." || text == " " => Some(None),
        Event::Text(text) => {
            let number = parse_whole(text).filter(|&number| number <= geometry.side() as u64)?;
            Some(Digit::new(number as u8))
        }
        _ => None,
    }
}
