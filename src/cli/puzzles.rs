//! The `puzzles` command.

use super::messages::{Items, english, summary, tell};
use super::rules::RulesArgs;
use super::runner::{Common, Ending, Failure, run_task};
use super::values::whole;
use crate::format::output::Destination;
use crate::format::pdf::{PER_PAGE, PageSetup, Paper};
use crate::random::fresh_seed;
use crate::sudoku::logic::Level;
use crate::sudoku::setter::{Order, Symmetry};
use crate::tasks::puzzles::{PuzzleFormat, Request, make_file};
use crate::text::{Worded, say};
use std::io::IsTerminal;
use std::time::Instant;

const MOST_PUZZLES: u64 = 1_000_000_000;

const EXAMPLES: &str = "\
Examples:
  gridsmith-cli puzzles 5 --level easy --clues 36-40
  gridsmith-cli puzzles 12 --level hard --symmetry half-turn -o class.pdf
  gridsmith-cli puzzles 6 --size 6 --rules x,jigsaw -o sheet.pdf
  gridsmith-cli puzzles 100000 --seed 7 -o rated.csv";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many puzzles to make
    #[arg(value_parser = whole(1, MOST_PUZZLES))]
    count: u64,
    /// The level, as `rate` gives it [default: any]
    #[arg(long)]
    level: Option<Level>,
    /// The symmetry of the clues, and of a killer's cages
    #[arg(long, value_enum, default_value_t)]
    symmetry: Symmetry,
    /// The number of clues, as a range or one number [default: as few as each board allows]
    #[arg(long, value_name = "MIN-MAX", value_parser = clue_range)]
    clues: Option<(u16, u16)>,
    /// The same seed and options give the same puzzles [default: a new seed]
    #[arg(long, value_name = "S", value_parser = whole(0, u64::MAX))]
    seed: Option<u64>,
    /// Give up after this many tries in a row that find nothing [default: 200000, or fewer under
    /// other rules]
    #[arg(long, value_name = "N", value_parser = whole(1, u64::MAX))]
    tries: Option<u64>,
    /// [default: grid, or jsonl for jigsaw and killer, or what the output name ends in]
    #[arg(long)]
    format: Option<PuzzleFormat>,
    /// Puzzles on a PDF page: 1, 2, 4 or 6 [default: 4]
    #[arg(long, value_name = "N", value_parser = per_page)]
    per_page: Option<u8>,
    /// The paper of a PDF [default: a4]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
    #[command(flatten)]
    rules: RulesArgs,
}

impl Args {
    pub fn format(&self, common: &Common) -> PuzzleFormat {
        let usual = || self.rules.genre().map(PuzzleFormat::usual).unwrap_or_default();
        self.format.or_else(|| format_by_name(common)).unwrap_or_else(usual)
    }
}

fn clue_range(text: &str) -> Result<(u16, u16), String> {
    let (fewest, most) = text.split_once('-').unwrap_or((text, text));
    let range = fewest.parse().ok().zip(most.parse().ok());
    range.ok_or_else(|| say!(english(), "cli-expected-clues"))
}

fn per_page(text: &str) -> Result<u8, String> {
    let number = text.parse().ok().filter(|number| PER_PAGE.contains(number));
    number.ok_or_else(|| say!(english(), "cli-expected-per-page"))
}

pub fn format_by_name(common: &Common) -> Option<PuzzleFormat> {
    match common.output.as_ref()?.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "csv" => Some(PuzzleFormat::Csv),
        "pdf" => Some(PuzzleFormat::Pdf),
        "jsonl" => Some(PuzzleFormat::Jsonl),
        "json" => Some(PuzzleFormat::Json),
        _ => None,
    }
}

fn request(args: &Args, common: &Common) -> Result<Request, Failure> {
    let format = args.format(common);
    let (is_pdf, destination) = (format == PuzzleFormat::Pdf, common.destination());
    if !is_pdf && (args.per_page.is_some() || args.paper.is_some()) {
        return Err(Failure::Usage(say!(english(), "cli-only-for-pdf")));
    }
    if is_pdf && destination == Destination::StandardOutput && std::io::stdout().is_terminal() {
        return Err(Failure::Usage(say!(english(), "cli-pdf-on-terminal")));
    }
    let Args { count, level, symmetry, clues, seed, tries, per_page, paper, .. } = *args;
    let usual = PageSetup::default();
    let genre = args.rules.genre()?;
    let order = Order { genre, level, symmetry, clues, seed: seed.unwrap_or_else(fresh_seed) };
    Ok(Request {
        patience: tries.unwrap_or_else(|| order.usual_patience()),
        order,
        count,
        format,
        setup: PageSetup {
            per_page: per_page.unwrap_or(usual.per_page),
            paper: paper.unwrap_or(usual.paper),
        },
        destination,
    })
}

fn why_it_gave_up(Request { order, patience: tries, .. }: &Request, made: u64) -> String {
    let (is_small, rules) = (order.genre.side() < 9, order.genre.words(english()));
    match order.level {
        Some(level) if is_small && made == 0 && order.clues.is_none() => {
            let level = level.to_string();
            say!(english(), "cli-level-out-of-reach", tries = *tries, rules = rules, level = level)
        }
        _ if is_small && made > 0 => say!(english(), "cli-ran-out", tries = *tries, rules = rules),
        _ => say!(english(), "cli-gave-up", tries = *tries),
    }
}

pub fn run(args: Args, common: &Common) -> Result<Ending, Failure> {
    let (request, started) = (request(&args, common)?, Instant::now());
    let made = run_task(Items::Puzzles, |control| make_file(&request, common.threads(), control))?;
    let seed = request.order.seed;
    let cause = why_it_gave_up(&request, made);
    if made == 0 {
        let nothing =
            say!(english(), "cli-found-no-puzzle", seed = seed.to_string(), cause = cause);
        return Err(Failure::Usage(nothing));
    }
    tell(summary(Items::Puzzles.counted(made), started, Some(seed)));
    if made < args.count {
        let puzzles = Items::Puzzles.counted(args.count - made);
        tell(say!(english(), "cli-short", puzzles = puzzles, cause = cause));
        return Ok(Ending::Faults);
    }
    Ok(Ending::Clean)
}
