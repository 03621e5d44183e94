//! The `queens` command.

use super::messages::{Items, english, summary, tell};
use super::runner::{Common, Ending, Failure, run_task};
use super::values::whole;
use crate::format::output::{Destination, Output};
use crate::format::queens::QueensFormat;
use crate::queens::{MAX_SIZE, Problem, Square, min_conflicts};
use crate::random::fresh_seed;
use crate::tasks::TaskError;
use crate::tasks::queens::{self, CountRequest, ListRequest, Part, QueensError, SingleRequest};
use crate::text::numbers::{self, parse_whole};
use crate::text::say;
use std::io::{BufRead, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::time::Instant;

const EXAMPLES: &str = "\
Examples:
  gridsmith-cli queens 8
  gridsmith-cli queens 16 --count
  gridsmith-cli queens 8 --unique --format columns
  gridsmith-cli queens 8 --pin 1,4 --pin 5,7
  gridsmith-cli queens 12 --nth 1000
  gridsmith-cli queens 1000000 --random --seed 7 -o million.txt
  gridsmith-cli queens 21 --count --checkpoint 21.ron
  gridsmith-cli queens 22 --part 3/8 -o part-3.ron";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The board's size: 1 to 32, or to 10,000,000 with --random [default: read from standard input]
    #[arg(value_name = "N", allow_negative_numbers = true)]
    size: Option<String>,
    /// Print only the number of solutions
    #[arg(long)]
    count: bool,
    /// Print only solution number K
    #[arg(long, value_name = "K", value_parser = whole(1, u64::MAX))]
    nth: Option<u64>,
    /// Print only the first M solutions
    #[arg(long, value_name = "M", value_parser = whole(1, u64::MAX))]
    limit: Option<u64>,
    /// Print one random solution
    #[arg(long)]
    random: bool,
    /// How to write solutions [default: board, or columns with --random]
    #[arg(long)]
    format: Option<QueensFormat>,
    /// Keep one solution of each class of rotations and reflections: the smallest
    #[arg(long)]
    unique: bool,
    /// Keep only solutions with a queen on this square; may be repeated
    #[arg(long = "pin", value_name = "ROW,COL", value_parser = pin)]
    pins: Vec<Square>,
    /// Make --random repeatable [default: a fresh seed]
    #[arg(long, value_name = "S", value_parser = whole(0, u64::MAX))]
    seed: Option<u64>,
    /// Count share K of M, and write a part file for `merge`
    #[arg(long, value_name = "K/M", value_parser = part)]
    part: Option<Part>,
    /// Count, saving progress in FILE and going on from what it holds
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
}

/// Two numbers from 1 to `most` with `separator` between them.
fn pair(text: &str, separator: char, most: u64) -> Option<(u64, u64)> {
    let number = |text| parse_whole(text).filter(|number| (1..=most).contains(number));
    text.split_once(separator).and_then(|(first, second)| number(first).zip(number(second)))
}

fn pin(text: &str) -> Result<Square, String> {
    let (row, column) = pair(text, ',', MAX_SIZE as u64)
        .ok_or_else(|| say!(english(), "cli-expected-pin", most = MAX_SIZE))?;
    Ok(Square::new(row as usize - 1, column as usize - 1))
}

fn part(text: &str) -> Result<Part, String> {
    let (number, of) = pair(text, '/', Part::MOST.into())
        .filter(|(number, of)| number <= of)
        .ok_or_else(|| say!(english(), "cli-expected-part", most = Part::MOST))?;
    Ok(Part { index: number as u32 - 1, of: of as u32 })
}

impl Args {
    /// The option that asks for a count, if any does.
    fn counting(&self) -> Option<&'static str> {
        let part = self.part.is_some().then_some("--part");
        let checkpoint = self.checkpoint.is_some().then_some("--checkpoint");
        self.count.then_some("--count").or(part).or(checkpoint)
    }

    /// Says why the options cannot be combined, if they cannot.
    fn conflict(&self) -> Option<String> {
        let requests = [
            self.counting().map(|option| (option, say!(english(), "cli-counts"))),
            self.nth.map(|_| ("--nth", say!(english(), "cli-picks-by-number"))),
            self.limit.map(|_| ("--limit", say!(english(), "cli-lists-first"))),
            self.random.then(|| ("--random", say!(english(), "cli-picks-by-chance"))),
        ];
        let mut requests = requests.into_iter().flatten();
        if let (Some((one, does)), Some((other, wants))) = (requests.next(), requests.next()) {
            Some(say!(
                english(),
                "cli-conflict",
                one = one,
                other = other,
                does = does,
                wants = wants
            ))
        } else if let (Some(option), Some(_)) = (self.counting(), self.format) {
            Some(say!(english(), "cli-format-with-count", option = option))
        } else if self.seed.is_some() && !self.random {
            Some(say!(english(), "cli-seed-without-random"))
        } else if self.unique && !self.pins.is_empty() {
            Some(say!(english(), "cli-pin-with-unique"))
        } else {
            None
        }
    }

    fn size(&self) -> Result<usize, String> {
        let text = self.size.clone().map_or_else(ask_for_size, Ok)?;
        let is_narrowed = self.unique || !self.pins.is_empty();
        let most = if self.random && !is_narrowed { min_conflicts::MAX_SIZE } else { MAX_SIZE };
        let mut expected = match whole(1, most as u64)(&text) {
            Ok(size) => return Ok(size as usize),
            Err(expected) => expected,
        };
        let is_too_large = parse_whole(&text) > Some(0);
        if is_too_large && !self.random {
            expected = say!(english(), "cli-larger-with-random", expected = expected);
        } else if is_too_large && is_narrowed {
            expected = say!(english(), "cli-with-pin-or-unique", expected = expected);
        }
        let quoted = format!("{:?}", text.trim());
        Err(say!(english(), "cli-bad-size", value = quoted, expected = expected))
    }
}

