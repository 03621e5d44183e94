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

/// Like [`text`], but tabs and line ends stay.
pub fn lines(text: &str) -> String {
    text.chars().map(|it| if "\t\n\r".contains(it) { it } else { character(it) }).collect()
}

/// One line as a field of CSV that no spreadsheet runs as a formula.
pub fn csv_field(field: &str) -> String {
    csv_cell(&text(field))
}

/// Likewise, for a cell of a person's own table, which may have several lines or be a number.
pub fn csv_cell(cell: &str) -> String {
    let mut field = lines(cell);
    let is_number = || cell.trim().parse::<f64>().is_ok_and(f64::is_finite);
    if field.trim_start().starts_with(|first| "=+-@".contains(half_width(first))) && !is_number() {
        field.insert(0, '\'');
    }
    // Much of Europe splits at semicolons.
    if field.contains([',', ';', '"', '\t', '\n', '\r']) {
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

    #[test]
    fn a_cell_keeps_its_lines_and_a_number_its_sign() {
        let cells = ["a\r\nb", "\t=1", "-3.5e-2", "-3+A1", "-inf", "\x1b[2J"].map(csv_cell);
        assert_eq!(cells, ["\"a\r\nb\"", "\"'\t=1\"", "-3.5e-2", "'-3+A1", "'-inf", "\u{fffd}[2J"]);
    }
}
