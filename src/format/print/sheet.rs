//! The marks on one page.

use super::inks::{BLACK, GREY, Greys, LIGHT};
use super::layout::{Frame, Layout, Slot};
use super::setup::Part;
use super::{Entry, Title};
use crate::draw::{Figure, Pen, Point, Scene, unseen_rules};
use crate::format::fonts::Typesetter;
use crate::format::picture::{Anchor, Picture, Rgba, Text};
use crate::text::{Language, say};

/// From the top margin down to the title's baseline, and to the rule under it.
const TITLE_BASELINE: f32 = 12.0;
const TITLE_RULE: f32 = 21.0;
/// From the baseline of the name and date down to the first captions.
const UNDER_NAME: f32 = 12.0;

#[derive(Clone, Copy)]
struct Style {
    size: f32,
    is_bold: bool,
    ink: Rgba,
}

const fn strong(size: f32) -> Style {
    Style { size, is_bold: true, ink: BLACK }
}

const fn quiet(size: f32) -> Style {
    Style { size, is_bold: false, ink: GREY }
}

pub struct Sheet<'a> {
    picture: Picture,
    layout: Layout,
    text: Language,
    typesetter: &'a mut Typesetter,
}

impl<'a> Sheet<'a> {
    pub fn new(layout: Layout, text: Language, typesetter: &'a mut Typesetter) -> Self {
        let picture = Picture::new(layout.frame.width, layout.frame.height);
        Self { picture, layout, text, typesetter }
    }

    pub fn finish(self) -> Picture {
        self.picture
    }

    /// A first line of two reaches up into the margin.
    pub fn title(&mut self, title: &Title) {
        let (Frame { width, margin, .. }, size) = (self.layout.frame, title.size);
        for (place, line) in title.lines.iter().enumerate() {
            let above_last = (title.lines.len() - 1 - place) as f32 * 1.25 * size;
            let at = Point::new(margin, margin + TITLE_BASELINE - above_last);
            let (line, anchor) = (line.clone(), Anchor::Left);
            self.picture.write(Text { line, at, anchor, size, ink: BLACK });
        }
        self.rule(margin..width - margin, margin + TITLE_RULE, 0.8, BLACK);
    }

    pub fn heading(&mut self, heading: Option<String>) {
        let Frame { width, margin, .. } = self.layout.frame;
        if let Some(heading) = heading {
            let at = Point::new(width - margin, margin + TITLE_BASELINE);
            self.write(&heading, at, Anchor::Right, Style { ink: GREY, ..strong(15.0) });
        }
    }

    pub fn name_line(&mut self) {
        let frame = self.layout.frame;
        let baseline = frame.margin + self.layout.head - UNDER_NAME;
        let across = |share: f32| frame.margin + share * frame.inner_width();
        let (name, date) = (say!(self.text, "print-name"), say!(self.text, "print-date"));
        for (label, start, end) in [(name, 0.0, 0.6), (date, 0.65, 1.0)] {
            let at = Point::new(across(start), baseline);
            let width = self.write(&label, at, Anchor::Left, quiet(11.0));
            self.rule(at.x + width + 6.0..across(end), baseline + 2.0, 0.5, GREY);
        }
    }

    /// The page's number, and how to play on boards of this `side`.
    pub fn foot(&mut self, number: usize, side: Option<usize>) {
        let Frame { width, height, margin } = self.layout.frame;
        let (baseline, style) = (height - margin * 0.58, quiet(width / 66.0));
        if let Some(side) = side {
            let how = say!(self.text, "print-how-to-play", side = side);
            self.write(&how, Point::new(margin, baseline), Anchor::Left, style);
        }
        self.write(&number.to_string(), Point::new(width - margin, baseline), Anchor::Right, style);
    }

    pub fn entry(&mut self, slot: Slot, entry: &Entry, number: u64, part: Part) {
        let (text, number) = (self.text, number.to_string());
        let (name, board) = match part {
            Part::Puzzles => (say!(text, "print-puzzle", number = number), &entry.puzzle),
            Part::Answers => (say!(text, "print-answer", number = number), &entry.solution),
        };
        self.caption(slot, &name, &entry.note(part, text));
        let (Some(puzzle), Some(board)) = (&entry.puzzle, board) else { return self.gap(slot) };
        let rules = puzzle.geometry().rules();
        let footnotes = match part {
            Part::Puzzles => {
                rules.genre().variants.iter().map(|it| text.variant_with_meaning(it)).collect()
            }
            Part::Answers => Vec::from_iter(text.variants(unseen_rules(rules))),
        };
        self.grid(slot, &Figure::new(puzzle, board).scene(), &footnotes);
    }

    fn caption(&mut self, slot: Slot, name: &str, note: &str) {
        const SPACE: f32 = 0.7;
        let length = self.length(name, true) + SPACE + self.length(note, false);
        let size = (slot.side / 20.0).clamp(8.5, 13.0).min(slot.side / length);
        let start = slot.corner.moved(0.0, -0.55 * size);
        let width = self.write(name, start, Anchor::Left, strong(size));
        self.write(note, start.moved(width + SPACE * size, 0.0), Anchor::Left, quiet(size));
    }

    /// A grid, which gives up a little of its slot to any small print under it.
    fn grid(&mut self, Slot { corner, mut side }: Slot, scene: &Scene, footnotes: &[String]) {
        let longest = footnotes.iter().map(|note| self.length(note, false)).fold(0.0, f32::max);
        let size = (side / 30.0).clamp(6.0, 11.0).min(side / longest);
        for note in footnotes.iter().rev() {
            let at = corner.moved(0.0, side + 0.3 * size);
            self.write(note, at, Anchor::Left, Style { ink: BLACK, ..quiet(size) });
            side -= 1.2 * size;
        }
        let cell = side / scene.side as f32;
        self.picture.scene(scene, corner, cell, &Greys { side, cell }, self.typesetter);
    }

    /// Shows that a grid is missing, and not forgotten.
    fn gap(&mut self, Slot { corner, side }: Slot) {
        let mut edge = corner.moved(side / 2.0, side / 2.0).square(side);
        edge.push(edge[0]);
        self.picture.stroke(edge, 0.5, Pen::Dashed(3.0), LIGHT);
    }

    fn rule(&mut self, across: std::ops::Range<f32>, y: f32, width: f32, ink: Rgba) {
        let ends = vec![Point::new(across.start, y), Point::new(across.end, y)];
        self.picture.stroke(ends, width, Pen::Plain, ink);
    }

    /// As a multiple of the font size.
    fn length(&mut self, words: &str, is_bold: bool) -> f32 {
        self.typesetter.line(words, is_bold).width
    }

    /// Returns the width that it took.
    fn write(&mut self, words: &str, at: Point, anchor: Anchor, style: Style) -> f32 {
        let Style { size, is_bold, ink } = style;
        let text = Text { line: self.typesetter.line(words, is_bold), at, anchor, size, ink };
        let width = text.width();
        self.picture.write(text);
        width
    }
}
