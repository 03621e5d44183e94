//! Turns text into placed glyphs, in the order that it is seen: joined, kerned and right to left
//! as its scripts require.

use super::Font;
use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use std::ops::Range;
use std::sync::Arc;
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};

/// What a font gives for a character that it lacks: the box.
const NO_GLYPH: u32 = 0;

/// Lengths are shares of the font size, from the left end of the baseline.
#[derive(Default)]
pub struct Line {
    pub text: String,
    pub is_bold: bool,
    /// From left to right.
    pub runs: Vec<Run>,
    pub width: f32,
    /// The first character that no font had. It has no glyph.
    pub missing: Option<char>,
}

pub struct Run {
    pub font: Arc<Font>,
    pub glyphs: Vec<Glyph>,
}

pub struct Glyph {
    pub id: u16,
    pub x: f32,
    pub rise: f32,
    /// The bytes of the line's text that it stands for, alone or with its neighbours.
    pub source: Range<usize>,
}

impl Line {
    /// Each character takes the first of the fonts that has it.
    pub(super) fn shape(text: &str, is_bold: bool, fonts: &[Arc<Font>]) -> Self {
        let mut line = Self { text: text.into(), is_bold, ..Self::default() };
        if text.is_empty() {
            return line;
        }
        let (levels, stretches) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        for stretch in stretches {
            let mut parts = split_by_script(text, stretch.clone());
            let mut direction = Direction::LeftToRight;
            if levels[stretch.start].is_rtl() {
                direction = Direction::RightToLeft;
                parts.reverse();
            }
            for part in parts {
                line.append(part, direction, fonts);
            }
        }
        line
    }

    fn append(&mut self, part: Range<usize>, direction: Direction, fonts: &[Arc<Font>]) {
        let Some((font, later_fonts)) = fonts.split_first() else {
            self.missing = self.missing.or(self.text[part].chars().next());
            return;
        };
        let Some(shaped) = shape(&self.text, part.clone(), direction, font) else {
            return self.append(part, direction, later_fonts);
        };
        // A letter and its accents go to another font together.
        let is_lacking = |glyph: &Shaped| {
            shaped.iter().any(|other| other.source == glyph.source && other.id == NO_GLYPH)
        };
        for group in shaped.chunk_by(|one, next| is_lacking(one) == is_lacking(next)) {
            let (first, last) = (&group[0], &group[group.len() - 1]);
            if is_lacking(first) {
                let start = first.source.start.min(last.source.start);
                self.append(start..first.source.end.max(last.source.end), direction, later_fonts);
            } else {
                self.place(group, font);
            }
        }
    }

    fn place(&mut self, shaped: &[Shaped], font: &Arc<Font>) {
        let mut glyphs = Vec::new();
        for Shaped { id, source, advance, offset: [right, rise] } in shaped {
            let (id, source) = (*id as u16, source.clone());
            glyphs.push(Glyph { id, x: self.width + right, rise: *rise, source });
            self.width += advance;
        }
        self.runs.push(Run { font: font.clone(), glyphs });
    }
}

struct Shaped {
    id: u32,
    source: Range<usize>,
    advance: f32,
    offset: [f32; 2],
}

fn shape(text: &str, part: Range<usize>, direction: Direction, font: &Font) -> Option<Vec<Shaped>> {
    let mut buffer = Buffer::new();
    buffer.push_str(&text[part.clone()]);
    buffer.set_direction(direction);
    buffer.guess_segment_properties();
    harfrust::shape(&ShaperFont::new(&font.shaper), &mut buffer, ShapeOptions::new()).ok()?;

    let infos = buffer.glyph_infos();
    let starts = infos.iter().map(|info| part.start + info.cluster as usize);
    let end_of = |start| starts.clone().filter(|&next| next > start).min().unwrap_or(part.end);
    let share = |units: i32| units as f32 / font.units_per_em;
    let glyphs = infos.iter().zip(buffer.glyph_positions()).zip(starts.clone());
    let shaped = glyphs.map(|((info, position), start)| Shaped {
        id: info.glyph_id,
        source: start..end_of(start),
        advance: share(position.x_advance),
        offset: [share(position.x_offset), share(position.y_offset)],
    });
    Some(shaped.collect())
}

/// Spaces, digits and accents stay with the letters before them.
fn split_by_script(text: &str, stretch: Range<usize>) -> Vec<Range<usize>> {
    let (mut parts, mut start, mut current) = (Vec::new(), stretch.start, None);
    for (offset, character) in text[stretch.clone()].char_indices() {
        let script = character.script();
        if matches!(script, Script::Common | Script::Inherited) {
            continue;
        }
        if current.replace(script).is_some_and(|earlier| earlier != script) {
            parts.push(start..stretch.start + offset);
            start = stretch.start + offset;
        }
    }
    parts.push(start..stretch.end);
    parts
}
