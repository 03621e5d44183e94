//! The command line: one module a command, each with its arguments and its wording.

mod check;
mod explain;
mod generate;
mod merge;
mod puzzles;
mod queens;
mod rate;
mod runner;
mod solve;
mod values;

use clap::{CommandFactory, Parser, Subcommand};
use runner::{Common, Ending, Failure};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  gridsmith-cli queens 8 --count
  gridsmith-cli generate 1000000 -o boards.txt
  gridsmith-cli solve puzzles.txt -o results.csv
  gridsmith-cli puzzles 12 --level hard -o class.pdf
  gridsmith-cli -c 20

Exit codes: 0 done; 1 done, but a puzzle has no solution or a fault was found; 2 not done; \
130 interrupted.";

/// N-Queens and Sudoku, fast
#[derive(Parser)]
#[command(name = "gridsmith-cli", version, after_help = EXAMPLES, arg_required_else_help = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Command {
    /// List or count the ways to place N queens
    Queens(queens::Args),
    /// Add up the parts of a queens count
    Merge(merge::Args),
    /// Write completed Sudoku boards that never repeat
    Generate(generate::Args),
    /// Make Sudoku puzzles with exactly one solution
    Puzzles(puzzles::Args),
    /// Solve every puzzle in a file
    Solve(solve::Args),
    /// Check that boards are complete, valid and distinct
    Check(check::Args),
    /// Rate every puzzle in a file
    Rate(rate::Args),
    /// Solve step by step, with a sentence for each step
    Explain(explain::Args),
}

/// Runs the command line.
pub fn main() -> ExitCode {
    runner::exit_code(run(Arguments::parse()))
}

fn run(Arguments { command, common }: Arguments) -> Result<Ending, Failure> {
    match command {
        Some(Command::Queens(args)) => queens::run(args, &common),
        Some(Command::Merge(args)) => merge::run(args, &common),
        Some(Command::Generate(args)) => generate::run(args, &common),
        Some(Command::Puzzles(args)) => puzzles::run(args, &common),
        Some(Command::Solve(args)) => solve::run(args, &common),
        Some(Command::Check(args)) => check::run(args, &common),
        Some(Command::Rate(args)) => rate::run(args, &common),
        Some(Command::Explain(args)) => explain::run(args, &common),
        None => Err(Failure::Usage(format!(
            "give a command\n\n{}",
            Arguments::command().render_usage()
        ))),
    }
}
