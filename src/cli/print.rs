//! The `print` command.

use super::messages::{Items, english, summary, tell};
use super::pages::PagesArgs;
use super::reading::Reading;
use super::rules::RulesArgs;
use super::runner::{Common, Ending, Failure, run_task};
use crate::format::output::printable;
use crate::format::print::{Entry, Medium};
use crate::tasks::print::{Report, print_file};
use crate::tasks::rate::why_unrated;
use crate::text::{Worded, say};
use std::path::PathBuf;
use std::time::Instant;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridsmith-cli print puzzles.txt -o book.pdf --title \"Spring puzzles\" --sections level
  gridsmith-cli print week.txt -o sheet.pdf --name-line --answers none
  gridsmith-cli print week.txt -o key.pdf --answers only
  gridsmith-cli print week.txt -o week.svg

The output's name ends in .pdf, .svg or .png. Each picture holds one puzzle: several go to \
week-1.svg, week-2.svg and so on. A puzzle without exactly one solution keeps its place, and its \
caption says what is wrong.")]
pub struct Args {
    /// A file of puzzles, - for standard input, or a puzzle itself
    file: PathBuf,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    pages: PagesArgs,
}

fn medium(common: &Common) -> Result<Medium, Failure> {
    let Some(name) = &common.output else {
        return Err(Failure::Usage(say!(english(), "cli-print-needs-output")));
    };
    let refusal = || say!(english(), "cli-print-extension", name = printable(name));
    Medium::named_by(name).ok_or_else(|| Failure::Usage(refusal()))
}

pub fn run(args: Args, common: &Common) -> Result<Ending, Failure> {
    let (setup, started) = (args.pages.setup(medium(common)?), Instant::now());
    let source = args.reading.source(args.file, &args.rules)?;
    let Report { printed, entries, first_flawed, reading } = run_task(Items::Puzzles, |control| {
        print_file(&source, &setup, &common.destination(), common.threads(), control)
    })?;

    let count = |is: fn(&&Entry) -> bool| entries.iter().filter(is).count() as u64;
    let (flawed, unsolved) = (count(|it| it.level.is_none()), count(|it| it.solution.is_none()));
    if let Some(record) = first_flawed {
        let (number, line) = ((record.index + 1).to_string(), record.line.to_string());
        let why = why_unrated(&record, english());
        tell(say!(
            english(),
            "cli-flawed",
            count = flawed,
            number = number,
            line = line,
            why = why
        ));
    }
    tell(reading.words(english()));
    if reading.may_lack_rules(flawed - unsolved, entries.len() as u64) {
        tell(say!(english(), "cli-may-lack-rules"));
    }
    args.pages.tell_unmet(&setup, entries.iter().map(Entry::genre));
    let puzzles = Items::Puzzles.counted(entries.len() as u64);
    let done = if setup.medium == Medium::Pdf {
        if printed.has_mixed_levels {
            tell(say!(english(), "cli-mixed-levels"));
        }
        say!(english(), "cli-on-pages", puzzles = puzzles, count = printed.pages)
    } else {
        say!(english(), "cli-as-pictures", puzzles = puzzles, count = printed.pages)
    };
    tell(summary(done, started, None));
    Ok(if unsolved > 0 { Ending::Faults } else { Ending::Clean })
}
