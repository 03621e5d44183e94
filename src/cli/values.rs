//! Parsers for values on the command line, with messages that say what is allowed.

use super::messages::english;
use crate::format::results::Outcome;
use crate::sudoku::logic::{Rating, Technique};
use crate::sudoku::solve::Verdict;
use crate::text::numbers::{parse_range, parse_whole};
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

/// A clap value parser for a range of clues.
pub fn clues(text: &str) -> Result<(u16, u16), String> {
    parse_range(text, |end| end.parse().ok()).ok_or_else(|| say!(english(), "cli-expected-clues"))
}

/// A clap value parser for a range of blanks.
pub fn blanks(text: &str) -> Result<(u16, u16), String> {
    parse_range(text, |end| end.parse().ok())
        .filter(|(least, most)| least <= most)
        .ok_or_else(|| say!(english(), "cli-expected-holes"))
}

/// A clap value parser for a range of ratings.
pub fn ratings(text: &str) -> Result<(Rating, Rating), String> {
    parse_range(text, Rating::parse).ok_or_else(|| say!(english(), "cli-expected-ratings"))
}

/// A clap value parser for a technique.
pub fn technique(name: &str) -> Result<Technique, String> {
    english().parse_technique(name)
}

/// A clap value parser for a status that a full search can give.
pub fn status(name: &str) -> Result<Outcome, String> {
    let unproved = [Verdict::Solved, Verdict::Timeout].map(Outcome::from);
    let mut statuses = Outcome::ALL.into_iter().filter(|outcome| !unproved.contains(outcome));
    statuses
        .find(|outcome| outcome.status().eq_ignore_ascii_case(name.trim()))
        .ok_or_else(|| say!(english(), "cli-expected-status"))
}

/// A clap value parser for a length of time.
pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().parse().ok().filter(|&seconds| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or_else(|| say!(english(), "cli-expected-seconds"))
}
