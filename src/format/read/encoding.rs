//! Text encodings, and the many ways to write a digit, a space or a bar.

use crate::text::numbers::half_width;
use anstream::adapter::strip_str;
use encoding_rs::{Decoder, Encoding, GBK, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

/// A UTF-16 stream, read as UTF-8.
pub struct Utf16<R> {
    stream: BufReader<R>,
    decoder: Decoder,
}

impl Utf16<()> {
    /// Without a byte-order mark, UTF-16 shows by the zero in every other byte.
    pub fn detect(head: &[u8]) -> Option<&'static Encoding> {
        let (pairs, _) = head.as_chunks::<2>();
        let mostly_ascii = |zero: usize| {
            let is_ascii = |pair: &&[u8; 2]| pair[zero] == 0 && pair[1 - zero] != 0;
            pairs.iter().take(512).filter(is_ascii).count() > pairs.len().min(512) / 2
        };
        match head {
            [0xff, 0xfe, ..] => Some(UTF_16LE),
            [0xfe, 0xff, ..] => Some(UTF_16BE),
            _ if mostly_ascii(1) => Some(UTF_16LE),
            _ => mostly_ascii(0).then_some(UTF_16BE),
        }
    }
}

impl<R: Read> Utf16<R> {
    pub fn new(stream: R, encoding: &'static Encoding) -> Self {
        Self { stream: BufReader::new(stream), decoder: encoding.new_decoder_with_bom_removal() }
    }
}

impl<R: Read> Read for Utf16<R> {
    /// `text` must have room for a whole character.
    fn read(&mut self, text: &mut [u8]) -> io::Result<usize> {
        loop {
            let bytes = self.stream.fill_buf()?;
            if bytes.is_empty() {
                return Ok(0);
            }
            let (_, read, written, _) = self.decoder.decode_to_utf8(bytes, text, false);
            self.stream.consume(read);
            if written > 0 {
                return Ok(written);
            }
        }
    }
}

/// One line as text, with ASCII in the place of its look-alikes.
///
/// Each line is decoded on its own, as UTF-8, else GBK, else Latin-1, so that files joined from
/// several sources read as well as their parts.
pub fn plain_text(line: &[u8]) -> Cow<'_, str> {
    // Latin-1's no-break space before a digit would pass for GBK's rare four-byte form.
    let is_latin = || line.windows(2).any(|pair| pair[0] == 0xa0 && pair[1].is_ascii_digit());
    let text = match str::from_utf8(line) {
        Ok(text) if text.is_ascii() => return without_noise(text),
        Ok(text) => Cow::Borrowed(text),
        Err(_) => GBK
            .decode_without_bom_handling_and_without_replacement(line)
            .filter(|_| !is_latin())
            .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(line).0),
    };
    without_noise(&text).chars().filter_map(simplified).collect()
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
    Cow::Owned(plain.replace("e+00", "").replace("E+00", ""))
}

fn simplified(character: char) -> Option<char> {
    Some(match character {
        // Byte-order marks, zero-width spaces and direction marks.
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => return None,
        '！'..='～' => half_width(character),
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '·' | '•' | '・' | '。' | '□' => '.',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '、' => ',',
        '‘'..='‟' => '"',
        _ if character.is_whitespace() && !character.is_ascii() => ' ',
        _ => character,
    })
}
