//! The `check` command.

use super::messages::{Items, english, tell};
use super::reading::Reading;
use super::rules::RulesArgs;
use super::runner::{Common, Ending, Failure, run_task};
use crate::format::output::Output;
use crate::format::read::Source;
use crate::tasks::check::{self, Request};
use crate::text::{Worded, say};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  gridsmith-cli check sudoku.txt
  gridsmith-cli check solutions.txt --against puzzles.txt
  gridsmith-cli check boards.txt --rules x
  gridsmith-cli generate 1000 | gridsmith-cli check -";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of completed boards in any layout, or - for standard input
    boards: PathBuf,
    /// Also check that each board solves the puzzle at the same place in this file, under that
    /// puzzle's rules
    #[arg(long, value_name = "PUZZLES")]
    against: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: Args, common: &Common) -> Result<Ending, Failure> {
    let request = Request {
        boards: args.reading.source(args.boards, &args.rules)?,
        against: args
            .against
            .map(|puzzles| args.reading.source(puzzles, &args.rules))
            .transpose()?,
        threads: common.threads(),
    };
    if request.boards.is_standard_input()
        && request.against.as_ref().is_some_and(Source::is_standard_input)
    {
        return Err(Failure::Usage(say!(english(), "cli-two-standard-inputs")));
    }
    let report = run_task(Items::Boards, |control| {
        let mut output = Output::create(&common.destination(), None, &request.inputs())?;
        let report = check::run(&request, control)?;
        output.write(report.findings(english()).as_bytes())?;
        output.finish()?;
        Ok(report)
    })?;
    tell(say!(english(), "cli-boards-read", reading = report.boards_read.words(english())));
    if let Some(puzzles_read) = &report.puzzles_read {
        tell(say!(english(), "cli-puzzles-read", reading = puzzles_read.words(english())));
        if !report.met_a_blank {
            tell(say!(english(), "cli-full-puzzles"));
        }
    } else {
        tell(say!(english(), "cli-not-checked"));
    }
    Ok(if report.faults() == 0 { Ending::Clean } else { Ending::Faults })
}
