//! Numbers as people read and type them.

use std::time::Duration;

/// `14772512` as `14,772,512`.
pub fn grouped(number: impl Into<u128>) -> String {
    let digits = number.into().to_string();
    let mut text = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place) % 3 == 0 {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 puzzle`, `1,465 puzzles`.
pub fn counted(number: impl Into<u128>, noun: &str) -> String {
    let number = number.into();
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// A whole number, which may be grouped in threes by commas, underscores or spaces.
pub fn parse_whole(text: &str) -> Option<u64> {
    let groups: Vec<&str> = text.trim().split([',', '_', ' ']).collect();
    // "1,5" is a decimal in much of the world, and must not be read as fifteen.
    let in_threes = groups[1..].iter().all(|group| group.len() == 3);
    (in_threes && !groups[0].is_empty()).then(|| groups.concat().parse().ok())?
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

/// A length of time in its one or two largest units: `12 ms`, `3.4 s`, `2 h 5 min`.
pub fn duration(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds {
        0 if time.as_millis() < 10 => format!("{:.2} ms", time.as_secs_f64() * 1e3),
        0 => format!("{} ms", time.as_millis()),
        1..10 => format!("{:.1} s", time.as_secs_f64()),
        10..60 => format!("{seconds} s"),
        60..3_600 => format!("{} min {} s", seconds / 60, seconds % 60),
        3_600..86_400 => format!("{} h {} min", seconds / 3_600, seconds / 60 % 60),
        _ => format!("{} d {} h", grouped(seconds / 86_400), seconds / 3_600 % 24),
    }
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
    fn sizes_and_times_are_short() {
        let sizes = [162u64, 1_629, 999_999, 162_999_999].map(size);
        assert_eq!(sizes, ["162 B", "1.6 kB", "1.0 MB", "163 MB"]);
        let times = [12, 3_400, 7_500_000].map(|ms| duration(Duration::from_millis(ms)));
        assert_eq!(times, ["12 ms", "3.4 s", "2 h 5 min"]);
    }
}
