//! Text encodings, and the many ways to write a digit, a space or a bar.

use super::programs::link::PACKED_OBJECT;
use crate::text::numbers::half_width;
use anstream::adapter::strip_str;
use encoding_rs::{Encoding, GBK, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;

/// Release 0.1.0 promised UTF-16 without a byte-order mark. Every other byte of it is zero.
pub fn unmarked_utf_16(head: &[u8]) -> Option<&'static Encoding> {
    let (pairs, _) = head[..head.len().min(1024)].as_chunks::<2>();
    let is_mostly =
        |ascii: fn(&&[u8; 2]) -> bool| pairs.iter().filter(ascii).count() > pairs.len() / 2;
    if is_mostly(|pair| matches!(pair, [1..=255, 0])) {
        Some(UTF_16LE)
    } else {
        is_mostly(|pair| matches!(pair, [0, 1..=255])).then_some(UTF_16BE)
    }
}

/// Release 0.1.0 also promised unmarked GBK and Latin-1, line by line. That is all that is guessed.
pub fn decoded(line: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(line) {
        return Cow::Borrowed(text);
    }
    let latin = WINDOWS_1252.decode_without_bom_handling(line).0;
    // Latin-1's no-break space before a digit would pass for GBK's rare four-byte form.
    let is_latin = line.windows(2).any(|pair| pair[0] == 0xa0 && pair[1].is_ascii_digit());
    match GBK.decode_without_bom_handling_and_without_replacement(line).filter(|_| !is_latin) {
        // Two blanks in Latin-1 are one word in GBK. The mark makes the puzzle unreadable.
        Some(_) if latin.contains("··") && plain(&latin).is_ascii() => {
            latin.replacen('·', "\u{fffd}", 1).into()
        }
        Some(chinese) => chinese,
        None => latin,
    }
}

/// One line as text, with ASCII in the place of its look-alikes.
pub fn plain_text(line: &[u8]) -> Cow<'_, str> {
    match decoded(line) {
        Cow::Borrowed(text) => plain(text),
        Cow::Owned(text) => plain(&text).into_owned().into(),
    }
}

pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return without_noise(text);
    }
    // Autocorrect makes one character of three dots.
    without_noise(text).replace('…', "...").chars().filter_map(simplified).collect()
}

/// Drops a terminal's colour codes, and the exponent that some programs give to every number.
fn without_noise(text: &str) -> Cow<'_, str> {
    if memchr::memchr2(0x1b, b'+', text.as_bytes()).is_none() {
        return Cow::Borrowed(text);
    }
    // A stray control code must stay to be reported. Stripped, it could take a digit with it.
    let starts_colour = |(at, _)| text[at..].starts_with("\x1b[");
    let mut codes = text.match_indices(|c: char| c.is_control() && !c.is_whitespace());
    let plain = if codes.all(starts_colour) { strip_str(text).to_string() } else { text.into() };
    // The Base64 of a link may have these characters by chance.
    let is_link = plain.contains(PACKED_OBJECT);
    Cow::Owned(if is_link { plain } else { plain.replace("e+00", "").replace("E+00", "") })
}

fn simplified(character: char) -> Option<char> {
    Some(match character {
        // Byte-order marks, zero-width spaces and direction marks.
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => return None,
        '！'..='～' => half_width(character),
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        '·' | '•' | '・' | '。' | '□' => '.',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '、' => ',',
        '‘'..='‟' => '"',
        _ if character.is_whitespace() && !character.is_ascii() => ' ',
        _ => character,
    })
}
