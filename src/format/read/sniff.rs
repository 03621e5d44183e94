//! Tells from the start of a file that it is not for this reader.

use super::cells::tokens::{self, Token, is_cell, tokens};
use super::encoding;
use super::report::Problem;
use infer::MatcherType;

/// How many lines are looked at for boards of another size.
pub const SAMPLE: usize = 200;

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

/// The side of the boards at the start, if it is not 9.
pub fn other_size(head: &[u8]) -> Option<u8> {
    let lines = head.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_empty());
    let shapes: Vec<_> =
        lines.take(SAMPLE).filter_map(|line| Shape::of(&encoding::plain_text(line))).collect();
    let rows = |side: usize| shapes.iter().map(|shape| shape.rows(side)).sum::<usize>();
    let side = [4, 6, 12, 16, 25].into_iter().max_by_key(|&side| rows(side))?;
    (rows(side) >= side.min(9)).then_some(side as u8)
}

/// A line, seen as cells of a board of any size.
struct Shape {
    cells: usize,
    largest: usize,
}

impl Shape {
    fn of(text: &str) -> Option<Self> {
        let letter = |symbol: char| symbol.to_digit(36).filter(|&value| value <= 25).unwrap_or(0);
        let number = |token: &Token| match token.text.parse() {
            Ok(number) => number,
            Err(_) => {
                token.text.chars().map(letter).max().filter(|_| token.text != "-1").unwrap_or(0)
            }
        };
        let all: Vec<Token> = tokens(text).collect();
        let longest = all.iter().map(|token| token.text).max_by_key(|text| text.len())?;
        let packed = |symbols: &str| {
            let is_cells =
                3 * symbols.bytes().filter(|&byte| is_cell(byte)).count() > symbols.len();
            is_cells.then(|| (symbols.len(), symbols.chars().map(letter).max()))
        };
        let (cells, largest) = match longest.len() {
            16.. => packed(longest)?,
            3.. => packed(&all.iter().map(|token| token.text).collect::<String>())?,
            _ => {
                let delimiter = tokens::delimiter(text).filter(|&delimiter| delimiter != b'|');
                let fields = delimiter.map_or(0, |by| tokens::fields(text, by).count());
                let has_empty_fields = fields > all.len() + 1 || matches!(fields, 4 | 6 | 16 | 25);
                let cells = if has_empty_fields { fields.max(all.len()) } else { all.len() };
                (cells, all.iter().map(number).max())
            }
        };
        Some(Self { cells, largest: largest? as usize })
    }

    /// How many rows of a board with this side the line holds. Its largest value tells a small
    /// board from a piece of a 9×9 one, and a large board from a 9×9 one with a margin.
    fn rows(&self, side: usize) -> usize {
        let fits = self.largest <= side && (side < 9 || self.largest > 9);
        if fits && (self.cells == side || self.cells == side * side) {
            self.cells / side
        } else {
            0
        }
    }
}
