//! The flags of a widely set assignment and its follow-up, and the commands that they stand for.

use super::messages::english;
use super::reading::Reading;
use super::values::whole;
use super::{Command, generate, puzzles, solve};
use crate::sudoku::logic::Level;
use crate::sudoku::model::Genre;
use crate::sudoku::setter::clue_range;
use crate::tasks::generate::MAX_COUNT;
use crate::text::numbers::{parse_range, parse_whole};
use crate::text::say;
use std::path::PathBuf;

const CELLS: u16 = 81;

#[derive(clap::Args)]
pub struct Flags {
    /// Write COUNT shift boards to sudoku.txt
    #[arg(short = 'c', value_name = "COUNT", allow_negative_numbers = true)]
    #[arg(value_parser = whole(1, MAX_COUNT))]
    create: Option<u64>,
    /// With -c: the digit in the top left cell of every board [default: 1]
    #[arg(long, value_name = "D", allow_negative_numbers = true, value_parser = whole(1, 9))]
    corner: Option<u64>,
    /// Write a solution of each puzzle in FILE to sudoku.txt
    #[arg(short = 's', value_name = "FILE", conflicts_with = "create")]
    solve: Option<PathBuf>,
    /// Write COUNT puzzles to sudoku.txt
    #[arg(short = 'n', value_name = "COUNT", allow_negative_numbers = true)]
    #[arg(value_parser = whole(1, MAX_COUNT), conflicts_with_all = ["create", "solve"])]
    puzzles: Option<u64>,
    /// With -n: 1 for easy, 2 for medium, 3 for hard [default: any]
    #[arg(short = 'm', value_name = "1|2|3", allow_negative_numbers = true, value_parser = level)]
    level: Option<Level>,
    /// With -n: the number of blanks, such as 20~55 [default: as many as each board allows]
    #[arg(short = 'r', value_name = "MIN~MAX", allow_hyphen_values = true)]
    #[arg(value_parser = clues_beside_blanks)]
    clues: Option<(u16, u16)>,
    /// With -n: each puzzle has one solution, as it does without this flag
    #[arg(short = 'u')]
    unique: bool,
    #[command(flatten)]
    reading: Reading,
}

impl Flags {
    /// `None` if no flag asks for one.
    pub(super) fn command(self) -> Result<Option<Command>, String> {
        let Self { create, corner, solve, puzzles, level, clues, unique, reading } = self;
        if reading.encoding.is_some() && solve.is_none() {
            return Err(say!(english(), "cli-encoding-alone"));
        }
        if corner.is_some() && create.is_none() {
            return Err(say!(english(), "cli-corner-alone"));
        }
        for (flag, is_given) in [("-m", level.is_some()), ("-r", clues.is_some()), ("-u", unique)] {
            if is_given && puzzles.is_none() {
                return Err(say!(english(), "cli-goes-with-n", flag = flag));
            }
        }
        let boards = create.map(|count| generate::Args::for_assignment(count, corner));
        let puzzles = puzzles.map(|count| puzzles::Args::for_assignment(count, level, clues));
        let solve = solve.map(|file| solve::Args::for_assignment(file, reading));
        let command = boards.map(Command::Generate).or(puzzles.map(Command::Puzzles));
        Ok(command.or(solve.map(Command::Solve)))
    }
}

/// Explains `-r 20 55`, whose second number would be taken for a command.
pub fn split_range(arguments: &[String]) -> Option<String> {
    let is_split = |[flag, _, next]: &[String; 3]| flag == "-r" && parse_whole(next).is_some();
    let expected = || format!("-r: {}", say!(english(), "cli-expected-blanks"));
    arguments.array_windows().any(is_split).then(expected)
}

fn level(text: &str) -> Result<Level, String> {
    match parse_whole(text) {
        Some(1) => Ok(Level::Easy),
        Some(2) => Ok(Level::Medium),
        Some(3) => Ok(Level::Hard),
        _ => Err(say!(english(), "cli-expected-mode")),
    }
}

/// Reads a range of blanks, and gives the range of clues that it leaves.
fn clues_beside_blanks(text: &str) -> Result<(u16, u16), String> {
    let (fewest, most) = parse_range(text, |end| end.parse().ok().filter(|&it: &u16| it <= CELLS))
        .ok_or_else(|| say!(english(), "cli-expected-blanks"))?;
    let limit = CELLS - clue_range(Genre::CLASSIC).start();
    if fewest > most {
        Err(say!(english(), "cli-blanks-reversed", fewest = most, most = fewest))
    } else if most == 0 {
        Err(say!(english(), "cli-no-blanks"))
    } else if fewest > limit {
        Err(say!(english(), "cli-too-many-blanks", most = limit))
    } else {
        Ok((CELLS - most, CELLS - fewest))
    }
}
