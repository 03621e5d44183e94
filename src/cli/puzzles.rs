//! The `puzzles` command.

use super::messages::{Items, english, summary, tell};
use super::pages::PagesArgs;
use super::reading::Reading;
use super::rules::RulesArgs;
use super::runner::{Common, Ending, Failure, run_task};
use super::values::{self, whole};
use crate::format::output::Destination;
use crate::format::print::Medium;
use crate::random::fresh_seed;
use crate::sudoku::logic::{Level, Rating, Technique};
use crate::sudoku::setter::{Order, Symmetry};
use crate::tasks::generate::MAX_COUNT;
use crate::tasks::puzzles::{PuzzleFormat, Request, Yield, make_file, take_pattern};
use crate::text::{Worded, say};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::time::Instant;

const EXAMPLES: &str = "\
Examples:
  gridsmith-cli puzzles 5 --level easy --clues 36-40
  gridsmith-cli puzzles 12 --level hard --symmetry half-turn -o class.pdf
  gridsmith-cli puzzles 12 --level easy,medium,hard --title Spring -o course.pdf
  gridsmith-cli puzzles 10 --technique x-wing
  gridsmith-cli puzzles 3 --pattern heart.txt --rating 2.6-4.0
  gridsmith-cli puzzles 6 --size 6 --rules x,jigsaw -o sheet.pdf
  gridsmith-cli puzzles 100000 --seed 7 -o rated.csv";

#[derive(Default, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many puzzles to make
    #[arg(value_parser = whole(1, MAX_COUNT))]
    count: u64,
    /// The level, as `rate` gives it. Several share the count evenly, easiest first [default: any]
    #[arg(long, value_name = "L,...", value_delimiter = ',', ignore_case = true)]
    level: Vec<Level>,
    /// The rating, as a range such as 3.0-4.5 or one value [default: any]
    #[arg(long, value_name = "MIN-MAX", value_parser = values::ratings)]
    rating: Option<(Rating, Rating)>,
    /// The technique of the hardest step, as `rate` names it, such as x-wing [default: any]
    #[arg(long, value_name = "NAME", value_parser = values::technique)]
    technique: Option<Technique>,
    /// Put the clues just where this file has them: any puzzle, or a grid of x for a clue and . for
    /// none
    #[arg(long, value_name = "FILE", conflicts_with_all = ["symmetry", "clues"])]
    pattern: Option<PathBuf>,
    /// The symmetry of the clues, and of a killer's cages
    #[arg(long, value_enum, default_value_t)]
    symmetry: Symmetry,
    /// The number of clues, as a range or one number [default: as few as each board allows]
    #[arg(long, value_name = "MIN-MAX", value_parser = values::clues)]
    clues: Option<(u16, u16)>,
    /// The same seed and options give the same puzzles [default: a new seed]
    #[arg(long, value_name = "S", value_parser = whole(0, u64::MAX))]
    seed: Option<u64>,
    /// Give up after this many tries in a row that find nothing [default: 200000, or fewer under
    /// other rules and for a pattern]
    #[arg(long, value_name = "N", value_parser = whole(1, u64::MAX))]
    tries: Option<u64>,
    /// [default: grid, or jsonl for jigsaw and killer, or what the output name ends in]
    #[arg(long)]
    format: Option<PuzzleFormat>,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    pages: PagesArgs,
    /// Then advice has to name the assignment's flags.
    #[arg(skip)]
    is_assignment: bool,
}

impl Args {
    /// What `-n` stands for.
    pub fn for_assignment(count: u64, level: Option<Level>, clues: Option<(u16, u16)>) -> Self {
        let (level, format) = (level.into_iter().collect(), Some(PuzzleFormat::Grid));
        Self { count, level, clues, format, is_assignment: true, ..Self::default() }
    }

    pub fn format(&self, common: &Common) -> PuzzleFormat {
        let usual = || self.rules.genre().map(PuzzleFormat::usual).unwrap_or_default();
        self.format.or_else(|| format_by_name(common)).unwrap_or_else(usual)
    }
}

