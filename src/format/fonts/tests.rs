use super::*;
use fontique::{Collection, CollectionOptions};
use skrifa::raw::types::Tag;

/// Stands in for a system that has only these font files.
fn system_with(files: &[Vec<u8>]) -> SystemFonts {
    let mut collection = Collection::new(CollectionOptions { shared: false, system_fonts: false });
    for file in files {
        collection.register_fonts(file.clone().into(), None);
    }
    SystemFonts::of(collection)
}

fn set(text: &str) -> Arc<Line> {
    Typesetter { system: Some(system_with(&[])), ..Typesetter::default() }.line(text, true)
}

/// The text of each glyph, from left to right.
fn as_seen(line: &Line) -> Vec<&str> {
    let glyphs = line.runs.iter().flat_map(|run| &run.glyphs);
    glyphs.map(|glyph| &line.text[glyph.source.clone()]).collect()
}

#[test]
fn the_bundled_fonts_set_common_titles() {
    for title in ["Судоку 5 класс", "Bài tập Sudoku", "三（2）班《趣味数独》寒假练习 No. 3"]
    {
        let line = set(title);
        assert_eq!((line.missing, as_seen(&line).concat()), (None, title.into()));
    }
}

#[test]
fn a_letter_and_its_accent_typed_apart_are_one_glyph() {
    assert_eq!(as_seen(&set("e\u{301}a")), ["e\u{301}", "a"]);
    assert_eq!(set("e\u{301}a").width, set("éa").width);
}

#[test]
fn right_to_left_text_is_turned_round() {
    let line = set("ab \u{202e}cd\u{202c}");
    assert_eq!(as_seen(&line).concat().replace(['\u{202e}', '\u{202c}'], ""), "ab dc");
}

#[test]
fn a_character_that_no_font_has_is_named_and_gets_no_box() {
    let line = set("a สวัสดี b");
    assert_eq!((line.missing, as_seen(&line).concat()), (Some('ส'), "a  b".into()));
}

#[test]
fn a_system_font_is_taken_only_if_it_has_the_character_and_may_be_embedded() {
    let (latin, chinese) = (BOLD[0].to_vec(), BOLD[1].to_vec());
    let found = system_with(&[latin, chinese.clone()]).find('数', true).unwrap();
    assert!(found.name(StringId::POSTSCRIPT_NAME).unwrap().contains("CJK"));

    let tables = FontRef::new(BOLD[1]).unwrap();
    let records = tables.table_directory().table_records();
    let record = records.iter().find(|record| record.tag() == Tag::new(b"OS/2")).unwrap();
    let (mut restricted, fs_type) = (chinese, record.offset() as usize + 8);
    restricted[fs_type..][..2].copy_from_slice(&[0, 2]);
    assert!(system_with(&[restricted]).find('数', true).is_none());
}
