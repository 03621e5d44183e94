//! Tells from the start of a file that it is not for this reader.

use super::report::Problem;
use super::tokens::{self, Token, is_cell, tokens};
use super::{Wanted, encoding, one_line};

/// Recognises the usual files that are not text by their first bytes.
pub fn file_type(head: &[u8]) -> Option<Problem> {
    let starts = |marks: &[&[u8]]| marks.iter().any(|mark| head.starts_with(mark));
    let holds = |marks: &[&str]| {
        marks.iter().any(|mark| memchr::memmem::find(head, mark.as_bytes()).is_some())
    };
    let is_zip = starts(&[b"PK\x03\x04"]);
    // Office files are zip archives with well-known members.
    let is_office = is_zip && holds(&["[Content_Types]", "xl/", "mimetype", "docProps", ".iwa"]);
    let is_photo = head.get(4..8) == Some(b"ftyp") || head.get(8..12) == Some(b"WEBP");
    let is_bitmap = starts(&[b"BM"]) && head.get(6..10) == Some(&[0; 4]);
    if is_office || starts(&[b"\xd0\xcf\x11\xe0", b"{\\rtf"]) {
        Some(Problem::Workbook)
    } else if is_photo
        || is_bitmap
        || starts(&[b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\0", b"MM\0*", b"%PDF-"])
    {
        Some(Problem::Picture)
    } else if is_zip
        || starts(&[b"\x1f\x8b", b"BZh9", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!", b"\x28\xb5\x2f\xfd"])
    {
        Some(Problem::Archive)
    } else {
        None
    }
}

/// Refuses a start that is empty, or has more control codes than a few damaged cells explain.
pub fn not_text(head: &[u8]) -> Option<Problem> {
    let head = head.strip_prefix("\u{feff}".as_bytes()).unwrap_or(head);
    let sample = &head[..head.len().min(4096)];
    let codes = sample.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count();
    if head.len() == sample.len() && sample.trim_ascii().is_empty() {
        Some(Problem::Empty)
    } else {
        (codes > 2 + sample.len() / 20).then_some(Problem::NotText)
    }
}

/// Refuses a start that is mostly boards of another size, with no 9×9 puzzle among them.
pub fn other_size(head: &[u8]) -> Option<Problem> {
    const SAMPLE: usize = 200;
    // For each side, the rows seen of boards of that size.
    let mut rows = [0; 26];
    for line in head.split(|byte| b"\r\n".contains(byte)).take(SAMPLE) {
        let text = encoding::plain_text(line);
        let shape = shape(&text);
        let is_nine = |found: &one_line::Candidate| found.grid.is_ok();
        if rows[9] >= 8 || one_line::find(&text, Wanted::Puzzles).iter().any(is_nine) {
            return None;
        }
        if let Some((side, count)) = shape {
            rows[side] += count;
        }
    }
    let side = [4, 6, 12, 16, 25].into_iter().max_by_key(|&side| rows[side])?;
    (rows[side] >= side && rows[side] > rows[9]).then_some(Problem::OtherSize(side as u8))
}

/// The side of the board that a line may belong to, and how many of its rows the line holds.
fn shape(text: &str) -> Option<(usize, usize)> {
    let is_symbol = |token: &Token| token.text.len() <= 2 || token.cells().is_some();
    let is_marked = |token: &Token| token.text.bytes().any(|byte| byte.is_ascii_digit());
    let longest = tokens(text).max_by_key(|token| token.text.len())?;
    let lengths = if longest.text.len() > 9 {
        let cells = longest.text.bytes().filter(|&byte| is_cell(byte)).count();
        (2 * cells > longest.text.len() && is_marked(&longest))
            .then_some([longest.text.len(); 3])?
    } else {
        let symbols: Vec<Token> = tokens(text).filter(is_symbol).collect();
        let fields = tokens::delimiter(text).map_or(0, |by| tokens::fields(text, by).count());
        let packed = symbols.iter().map(|token| token.text.len()).sum();
        let is_row = symbols.len() + 1 >= tokens(text).count();
        is_row.then_some([symbols.len(), fields, packed])?
    };
    // A small board has no large digit, which tells it from a piece of a 9×9 one.
    let cells = if longest.text.len() > 9 { longest.text } else { text };
    let fits =
        |side: usize| side >= 9 || !cells.bytes().any(|b| (b'1' + side as u8..=b'9').contains(&b));
    let readings = lengths.into_iter().flat_map(|length| {
        [9, 4, 6, 12, 16, 25].into_iter().filter(|&side| fits(side)).filter_map(move |side| {
            (length == side || length == side * side).then_some((side, length / side))
        })
    });
    readings.clone().find(|&(side, _)| side == 9).or_else(|| readings.clone().next())
}