pub fn format_by_name(common: &Common) -> Option<PuzzleFormat> {
    match common.output.as_ref()?.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "csv" => Some(PuzzleFormat::Csv),
        "pdf" => Some(PuzzleFormat::Pdf),
        "svg" => Some(PuzzleFormat::Svg),
        "png" => Some(PuzzleFormat::Png),
        "jsonl" => Some(PuzzleFormat::Jsonl),
        "json" => Some(PuzzleFormat::Json),
        _ => None,
    }
}

fn request(args: &Args, common: &Common) -> Result<Request, Failure> {
    let (medium, destination) = (args.format(common).medium(), common.destination());
    if medium.is_none() && args.pages.are_given() {
        return Err(Failure::Usage(say!(english(), "cli-only-for-print")));
    }
    if let Some(medium @ (Medium::Pdf | Medium::Png)) = medium
        && destination == Destination::StandardOutput
        && std::io::stdout().is_terminal()
    {
        let (format, extension) = (medium.name(), medium.extension());
        let refusal =
            say!(english(), "cli-not-on-terminal", format = format, extension = extension);
        return Err(Failure::Usage(refusal));
    }
    let Args { count, rating, technique, symmetry, clues, tries, .. } = *args;
    let mut order = Order {
        genre: args.rules.genre()?,
        levels: args.level.clone(),
        ratings: rating,
        technique,
        symmetry,
        clues,
        pattern: None,
        seed: args.seed.unwrap_or_else(fresh_seed),
    };
    let source = args.pattern.clone().map(|it| args.reading.source(it, &args.rules)).transpose()?;
    if let Some(source) = &source
        && run_task(Items::Puzzles, |control| take_pattern(&mut order, source, control))?
    {
        tell(say!(english(), "cli-first-pattern"));
    }
    let format = match args.format.or_else(|| format_by_name(common)) {
        None if order.has_shapes() => PuzzleFormat::Jsonl,
        chosen => chosen.unwrap_or_default(),
    };
    let mut setup = args.pages.setup(medium.unwrap_or_default());
    setup.sections = setup.sections.for_levels(&order.levels);
    args.pages.tell_unmet(&setup, [order.genre].into_iter());
    Ok(Request {
        patience: tries.unwrap_or_else(|| order.usual_patience()),
        order,
        count,
        format,
        setup,
        destination,
        input: source.and_then(|source| source.path().map(Path::to_path_buf)),
    })
}

fn why_it_gave_up(Request { order, patience: tries, .. }: &Request, found: &Yield) -> String {
    let (is_small, rules) = (order.genre.side() < 9, order.genre.words(english()));
    match found.barren {
        _ if order.is_finer_than_levels() => say!(english(), "cli-too-rare", tries = *tries),
        None if order.pattern.is_some() && found.made == 0 => {
            say!(english(), "cli-pattern-gave-up", tries = *tries)
        }
        _ if order.pattern.is_some() => say!(english(), "cli-too-rare", tries = *tries),
        Some(level) if is_small && order.clues.is_none() => {
            let level = level.to_string();
            say!(english(), "cli-level-out-of-reach", tries = *tries, rules = rules, level = level)
        }
        _ if is_small && found.made > 0 => {
            say!(english(), "cli-ran-out", tries = *tries, rules = rules)
        }
        _ => say!(english(), "cli-gave-up", tries = *tries),
    }
}

pub fn run(args: Args, common: &Common) -> Result<Ending, Failure> {
    let (request, started) = (request(&args, common)?, Instant::now());
    if Level::ALL.iter().filter(|it| args.level.contains(it)).count() as u64 > args.count {
        tell(say!(english(), "cli-fewer-than-levels"));
    }
    let found = run_task(Items::Puzzles, |control| make_file(&request, common.threads(), control))?;
    let (made, seed) = (found.made, request.order.seed);
    let cause = match args.is_assignment {
        true => say!(english(), "cli-flags-gave-up", tries = request.patience),
        false => why_it_gave_up(&request, &found),
    };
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
