//! The options of `check`, and the task that they state.

use crate::cli::messages::english;
use crate::cli::reading::Reading;
use crate::cli::rules::RulesArgs;
use crate::cli::runner::{Common, Failure};
use crate::cli::values::{self, whole};
use crate::format::read::{Asked, Source};
use crate::format::results::ResultFormat;
use crate::sudoku::logic::Level;
use crate::sudoku::model::LARGEST_SIDE;
use crate::tasks::check::{LARGEST_LISTING, MOST_COUNTED, Subject, Task};
use crate::text::say;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  gridsmith-cli check sudoku.txt
  gridsmith-cli check solutions.txt --against puzzles.txt
  gridsmith-cli check class --count 1000 --corner 5 --strict -o grades.csv
  gridsmith-cli check class --puzzles --holes 40-55 --level hard
  gridsmith-cli check class --queens 8
  gridsmith-cli generate 1000 | gridsmith-cli check -";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// The faults of one file, or a line for each of several
    Text,
    /// file,verdict,boards,faults,first_fault
    Csv,
}

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files in any layout, folders to search at every depth, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Each board must solve the puzzle at the same place in this file, under that puzzle's rules
    #[arg(long, value_name = "PUZZLES")]
    against: Option<PathBuf>,
    /// Each file must hold exactly N boards or puzzles
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole(1, MOST_COUNTED))]
    count: Option<u64>,
    /// Each board must have the digit D in its top left cell
    #[arg(long, value_name = "D", allow_negative_numbers = true)]
    #[arg(value_parser = whole(1, LARGEST_SIDE as u64))]
    corner: Option<u64>,
    /// Demand the exact grid layout, or the exact board layout for queens
    #[arg(long)]
    strict: bool,
    /// The files hold puzzles, which must have one solution each and not repeat
    #[arg(long)]
    puzzles: bool,
    /// With --puzzles: the number of blanks in each, such as 40-55
    #[arg(long, value_name = "MIN-MAX", allow_hyphen_values = true, value_parser = values::blanks)]
    holes: Option<(u16, u16)>,
    /// With --puzzles: the level of each
    #[arg(long, value_name = "L", ignore_case = true)]
    level: Option<Level>,
    /// The files list N-Queens solutions, each of which must be there exactly once. N is at most 16
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole(1, LARGEST_LISTING as u64))]
    queens: Option<u64>,
    /// [default: csv for an output named .csv, otherwise text]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    reading: Reading,
}

impl Args {
    pub(super) fn sources(&self) -> Result<Vec<Source>, Failure> {
        self.paths.iter().map(|path| self.reading.source(path.clone(), &self.rules)).collect()
    }

    pub(super) fn format(&self, common: &Common) -> Format {
        let named = common.named_format();
        let usual = if named == Some(ResultFormat::Csv) { Format::Csv } else { Format::Text };
        self.format.unwrap_or(usual)
    }

    pub(super) fn task(&self) -> Result<Task, Failure> {
        if let Some(misuse) = self.misuse(self.rules.asked()?, self.rules.genre()?.side()) {
            return Err(Failure::Usage(misuse));
        }
        let against = self.against.clone().map(|path| self.reading.source(path, &self.rules));
        let subject = match self.queens {
            Some(size) => Subject::Queens(size as usize),
            None if self.puzzles => Subject::Puzzles { holes: self.holes, level: self.level },
            None => Subject::Boards {
                against: against.transpose()?,
                corner: self.corner.map(|digit| digit as u8),
            },
        };
        Ok(Task { subject, count: self.count, is_strict: self.strict })
    }

    fn misuse(&self, asked: Asked, side: usize) -> Option<String> {
        let given = |flags: &[(&'static str, bool)]| {
            flags.iter().find_map(|&(flag, is_given)| is_given.then_some(flag))
        };
        let of_boards =
            given(&[("--against", self.against.is_some()), ("--corner", self.corner.is_some())]);
        let of_puzzles =
            given(&[("--holes", self.holes.is_some()), ("--level", self.level.is_some())]);
        let of_sudoku = given(&[
            ("--puzzles", self.puzzles),
            ("--box", asked.boxes.is_some()),
            ("--size", asked.side.is_some()),
            ("--rules", !asked.variants.is_empty()),
        ]);
        let (text, has_queens) = (english(), self.queens.is_some());
        if let Some(flag) = of_sudoku.or(of_boards).or(of_puzzles).filter(|_| has_queens) {
            Some(say!(text, "cli-not-for-queens", flag = flag))
        } else if has_queens && self.count.is_some() {
            Some(say!(text, "cli-count-of-queens"))
        } else if let Some(flag) = of_boards.filter(|_| self.puzzles) {
            Some(say!(text, "cli-not-for-puzzles", flag = flag))
        } else if let Some(flag) = of_puzzles.filter(|_| !self.puzzles) {
            Some(say!(text, "cli-needs-puzzles", flag = flag))
        } else if let Some(digit) = self.corner.filter(|&digit| digit > side as u64) {
            Some(say!(text, "cli-corner-past-side", digit = digit, side = side))
        } else {
            let (least, _) = self.holes.filter(|&(least, _)| usize::from(least) > side * side)?;
            Some(say!(text, "cli-holes-past-cells", least = least, side = side))
        }
    }
}
