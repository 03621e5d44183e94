//! The `rate` command.

use super::messages::{Items, english, summary_of_puzzles, tell};
use super::reading::{Columns, Reading};
use super::rules::RulesArgs;
use super::runner::{Common, Ending, Failure, run_task};
use crate::format::read::Source;
use crate::sudoku::logic::Level;
use crate::tasks::rate::{Detail, Report, rate_file, why_unrated};
use crate::text::{Worded, say};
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
    /// A file of puzzles, - for standard input, or a puzzle itself
    file: PathBuf,
    #[command(flatten)]
    columns: Columns,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: Args, common: &Common) -> Result<Ending, Failure> {
    let source = args.reading.source(args.file, &args.rules)?.keeping(args.columns.kept());
    describe(&source, Detail::Rating, common)
}

/// Runs `rate` or `explain`, which differ only in how much they say.
pub fn describe(source: &Source, detail: Detail, common: &Common) -> Result<Ending, Failure> {
    let started = Instant::now();
    let report = run_task(Items::Puzzles, |control| {
        rate_file(source, detail, &common.destination(), common.threads(), control)
    })?;
    let Report { levels, several_solutions, faults, first_unrated, reading } = report;

    let mut counts: Vec<_> =
        Level::ALL.map(|level| level.to_string()).into_iter().zip(levels).collect();
    counts.push((say!(english(), "cli-not-rated"), several_solutions + faults));
    if let Some(record) = first_unrated {
        let (number, line) = ((record.index + 1).to_string(), record.line.to_string());
        tell(say!(
            english(),
            "cli-first-not-rated",
            number = number,
            line = line,
            why = why_unrated(&record, english())
        ));
    }
    tell(reading.words(english()));
    if reading.may_lack_rules(several_solutions, counts.iter().map(|(_, count)| count).sum()) {
        tell(say!(english(), "cli-may-lack-rules"));
    }
    tell(summary_of_puzzles(counts, started, None));
    Ok(if faults > 0 { Ending::Faults } else { Ending::Clean })
}
