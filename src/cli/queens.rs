//! The `queens` command.

use super::runner::{Common, Ending, Failure, run_task, say};
use super::values::whole;
use crate::format::output::{Destination, Output};
use crate::format::queens::QueensFormat;
use crate::queens::{MAX_SIZE, Problem, Square, min_conflicts};
use crate::random::fresh_seed;
use crate::tasks::TaskError;
use crate::tasks::queens::{self, CountRequest, ListRequest, Part, QueensError, SingleRequest};
use crate::text::numbers::{self, counted, duration, grouped, parse_whole};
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
        .ok_or(format!("expected a row and a column from 1 to {MAX_SIZE}, such as 1,4"))?;
    Ok(Square::new(row as usize - 1, column as usize - 1))
}

fn part(text: &str) -> Result<Part, String> {
    let (number, of) = pair(text, '/', Part::MOST.into())
        .filter(|(number, of)| number <= of)
        .ok_or(format!("expected K/M with 1 ≤ K ≤ M ≤ {}, such as 3/8", grouped(Part::MOST)))?;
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
            self.counting().map(|option| (option, "counts the solutions")),
            self.nth.map(|_| ("--nth", "picks a solution by its number")),
            self.limit.map(|_| ("--limit", "lists the first solutions")),
            self.random.then_some(("--random", "picks a solution by chance")),
        ];
        let mut requests = requests.into_iter().flatten();
        if let (Some((one, does)), Some((other, wants))) = (requests.next(), requests.next()) {
            Some(format!("{one} cannot be combined with {other}: one {does}, the other {wants}"))
        } else if let (Some(option), Some(_)) = (self.counting(), self.format) {
            Some(format!("--format cannot be combined with {option}: a count shows no solution"))
        } else if self.seed.is_some() && !self.random {
            Some("--seed needs --random: nothing else is left to chance".into())
        } else if self.unique && !self.pins.is_empty() {
            Some("--pin cannot be combined with --unique: a turn or a reflection would move the pins".into())
        } else {
            None
        }
    }

    fn size(&self) -> Result<usize, String> {
        let text = self.size.clone().map_or_else(ask_for_size, Ok)?;
        let (most, note) = match self.random {
            false => (MAX_SIZE, " (--random takes larger boards)"),
            true if self.unique || !self.pins.is_empty() => (MAX_SIZE, " with --pin or --unique"),
            true => (min_conflicts::MAX_SIZE, ""),
        };
        let size = whole(1, most as u64)(&text).map_err(|expected| {
            let note = if parse_whole(&text) > Some(0) { note } else { "" };
            format!("invalid value {:?} for N: {expected}{note}", text.trim())
        });
        size.map(|size| size as usize)
    }
}

fn ask_for_size() -> Result<String, String> {
    if std::io::stdin().is_terminal() {
        let _ = write!(std::io::stderr(), "Number of queens: ");
    }
    let mut line = Vec::new();
    match std::io::stdin().lock().take(100).read_until(b'\n', &mut line) {
        Ok(0) => Err("give N, as an argument or on standard input".into()),
        Ok(_) => Ok(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').into()),
        Err(cause) => Err(format!("cannot read N from standard input: {cause}")),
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
        return Err(Failure::Usage(format!("the pins at {a} and {b} attack each other")));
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
        run_task("solutions", |control| queens::nth(&request, number - 1, control))?;
        return Ok(Ending::Clean);
    }
    list(&ListRequest { problem, format, limit: args.limit, to, threads })
}

fn list(request: &ListRequest) -> Result<Ending, Failure> {
    let started = Instant::now();
    let report = run_task("solutions", |control| queens::list(request, control))?;
    if report.solutions == 0 {
        say(no_solution(&request.problem));
    } else if request.to != Destination::StandardOutput {
        let (solutions, size) =
            (counted(report.solutions, "solution"), numbers::size(report.bytes));
        say(format!("{solutions} ({size}) in {}", duration(started.elapsed())));
    }
    Ok(Ending::Clean)
}

fn random(request: &SingleRequest, seed: u64) -> Result<Ending, Failure> {
    let started = Instant::now();
    match run_task("queens", |control| queens::random(request, seed, control)) {
        Err(TaskError::Queens(QueensError::NoSolution)) => {
            say(no_solution(&request.problem));
            return Ok(Ending::Faults);
        }
        outcome => outcome?,
    }
    let (queens, time) =
        (counted(request.problem.size as u64, "queen"), duration(started.elapsed()));
    say(format!("{queens} in {time}, seed {seed}"));
    Ok(Ending::Clean)
}

fn count(request: &CountRequest, common: &Common) -> Result<Ending, Failure> {
    let started = Instant::now();
    let report = run_task("solutions", |control| {
        // Opened first, so that a bad path is reported now and not after hours of counting.
        let inputs = request.checkpoint.as_deref();
        let mut output = Output::create(&common.destination(), None, inputs.as_slice())?;
        let resumed = |percent| say(format!("resumed at {percent}%"));
        let report = queens::count_and_tell(request, control, resumed)?;
        let total = format!("{}\n", report.total);
        output.write(if request.part.is_some() { &report.record } else { &total }.as_bytes())?;
        output.finish()?;
        Ok(report)
    })?;
    if let Some(Part { index, of }) = request.part {
        say(format!("part {}/{of} in {}", index + 1, duration(started.elapsed())));
    } else if report.total == 0 {
        say(no_solution(&request.problem));
    }
    Ok(Ending::Clean)
}

fn no_solution(problem: &Problem) -> String {
    let pinned = if problem.pins.is_empty() { "" } else { " with these pins" };
    format!("there is no solution for N = {}{pinned}", problem.size)
}
