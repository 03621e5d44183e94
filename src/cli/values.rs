//! Parsers for numbers on the command line, with messages that give the range.

use crate::format::numbers::{grouped, parse_whole};

/// A clap value parser for a whole number from `least` to `most`.
pub fn whole(least: u64, most: u64) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| {
        parse_whole(text).filter(|number| (least..=most).contains(number)).ok_or_else(|| {
            format!("expected a whole number from {} to {}", grouped(least), grouped(most))
        })
    }
}
