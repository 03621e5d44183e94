//! The Sudoku board: a figure to look at, or to type into.

use super::buttons::Button;
use super::squares::Squares;
use super::{layout, lens, scene};
use crate::draw::{Figure, unseen_rules};
use crate::format::boards::digits_text;
use crate::gui::theme::Palette;
use crate::sudoku::model::{Cell, Digit, Geometry, Rules};
use crate::text::numbers::parse_whole;
use crate::text::{Language, say};
use eframe::egui::{
    Align, Context, Event, Id, Key, Layout, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2,
};

/// In a smaller cell of a large board, not every candidate could be read.
const SMALLEST_ROOMY_CELL: f32 = 40.0;
/// In a smaller one, not even a digit could.
const SMALLEST_LEGIBLE_CELL: f32 = 16.0;

/// A digit for a cell, or `None` to erase it.
pub type Entry = (Cell, Option<Digit>);

/// Where a number was typed, the number, and when.
type Keystroke = (Cell, usize, f64);

fn id() -> Id {
    Id::unique("sudoku grid")
}

fn focus_wish() -> Id {
    id().with("focus")
}

fn last_keystroke() -> Id {
    id().with("last keystroke")
}

/// Sends typing to the board, once one is drawn that takes it.
pub fn focus(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(focus_wish(), true));
    ctx.request_repaint();
}

pub fn rewind_cursor(ctx: &Context) {
    Squares::put_cursor(ctx, id(), (0, 0));
}

pub fn show(ui: &mut Ui, text: Language, room: Rect, figure: &Figure) {
    paint(ui, text, room, figure, Sense::hover());
}

/// Shows a cursor too, and returns what was typed.
pub fn edit(ui: &mut Ui, text: Language, room: Rect, figure: &Figure) -> Vec<Entry> {
    let (squares, response) = paint(ui, text, room, figure, Sense::click());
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
    let mut entries = Vec::new();
    for event in ui.input(|input| input.events.clone()) {
        if erases(&event) {
            ui.data_mut(|data| data.remove::<Keystroke>(last_keystroke()));
            entries.push((cell, None));
        } else if let Some(number) = typed_number(&event).filter(|&it| it <= geometry.side()) {
            let number = joined_to_the_last(ui, cell, number, geometry.side());
            entries.push((cell, Digit::new(number as u8)));
        }
    }
    entries
}

/// The key that types a number: A for 10.
pub fn key_of(number: usize) -> String {
    char::from_digit(number as u32, 36).unwrap_or_default().to_uppercase().to_string()
}

/// Buttons that write at the cursor, for those with only a mouse.
pub fn number_pad(ui: &mut Ui, text: Language, geometry: &Geometry) -> Option<Entry> {
    const MOST_ROWS: usize = 4;
    let side = geometry.side();
    let fills_its_rows =
        |&across: &usize| side.is_multiple_of(across) && side / across <= MOST_ROWS;
    let across = (3..=7).find(fills_its_rows).unwrap_or(side.div_ceil(MOST_ROWS));
    let width = (ui.available_width() - 8.0 * (across - 1) as f32) / across as f32;
    let mut pressed = None;
    for row in geometry.digits().collect::<Vec<_>>().chunks(across) {
        ui.horizontal(|ui| {
            for &digit in row {
                let mut button = Button::new(digit.to_string()).width(width);
                if digit.number() > 9 {
                    button =
                        button.tip(say!(text, "key-of-digit", key = key_of(digit.number().into())));
                }
                if button.clicked(ui) {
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

fn cursor(ui: &Ui, geometry: &Geometry) -> Cell {
    let (row, column) = Squares::last_cursor(ui, id());
    geometry.cell(row.min(geometry.side() - 1), column.min(geometry.side() - 1))
}

fn erases(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::Backspace | Key::Delete, pressed: true, .. })
        || matches!(event, Event::Text(text) if text == "." || text == " ")
}

/// A is 10, and 0 is a blank.
fn typed_number(event: &Event) -> Option<usize> {
    let Event::Text(text) = event else { return None };
    parse_whole(text).or_else(|| u64::from_str_radix(text, 36).ok())?.try_into().ok()
}

/// The board shows 12, so a 1 and a 2 typed in one go are 12 wherever that is a digit.
fn joined_to_the_last(ui: &Ui, cell: Cell, number: usize, side: usize) -> usize {
    const SECONDS: f64 = 1.0;
    let now = ui.input(|input| input.time);
    let last: Option<Keystroke> = ui.data(|data| data.get_temp(last_keystroke()));
    let last = last.filter(|&(there, _, then)| there == cell && now - then < SECONDS);
    let joined = last.map(|(_, tens, _)| tens * 10 + number);
    let number = joined.filter(|&both| number < 10 && both <= side).unwrap_or(number);
    ui.data_mut(|data| data.insert_temp::<Keystroke>(last_keystroke(), (cell, number, now)));
    number
}
