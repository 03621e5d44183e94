//! Parsers for numbers on the command line, with messages that give the range.

use crate::text::numbers::{grouped, parse_whole};
use std::time::Duration;

/// A clap value parser for a whole number from `least` to `most`.
pub fn whole(least: u64, most: u64) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| {
        parse_whole(text).filter(|number| (least..=most).contains(number)).ok_or_else(|| {
            format!("expected a whole number from {} to {}", grouped(least), grouped(most))
        })
    }
}

/// A clap value parser for a length of time.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().filter(|&seconds| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds above 0, such as 10 or 0.5")
}
