//! The `solve` command.

use super::messages::{Items, english, summary_of_puzzles, tell};
use super::reading::{Columns, Reading};
use super::rules::RulesArgs;
use super::runner::{Common, Ending, Failure, run_task};
use super::values::{seconds, whole};
use crate::format::results::ResultFormat;
use crate::random::fresh_seed;
use crate::sudoku::methods::Method;
use crate::sudoku::solve::{Approach, Verdict};
use crate::tasks::solve::{DEFAULT_TIME_LIMIT, Options, Report, solve_file};
use crate::text::{Worded, say};
use std::path::PathBuf;
use std::time::{Duration, Instant};

const EXAMPLES: &str = "\
Examples:
  gridsmith-cli solve puzzles.txt
  gridsmith-cli solve puzzles.txt -o results.csv
  gridsmith-cli solve diagonals.txt --rules x
  gridsmith-cli solve killers.txt --format grid
  gridsmith-cli solve puzzles.txt --method anneal --time-limit 2 --seed 1
  gridsmith-cli puzzles 5 | gridsmith-cli solve - --first

The layout and size of FILE are recognised. A puzzle with no solution keeps its place in the \
output, and makes the exit code 1.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of puzzles, - for standard input, or a puzzle itself
    file: PathBuf,
    /// Stop at each puzzle's first solution, without proving it unique
    #[arg(long)]
    first: bool,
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
            format,
            method: Method::default(),
            time_limit: None,
            seed: None,
            columns: Columns::default(),
            rules: RulesArgs::default(),
            reading,
        }
    }

    pub fn writes_json(&self, common: &Common) -> bool {
        let named = common.output.as_deref().and_then(ResultFormat::named_by);
        matches!(self.format().or(named), Some(ResultFormat::Json | ResultFormat::Jsonl))
    }

    fn format(&self) -> Option<ResultFormat> {
        self.format.or(self.columns.keep_columns.then_some(ResultFormat::Csv))
    }
}

pub fn run(args: Args, common: &Common) -> Result<Ending, Failure> {
    let format = args.format();
    if args.columns.keep_columns && format != Some(ResultFormat::Csv) {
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
    summarise(&report, &approach, started);
    let is_clean = report.counts.met().all(|(outcome, _)| outcome.has_solution());
    Ok(if is_clean { Ending::Clean } else { Ending::Faults })
}

fn summarise(report: &Report, approach: &Approach, started: Instant) {
    let Report { counts, faults, left_out_shapes, reading } = report;
    faults.iter().for_each(|record| tell(record.heading(&record.fault(english()))));
    let faulty: u64 = Report::NAMED.iter().map(|&outcome| counts[outcome]).sum();
    if faulty > faults.len() as u64 {
        tell(say!(english(), "cli-more-like-these", count = faulty - faults.len() as u64));
    }
    tell(reading.words(english()));
    let total = counts.met().map(|(_, count)| count).sum();
    if reading.may_lack_rules(counts[Verdict::Multiple.into()], total) {
        tell(say!(english(), "cli-may-lack-rules"));
    }
    if *left_out_shapes {
        tell(say!(english(), "cli-shapes-left-out"));
    }
    let counts = counts.met().map(|(outcome, count)| (outcome.status().into(), count));
    let seed = approach.method.is_random().then_some(approach.seed);
    tell(summary_of_puzzles(counts.collect(), started, seed));
}
