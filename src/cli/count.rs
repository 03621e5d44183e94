//! The `count` command.

use super::extension::{self, Written};
use super::messages::{Items, english};
use super::reading::{Columns, Reading};
use super::rules::RulesArgs;
use super::runner::{Common, Ending, Failure, run_task};
use super::solve::summarise;
use super::values::whole;
use crate::sudoku::count::USUAL_LIMIT;
use crate::tasks::count::{Options, count_file};
use crate::text::say;
use std::path::PathBuf;
use std::time::Instant;

const EXAMPLES: &str = "\
Examples:
  gridsmith-cli count puzzles.txt -o counts.csv
  gridsmith-cli count diagonals.txt --rules x --limit 1000
  gridsmith-cli count table.csv --keep-columns

The output is CSV: index,line,puzzle,solutions. A count is exact, or N+ where it reached the \
limit. It is empty for an unreadable puzzle. That, or a count of 0, makes the exit code 1.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of puzzles, - for standard input, or a puzzle itself
    file: PathBuf,
    /// Stop counting a puzzle's solutions at N
    #[arg(long, value_name = "N", default_value_t = USUAL_LIMIT)]
    #[arg(allow_negative_numbers = true, value_parser = whole(1, u64::MAX))]
    limit: u64,
    #[command(flatten)]
    columns: Columns,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: Args, common: &Common) -> Result<Ending, Failure> {
    extension::refuse_other(common, Written::Text)?;
    let source = args.reading.source(args.file, &args.rules)?.keeping(args.columns.kept());
    let (options, started) =
        (Options { limit: args.limit, threads: common.threads() }, Instant::now());
    let report = run_task(Items::Puzzles, |control| {
        count_file(&source, options, &common.destination(), control)
    })?;
    let stopped = (report.at_limit > 0)
        .then(|| say!(english(), "cli-count-stopped", count = report.at_limit, limit = args.limit));
    Ok(summarise(&report, stopped, started, None))
}
