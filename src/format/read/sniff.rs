//! Tells from the start of a file that it is not for this reader.

use super::report::Problem;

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