fn ask_for_size() -> Result<String, String> {
    if std::io::stdin().is_terminal() {
        let _ = write!(std::io::stderr(), "{} ", say!(english(), "cli-ask-for-size"));
    }
    let mut line = Vec::new();
    match std::io::stdin().lock().take(100).read_until(b'\n', &mut line) {
        Ok(0) => Err(say!(english(), "cli-no-size")),
        Ok(_) => Ok(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').into()),
        Err(cause) => Err(say!(english(), "cli-size-unreadable", cause = cause.to_string())),
    }
}

pub fn run(args: Args, common: &Common) -> Result<Ending, Failure> {
    if let Some(reason) = args.conflict() {
        return Err(Failure::Usage(reason));
    }
    let size = args.size().map_err(Failure::Usage)?;
    let problem = Problem { size, pins: args.pins.clone(), unique: args.unique };
    let mut pairs = args.pins.iter().flat_map(|a| args.pins.iter().map(move |b| (a, b)));
    if let Some((a, b)) = pairs.find(|(a, b)| a.attacks(**b)) {
        let (a, b) = (queens::square(a), queens::square(b));
        return Err(Failure::Usage(say!(english(), "cli-pins-attack", first = a, second = b)));
    }

    let (to, threads) = (common.destination(), common.threads());
    if args.counting().is_some() {
        let Args { part, checkpoint, .. } = args;
        return count(&CountRequest { problem, part, checkpoint, threads }, common);
    }
    let usual = if args.random { QueensFormat::Columns } else { QueensFormat::Board };
    let format = args.format.unwrap_or(usual);
    if args.random {
        let seed = args.seed.unwrap_or_else(fresh_seed);
        return random(&SingleRequest { problem, format, to, threads }, seed);
    }
    if let Some(number) = args.nth {
        let request = SingleRequest { problem, format, to, threads };
        run_task(Items::Solutions, |control| queens::nth(&request, number - 1, control))?;
        return Ok(Ending::Clean);
    }
    list(&ListRequest { problem, format, limit: args.limit, to, threads })
}

fn list(request: &ListRequest) -> Result<Ending, Failure> {
    let started = Instant::now();
    let report = run_task(Items::Solutions, |control| queens::list(request, control))?;
    if report.solutions == 0 {
        tell(no_solution(&request.problem));
    } else if request.to != Destination::StandardOutput {
        let made = Items::Solutions.counted(report.solutions);
        let made =
            say!(english(), "cli-with-size", made = made, size = numbers::size(report.bytes));
        tell(summary(made, started, None));
    }
    Ok(Ending::Clean)
}

fn random(request: &SingleRequest, seed: u64) -> Result<Ending, Failure> {
    let started = Instant::now();
    match run_task(Items::Queens, |control| queens::random(request, seed, control)) {
        Err(TaskError::Queens(QueensError::NoSolution)) => {
            tell(no_solution(&request.problem));
            return Ok(Ending::Faults);
        }
        outcome => outcome?,
    }
    tell(summary(Items::Queens.counted(request.problem.size as u64), started, Some(seed)));
    Ok(Ending::Clean)
}

fn count(request: &CountRequest, common: &Common) -> Result<Ending, Failure> {
    let started = Instant::now();
    let report = run_task(Items::Solutions, |control| {
        // Opened first, so that a bad path is reported now and not after hours of counting.
        let inputs = request.checkpoint.as_deref();
        let mut output = Output::create(&common.destination(), None, inputs.as_slice())?;
        let resumed = |percent: u64| tell(say!(english(), "cli-resumed", percent = percent));
        let report = queens::count_and_tell(request, control, resumed)?;
        let total = format!("{}\n", report.total);
        output.write(if request.part.is_some() { &report.record } else { &total }.as_bytes())?;
        output.finish()?;
        Ok(report)
    })?;
    if let Some(part) = request.part {
        tell(summary(say!(english(), "cli-part", part = queens::share(part)), started, None));
    } else if report.total == 0 {
        tell(no_solution(&request.problem));
    }
    Ok(Ending::Clean)
}

fn no_solution(problem: &Problem) -> String {
    if problem.pins.is_empty() {
        say!(english(), "cli-no-solution", size = problem.size)
    } else {
        say!(english(), "cli-no-solution-with-pins", size = problem.size)
    }
}
