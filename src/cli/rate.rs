//! The `rate` command.

use super::runner::{Common, Ending, Failure, run_task, say};
use crate::format::read::Source;
use crate::sudoku::logic::Level;
use crate::tasks::rate::{Detail, Report, rate_file};
use crate::text::numbers::{counted, duration, grouped};
use std::path::PathBuf;
use std::time::Instant;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridsmith-cli rate puzzles.txt -o ratings.csv

The output is CSV: index,puzzle,rating,level,technique. A rating is that of the hardest step, on \
our estimate of Sudoku Explainer's scale: easy below 1.5, medium below 2.5, hard below 5.0, then \
expert. A puzzle without exactly one solution is not rated, and its last column says why.")]
pub struct Args {
    /// The puzzles, or - for standard input
    file: PathBuf,
}

pub fn run(args: Args, common: &Common) -> Result<Ending, Failure> {
    describe(args.file, Detail::Rating, common)
}

/// Runs `rate` or `explain`, which differ only in how much they say.
pub fn describe(file: PathBuf, detail: Detail, common: &Common) -> Result<Ending, Failure> {
    let (source, started) = (Source::from_argument(file), Instant::now());
    let report = run_task("puzzles", |control| {
        rate_file(&source, detail, &common.destination(), common.threads(), control)
    })?;
    let Report { levels, several_solutions, faults, first_unrated, reading } = report;

    let names = Level::ALL.map(|level| level.to_string()).into_iter().chain(["not rated".into()]);
    let counts = levels.into_iter().chain([several_solutions + faults]);
    let total: u64 = counts.clone().sum();
    let parts: Vec<String> = (counts.zip(names).filter(|&(count, _)| count > 0))
        .map(|(count, name)| format!("{} {name}", grouped(count)))
        .collect();
    let (puzzles, time) = (counted(total, "puzzle"), duration(started.elapsed()));
    if let Some((number, line, why)) = first_unrated {
        say(format_args!("the first not rated is puzzle {number} (line {line}): {why}"));
    }
    say(reading);
    say(format_args!("{puzzles} in {time}: {}", parts.join(", ")));
    Ok(if faults > 0 { Ending::Faults } else { Ending::Clean })
}
