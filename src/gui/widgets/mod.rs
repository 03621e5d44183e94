//! The parts that the panels are built from.
//!
//! A widget sizes itself, allocates, interacts, describes itself for screen readers, then paints.

pub mod buttons;
pub mod chessboard;
pub mod choices;
pub mod fields;
pub mod genre;
pub mod icons;
pub mod job_bar;
pub mod labels;
pub mod layout;
mod lens;
pub mod notice;
pub mod number_pad;
pub mod pager;
pub mod picture;
pub mod reading;
pub mod scene;
pub mod squares;
mod strokes;
pub mod sudoku_grid;
pub mod tally;
pub mod watch;

use super::theme::{Palette, RADIUS};
use eframe::egui::{Response, Stroke, StrokeKind, Ui};

/// Shows which widget the keyboard is on.
pub fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        let ring = Stroke::new(2.0, Palette::of(ui).accent);
        ui.painter().rect_stroke(response.rect.expand(1.0), RADIUS + 1, ring, StrokeKind::Outside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}
