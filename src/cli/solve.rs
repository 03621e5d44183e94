//! The `solve` command.

use super::messages::{Items, english, summary_of_puzzles, tell};
use super::reading::{Columns, Reading};
use super::rules::RulesArgs;
use super::runner::{Common, Ending, Failure, run_task};
use super::values::{seconds, whole};
use crate::format::boards::BoardFormat;
use crate::format::results::ResultFormat;
use crate::random::fresh_seed;
use crate::sudoku::methods::Method;
use crate::sudoku::solve::{Approach, Verdict};
use crate::tasks::solve::{DEFAULT_TIME_LIMIT, Options, Report, solve_file};
use crate::tasks::{count, list::list_file};
use crate::text::{Worded, say};
use std::path::PathBuf;
use std::time::{Duration, Instant};

const EXAMPLES: &str = "\
Examples:
  gridsmith-cli solve puzzles.txt
  gridsmith-cli solve puzzles.txt -o results.csv
  gridsmith-cli solve diagonals.txt --rules x
  gridsmith-cli solve draft.txt --all --limit 20
  gridsmith-cli solve killers.txt --format grid
  gridsmith-cli solve puzzles.txt --method anneal --time-limit 2 --seed 1
  gridsmith-cli puzzles 5 | gridsmith-cli solve - --first

The layout and size of FILE are recognised. A puzzle with no solution keeps its place in the \
output, and makes the exit code 1.";

/// The solutions that `--all` writes of each puzzle, unless told otherwise.
const USUAL_LIMIT: u64 = 1_000;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of puzzles, - for standard input, or a puzzle itself
    file: PathBuf,
    /// Stop at each puzzle's first solution, without proving it unique
    #[arg(long)]
    first: bool,
    /// Write every solution of each puzzle, as grids or lines, after a line `# puzzle K`
    #[arg(long, conflicts_with_all = ["first", "method", "time_limit", "keep_columns"])]
    all: bool,
    /// With --all, the most solutions to write of each puzzle [default: 1,000]
    #[arg(long, value_name = "N", requires = "all")]
    #[arg(allow_negative_numbers = true, value_parser = whole(1, u64::MAX))]
    limit: Option<u64>,
    /// How results are written [default: as the output is named (*.csv, *.jsonl, *.json), jsonl
    /// for jigsaws and killers, line for a file of one-line puzzles, otherwise grid]
    #[arg(long, value_enum)]
    format: Option<ResultFormat>,
    /// How to solve
    #[arg(long, value_enum, default_value_t)]
    method: Method,
    /// When to give a puzzle up [default: 10 for a classic method, never for fast]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The same seed makes annealing take the same steps [default: a new one each run]
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = whole(0, u64::MAX))]
    seed: Option<u64>,
    #[command(flatten)]
    columns: Columns,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    reading: Reading,
}

impl Args {
    /// What `-s` stands for.
    pub fn for_assignment(file: PathBuf, reading: Reading) -> Self {
        let format = Some(ResultFormat::Grid);
        Self {
            file,
            first: true,
            all: false,
            limit: None,
            format,
            method: Method::default(),
            time_limit: None,
            seed: None,
            columns: Columns::default(),
            rules: RulesArgs::default(),
            reading,
        }
    }

    pub fn format_or_named(&self, common: &Common) -> Option<ResultFormat> {
        self.format().or(common.named_format())
    }

    fn format(&self) -> Option<ResultFormat> {
        self.format.or(self.columns.keep_columns.then_some(ResultFormat::Csv))
    }
}

pub fn run(args: Args, common: &Common) -> Result<Ending, Failure> {
    if args.all {
        return list(args, common);
    }
    let format = args.format();
    let asked = args.format.or(common.named_format());
    if args.columns.keep_columns && asked.is_some_and(|asked| asked != ResultFormat::Csv) {
        return Err(Failure::Usage(say!(english(), "cli-columns-need-csv")));
    }
    let usual_limit =
        if args.method.needs_time_limit() { DEFAULT_TIME_LIMIT } else { Duration::MAX };
    let approach = Approach {
        method: args.method,
        prove_unique: !args.first,
        time_limit: args.time_limit.unwrap_or(usual_limit),
        seed: args.seed.unwrap_or_else(fresh_seed),
    };
    let options = Options { approach, threads: common.threads() };
    let source = args.reading.source(args.file, &args.rules)?.keeping(args.columns.kept());
    let (to, started) = (common.destination(), Instant::now());
    let report =
        run_task(Items::Puzzles, |control| solve_file(&source, &options, format, &to, control))?;
    let total = report.counts.met().map(|(_, count)| count).sum();
    let may_lack_rules =
        report.reading.may_lack_rules(report.counts[Verdict::Multiple.into()], total);
    let hint = may_lack_rules.then(|| say!(english(), "cli-may-lack-rules"));
    Ok(summarise(&report, hint, started, approach.method.is_random().then_some(approach.seed)))
}

fn list(args: Args, common: &Common) -> Result<Ending, Failure> {
    let format = match args.format_or_named(common) {
        None => None,
        Some(ResultFormat::Grid) => Some(BoardFormat::Grid),
        Some(ResultFormat::Line) => Some(BoardFormat::Line),
        Some(other) => {
            let refusal = say!(english(), "cli-all-needs-text", format = other.extension());
            return Err(Failure::Usage(refusal));
        }
    };
    let limit = args.limit.unwrap_or(USUAL_LIMIT);
    let options = count::Options { limit, threads: common.threads() };
    let (source, started) = (args.reading.source(args.file, &args.rules)?, Instant::now());
    let report = run_task(Items::Puzzles, |control| {
        list_file(&source, options, format, &common.destination(), control)
    })?;
    let stopped = (report.at_limit > 0)
        .then(|| say!(english(), "cli-list-stopped", count = report.at_limit, limit = limit));
    Ok(summarise(&report, stopped, started, None))
}

/// Tells of the faults, the reading and the outcomes, with the command's own `note` among them.
pub fn summarise(
    report: &Report,
    note: Option<String>,
    started: Instant,
    seed: Option<u64>,
) -> Ending {
    let Report { counts, faults, left_out_shapes, reading, .. } = report;
    faults.iter().for_each(|record| tell(record.note()));
    let faulty: u64 = Report::NAMED.iter().map(|&outcome| counts[outcome]).sum();
    if faulty > faults.len() as u64 {
        tell(say!(english(), "cli-more-like-these", count = faulty - faults.len() as u64));
    }
    tell(reading.words(english()));
    note.iter().for_each(tell);
    if *left_out_shapes {
        tell(say!(english(), "cli-shapes-left-out"));
    }
    let named = counts.met().map(|(outcome, count)| (outcome.status().into(), count));
    tell(summary_of_puzzles(named.collect(), started, seed));
    let is_clean = counts.met().all(|(outcome, _)| outcome.has_solution());
    if is_clean { Ending::Clean } else { Ending::Faults }
}
