//! Loose text: nothing that looks like cells is skipped in silence, and the rest can be shown.

use super::records::{both, found};
use super::*;

fn excerpt(text: impl AsRef<[u8]>) -> Excerpt {
    match read_all(text.as_ref(), Wanted::Puzzles).unwrap().0.details.pop() {
        Some((_, Detail::Excerpt(excerpt))) => excerpt,
        other => panic!("{other:?}"),
    }
}

#[test]
fn plus_signs_autocorrect_and_yaml_are_read() {
    let yaml = |row| Style { row, before: "grid:\n", after: "", ..PLAIN };
    let grids = [grid(PUZZLE), grid(OTHER)];
    for text in [
        Style { blank: "+", ..PLAIN }.write(&grids),
        Style { blank: "+", between_bands: "---+---+---\n", ..PACKED }.write(&grids),
        PACKED.write(&grids).replace("...", "…"),
        Style { before: "******* 12 *******\n", after: "", ..PLAIN }.write(&grids),
        yaml("  - [#, #, #, #, #, #, #, #, #]").write(&grids),
        yaml("- '#########'").write(&grids),
        yaml("- - #\n  - #\n  - #\n  - #\n  - #\n  - #\n  - #\n  - #\n  - #").write(&grids),
        format!("{PUZZLE}\n{OTHER}\n").replace('.', " "),
    ] {
        assert_eq!(found(&text), both(), "{text}");
    }
}

#[test]
fn a_puzzle_that_cannot_be_read_is_one_result() {
    let spaces = rows(&grid(OTHER), PACKED.row, " ").join("\n");
    assert_eq!(found(format!("{PUZZLE}\n{spaces}\n"))[1..], [Err(Cause::UnknownLayout)]);
    let column = OTHER.replace('.', "0").replace("", "\n");
    assert_eq!(found(format!("{PUZZLE}{column}"))[1..], [Err(Cause::UnknownLayout)]);
    let zeros = PUZZLE.replace('.', "0");
    for length in 3..81 {
        for puzzle in [PUZZLE, &zeros] {
            let cut = found(format!("{OTHER}\n{}", &puzzle[..length]));
            assert_eq!(cut[1..], [Err(Cause::LineLength(length as u32))]);
        }
    }
    assert_eq!(found(format!("{OTHER}\n{}\n", &zeros[..12]))[1..], [Err(Cause::LineLength(12))]);
    for footer in ["2", "Took 0.25", "1712345611234", "2031-04-05"] {
        assert_eq!(found(format!("{PUZZLE}\n{OTHER}\n{footer}")), both());
    }
}

#[test]
fn skipped_lines_are_quoted_in_order_harmless_and_bounded() {
    let rows = PLAIN.write(&[grid(PUZZLE)]);
    let text = format!(
        "2031-04-05\n# a\x07b\u{202e}\n{rows}{}",
        format!("{}\n", "word ".repeat(99)).repeat(400)
    );
    let ReadSummary { skipped, skipped_lines, .. } = summary(&text);
    assert_eq!((skipped_lines, skipped.len()), (402, 300));
    assert_eq!(skipped[0], SkippedLine { line: 1, text: "2031-04-05".into() });
    assert_eq!(skipped[1], SkippedLine { line: 2, text: "# a\u{fffd}b\u{fffd}".into() });
    assert_eq!((skipped[2].line, skipped[2].text.chars().count()), (13, 301));
}

#[test]
fn an_unreadable_puzzle_keeps_its_text_with_the_fault_marked() {
    let marked = |text: String| {
        let Excerpt { text, fault } = excerpt(text);
        (text.lines().count(), text[fault].to_string())
    };
    let nine = PACKED.write(&[grid(PUZZLE)]);
    assert_eq!(marked(nine.replace("5......4.", "5..é...4.")), (9, "é".into()));
    assert_eq!(marked(nine.replace("5......4.", "5.....4.")), (9, "5.....4.".into()));
    assert_eq!(marked(format!("Title\n{}", &nine[10..])), (8, nine[10..].trim().into()));
    assert_eq!(marked(PUZZLE.replacen('5', "\x07", 1)), (1, "\u{fffd}".into()));
    // A record's other fields say which it is.
    let record = excerpt("id,puzzle,level\n7,,hard\n");
    assert_eq!(record, Excerpt { text: "id: 7\npuzzle: \nlevel: hard".into(), fault: 6..14 });
}

#[test]
fn bytes_that_fit_two_encodings_are_read_once_one_is_named() {
    let text = Style { blank: "·", ..PACKED }.write(&[grid(&format!("{:.<81}", "..3456789"))]);
    let bytes = encoding_rs::WINDOWS_1252.encode(&text).0.into_owned();
    let (batch, summary) = read_all(&bytes, Wanted::Puzzles).unwrap();
    let [Err(damage)] = results(&batch)[..] else { panic!("{batch:?}") };
    assert!(damage.is_ambiguous() && damage.words(Language::english()).contains("--encoding"));
    assert_eq!(summary.ambiguous, Some(1));

    let latin = Encoding::for_label("Latin-1");
    let input = Input::new(
        Box::new(Cursor::new(bytes)),
        None,
        latin,
        SourceName::Text,
        &Control::default(),
    );
    let (mut reader, mut batch) =
        (start(input.unwrap(), Wanted::Puzzles).unwrap(), Batch::default());
    reader.fill(&mut batch, 9).unwrap();
    assert_eq!(results(&batch), read(text));
}
