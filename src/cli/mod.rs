//! The command line: one module a command, each with its arguments and its wording.

mod assignment;
mod canonical;
mod check;
mod choices;
mod count;
mod explain;
mod extension;
mod generate;
mod manual;
mod merge;
mod messages;
mod pages;
mod print;
mod puzzles;
mod queens;
mod rate;
mod reading;
mod rules;
mod runner;
mod select;
mod solve;
mod values;

use crate::format::output::printable;
use crate::format::print::Medium;
use crate::text::say;
use clap::{CommandFactory, Parser, Subcommand};
use extension::Written;
use messages::{english, tell};
use runner::{Common, Ending, Failure};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  gridsmith-cli queens 8 --count
  gridsmith-cli generate 1000000 -o boards.txt
  gridsmith-cli solve puzzles.txt -o results.csv
  gridsmith-cli puzzles 12 --level hard -o class.pdf
  gridsmith-cli print puzzles.txt -o sheet.pdf --title Homework --answers none
  gridsmith-cli -c 20
  gridsmith-cli -s puzzles.txt
  gridsmith-cli -n 10 -r 20~55 -u

Exit codes: 0 done; 1 done, but a puzzle has no solution or a fault was found; 2 not done; \
130 interrupted.";

/// N-Queens and Sudoku, fast
#[derive(Parser)]
#[command(name = "gridsmith-cli", version, after_help = EXAMPLES, arg_required_else_help = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    flags: assignment::Flags,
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
    /// Print the puzzles of a file, as a PDF or as pictures
    Print(print::Args),
    /// Solve every puzzle in a file
    Solve(solve::Args),
    /// Count the solutions of every puzzle in a file
    Count(count::Args),
    /// Write the form that all disguises of a puzzle share
    Canonical(canonical::Args),
    /// Check or grade files of boards, puzzles or queens solutions
    Check(check::Args),
    /// Rate every puzzle in a file
    Rate(rate::Args),
    /// Solve step by step, with a sentence for each step
    Explain(explain::Args),
    /// Pick puzzles by status, level or clues, and drop repeats in any disguise
    Select(select::Args),
    /// Print a script that completes commands in your shell
    Completions(manual::CompletionsArgs),
    /// Print the man page
    #[command(hide = true)]
    Manual,
}

/// Runs the command line.
pub fn main() -> ExitCode {
    runner::run_command(|| run(parse_arguments()))
}

/// A refusal quotes the argument, which a shell's `*` may have taken from a stranger's file name.
fn parse_arguments() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|refusal| {
        let quotable: Vec<_> = std::env::args_os().map(|it| printable(it.as_ref())).collect();
        if let Some(problem) = assignment::split_range(&quotable) {
            Arguments::command().error(refusal.kind(), problem).exit();
        }
        Arguments::try_parse_from(quotable).err().unwrap_or(refusal).exit()
    })
}

fn run(arguments: Arguments) -> Result<Ending, Failure> {
    let (command, common) = arguments.spelled_out().map_err(|problem| {
        Failure::Usage(format!("{problem}\n\n{}", Arguments::command().render_usage()))
    })?;
    let written = match &command {
        Command::Puzzles(args) if let Some(medium) = args.format(&common).medium() => {
            Written::Print(medium)
        }
        Command::Print(_)
            if let Some(medium) = common.output.as_deref().and_then(Medium::named_by) =>
        {
            Written::Print(medium)
        }
        Command::Puzzles(args) if args.format(&common).json().is_some() => Written::Json,
        Command::Generate(args) if args.format(&common).json().is_some() => Written::Json,
        Command::Solve(args) => Written::of(args.format_or_named(&common)),
        Command::Select(args) => args.written(&common),
        _ => Written::Text,
    };
    let ending = match command {
        Command::Queens(args) => queens::run(args, &common),
        Command::Merge(args) => merge::run(args, &common),
        Command::Generate(args) => generate::run(args, &common),
        Command::Puzzles(args) => puzzles::run(args, &common),
        Command::Print(args) => print::run(args, &common),
        Command::Solve(args) => solve::run(args, &common),
        Command::Count(args) => count::run(args, &common),
        Command::Canonical(args) => canonical::run(args, &common),
        Command::Check(args) => check::run(args, &common),
        Command::Rate(args) => rate::run(args, &common),
        Command::Explain(args) => explain::run(args, &common),
        Command::Select(args) => select::run(args, &common),
        Command::Completions(args) => manual::completions(&args, Arguments::command(), &common),
        Command::Manual => manual::man_page(Arguments::command(), &common),
    }?;
    if let Some(warning) = common.output.and_then(|name| extension::warning(&name, written)) {
        tell(warning);
    }
    Ok(ending)
}

impl Arguments {
    /// Turns an assignment's flags into the command that they stand for.
    fn spelled_out(self) -> Result<(Command, Common), String> {
        let Self { command, flags, mut common } = self;
        match (command, flags.command()?) {
            (Some(command), None) => Ok((command, common)),
            (None, Some(command)) => {
                common.output.get_or_insert("sudoku.txt".into());
                Ok((command, common))
            }
            (Some(_), Some(_)) => Err(say!(english(), "cli-flag-with-command")),
            (None, None) => Err(say!(english(), "cli-no-command")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_arguments_are_consistent() {
        Arguments::command().debug_assert();
    }
}
