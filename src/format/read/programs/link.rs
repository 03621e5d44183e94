//! Links to f-puzzles, which hold its JSON under lz-string and Base64.

use super::{fpuzzles, lz_string, unescaped};
use crate::format::read::cells::Candidate;
use crate::format::read::containers::json_nodes;
use crate::format::read::input::LONGEST_LINE;
use crate::format::read::{Cause, Size, Wanted};

/// What the `{"` at the start of any object is packed into.
pub const PACKED_OBJECT: &str = "N4Ig";

/// What SudokuPad puts right before it.
const PREFIXES: [&str; 4] = ["fpuzzles", "fpuz", "scl", "ctc"];

/// The packed part may also stand alone.
pub fn find(text: &str, wanted: Wanted) -> Option<Candidate> {
    /// No shorter word that starts alike is taken for a link that was cut.
    const SHORTEST: usize = 20;
    if !text.contains(PACKED_OBJECT) && !text.contains("f-puzzles.com/?") {
        return None;
    }
    let text = unescaped(text);
    let is_start = |&at: &usize| {
        let before = &text[..at];
        before.bytes().last().and_then(sextet).is_none()
            || PREFIXES.iter().any(|prefix| before.ends_with(prefix))
    };
    let start = text.match_indices(PACKED_OBJECT).map(|(at, _)| at).find(is_start);
    let packed = start.map(|at| &text[at..]).filter(|rest| rest.len() >= SHORTEST);
    let packed = packed.or(text.split_once("f-puzzles.com/?load=").map(|(_, rest)| rest))?;
    let read = lz_string::unpack(packed.bytes().map_while(sextet), LONGEST_LINE).and_then(|json| {
        let object = json_nodes::parse(&json).ok_or(Cause::Garbled)?;
        fpuzzles::read(object.members(), wanted).ok_or(Cause::UnknownLayout)
    });
    Some(read.unwrap_or_else(|cause| Candidate::damaged(cause, Size::CLASSIC)))
}

fn sextet(symbol: u8) -> Option<u8> {
    match symbol {
        b'A'..=b'Z' => Some(symbol - b'A'),
        b'a'..=b'z' => Some(symbol - b'a' + 26),
        b'0'..=b'9' => Some(symbol - b'0' + 52),
        b'+' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    }
}
