//! Pictures as the pages of a PDF, in shades of black ink alone, which is what a press charges for.

use super::embedding::Subset;
use super::{Mark, Picture, Rgba, Stroke, Text, short};
use crate::draw::{Pen, Point};
use crate::format::fonts::{Font, Run};
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use std::sync::Arc;

const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const RESOURCES: Ref = Ref::new(3);
const INFO: Ref = Ref::new(4);

/// It holds no date, so the same pages always give the same bytes.
pub struct Document {
    pdf: Pdf,
    next_id: Ref,
    pages: Vec<Ref>,
    subsets: Vec<Subset>,
}

impl Document {
    pub fn new() -> Self {
        Self { pdf: Pdf::new(), next_id: INFO.next(), pages: Vec::new(), subsets: Vec::new() }
    }

    pub fn add_page(&mut self, picture: &Picture) {
        let mut page =
            Page { content: Content::new(), height: picture.height, subsets: &mut self.subsets };
        for mark in &picture.marks {
            match mark {
                Mark::Fill { corners, ink } => page.fill(corners, *ink),
                Mark::Stroke(stroke) => page.stroke(stroke),
                Mark::Text(text) => page.write(text),
            }
        }
        let (page_id, content_id) = (self.next_id.bump(), self.next_id.bump());
        self.pdf.stream(content_id, &deflate(&page.content.finish())).filter(Filter::FlateDecode);
        let paper = Rect::new(0.0, 0.0, picture.width, picture.height);
        let mut page = self.pdf.page(page_id);
        page.parent(PAGE_TREE).media_box(paper).contents(content_id);
        page.pair(Name(b"Resources"), RESOURCES);
        self.pages.push(page_id);
    }

    /// Fails with the name of a system font that turns out to be damaged.
    pub fn finish(mut self, title: &str, locale: &str) -> Result<Vec<u8>, String> {
        let embedded = self.subsets.iter().map(|it| it.embed(&mut self.pdf, &mut self.next_id));
        let ids = embedded.collect::<Result<Vec<Ref>, _>>()?;
        let mut resources = self.pdf.indirect(RESOURCES).dict();
        let mut fonts = resources.insert(Name(b"Font")).dict();
        for (place, id) in ids.into_iter().enumerate() {
            fonts.pair(Name(font_key(place).as_bytes()), id);
        }
        fonts.finish();
        resources.finish();
        self.pdf.catalog(CATALOG).pages(PAGE_TREE).lang(TextStr(locale));
        self.pdf.pages(PAGE_TREE).count(self.pages.len() as i32).kids(self.pages);
        self.pdf.document_info(INFO).title(TextStr(title)).creator(TextStr("Gridsmith"));
        Ok(self.pdf.finish())
    }
}

pub(super) fn deflate(bytes: &[u8]) -> Vec<u8> {
    const LEVEL: u8 = 4;
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, LEVEL)
}

fn font_key(place: usize) -> String {
    format!("F{place}")
}

fn grey(Rgba([red, green, blue, _]): Rgba) -> f32 {
    short([red, green, blue].map(f32::from).iter().sum::<f32>() / (3.0 * 255.0))
}

struct Page<'a> {
    content: Content,
    height: f32,
    subsets: &'a mut Vec<Subset>,
}

impl Page<'_> {
    /// A PDF measures upwards.
    fn place(&self, point: Point) -> (f32, f32) {
        (short(point.x), short(self.height - point.y))
    }

    fn trace(&mut self, points: &[Point]) -> &mut Content {
        for (index, &point) in points.iter().enumerate() {
            let (x, y) = self.place(point);
            if index == 0 {
                self.content.move_to(x, y)
            } else {
                self.content.line_to(x, y)
            };
        }
        &mut self.content
    }

    fn fill(&mut self, corners: &[Point], ink: Rgba) {
        self.content.set_fill_gray(grey(ink));
        self.trace(corners).fill_nonzero();
    }

    fn stroke(&mut self, stroke: &Stroke) {
        let content = self.content.save_state();
        content.set_line_width(short(stroke.width)).set_stroke_gray(grey(stroke.ink));
        match stroke.pen {
            Pen::Plain => content,
            Pen::Capped => content.set_line_cap(LineCapStyle::ProjectingSquareCap),
            Pen::Dashed(dash) => content.set_dash_pattern([dash], 0.0),
        };
        let content = self.trace(&stroke.points);
        if stroke.is_closed {
            content.close_and_stroke()
        } else {
            content.stroke()
        };
        content.restore_state();
    }

    fn write(&mut self, text: &Text) {
        // Where glyphs share their characters, as in Hindi, no table of meanings gives the text.
        let mut pairs = text.line.runs.iter().flat_map(|run| run.glyphs.windows(2));
        let is_spelled_out = pairs.any(|pair| pair[0].source == pair[1].source);
        if is_spelled_out {
            let mut span = self.content.begin_marked_content_with_properties(Name(b"Span"));
            span.properties().actual_text(TextStr(&text.line.text));
        }
        self.content.set_fill_gray(grey(text.ink)).begin_text();
        for run in &text.line.runs {
            self.write_run(text, run);
        }
        self.content.end_text();
        if is_spelled_out {
            self.content.end_marked_content();
        }
    }

    fn write_run(&mut self, text: &Text, Run { font, glyphs }: &Run) {
        let subset = self.subset_of(font);
        self.content.set_font(Name(font_key(subset).as_bytes()), short(text.size));
        for level in glyphs.chunk_by(|one, next| one.rise == next.rise) {
            let start = Point::new(text.left(), text.at.y);
            let (x, y) =
                self.place(start.moved(level[0].x * text.size, -level[0].rise * text.size));
            let mut shown =
                self.content.set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y]).show_positioned();
            let (mut items, mut pen) = (shown.items(), level[0].x);
            for glyph in level {
                let thousandths_back = ((pen - glyph.x) * 1000.0).round();
                if thousandths_back != 0.0 {
                    items.adjust(thousandths_back);
                }
                let meaning = &text.line.text[glyph.source.clone()];
                items.show(Str(&self.subsets[subset].code(glyph.id, meaning).to_be_bytes()));
                pen = glyph.x + font.advance(glyph.id);
            }
        }
    }

    fn subset_of(&mut self, font: &Arc<Font>) -> usize {
        self.subsets.iter().position(|subset| Arc::ptr_eq(&subset.font, font)).unwrap_or_else(
            || {
                self.subsets.push(Subset::new(font.clone()));
                self.subsets.len() - 1
            },
        )
    }
}
