//! The glyphs of one font that a PDF uses, and how they go into the file.

use super::pdf::deflate;
use crate::format::fonts::Font;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use skrifa::instance::{LocationRef, Size};
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider, Tag};
use std::collections::BTreeMap;
use std::sync::Arc;
use subsetter::GlyphRemapper;

/// Codes are the subset's own glyph numbers, of no standard character set.
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// A PDF gives a font's lengths in thousandths of its size.
const EM: f32 = 1000.0;

pub struct Subset {
    pub font: Arc<Font>,
    glyphs: GlyphRemapper,
    /// The text of each code, so that it can be searched and copied.
    meanings: BTreeMap<u16, String>,
}

impl Subset {
    pub fn new(font: Arc<Font>) -> Self {
        Self { font, glyphs: GlyphRemapper::new(), meanings: BTreeMap::new() }
    }

    /// Keeps a glyph, and returns the code that a page shows it by.
    pub fn code(&mut self, glyph: u16, meaning: &str) -> u16 {
        let code = self.glyphs.remap(glyph);
        self.meanings.entry(code).or_insert_with(|| meaning.into());
        code
    }

    /// Fails with the font's name.
    pub fn embed(&self, pdf: &mut Pdf, next_id: &mut Ref) -> Result<Ref, String> {
        let [font, glyphs, descriptor, program, meanings] = [(); 5].map(|()| next_id.bump());
        let own_name = self.font.name(StringId::POSTSCRIPT_NAME).unwrap_or("Font".into());
        let Ok(file) = subsetter::subset(&self.font.file, self.font.index, &self.glyphs) else {
            return Err(own_name);
        };
        let full_name = format!("{}+{own_name}", tag(&file));
        let name = Name(full_name.as_bytes());
        // PostScript outlines go in bare, and TrueType ones in their file.
        let cff = FontRef::new(&file).ok().and_then(|it| it.table_data(Tag::new(b"CFF ")));

        let mut whole = pdf.type0_font(font);
        whole.base_font(name).encoding_predefined(Name(b"Identity-H"));
        whole.descendant_font(glyphs).to_unicode(meanings);
        whole.finish();

        let mut part = pdf.cid_font(glyphs);
        part.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        match cff {
            Some(_) => part.subtype(CidFontType::Type0),
            None => part.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
        };
        let widths = self.glyphs.remapped_gids().map(|glyph| EM * self.font.advance(glyph));
        part.widths().consecutive(0, widths);
        part.finish();

        let packed = deflate(cff.map_or(&file, |table| table.as_bytes()));
        let mut stream = pdf.stream(program, &packed);
        stream.filter(Filter::FlateDecode);
        match cff {
            Some(_) => stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
            None => stream.pair(Name(b"Length1"), file.len() as i32),
        };
        stream.finish();

        let mut about = self.describe(pdf, descriptor, name);
        if cff.is_some() {
            about.font_file3(program)
        } else {
            about.font_file2(program)
        };
        about.finish();

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&code, meaning) in &self.meanings {
            map.pair_with_multiple(code, meaning.chars());
        }
        pdf.cmap(meanings, &map.finish());
        Ok(font)
    }

    fn describe<'a>(
        &self,
        pdf: &'a mut Pdf,
        id: Ref,
        name: Name,
    ) -> pdf_writer::writers::FontDescriptor<'a> {
        // Required, but only a reader that lacked the outlines would use it.
        const USUAL_STEM: f32 = 90.0;
        let metrics = self.font.tables().metrics(Size::new(EM), LocationRef::default());
        let bounds = metrics.bounds.unwrap_or_default();
        let mut about = pdf.font_descriptor(id);
        about.name(name).flags(FontFlags::SYMBOLIC).italic_angle(metrics.italic_angle);
        about.bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max));
        about.ascent(metrics.ascent).descent(metrics.descent).stem_v(USUAL_STEM);
        about.cap_height(metrics.cap_height.unwrap_or(metrics.ascent));
        about
    }
}

/// Six capitals that tell this subset from others of its font, should files be merged.
fn tag(file: &[u8]) -> String {
    let sum = file.iter().fold(0u32, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    (0..6).map(|place| char::from(b'A' + (sum / 26u32.pow(place) % 26) as u8)).collect()
}
