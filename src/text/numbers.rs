//! Numbers as people read and type them.

/// `14772512` as `14,772,512`.
pub fn grouped(number: impl Into<u128>) -> String {
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(number.into());
    let mut text = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A whole number, which may be grouped in threes by commas, underscores or spaces. The
/// full-width forms that a Chinese input method types count as the plain ones.
pub fn parse_whole(text: &str) -> Option<u64> {
    let text: String = text.chars().map(half_width).collect();
    let groups: Vec<&str> = text.trim().split([',', '_', ' ']).collect();
    // "1,5" is a decimal in much of the world, and must not be read as fifteen.
    let in_threes = groups[1..].iter().all(|group| group.len() == 3);
    (in_threes && !groups[0].is_empty()).then(|| groups.concat().parse().ok())?
}

/// Two values with a dash or a tilde between them, or one value that is both ends.
pub fn parse_range<T>(text: &str, parse: impl Fn(&str) -> Option<T>) -> Option<(T, T)> {
    let text: String = text.chars().map(half_width).collect();
    let (first, last) = text.split_once(['-', '~', '–']).unwrap_or((&text, &text));
    parse(first.trim()).zip(parse(last.trim()))
}

/// The ASCII character that a full-width one stands for. Any other stays as it is.
pub fn half_width(character: char) -> char {
    const SHIFT: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from((character as u32 - SHIFT) as u8),
        '\u{3000}' => ' ',
        _ => character,
    }
}

/// A size in decimal units: `163 MB`.
pub fn size(bytes: impl Into<u128>) -> String {
    let mut amount = bytes.into() as f64;
    let mut unit = "B";
    for larger in ["kB", "MB", "GB", "TB", "PB", "EB"] {
        if amount >= 999.5 {
            (amount, unit) = (amount / 1000.0, larger);
        }
    }
    format!("{amount:.*} {unit}", usize::from(amount < 9.95 && unit != "B"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grouped_numbers_read_back() {
        assert_eq!(grouped(14_772_512u32), "14,772,512");
        for number in [0, 999, 1_000, 123_456, u64::MAX] {
            assert_eq!(parse_whole(&grouped(number)), Some(number));
        }
        for bad in ["", "1,5", ",000", "-1", "1.5", "abc", "18446744073709551616"] {
            assert_eq!(parse_whole(bad), None, "{bad}");
        }
    }

    #[test]
    fn full_width_numbers_are_numbers() {
        for text in ["１２０９", "１，２０９", "1\u{3000}２09", "\u{3000}１２０９\u{3000}"]
        {
            assert_eq!(parse_whole(text), Some(1_209), "{text}");
        }
        assert_eq!([parse_whole("１，５"), parse_whole("１．５")], [None; 2]);
    }

    #[test]
    fn sizes_are_short() {
        let sizes = [162u64, 1_629, 999_999, 162_999_999].map(size);
        assert_eq!(sizes, ["162 B", "1.6 kB", "1.0 MB", "163 MB"]);
    }
}
