//! Turns a frame's events into strokes on a Sudoku board, in the order in which they came.

use super::squares::Squares;
use crate::gui::stroke::Stroke;
use crate::sudoku::model::{Digit, Geometry};
use crate::text::numbers::parse_whole;
use eframe::egui::{Event, Key, PointerButton, Popup, Pos2, Response, Ui};

/// Whether a menu, a question or a file dialog is in the way.
pub fn is_covered(ui: &Ui) -> bool {
    let is_asking = ui.memory(|memory| memory.top_modal_layer().is_some());
    is_asking || Popup::is_any_open(ui.ctx()) || !ui.is_enabled()
}

pub fn on_board(ui: &Ui, board: &Response, squares: &Squares, geometry: &Geometry) -> Vec<Stroke> {
    if is_covered(ui) {
        return Vec::new();
    }
    let cell_at = |place: Pos2| {
        let (row, column) = squares.under(place);
        geometry.cell(row, column)
    };
    let is_under_pointer = board.contains_pointer() || board.interact_pointer_pos().is_some();
    let (held, has_keys, is_typing) =
        (board.id.with("held"), board.has_focus(), ui.ctx().text_edit_focused());
    let mut is_held = ui.data(|data| data.get_temp(held)).unwrap_or(false);
    let (events, time) = ui.input(|input| (input.events.clone(), input.time));
    let mut events = events.iter().peekable();
    let mut strokes = Vec::new();
    while let Some(event) = events.next() {
        let mut typed = Vec::new();
        match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                is_held = pressed && is_under_pointer && squares.rect.contains(pos);
                strokes.extend(is_held.then(|| Stroke::Point(cell_at(pos))));
            }
            Event::PointerMoved(pos) if is_held => strokes.push(Stroke::Drag(cell_at(pos))),
            Event::Key { key, physical_key, pressed: true, modifiers, .. }
                if !modifiers.command =>
            {
                let mark =
                    modifiers.shift.then(|| marked(key, physical_key, events.peek().copied()));
                if let Some(digit) = mark.flatten() {
                    events.next_if(|next| matches!(next, Event::Text(_)));
                    typed.push(Stroke::Mark(digit));
                }
                typed.extend(of_key(key, modifiers.shift));
            }
            Event::Text(ref text) => {
                typed.extend(text.chars().filter_map(|it| of_symbol(it, time)))
            }
            _ => {}
        }
        // A digit or an erasure can only be meant for the board, unless a field has the keys.
        let is_ours = |stroke: &Stroke| match *stroke {
            Stroke::Figure(..) | Stroke::Erase | Stroke::Backspace => !is_typing,
            Stroke::Digit(digit) | Stroke::Mark(digit) => {
                !is_typing && digit.index() < geometry.side()
            }
            _ => has_keys || !strokes.is_empty(),
        };
        typed.retain(is_ours);
        strokes.extend(typed);
    }
    ui.data_mut(|data| data.insert_temp(held, is_held));
    strokes
}

/// The digit of a key that is pressed with Shift. What a figure's key then types differs from one
/// keyboard to the next, and on a French one it is the plain figure.
fn marked(key: Key, physical_key: Option<Key>, next: Option<&Event>) -> Option<Digit> {
    if matches!(next, Some(Event::Text(text)) if parse_whole(text).is_some()) {
        return None;
    }
    let figure = physical_key.and_then(|key| key.name().parse().ok());
    let letter = || u8::from_str_radix(key.name(), 36).ok().filter(|_| key.name().len() == 1);
    Digit::new(figure.or_else(letter)?)
}

fn of_key(key: Key, drags: bool) -> Option<Stroke> {
    let arrow = |down, right| Some(Stroke::Arrow { down, right, drags });
    match key {
        Key::ArrowUp => arrow(-1, 0),
        Key::ArrowDown => arrow(1, 0),
        Key::ArrowLeft => arrow(0, -1),
        Key::ArrowRight => arrow(0, 1),
        Key::Delete => Some(Stroke::Erase),
        Key::Backspace => Some(Stroke::Backspace),
        _ => None,
    }
}

fn of_symbol(symbol: char, time: f64) -> Option<Stroke> {
    match parse_whole(&symbol.to_string()) {
        Some(figure) => Some(Stroke::Figure(figure as u8, time)),
        // A number pad has a comma for its dot in many countries.
        None if ['.', ',', ' ', '。'].contains(&symbol) => Some(Stroke::Blank),
        None => Digit::new(symbol.to_digit(36)? as u8).map(Stroke::Digit),
    }
}
