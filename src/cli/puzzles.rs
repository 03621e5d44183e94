//! The `puzzles` command.

use super::messages::{Items, english, summary, tell};
use super::runner::{Common, Ending, Failure, run_task};
use super::values::whole;
use crate::format::output::Destination;
use crate::format::pdf::{PER_PAGE, PageSetup, Paper};
use crate::random::fresh_seed;
use crate::sudoku::logic::Level;
use crate::sudoku::setter::{Order, Symmetry};
use crate::tasks::puzzles::{PuzzleFormat, Request, make_file};
use crate::text::say;
use std::io::IsTerminal;
use std::time::Instant;

const MOST_PUZZLES: u64 = 1_000_000_000;

const EXAMPLES: &str = "\
Examples:
  gridsmith-cli puzzles 5 --level easy --clues 36-40
  gridsmith-cli puzzles 12 --level hard --symmetry half-turn -o class.pdf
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
    /// The symmetry of the clues
    #[arg(long, value_enum, default_value_t)]
    symmetry: Symmetry,
    /// The number of clues, as a range or one number [default: as few as each board allows]
    #[arg(long, value_name = "MIN-MAX", value_parser = clue_range)]
    clues: Option<(u8, u8)>,
    /// The same seed and options give the same puzzles [default: a new seed]
    #[arg(long, value_name = "S", value_parser = whole(0, u64::MAX))]
    seed: Option<u64>,
    /// Give up after this many tries in a row that find nothing
    #[arg(long, value_name = "N", default_value = "200000", value_parser = whole(1, u64::MAX))]
    tries: u64,
    /// [default: grid, or csv or pdf for an output name that ends so]
    #[arg(long)]
    format: Option<PuzzleFormat>,
    /// Puzzles on a PDF page: 1, 2, 4 or 6 [default: 4]
    #[arg(long, value_name = "N", value_parser = per_page)]
    per_page: Option<u8>,
    /// The paper of a PDF [default: a4]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
}

impl Args {
    pub fn format(&self, common: &Common) -> PuzzleFormat {
        self.format.unwrap_or_else(|| format_by_name(common))
    }
}

fn clue_range(text: &str) -> Result<(u8, u8), String> {
    let (fewest, most) = text.split_once('-').unwrap_or((text, text));
    let range = fewest.parse().ok().zip(most.parse().ok());
    range.ok_or_else(|| say!(english(), "cli-expected-clues"))
}

fn per_page(text: &str) -> Result<u8, String> {
    let number = text.parse().ok().filter(|number| PER_PAGE.contains(number));
    number.ok_or_else(|| say!(english(), "cli-expected-per-page"))
}

fn format_by_name(common: &Common) -> PuzzleFormat {
    match common.output.as_ref().and_then(|path| path.extension()) {
        Some(ending) if ending.eq_ignore_ascii_case("csv") => PuzzleFormat::Csv,
        Some(ending) if ending.eq_ignore_ascii_case("pdf") => PuzzleFormat::Pdf,
        _ => PuzzleFormat::default(),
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
    Ok(Request {
        order: Order { level, symmetry, clues, seed: seed.unwrap_or_else(fresh_seed) },
        count,
        patience: tries,
        format,
        setup: PageSetup {
            per_page: per_page.unwrap_or(usual.per_page),
            paper: paper.unwrap_or(usual.paper),
        },
        destination,
    })
}

pub fn run(args: Args, common: &Common) -> Result<Ending, Failure> {
    let (request, started) = (request(&args, common)?, Instant::now());
    let made = run_task(Items::Puzzles, |control| make_file(&request, common.threads(), control))?;
    let seed = request.order.seed;
    let cause = say!(english(), "cli-gave-up", tries = args.tries);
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
