//! Tells from the start of a file that it is not for this reader.

use super::report::Problem;
use infer::MatcherType;

/// How the files of Office before 2007 start, and later ones with a password.
pub const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

pub fn is_workbook(head: &[u8]) -> bool {
    let members = ["xl/work", "xl/_rels", "xl/theme", "xl/s", "opendocument.spreadsheet"];
    let has = |name: &&str| memchr::memmem::find(head, name.as_bytes()).is_some();
    head.starts_with(COMPOUND_FILE) || (head.starts_with(b"PK\x03\x04") && members.iter().any(has))
}

/// Recognises the usual files that are not text by their first bytes.
pub fn file_type(head: &[u8]) -> Option<Problem> {
    // A title may start like a magic number, as "BMAT practice" does like a bitmap's.
    let is_binary = head.iter().take(64).any(is_control_code);
    let is_markup = head.starts_with(b"%PDF-") || head.starts_with(b"{\\rtf");
    if !is_binary && !is_markup {
        return None;
    }
    let kind = infer::get(head)?;
    match (kind.matcher_type(), kind.extension()) {
        (MatcherType::Doc | MatcherType::Book, _) | (_, "rtf") => Some(Problem::Document),
        (MatcherType::Image, _) | (_, "pdf") => Some(Problem::Picture),
        (_, "zip" | "gz" | "bz2" | "xz" | "7z" | "rar" | "zst" | "lz4" | "tar") => {
            Some(Problem::Archive)
        }
        _ => None,
    }
}

/// Text has no use for these. It may have spacing, colour codes and DOS's end mark.
fn is_control_code(byte: &u8) -> bool {
    matches!(byte, 0..=8 | 14..=25 | 28..=31)
}

/// Refuses a start that is empty, or has more control codes than a few damaged cells explain.
pub fn not_text(head: &[u8]) -> Option<Problem> {
    let sample = &head[..head.len().min(4096)];
    let codes = sample.iter().filter(|byte| is_control_code(byte)).count();
    if head.len() == sample.len() && sample.trim_ascii().is_empty() {
        Some(Problem::Empty)
    } else {
        (codes > 2 + sample.len() / 20).then_some(Problem::NotText)
    }
}
