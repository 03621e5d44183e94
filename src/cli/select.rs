//! The `select` command.

use super::extension::{self, Written};
use super::messages::{Items, english, summary_of_puzzles, tell};
use super::reading::Reading;
use super::rules::RulesArgs;
use super::runner::{Common, Ending, Failure, run_task};
use super::values;
use crate::format::results::{Outcome, ResultFormat};
use crate::sudoku::logic::{Level, Rating, Technique};
use crate::tasks::select::{Filter, Other, Report, Request, select};
use crate::text::{Worded, say};
use std::path::PathBuf;
use std::time::Instant;

const EXAMPLES: &str = "\
Examples:
  gridsmith-cli select all.csv --level hard,expert -o hard.csv
  gridsmith-cli select all.txt --status unique --clues 17-24 --distinct
  gridsmith-cli select test.csv --except train.csv -o clean.csv

A puzzle must pass every option given. A level, rating or technique is only had by a puzzle with \
one solution.

A disguise relabels the digits, transposes the grid, or reorders bands, stacks and the lines \
within them. Puzzles of other sizes or rules are compared exactly as written. --distinct and \
--except need 20 to 40 bytes of memory for each puzzle that they remember.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of puzzles, - for standard input, or a puzzle itself
    file: PathBuf,
    /// The status, as `solve` gives it: unique, multiple, none, clash or unreadable
    #[arg(long, value_name = "S,...", value_delimiter = ',', value_parser = values::status)]
    status: Vec<Outcome>,
    /// The level, as `rate` gives it
    #[arg(long, value_name = "L,...", value_delimiter = ',', ignore_case = true)]
    level: Vec<Level>,
    /// The rating, as a range such as 3.0-4.5 or one value
    #[arg(long, value_name = "MIN-MAX", value_parser = values::ratings)]
    rating: Option<(Rating, Rating)>,
    /// The technique of the hardest step, as `rate` names it, such as x-wing
    #[arg(long, value_name = "NAME", value_parser = values::technique)]
    technique: Option<Technique>,
    /// The number of clues, as a range or one number
    #[arg(long, value_name = "MIN-MAX", value_parser = values::clues)]
    clues: Option<(u16, u16)>,
    /// Drop a puzzle that is an earlier one, in any disguise
    #[arg(long)]
    distinct: bool,
    /// Drop the puzzles that are in this file, in any disguise
    #[arg(long, value_name = "OTHER")]
    except: Option<PathBuf>,
    /// Write the puzzles anew [default: rows are copied as they are, with their heading]
    #[arg(long, value_enum, hide_possible_values = true, value_name = "grid|line|csv|jsonl|json")]
    format: Option<ResultFormat>,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    reading: Reading,
}

impl Args {
    pub fn written(&self, common: &Common) -> Written {
        Written::of(self.format.or(common.named_format()))
    }

    fn request(self, common: &Common) -> Result<Request, Failure> {
        let Self { status, level, rating, technique, clues, distinct, format, .. } = self;
        if rating.is_some_and(|(low, high)| low > high)
            || clues.is_some_and(|(low, high)| low > high)
        {
            return Err(Failure::Usage(say!(english(), "select-reversed")));
        }
        let source = self.reading.source(self.file, &self.rules)?;
        let except =
            self.except.map(|other| self.reading.source(other, &self.rules)).transpose()?;
        if source.is_standard_input() && except.as_ref().is_some_and(|it| it.is_standard_input()) {
            return Err(Failure::Usage(say!(english(), "select-two-pipes")));
        }
        let filter = Filter { statuses: status, levels: level, ratings: rating, technique, clues };
        Ok(Request { source, filter, distinct, except, format, destination: common.destination() })
    }
}

pub fn run(args: Args, common: &Common) -> Result<Ending, Failure> {
    extension::refuse_other(common, args.written(common))?;
    let (request, started) = (args.request(common)?, Instant::now());
    let report = run_task(Items::Puzzles, |control| select(&request, common.threads(), control))?;
    if let Some((source, other)) = request.except.as_ref().zip(report.other.as_ref()) {
        tell_of_other(&source.name().words(english()), other);
    }
    summarise(&report, started);
    let unreadable = report.unreadable + report.other.map_or(0, |other| other.unreadable);
    Ok(if unreadable > 0 { Ending::Faults } else { Ending::Clean })
}

fn tell_of_other(name: &str, other: &Other) {
    let (puzzles, reading) =
        (Items::Puzzles.counted(other.puzzles), other.reading.words(english()));
    tell(say!(english(), "select-other", name = name, puzzles = puzzles, reading = reading));
    if let Some(line) = other.first_unreadable_line {
        let (count, line) = (other.unreadable, line.to_string());
        tell(say!(english(), "select-other-unreadable", name = name, count = count, line = line));
    }
}

fn summarise(report: &Report, started: Instant) {
    if let Some(record) = &report.first_unreadable {
        tell(record.note());
    }
    if report.unreadable > 1 {
        tell(say!(english(), "cli-more-like-these", count = report.unreadable - 1));
    }
    tell(report.reading.words(english()));
    if report.left_out_columns {
        tell(say!(english(), "select-anew"));
    }
    if report.as_written > 0 {
        tell(say!(english(), "select-as-written", count = report.as_written));
    }
    if report.selected == 0 {
        tell(say!(english(), "select-nothing"));
    }
    let counts = vec![
        (say!(english(), "select-selected"), report.selected),
        (say!(english(), "select-unmatched"), report.unmatched),
        (say!(english(), "select-repeated"), report.repeats),
        (say!(english(), "select-excepted"), report.in_other),
        (Outcome::Unreadable.status().into(), report.unreadable),
    ];
    tell(summary_of_puzzles(counts, started, None));
}
