//! Unpacks lz-string, Pieroxy's variant of LZW, in which f-puzzles writes its links.
//!
//! The output can grow as the square of the input, and the `lz-str` crate has no way to bound it.

use crate::format::read::Cause;
use std::ops::Range;

/// The codes that stand for no phrase.
const BYTE: usize = 0;
const WIDE_CHARACTER: usize = 1;
const END: usize = 2;
const FIRST_PHRASE: usize = 3;

/// The text that six bits at a time stand for, if it has at most `limit` characters.
pub fn unpack(sextets: impl Iterator<Item = u8>, limit: usize) -> Result<String, Cause> {
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |place| sextet >> place & 1));
    let mut take = |count: u32| {
        let add = |number: usize, place| Some(number | usize::from(bits.next()?) << place);
        (0..count).try_fold(0, add).ok_or(Cause::Garbled)
    };
    // Every phrase has been written before, so it is kept as its place in the text.
    let (mut text, mut phrases) = (Vec::<u16>::new(), Vec::<Range<usize>>::new());
    let mut previous = 0..0;
    while text.len() <= limit {
        let start = text.len();
        let next_code = FIRST_PHRASE + phrases.len();
        match take(next_code.ilog2() + 1)? {
            END => return Ok(String::from_utf16_lossy(&text)),
            code @ (BYTE | WIDE_CHARACTER) => {
                text.push(take(if code == BYTE { 8 } else { 16 })? as u16);
                phrases.push(start..start + 1);
            }
            // The phrase that is about to be made: the last one, and its own first character.
            code if code == next_code && start > 0 => {
                text.extend_from_within(previous.clone());
                text.push(text[start]);
            }
            code => {
                let phrase = phrases.get(code - FIRST_PHRASE).ok_or(Cause::Garbled)?;
                text.extend_from_within(phrase.clone());
            }
        }
        if start > 0 {
            phrases.push(previous.start..start + 1);
        }
        previous = start..text.len();
    }
    Err(Cause::LargeLink)
}
