//! The marks on one page.

use super::layout::{MARGIN, Paper, Slot};
use crate::sudoku::Grid;
use crate::sudoku::grid::{column_of, row_of};
use pdf_writer::{Content, Name, Str};

pub const REGULAR: Name = Name(b"R");
pub const BOLD: Name = Name(b"B");

/// The size of a digit in both weights of Helvetica, as a share of the font size.
const DIGIT_WIDTH: f32 = 0.556;
const DIGIT_HEIGHT: f32 = 0.71;

const BLACK: f32 = 0.0;
/// Dark enough to survive a photocopier.
const GREY: f32 = 0.35;

pub struct Sheet(Content);

impl Sheet {
    /// A page with its title, which starts at `left`, and its number.
    pub fn new(paper: Paper, title: &str, left: f32, number: usize) -> Self {
        let (width, height) = paper.size();
        let mut sheet = Self(Content::new());
        let number = number.to_string();
        let centred = (width - number.len() as f32 * DIGIT_WIDTH * 9.0) / 2.0;
        sheet.0.begin_text();
        sheet.move_to(left, height - MARGIN - 14.0);
        sheet.write(title, BOLD, 18.0, BLACK);
        sheet.move_to(centred, MARGIN - 20.0);
        sheet.write(&number, REGULAR, 9.0, GREY);
        sheet.0.end_text();
        sheet
    }

    pub fn finish(self) -> Vec<u8> {
        self.0.finish().into_vec()
    }

    pub fn caption(&mut self, slot: Slot, name: &str, note: &str) {
        let size = (slot.side / 20.0).clamp(8.5, 14.0);
        self.0.begin_text();
        self.move_to(slot.left, slot.bottom + slot.side + size * 0.6);
        self.write(name, BOLD, size, BLACK);
        self.write(&format!("   {note}"), REGULAR, size, GREY);
        self.0.end_text();
    }

    /// Draws the digits of `shown`, in bold where they are givens of `puzzle`.
    pub fn grid(&mut self, slot: Slot, puzzle: &Grid, shown: &Grid) {
        self.rule(slot);
        let pitch = slot.side / 9.0;
        let size = (pitch * 0.6).round();
        self.0.begin_text();
        for (cell, &digit) in shown.0.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            self.move_to(
                slot.left + (column_of(cell) as f32 + 0.5) * pitch - size * DIGIT_WIDTH / 2.0,
                slot.bottom + (8.5 - row_of(cell) as f32) * pitch - size * DIGIT_HEIGHT / 2.0,
            );
            let (font, shade) = if puzzle.0[cell] == 0 { (REGULAR, GREY) } else { (BOLD, BLACK) };
            self.write(&digit.to_string(), font, size, shade);
        }
        self.0.end_text();
    }

    /// Thin lines between cells, then thick ones round the boxes.
    fn rule(&mut self, Slot { left, bottom, side }: Slot) {
        let thick = (side / 160.0).clamp(1.1, 2.4);
        for (parts, width, shade) in [(9u8, thick / 3.5, GREY), (3, thick, BLACK)] {
            self.0.set_line_width(width).set_stroke_gray(shade);
            for line in 1..parts {
                let offset = side * f32::from(line) / f32::from(parts);
                self.0.move_to(left + offset, bottom).line_to(left + offset, bottom + side);
                self.0.move_to(left, bottom + offset).line_to(left + side, bottom + offset);
            }
            self.0.stroke();
        }
        self.0.rect(left, bottom, side, side).stroke();
    }

    fn move_to(&mut self, x: f32, y: f32) {
        self.0.set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y]);
    }

    fn write(&mut self, text: &str, font: Name, size: f32, shade: f32) {
        self.0.set_font(font, size).set_fill_gray(shade).show(Str(text.as_bytes()));
    }
}
