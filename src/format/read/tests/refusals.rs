//! Files that are refused as a whole.

use super::*;
use std::io::{self, Read};

#[track_caller]
pub fn problem(bytes: impl AsRef<[u8]>) -> Problem {
    match read_all(bytes.as_ref(), Wanted::Puzzles) {
        Err(ReadError::Refused { problem, .. }) => problem,
        other => panic!("{other:?} from\n{}", String::from_utf8_lossy(bytes.as_ref())),
    }
}

#[test]
fn what_is_not_a_text_of_puzzles_is_named() {
    assert!(matches!(problem(""), Problem::Empty));
    assert!(matches!(problem("\u{feff} \r\n\n"), Problem::Empty));
    assert!(matches!(problem("Dear all,\nroom 12 is free at 10:30.\n"), Problem::NoPuzzle));
    let zip = |member: &str| format!("PK\x03\x04{}{member}", "\0".repeat(26));
    assert!(matches!(problem(zip("xl/workbook.xml")), Problem::DamagedWorkbook));
    assert!(matches!(problem(zip(&format!("puzzles.txt\n{PUZZLE}\n"))), Problem::Archive));
    assert!(matches!(problem(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"), Problem::DamagedWorkbook));
    assert!(matches!(problem(format!("{{\\rtf1\n{PUZZLE}\n}}")), Problem::Document));
    assert!(matches!(
        problem(include_bytes!("../../../../assets/icon/gridsmith.png")),
        Problem::Picture
    ));
    assert!(matches!(problem(format!("%PDF-1.4\n{PUZZLE}\n")), Problem::Picture));
    assert!(matches!(problem(b"\x1f\x8b\x08"), Problem::Archive));
    assert!(matches!(problem([0; 100]), Problem::NotText));
}

#[test]
fn a_title_may_start_like_a_magic_number() {
    for title in ["BMAT practice", "GIFTS", "8BPS", "BZh", "MZ", "% from %PDF", "%!", "<html>"] {
        let text = format!("{title}\n{PUZZLE}\n");
        let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!([read(&text), read(utf_16)], [[Ok(grid(PUZZLE))]; 2], "{title}");
    }
}

#[test]
fn a_missing_file_and_a_folder_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let said = |path| {
        let refusal = Reader::open(&Source::file(path), &Control::default()).err().unwrap();
        refusal.words(Language::english())
    };
    let missing = said(folder.path().join("no\x1b[2J.txt"));
    assert!(missing.contains("no\u{fffd}[2J.txt: there is no such file"), "{missing}");
    assert!(said(folder.path().into()).contains("it is a folder"));
}

#[test]
fn a_wrong_encoding_is_named_as_the_likely_cause() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let utf_16: Vec<u8> = PUZZLE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, label) in [(PUZZLE.as_bytes(), "UTF-16LE"), (&utf_16, "GBK")] {
        std::fs::write(&file, bytes).unwrap();
        let source = Source::file(file.path().into()).with_encoding(Encoding::for_label(label));
        let refusal = Reader::open(&source, &Control::default()).err().unwrap();
        let said = refusal.words(Language::english());
        assert!(said.contains(&format!("read as {label}, it holds no puzzle")), "{said}");
    }
}

fn open_stream(stream: impl Read + Send + 'static, control: &Control) -> Result<Reader, ReadError> {
    start(Input::new(Box::new(stream), None, None, SourceName::Text, control)?, Wanted::Puzzles)
}

#[test]
fn a_line_past_the_limit_is_refused_without_reading_it_all() {
    let endless = Cursor::new("Title\n").chain(io::repeat(b'1'));
    let refusal = open_stream(endless, &Control::default()).err();
    assert!(matches!(refusal, Some(ReadError::Refused { problem: Problem::LongLine(2), .. })));
    let longest = format!("{PUZZLE}{}\r\n", " ".repeat(input::LONGEST_LINE - 81));
    assert_eq!(read(&longest), [Ok(grid(PUZZLE))]);
    assert!(matches!(problem(format!(" {longest}")), Problem::LongLine(1)));
}

#[test]
fn a_record_past_a_limit_is_refused_without_reading_it_all() {
    let endless = |start: &str, byte| match open_stream(
        Cursor::new(start.to_owned()).chain(io::repeat(byte)),
        &Control::default(),
    ) {
        Err(ReadError::Refused { problem, .. }) => problem,
        _ => panic!("{start} is not refused"),
    };
    assert!(matches!(endless("\n", b'['), Problem::DeepRecord(2)));
    assert!(matches!(endless(&"<a>".repeat(65), b' '), Problem::DeepRecord(1)));
    for start in ["{\"puzzle\": \"", "<game data=\"", "<html><td>", "id,puzzle\n1,\""] {
        assert!(matches!(endless(start, b'1'), Problem::LongLine(1 | 2)), "{start}");
    }
    let nested = |depth| format!("{}\"{PUZZLE}\"{}", "[".repeat(depth), "]".repeat(depth));
    assert_eq!(read(nested(64)), [Ok(grid(PUZZLE))]);
    assert!(matches!(problem(nested(65)), Problem::DeepRecord(1)));
}

#[test]
fn a_cancel_ends_an_endless_search_for_a_puzzle() {
    /// Endless empty lines, with a cancel after a few pieces.
    struct Cancelling(Control, u32);
    impl Read for Cancelling {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.1 += 1;
            if self.1 > 2 {
                self.0.cancel();
            }
            io::repeat(b'\n').read(buffer)
        }
    }
    let control = Control::default();
    let error = open_stream(Cancelling(control.clone(), 0), &control).err();
    assert!(matches!(error, Some(ReadError::Cancelled(_))));
}
