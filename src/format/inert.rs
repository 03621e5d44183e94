//! A stranger's text, made safe for a terminal and for a spreadsheet.

use crate::text::numbers::half_width;

/// The character, unless it is a control code, ends a line or turns the direction of the text.
pub fn character(character: char) -> char {
    match character {
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            char::REPLACEMENT_CHARACTER
        }
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

pub fn text(text: &str) -> String {
    text.chars().map(character).collect()
}

/// A field of CSV that no spreadsheet runs as a formula.
pub fn csv_field(field: &str) -> String {
    let mut field = text(field);
    if field.trim_start().starts_with(|first| "=+-@".contains(half_width(first))) {
        field.insert(0, '\'');
    }
    // Much of Europe splits at semicolons.
    if field.contains([',', ';', '"']) {
        format!("\"{}\"", field.replace('"', "\"\""))
    } else {
        field
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_stays_one_field_of_text() {
        for (field, written) in [
            ("s01.txt", "s01.txt"),
            ("数独-1.txt", "数独-1.txt"),
            ("=1+1", "'=1+1"),
            (" @A1", "' @A1"),
            ("＝1", "'＝1"),
            ("-a,\"b\"", "\"'-a,\"\"b\"\"\""),
            ("a;=1", "\"a;=1\""),
            (
                "\t=1\n\x1b\u{9b}\u{202e}\u{200f}",
                "\u{fffd}=1\u{fffd}\u{fffd}\u{fffd}\u{fffd}\u{fffd}",
            ),
        ] {
            assert_eq!(csv_field(field), written);
        }
    }
}
