//! The `check` command.

mod args;

pub use args::Args;

use super::messages::{Items, english, tell};
use super::runner::{Common, Ending, Failure, run_task};
use crate::format::output::Output;
use crate::format::read::Source;
use crate::tasks::check::{self, CSV_HEADING, Files, Grade, Subject, Tally, Task};
use crate::text::{Worded, say};
use args::Format;
use std::path::Path;

pub fn run(args: Args, common: &Common) -> Result<Ending, Failure> {
    let (sources, task) = (args.sources()?, args.task()?);
    let inputs = sources.iter().chain(task.against());
    if inputs.filter(|source| source.is_standard_input()).count() > 1 {
        return Err(Failure::Usage(say!(english(), "cli-two-standard-inputs")));
    }
    let format = args.format(common);
    let passes = match &sources[..] {
        [file] if !file.path().is_some_and(Path::is_dir) => one_file(file, &task, format, common)?,
        _ => many_files(&sources, task, format, common)?,
    };
    Ok(if passes { Ending::Clean } else { Ending::Faults })
}

fn items(task: &Task) -> Items {
    if task.is_of_puzzles() { Items::Puzzles } else { Items::Boards }
}

/// Names every fault that the report keeps. A file that cannot be read is a failure.
fn one_file(file: &Source, task: &Task, format: Format, common: &Common) -> Result<bool, Failure> {
    let inputs: Vec<&Path> =
        task.against().into_iter().chain([file]).flat_map(Source::path).collect();
    let report = run_task(items(task), |control| {
        let mut output = Output::create(&common.destination(), None, &inputs)?;
        let about = file.path().and_then(|path| path.metadata().ok());
        control.set_total(about.map_or(0, |about| about.len()));
        let report = check::run(file, task, common.threads(), control)?;
        let grade = Grade { name: file.name(), result: Ok(report.clone()) };
        let text = match format {
            Format::Text => report.findings(english()),
            Format::Csv => CSV_HEADING.to_owned() + &grade.csv_row(english()),
        };
        output.write(text.as_bytes())?;
        output.finish()?;
        Ok(report)
    })?;
    match report.read.as_ref().map(|read| read.words(english())) {
        Some(reading) if task.is_of_puzzles() => {
            tell(say!(english(), "cli-puzzles-read", reading = reading));
        }
        Some(reading) => tell(say!(english(), "cli-boards-read", reading = reading)),
        None => {}
    }
    if let Some(puzzles_read) = &report.puzzles_read {
        tell(say!(english(), "cli-puzzles-read", reading = puzzles_read.words(english())));
    }
    tell(task.demands(english()));
    match task.subject {
        Subject::Boards { against: None, .. } => tell(say!(english(), "cli-not-checked")),
        Subject::Boards { .. } if !report.met_a_blank => tell(say!(english(), "cli-full-puzzles")),
        _ => {}
    }
    Ok(report.faults() == 0)
}

/// A row for each file. What was checked follows the rows, but stays out of a table.
fn many_files(
    sources: &[Source],
    mut task: Task,
    format: Format,
    common: &Common,
) -> Result<bool, Failure> {
    let mut tally = Tally::default();
    let closing = run_task(items(&task), |control| {
        let puzzles = task.against().and_then(Source::path).map(Path::to_owned);
        let files = Files::find(sources, puzzles.as_deref(), control)?;
        let scope = task.prepare(control).map(|has_blanks| task.scope(has_blanks, english()))?;
        let inputs: Vec<&Path> = files.paths().chain(puzzles.as_deref()).collect();
        let mut output = Output::create(&common.destination(), None, &inputs)?;
        if format == Format::Csv {
            output.write(CSV_HEADING.as_bytes())?;
        }
        let mut closing: Vec<_> =
            [scope].into_iter().chain(files.left_out.sentence(english())).collect();
        check::grade(files, &task, common.threads(), control, |grade| {
            tally.add(grade.verdict());
            let row = match format {
                Format::Text => grade.text_row(english()),
                Format::Csv => grade.csv_row(english()),
            };
            Ok(output.write(row.as_bytes())?)
        })?;
        closing.push(tally.words(english()));
        if format == Format::Text {
            output.write((closing.join("\n") + "\n").as_bytes())?;
        }
        output.finish()?;
        Ok(closing)
    })?;
    if format == Format::Csv {
        closing.into_iter().for_each(tell);
    }
    Ok(tally.all_pass())
}
