//! The `check` command.

use super::runner::{Common, Ending, Failure, run_task, say};
use crate::format::output::Output;
use crate::format::read::Source;
use crate::tasks::check::{self, Report, Request};
use crate::text::numbers::{counted, grouped};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  gridsmith-cli check sudoku.txt
  gridsmith-cli check solutions.txt --against puzzles.txt
  gridsmith-cli generate 1000 | gridsmith-cli check -";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of completed boards in any layout, or - for standard input
    boards: PathBuf,
    /// Also check that each board solves the puzzle at the same place in this file
    #[arg(long, value_name = "PUZZLES")]
    against: Option<PathBuf>,
}

pub fn run(args: Args, common: &Common) -> Result<Ending, Failure> {
    let request = Request {
        boards: Source::from_argument(args.boards),
        against: args.against.map(Source::from_argument),
        threads: common.threads(),
    };
    if request.boards == Source::StandardInput && request.against == Some(Source::StandardInput) {
        return Err(Failure::Usage("only one of the two files can be standard input".into()));
    }
    let sources = request.against.iter().chain([&request.boards]);
    let inputs: Vec<_> = sources.filter_map(Source::path).collect();
    let report = run_task("boards", |control| {
        let mut output = Output::create(&common.destination(), None, &inputs)?;
        let report = check::run(&request, control)?;
        output.write(verdict(&report).as_bytes())?;
        output.finish()?;
        Ok(report)
    })?;
    say(format_args!("boards {}", report.boards_read));
    if let Some(puzzles_read) = &report.puzzles_read {
        say(format_args!("puzzles {puzzles_read}"));
    }
    Ok(if report.faults() == 0 { Ending::Clean } else { Ending::Faults })
}

fn verdict(report: &Report) -> String {
    let mut text: String = report.first_faults.iter().map(|fault| format!("{fault}\n")).collect();
    let unnamed = report.faults() - report.first_faults.len() as u64;
    if unnamed > 0 {
        text += &format!("and {} more\n", grouped(unnamed));
    }
    let faults = match report.faults() {
        0 => "no faults".into(),
        faults => format!("{}: {}", counted(faults, "fault"), report.counts),
    };
    let (boards, distinct) = (counted(report.boards, "board"), grouped(report.distinct));
    text + &format!("{boards}, {distinct} valid and distinct, {faults}\n")
}
