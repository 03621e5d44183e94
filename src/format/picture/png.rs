//! A picture as pixels, for a PNG file, the clipboard and a preview.

use super::{Mark, Picture, Rgba, Stroke, Text};
use crate::draw::{Pen, Point};
use skrifa::outline::OutlinePen;
use tiny_skia::{Color, FillRule, LineCap, Paint, PathBuilder, Pixmap, StrokeDash, Transform};

const POINTS_PER_INCH: f32 = 72.0;
const INCHES_PER_METRE: f32 = 39.37;

pub struct Pixels {
    canvas: Pixmap,
    pixels_per_point: f32,
}

impl Pixels {
    pub fn of(picture: &Picture, pixels_per_point: f32) -> Self {
        let pixels = |length: f32| (length * pixels_per_point).round().max(1.0) as u32;
        let mut canvas = Pixmap::new(pixels(picture.width), pixels(picture.height))
            .expect("no picture is empty or wider than a page");
        canvas.fill(Color::WHITE);
        let mut pixels = Self { canvas, pixels_per_point };
        for mark in &picture.marks {
            match mark {
                Mark::Fill { corners, ink } => pixels.fill(path(corners), *ink, pixels.scale()),
                Mark::Stroke(stroke) => pixels.stroke(stroke),
                Mark::Text(text) => pixels.write(text),
            }
        }
        pixels
    }

    pub fn size(&self) -> [u32; 2] {
        [self.canvas.width(), self.canvas.height()]
    }

    /// Four bytes a pixel, row by row. Every pixel is opaque.
    pub fn rgba(&self) -> &[u8] {
        self.canvas.data()
    }

    /// It states its resolution, so that a word processor gives it the picture's size.
    pub fn file(&self) -> Vec<u8> {
        let (mut file, [width, height]) = (Vec::new(), self.size());
        let density = (self.pixels_per_point * POINTS_PER_INCH * INCHES_PER_METRE).round() as u32;
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgba);
        let unit = png::Unit::Meter;
        encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: density, yppu: density, unit }));
        let written = encoder.write_header().and_then(|mut it| it.write_image_data(self.rgba()));
        written.expect("the pixels fit the header, and memory takes any write");
        file
    }

    fn scale(&self) -> Transform {
        Transform::from_scale(self.pixels_per_point, self.pixels_per_point)
    }

    fn fill(&mut self, outline: PathBuilder, ink: Rgba, place: Transform) {
        if let Some(outline) = outline.finish() {
            self.canvas.fill_path(&outline, &paint(ink), FillRule::Winding, place, None);
        }
    }

    fn stroke(&mut self, stroke: &Stroke) {
        let mut line = path(&stroke.points);
        if stroke.is_closed {
            line.close();
        }
        let mut pen = tiny_skia::Stroke { width: stroke.width, ..Default::default() };
        match stroke.pen {
            Pen::Plain => {}
            Pen::Capped => pen.line_cap = LineCap::Square,
            Pen::Dashed(dash) => pen.dash = StrokeDash::new(vec![dash, dash], 0.0),
        }
        if let Some(line) = line.finish() {
            self.canvas.stroke_path(&line, &paint(stroke.ink), &pen, self.scale(), None);
        }
    }

    fn write(&mut self, text: &Text) {
        for run in &text.line.runs {
            for glyph in &run.glyphs {
                let mut outline = Tracer(PathBuilder::new());
                let Some(unit) = run.font.trace(glyph.id, &mut outline) else { continue };
                let (x, y) =
                    (text.left() + glyph.x * text.size, text.at.y - glyph.rise * text.size);
                let place = self.scale().pre_translate(x, y);
                let unit = unit * text.size;
                self.fill(outline.0, text.ink, place.pre_scale(unit, -unit));
            }
        }
    }
}

fn path(points: &[Point]) -> PathBuilder {
    let mut path = PathBuilder::new();
    if let Some((first, rest)) = points.split_first() {
        path.move_to(first.x, first.y);
        rest.iter().for_each(|point| path.line_to(point.x, point.y));
    }
    path
}

fn paint(Rgba([red, green, blue, opacity]): Rgba) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}

struct Tracer(PathBuilder);

impl OutlinePen for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
