//! The fonts of the system, for characters that the bundled ones lack.

use super::Font;
use fontique::{
    Attributes, Collection, CollectionOptions, FallbackKey, FontWeight, GenericFamily, QueryFont,
    QueryStatus, Script, SourceCache,
};
use skrifa::MetadataProvider;
use skrifa::raw::TableProvider;
use subsetter::GlyphRemapper;
use unicode_script::UnicodeScript;

pub struct SystemFonts {
    collection: Collection,
    files: SourceCache,
}

impl SystemFonts {
    pub fn list() -> Self {
        Self::of(Collection::new(CollectionOptions { shared: false, system_fonts: true }))
    }

    pub fn of(collection: Collection) -> Self {
        Self { collection, files: SourceCache::default() }
    }

    /// The system's own choice for the character's script, or else any font that can print it.
    pub fn find(&mut self, character: char, is_bold: bool) -> Option<Font> {
        let collection = &mut self.collection;
        let script = Script::parse(character.script().short_name()).ok()?;
        let mut families: Vec<_> =
            collection.fallback_families(FallbackKey::new(script, None)).collect();
        families.extend(collection.generic_families(GenericFamily::SansSerif));
        // By name, so that every run makes the same choice.
        let mut names: Vec<String> = collection.family_names().map(String::from).collect();
        names.sort();
        families.extend(names.iter().filter_map(|name| collection.family_id(name)));

        let mut query = collection.query(&mut self.files);
        let weight = if is_bold { FontWeight::BOLD } else { FontWeight::NORMAL };
        query.set_attributes(Attributes { weight, ..Attributes::default() });
        query.set_families(families);
        let mut found = None;
        query.matches_with(|candidate| {
            found = printing(candidate, character);
            if found.is_some() { QueryStatus::Stop } else { QueryStatus::Continue }
        });
        found
    }
}

/// The font, if it has the character as a plain outline that may and can be embedded.
fn printing(candidate: &QueryFont, character: char) -> Option<Font> {
    let glyph = candidate.charmap()?.map(character).filter(|&glyph| glyph != 0)?;
    let font = Font::new(candidate.blob.clone().into_raw_parts().0.into(), candidate.index)?;
    let (tables, kept) = (font.tables(), GlyphRemapper::new_from_glyphs(&[glyph as u16]));
    let is_picture = tables.color_glyphs().get(glyph.into()).is_some() || tables.sbix().is_ok();
    let is_usable = !is_picture
        && !is_last_resort(&font)
        && allows_embedding(&font)
        && subsetter::subset(&font.file, font.index, &kept).is_ok();
    is_usable.then_some(font)
}

/// Such a font claims every character, and draws each as a box.
fn is_last_resort(font: &Font) -> bool {
    const LAST_RESORT: u16 = 1 << 14;
    font.tables().head().is_ok_and(|head| head.flags().bits() & LAST_RESORT != 0)
}

/// What the font's maker permits, by the `fsType` field of OpenType.
fn allows_embedding(font: &Font) -> bool {
    const USAGE: u16 = 0x000f;
    const RESTRICTED: u16 = 0x0002;
    const ONLY_WHOLE_OR_AS_BITMAPS: u16 = 0x0300;
    let terms = font.tables().os2().map_or(0, |table| table.fs_type());
    terms & USAGE != RESTRICTED && terms & ONLY_WHOLE_OR_AS_BITMAPS == 0
}
