//! Copies or saves the board on screen as a picture, whichever panel drew it.

use super::App;
use crate::draw::{Colour, Paint, Point, Weight};
use crate::format::fonts::{DIGIT_HEIGHT, Typesetter};
use crate::format::picture::png::Pixels;
use crate::format::picture::{Anchor, Inks, Picture, Rgba, Text, svg};
use crate::format::print::Medium;
use crate::gui::dialogs::Purpose;
use crate::gui::shell::{Effect, Saving, Written};
use crate::gui::theme::LIGHT;
use crate::gui::widgets::picture::{self, Snapshot, Wish};
use crate::gui::widgets::scene;
use crate::gui::worker::{Job, Slot};
use crate::text::say;
use eframe::egui::{ColorImage, Context};
use std::path::PathBuf;

/// A board is this wide, unless its cells would then be too small for their candidates.
const BOARD: f32 = 432.0;
const SMALLEST_CELL: f32 = 36.0;
const MARGIN: f32 = 24.0;
const SMALL_TEXT: f32 = 11.0;
const PIXELS_PER_POINT: f32 = 3.0;

#[derive(Default)]
pub struct Pictures {
    /// What a key has asked for in this frame.
    pub wish: Option<Wish>,
    pub saving: Saving,
    copying: Option<Job<ColorImage>>,
    /// The board that the open file dialog is for, and the format that it suggested.
    waiting: Option<(Snapshot, Medium)>,
}

impl App {
    pub(super) fn follow_pictures(&mut self, ctx: &Context) {
        let text = self.shell.text;
        match picture::collect(ctx) {
            Some((Wish::Copy, Some(board))) => {
                let draw = move || Pixels::of(&picture_of(&board), PIXELS_PER_POINT);
                let job = self.shell.workers.start(move |_| Ok(picture::image(&draw())));
                self.pictures.copying = Some(job);
            }
            Some((Wish::Save(medium), Some(board))) => {
                self.pictures.waiting = Some((board, medium));
                let name = format!("board.{}", medium.extension());
                self.shell.request(Effect::Ask(Purpose::SavePicture, name));
            }
            Some((_, None)) => self.remark(ctx, say!(text, "no-board-to-picture")),
            None => {}
        }
        let Pictures { saving, copying, .. } = &mut self.pictures;
        saving.update();
        if let Some(image) = copying.finished().and_then(|copied| saving.accept(copied)) {
            ctx.copy_image(image);
            self.remark(ctx, say!(text, "picture-copied"));
        }
    }

    pub(super) fn save_picture(&mut self, path: PathBuf) {
        let Some((board, suggested)) = self.pictures.waiting.take() else { return };
        let named = Medium::named_by(&path).filter(|&medium| medium != Medium::Pdf);
        let inputs = self.solver.inputs();
        let file = move || match named.unwrap_or(suggested) {
            Medium::Svg => svg::file(&picture_of(&board)),
            _ => Pixels::of(&picture_of(&board), PIXELS_PER_POINT).file(),
        };
        self.pictures.saving.start_whole(&self.shell, path, inputs, Written::Pictures(1), file);
    }
}

/// The board with its coordinates, which a step's sentence refers to.
fn picture_of(Snapshot { scene, has_coordinates, note }: &Snapshot) -> Picture {
    let cell = (BOARD / scene.side as f32).max(SMALLEST_CELL).floor();
    let (corner, side) = (Point::new(MARGIN, MARGIN), cell * scene.side as f32);
    let width = side + 2.0 * MARGIN;
    let mut picture = Picture::new(width, width + if note.is_some() { SMALL_TEXT } else { 0.0 });
    let (inks, mut typesetter) = (LightTheme { cell }, Typesetter::default());
    picture.scene(scene, corner, cell, &inks, &mut typesetter);

    let mut write = |words: &str, at, anchor, colour| {
        let line = typesetter.line(words, false);
        picture.write(Text { line, at, anchor, size: SMALL_TEXT, ink: inks.colour(colour) });
    };
    for line in (0..scene.side).filter(|_| *has_coordinates) {
        let (number, middle) = ((line + 1).to_string(), (line as f32 + 0.5) * cell);
        let beside = corner.moved(-6.0, middle + DIGIT_HEIGHT * SMALL_TEXT / 2.0);
        write(&number, corner.moved(middle, -7.0), Anchor::Middle, Colour::Muted);
        write(&number, beside, Anchor::Right, Colour::Muted);
    }
    if let Some(note) = note {
        write(note, corner.moved(side / 2.0, side + 20.0), Anchor::Middle, Colour::Text);
    }
    picture
}

/// A picture goes onto paper or a slide, so it is light whatever the window is.
struct LightTheme {
    cell: f32,
}

impl Inks for LightTheme {
    fn colour(&self, colour: Colour) -> Rgba {
        self.paint(Paint::Solid(colour))
    }

    fn paint(&self, paint: Paint) -> Rgba {
        Rgba(scene::filling(&LIGHT, paint).to_srgba_unmultiplied())
    }

    fn width(&self, weight: Weight) -> f32 {
        scene::width(weight, self.cell)
    }
}
