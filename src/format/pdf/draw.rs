//! The marks on one page.

use super::layout::{MARGIN, Paper, Slot};
use crate::draw::{Colour, Paint, Pen, Point, Scene, Shape, Weight};
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name, Str};

pub const REGULAR: Name = Name(b"R");
pub const BOLD: Name = Name(b"B");

/// The size of a digit in both weights of Helvetica, as a share of the font size.
const DIGIT_WIDTH: f32 = 0.556;
const DIGIT_HEIGHT: f32 = 0.71;

const BLACK: f32 = 0.0;
/// Dark enough to survive a photocopier.
const GREY: f32 = 0.35;
const LIGHT: f32 = 0.7;
const PALE: f32 = 0.9;
const WHITE: f32 = 1.0;

pub struct Sheet(Content);

impl Sheet {
    /// A page with its title, which starts at `left`, and its number.
    pub fn new(paper: Paper, title: &str, left: f32, number: usize) -> Self {
        let (width, height) = paper.size();
        let mut sheet = Self(Content::new());
        sheet.begin_text_at(left, height - MARGIN - 14.0);
        sheet.write(title, BOLD, 18.0, BLACK);
        sheet.0.end_text();
        sheet.centred_digits(&number.to_string(), (width / 2.0, MARGIN - 17.0), REGULAR, 9.0, GREY);
        sheet
    }

    pub fn finish(self) -> Vec<u8> {
        self.0.finish().into_vec()
    }

    pub fn caption(&mut self, slot: Slot, name: &str, note: &str) {
        let size = (slot.side / 20.0).clamp(8.5, 14.0);
        self.begin_text_at(slot.left, slot.bottom + slot.side + size * 0.6);
        self.write(name, BOLD, size, BLACK);
        self.write(&format!("   {note}"), REGULAR, size, GREY);
        self.0.end_text();
    }

    /// A grid, which gives up a little of its slot to any small print under it.
    pub fn grid(&mut self, slot: Slot, scene: &Scene, footnote: Option<String>) {
        let Some(note) = footnote else { return self.scene(slot, scene) };
        let size = (slot.side / 30.0).clamp(6.0, 11.0);
        self.scene(Slot { bottom: slot.bottom + size, side: slot.side - size, ..slot }, scene);
        self.begin_text_at(slot.left, slot.bottom - size * 0.3);
        self.write(&note, REGULAR, size, BLACK);
        self.0.end_text();
    }

    fn scene(&mut self, slot: Slot, scene: &Scene) {
        let cell = slot.side / scene.side as f32;
        let place = |at: &Point| (slot.left + at.x * cell, slot.bottom + slot.side - at.y * cell);
        for shape in &scene.shapes {
            match *shape {
                Shape::Fill { ref corners, paint } => {
                    self.0.set_fill_gray(match paint {
                        Paint::Solid(colour) => shade(colour),
                        Paint::Wash(_) | Paint::Haze(_) | Paint::Veil(_) => PALE,
                    });
                    self.trace(corners.iter().map(place)).fill_nonzero();
                }
                Shape::Outline { ref corners, weight, colour } => {
                    self.0.set_line_width(width(weight, slot)).set_stroke_gray(shade(colour));
                    self.trace(corners.iter().map(place)).close_and_stroke();
                }
                Shape::Line { ref ends, pen, weight, colour } => {
                    self.0.set_line_width(width(weight, slot)).set_stroke_gray(shade(colour));
                    self.line(ends.each_ref().map(place), pen, cell);
                }
                Shape::Path { ref points, weight, colour } => {
                    self.0.set_line_width(width(weight, slot)).set_stroke_gray(shade(colour));
                    self.trace(points.iter().map(place)).stroke();
                }
                Shape::Text { ref centre, ref text, size, bold, colour } => {
                    let (font, size) = (if bold { BOLD } else { REGULAR }, (size * cell).round());
                    self.centred_digits(text, place(centre), font, size, shade(colour));
                }
            }
        }
    }

    fn line(&mut self, ends: [(f32, f32); 2], pen: Pen, cell: f32) {
        match pen {
            Pen::Plain => &mut self.0,
            Pen::Capped => self.0.save_state().set_line_cap(LineCapStyle::ProjectingSquareCap),
            Pen::Dashed(dash) => self.0.save_state().set_dash_pattern([dash * cell], 0.0),
        };
        self.trace(ends.into_iter()).stroke();
        if pen != Pen::Plain {
            self.0.restore_state();
        }
    }

    fn trace(&mut self, mut points: impl Iterator<Item = (f32, f32)>) -> &mut Content {
        if let Some((x, y)) = points.next() {
            self.0.move_to(x, y);
        }
        points.fold(&mut self.0, |content, (x, y)| content.line_to(x, y))
    }

    fn centred_digits(&mut self, text: &str, (x, y): (f32, f32), font: Name, size: f32, ink: f32) {
        let (width, height) = (text.len() as f32 * DIGIT_WIDTH * size, DIGIT_HEIGHT * size);
        self.begin_text_at(x - width / 2.0, y - height / 2.0);
        self.write(text, font, size, ink);
        self.0.end_text();
    }

    fn begin_text_at(&mut self, x: f32, y: f32) {
        self.0.begin_text().next_line(x, y);
    }

    fn write(&mut self, text: &str, font: Name, size: f32, shade: f32) {
        self.0.set_font(font, size).set_fill_gray(shade).show(Str(text.as_bytes()));
    }
}

fn width(weight: Weight, slot: Slot) -> f32 {
    let thick = (slot.side / 160.0).clamp(1.1, 2.4);
    match weight {
        Weight::Thin => thick / 3.5,
        Weight::Medium => thick / 2.0,
        Weight::Thick | Weight::Heavy => thick,
    }
}

fn shade(colour: Colour) -> f32 {
    match colour {
        Colour::Text | Colour::Frame | Colour::Danger => BLACK,
        Colour::Muted
        | Colour::Faint
        | Colour::Accent
        | Colour::Good
        | Colour::Caution
        | Colour::Spare(_) => GREY,
        Colour::Guide | Colour::DarkSquare | Colour::AttackedSquare => LIGHT,
        Colour::Inverse | Colour::LightSquare => WHITE,
    }
}
