//! Lines of text as glyphs: from the bundled fonts, or else from one of the system's.

mod shaping;
mod system;
#[cfg(test)]
mod tests;

pub use shaping::{Line, Run};

use harfrust::font::Blob;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use std::collections::HashMap;
use std::sync::{Arc, LazyLock};
use system::SystemFonts;

/// The files of the bundled fonts: Latin, then Chinese.
pub static REGULAR: [&[u8]; 2] = [
    include_bytes!("../../../assets/fonts/latin-regular.otf"),
    include_bytes!("../../../assets/fonts/chinese-regular.otf"),
];
pub static BOLD: [&[u8]; 2] = [
    include_bytes!("../../../assets/fonts/latin-semibold.otf"),
    include_bytes!("../../../assets/fonts/chinese-bold.otf"),
];

/// The height of a bundled digit, as a share of the font size.
pub const DIGIT_HEIGHT: f32 = 0.727;

fn bundled(is_bold: bool) -> Vec<Arc<Font>> {
    static FONTS: LazyLock<[[Arc<Font>; 2]; 2]> = LazyLock::new(|| {
        let open = |file: &'static [u8]| Font::new(file.into(), 0).expect("it is a font");
        [REGULAR, BOLD].map(|files| files.map(open).map(Arc::new))
    });
    FONTS[usize::from(is_bold)].to_vec()
}

/// One face of a font file. Its lengths are given as shares of the font size.
pub struct Font {
    pub file: Blob,
    /// The face's place in a collection.
    pub index: u32,
    shaper: harfrust::Font,
    units_per_em: f32,
}

impl Font {
    fn new(file: Blob, index: u32) -> Option<Self> {
        let tables = FontRef::from_index(&file, index).ok()?;
        let units_per_em = tables.metrics(Size::unscaled(), LocationRef::default()).units_per_em;
        let shaper = harfrust::Font::new(file.clone(), index)?;
        (units_per_em > 0).then_some(Self {
            file,
            index,
            shaper,
            units_per_em: units_per_em.into(),
        })
    }

    pub fn tables(&self) -> FontRef<'_> {
        FontRef::from_index(&self.file, self.index).expect("it was read when it was opened")
    }

    pub fn name(&self, which: StringId) -> Option<String> {
        Some(self.tables().localized_strings(which).english_or_first()?.to_string())
    }

    pub fn advance(&self, glyph: u16) -> f32 {
        let units = harfrust::ShaperFont::new(&self.shaper).glyph_h_advance(glyph.into());
        units as f32 / self.units_per_em
    }

    /// Traces a glyph in the font's own units, and returns the share of the size that each is.
    pub fn trace(&self, glyph: u16, pen: &mut impl OutlinePen) -> Option<f32> {
        let outline = self.tables().outline_glyphs().get(GlyphId::from(glyph))?;
        outline.draw(Size::unscaled(), pen).ok()?;
        Some(1.0 / self.units_per_em)
    }
}

/// Sets each text once, since a book repeats the same few.
#[derive(Default)]
pub struct Typesetter {
    lines: HashMap<(String, bool), Arc<Line>>,
    /// Listed only when a text needs them.
    system: Option<SystemFonts>,
}

impl Typesetter {
    /// [`Line::missing`] says whether a character was in no font.
    pub fn line(&mut self, text: &str, is_bold: bool) -> Arc<Line> {
        let key = (text.to_owned(), is_bold);
        if let Some(line) = self.lines.get(&key) {
            return line.clone();
        }
        let line = Arc::new(self.set(text, is_bold));
        self.lines.insert(key, line.clone());
        line
    }

    fn set(&mut self, text: &str, is_bold: bool) -> Line {
        let (mut fonts, mut sought) = (bundled(is_bold), Vec::new());
        loop {
            let line = Line::shape(text, is_bold, &fonts);
            let Some(missing) = line.missing.filter(|it| !sought.contains(it)) else { return line };
            let system = self.system.get_or_insert_with(SystemFonts::list);
            let Some(font) = system.find(missing, is_bold) else { return line };
            // A letter's font goes first, so that no word mixes two designs.
            let place = if missing.is_alphabetic() { 0 } else { fonts.len() };
            fonts.insert(place, Arc::new(font));
            sought.push(missing);
        }
    }
}
