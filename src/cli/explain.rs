//! The `explain` command.

use super::rate::describe;
use super::reading::Reading;
use super::rules::RulesArgs;
use super::runner::{Common, Ending, Failure};
use crate::tasks::rate::Detail;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridsmith-cli explain puzzle.txt
  gridsmith-cli puzzles 1 --level hard | gridsmith-cli explain -

Each step is the easiest that makes progress. r4c7 is the cell in row 4 and column 7, and boxes \
are numbered in reading order. A puzzle without exactly one solution is not explained.")]
pub struct Args {
    /// A file of puzzles, - for standard input, or a puzzle itself
    file: PathBuf,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: Args, common: &Common) -> Result<Ending, Failure> {
    describe(&args.reading.source(args.file, &args.rules)?, Detail::Steps, common)
}
