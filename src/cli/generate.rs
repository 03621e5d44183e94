//! The `generate` command.

use super::messages::{Items, english, summary, tell};
use super::runner::{Common, Ending, Failure, run_task};
use super::values::whole;
use crate::format::boards::BoardFormat;
use crate::random::fresh_seed;
use crate::sudoku::generate::Kind;
use crate::tasks::generate::{self, MAX_COUNT, Request};
use crate::text::numbers::size;
use crate::text::say;
use std::time::Instant;

const EXAMPLES: &str = "\
Examples:
  gridsmith-cli generate 3
  gridsmith-cli generate 1000000 --seed 7 --format line -o boards.txt
  gridsmith-cli generate 1000000 --seed 7 --skip 1000000 -o the-next-million.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many boards, up to a billion
    #[arg(allow_negative_numbers = true, value_parser = whole(1, MAX_COUNT))]
    count: u64,
    /// How the boards are built
    #[arg(long, value_enum, default_value_t)]
    kind: Kind,
    /// The digit in the top left cell of every board
    #[arg(long, value_name = "D", allow_negative_numbers = true, value_parser = whole(1, 9))]
    corner: Option<u64>,
    /// The same seed gives the same boards [default: a new one each run]
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = whole(0, u64::MAX))]
    seed: Option<u64>,
    /// Pass over the first K boards of the seed's sequence
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = whole(0, u64::MAX))]
    skip: Option<u64>,
    /// How the boards are written
    #[arg(long, value_enum, default_value_t)]
    format: BoardFormat,
}

impl Args {
    /// What `-c` stands for.
    pub fn for_assignment(count: u64, corner: Option<u64>) -> Self {
        let (kind, format) = (Kind::Shift, BoardFormat::Grid);
        Self { count, kind, corner: corner.or(Some(1)), seed: Some(0), skip: None, format }
    }
}

pub fn run(args: Args, common: &Common) -> Result<Ending, Failure> {
    let request = Request {
        count: args.count,
        kind: args.kind,
        corner: args.corner.map(|digit| digit as u8),
        seed: args.seed.unwrap_or_else(fresh_seed),
        skip: args.skip.unwrap_or(0),
        format: args.format,
        to: common.destination(),
        threads: common.threads(),
    };
    let started = Instant::now();
    let report = run_task(Items::Boards, |control| generate::run(&request, control))?;
    let made = Items::Boards.counted(report.boards);
    let made = say!(english(), "cli-with-size", made = made, size = size(report.bytes));
    tell(summary(made, started, Some(request.seed)));
    if args.skip.is_some() && args.seed.is_none() {
        tell(say!(english(), "cli-skip-without-seed"));
    }
    Ok(Ending::Clean)
}
