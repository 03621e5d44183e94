//! The choice of the board's size, for browsing and for watching.

use crate::gui::widgets::{choices, fields, labels, layout};
use crate::queens::MAX_SIZE;
use crate::text::{Language, say};
use eframe::egui::Ui;

pub fn show(ui: &mut Ui, size: &mut usize, text: Language) {
    let name = say!(text, "board-size");
    labels::caption(ui, &name);
    layout::split(ui, 52.0, |left, right| {
        choices::slider(left, size, 1..=MAX_SIZE, &name);
        let sizes = 1..=MAX_SIZE as u64;
        if let Some(typed) = fields::entered_number(right, text, &name, Some(*size as u64), sizes) {
            *size = typed as usize;
        }
    });
}
