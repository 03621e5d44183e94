//! What a person does to a Sudoku board, by key, mouse or number pad. The mode gives it a meaning.

use crate::sudoku::model::{Cell, Digit};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    /// A press of the mouse.
    Point(Cell),
    /// The mouse has reached this cell with its button held.
    Drag(Cell),
    /// With Shift held, it `drags`.
    Arrow {
        down: isize,
        right: isize,
        drags: bool,
    },
    /// A key from 0 to 9, which may be part of a larger number, and its time in seconds.
    Figure(u8, f64),
    /// A whole digit: a letter, or a key of the pad.
    Digit(Digit),
    /// The same with Shift, or with the other button of the mouse.
    Mark(Digit),
    /// A dot or a space.
    Blank,
    Erase,
    Backspace,
}

/// The key that types a number: A for 10.
pub fn key_of(number: usize) -> String {
    char::from_digit(number as u32, 36).unwrap_or_default().to_uppercase().to_string()
}
