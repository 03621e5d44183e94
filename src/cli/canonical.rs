//! The `canonical` command.

use super::extension::{self, Written};
use super::messages::{Items, english, summary_of_puzzles, tell};
use super::reading::Reading;
use super::rules::RulesArgs;
use super::runner::{Common, Ending, Failure, run_task};
use crate::format::results::Outcome;
use crate::tasks::canonical::{Counts, Report, write_forms};
use crate::text::{Worded, say};
use std::path::PathBuf;
use std::time::Instant;

const EXAMPLES: &str = "\
Examples:
  gridsmith-cli canonical puzzles.txt -o forms.txt
  gridsmith-cli canonical boards.txt | sort | uniq -d

A disguise relabels the digits, transposes the grid, or reorders bands, stacks and the lines \
within them. The form is the least of all disguises, with a blank sorting first: the minlex form. \
A puzzle that is unreadable or not classic 9×9 keeps its place in the output as a comment, and \
makes the exit code 1.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of puzzles or boards, - for standard input, or a puzzle itself
    file: PathBuf,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: Args, common: &Common) -> Result<Ending, Failure> {
    extension::refuse_other(common, Written::Text)?;
    let (source, started) =
        (args.reading.source(args.file, &RulesArgs::default())?, Instant::now());
    let Report { counts, faults, reading } = run_task(Items::Puzzles, |control| {
        write_forms(&source, &common.destination(), common.threads(), control)
    })?;
    let Counts { forms, not_classic, unreadable } = counts;

    faults.iter().for_each(tell);
    let unnamed = not_classic + unreadable - faults.len() as u64;
    if unnamed > 0 {
        tell(say!(english(), "cli-more-like-these", count = unnamed));
    }
    tell(reading.words(english()));
    let counts = vec![
        (say!(english(), "canonical-count-written"), forms),
        (say!(english(), "canonical-count-not-classic"), not_classic),
        (Outcome::Unreadable.status().into(), unreadable),
    ];
    tell(summary_of_puzzles(counts, started, None));
    Ok(if faults.is_empty() { Ending::Clean } else { Ending::Faults })
}
