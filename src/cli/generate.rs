//! The `generate` command.

use super::messages::{Items, english, summary, tell};
use super::puzzles::format_by_name;
use super::rules::RulesArgs;
use super::runner::{Common, Ending, Failure, run_task};
use super::values::whole;
use crate::random::fresh_seed;
use crate::sudoku::generate::Kind;
use crate::sudoku::model::LARGEST_SIDE;
use crate::tasks::generate::{self, MAX_COUNT, Request, Series};
use crate::tasks::puzzles::PuzzleFormat;
use crate::text::numbers::size;
use crate::text::say;
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::time::Instant;

const EXAMPLES: &str = "\
Examples:
  gridsmith-cli generate 3
  gridsmith-cli generate 288 --size 4
  gridsmith-cli generate 1000000 --seed 7 --format line -o boards.txt
  gridsmith-cli generate 1000000 --seed 7 --skip 1000000 -o the-next-million.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many boards, up to a billion
    #[arg(allow_negative_numbers = true, value_parser = whole(1, MAX_COUNT))]
    count: u64,
    /// How classic boards are built
    #[arg(long, value_enum, default_value_t)]
    kind: Kind,
    /// The digit in the top left cell of every board
    #[arg(long, value_name = "D", allow_negative_numbers = true)]
    #[arg(value_parser = whole(1, LARGEST_SIDE as u64))]
    corner: Option<u64>,
    /// The same seed gives the same boards [default: a new one each run]
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = whole(0, u64::MAX))]
    seed: Option<u64>,
    /// Pass over the first K boards of the seed's sequence
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = whole(0, u64::MAX))]
    skip: Option<u64>,
    /// [default: grid, or jsonl for jigsaw and killer, or what the output name ends in]
    #[arg(long, value_parser = board_format())]
    format: Option<PuzzleFormat>,
    #[command(flatten)]
    rules: RulesArgs,
}

impl Args {
    /// What `-c` stands for.
    pub fn for_assignment(count: u64, corner: Option<u64>) -> Self {
        Self {
            count,
            kind: Kind::Shift,
            corner: corner.or(Some(1)),
            seed: Some(0),
            skip: None,
            format: Some(PuzzleFormat::Grid),
            rules: RulesArgs::default(),
        }
    }

    pub fn format(&self, common: &Common) -> PuzzleFormat {
        let usual = || self.rules.genre().map(PuzzleFormat::usual).unwrap_or_default();
        let by_name = format_by_name(common).filter(|format| format.json().is_some());
        self.format.or(by_name).unwrap_or_else(usual)
    }
}

/// The formats of puzzles, but for those that need a rating.
fn board_format() -> impl TypedValueParser<Value = PuzzleFormat> {
    use PuzzleFormat::{Grid, Json, Jsonl, Line};
    let names = [Grid, Line, Jsonl, Json].into_iter().filter_map(|it| it.to_possible_value());
    PossibleValuesParser::new(names).try_map(|name| PuzzleFormat::from_str(&name, false))
}

pub fn run(args: Args, common: &Common) -> Result<Ending, Failure> {
    let request = Request {
        series: Series {
            genre: args.rules.genre()?,
            kind: args.kind,
            corner: args.corner.map(|digit| digit as u8),
            seed: args.seed.unwrap_or_else(fresh_seed),
        },
        count: args.count,
        skip: args.skip.unwrap_or(0),
        format: args.format(common),
        to: common.destination(),
        threads: common.threads(),
    };
    let started = Instant::now();
    let report = run_task(Items::Boards, |control| generate::run(&request, control))?;
    let made = Items::Boards.counted(report.boards);
    let made = say!(english(), "cli-with-size", made = made, size = size(report.bytes));
    tell(summary(made, started, Some(request.series.seed)));
    if args.skip.is_some() && args.seed.is_none() {
        tell(say!(english(), "cli-skip-without-seed"));
    }
    Ok(Ending::Clean)
}
