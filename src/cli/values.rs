//! Parsers for numbers on the command line, with messages that give the range.

use super::messages::english;
use crate::text::numbers::parse_whole;
use crate::text::say;
use std::time::Duration;

/// A clap value parser for a whole number from `least` to `most`.
pub fn whole(least: u64, most: u64) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| {
        parse_whole(text)
            .filter(|number| (least..=most).contains(number))
            .ok_or_else(|| say!(english(), "cli-expected-whole", least = least, most = most))
    }
}

/// A clap value parser for a length of time.
pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().parse().ok().filter(|&seconds| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or_else(|| say!(english(), "cli-expected-seconds"))
}
