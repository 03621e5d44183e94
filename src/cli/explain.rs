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
  gridsmith-cli explain puzzle.txt --proof
  gridsmith-cli puzzles 1 --level hard | gridsmith-cli explain -

Each step is the easiest that makes progress. r4c7 is the cell in row 4 and column 7, and boxes \
are numbered in reading order. A puzzle without exactly one solution is not explained.")]
pub struct Args {
    /// A file of puzzles, - for standard input, or a puzzle itself
    file: PathBuf,
    /// Prove each step: a line for every statement, with its rule and the lines it follows from
    #[arg(long)]
    proof: bool,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: Args, common: &Common) -> Result<Ending, Failure> {
    let detail = if args.proof { Detail::Proofs } else { Detail::Steps };
    describe(&args.reading.source(args.file, &args.rules)?, detail, common)
}
