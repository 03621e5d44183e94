//! Rating or explaining every puzzle in a file.

use super::TaskError;
use super::feed::Feed;
use super::solve::solve_batch;
use crate::format::boards::{append_cells, append_one_line};
use crate::format::output::{Destination, Output};
use crate::format::read::{ReadSummary, Reader, Source, Symbols};
use crate::format::remark::Remark;
use crate::format::results::{Outcome, Record, ResultBatch};
use crate::job::{Cancelled, Control, pipeline};
use crate::sudoku::logic::{self, Level};
use crate::sudoku::model::{Digit, Puzzle};
use crate::sudoku::solve::{Approach, Solver, Verdict};
use crate::text::steps::Teller;
use crate::text::{Language, Worded, say};
use std::ops::ControlFlow;

/// Few, since one hard puzzle takes as long as a thousand easy ones.
pub(super) const CHUNK: usize = 64;

const CSV_HEADER: &str = "index,puzzle,rating,level,technique\n";

/// How much to say of each puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// A row of CSV.
    Rating,
    /// A line for every step.
    Steps,
    /// And under each step, a line for every statement of its proof.
    Proofs,
}

/// What the file held.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The puzzles of each level, in the order of [`Level::ALL`].
    pub levels: [u64; 4],
    pub several_solutions: u64,
    /// Puzzles that have no solution or could not be read.
    pub faults: u64,
    pub first_unrated: Option<Record>,
    pub reading: ReadSummary,
}

#[derive(Default)]
struct Chunk {
    results: ResultBatch,
    /// `None` for a puzzle that was not rated.
    levels: Vec<Option<Level>>,
    text: String,
}

pub fn rate_file(
    source: &Source,
    detail: Detail,
    destination: &Destination,
    threads: usize,
    control: &Control,
) -> Result<Report, TaskError> {
    let mut reader = Reader::open(source, control)?;
    let mut output = Output::create(destination, None, source.path().as_slice())?;
    control.set_total(reader.size().unwrap_or(0));
    let (mut report, mut feed) = (Report::default(), Feed::new(&mut reader, CHUNK));
    let columns = feed.own_columns()?;
    if detail == Detail::Rating {
        output.write(&[&columns.heading(), CSV_HEADER.as_bytes()].concat())?;
    }
    pipeline::run(
        threads,
        control,
        |chunk: &mut Chunk| Ok::<_, TaskError>(feed.fill(&mut chunk.results)?),
        |solver, chunk, control| Ok(chunk.describe(detail, solver, control)?),
        |chunk| {
            let mut text = std::mem::take(&mut chunk.text).into_bytes();
            columns.prepend(&chunk.results.batch, &mut text);
            output.write(&text)?;
            report.count(chunk);
            control.advance(chunk.results.batch.bytes, chunk.levels.len() as u64);
            Ok(ControlFlow::Continue(()))
        },
    )?;
    output.finish()?;
    Ok(Report { reading: reader.summary(), ..report })
}

/// Why a puzzle without exactly one solution has no rating.
pub fn why_unrated(record: &Record, language: Language) -> String {
    match (&record.puzzle, record.outcome) {
        (Err(damage), _) => damage.words(language),
        (_, Outcome::Clash) => say!(language, "unrated-clash"),
        (_, Outcome::Verdict(Verdict::Multiple)) => say!(language, "unrated-several"),
        _ => record.fault(language),
    }
}

impl Report {
    fn count(&mut self, Chunk { results, levels, .. }: &Chunk) {
        for (place, &level) in levels.iter().enumerate() {
            match level {
                Some(level) => self.levels[level as usize] += 1,
                None if results.outcomes[place].has_solution() => self.several_solutions += 1,
                None => self.faults += 1,
            }
            if level.is_none() {
                self.first_unrated.get_or_insert_with(|| results.record(place));
            }
        }
    }
}

impl Chunk {
    fn describe(
        &mut self,
        detail: Detail,
        solver: &mut Solver,
        control: &Control,
    ) -> Result<(), Cancelled> {
        let Self { results, levels, text } = self;
        solve_batch(solver, results, &Approach::PROOF, control)?;
        levels.clear();
        text.clear();
        for record in results.records() {
            control.check()?;
            levels.push(match detail {
                Detail::Rating => rate(&record, text, control)?,
                Detail::Steps | Detail::Proofs => explain(&record, detail, text, control)?,
            });
        }
        Ok(())
    }
}

/// Adds a row of CSV.
fn rate(record: &Record, text: &mut String, control: &Control) -> Result<Option<Level>, Cancelled> {
    let number = record.index + 1;
    let Some((puzzle, solution)) = record.unique() else {
        let why = match record.outcome {
            Outcome::Unreadable => "unreadable",
            Outcome::Clash => "two givens clash",
            Outcome::Verdict(Verdict::Multiple) => "several solutions",
            Outcome::Verdict(_) => "no solution",
        };
        let cells =
            record.puzzle.as_ref().map(|it| line_of(it, record.symbols)).unwrap_or_default();
        *text += &format!("{number},{cells},,,not rated: {why}\n");
        return Ok(None);
    };
    let (rating, technique) = logic::rate(puzzle, solution, control)?;
    let level = rating.level();
    *text +=
        &format!("{number},{},{rating},{level},{technique}\n", line_of(puzzle, record.symbols));
    Ok(Some(level))
}

/// Adds a heading, the puzzle, a line for each step, and the solution.
fn explain(
    record: &Record,
    detail: Detail,
    text: &mut String,
    control: &Control,
) -> Result<Option<Level>, Cancelled> {
    let english = Language::english();
    if record.index > 0 {
        text.push('\n');
    }
    let Some((puzzle, solution)) = record.unique() else {
        let why = format!("not explained: {}", why_unrated(record, english));
        *text += &format!("# {}\n", record.heading(&why));
        return Ok(None);
    };
    let path = logic::explain(puzzle, solution, control)?;
    let (rating, technique) = logic::hardest(&path);
    let heading = record.heading(&format!("{}, rated {rating} for {technique}", rating.level()));
    let remark = Remark::of(puzzle.geometry().rules().genre()).comment();
    let has_shapes = puzzle.geometry().rules().has_shapes();
    let givens =
        if has_shapes { line_of(puzzle, record.symbols) } else { cells_of(puzzle, record.symbols) };
    *text += &format!("# {heading}\n{remark}{givens}\n");
    // Sums are arithmetic, which letters would hide.
    let has_sums = !puzzle.geometry().cages().is_empty();
    let in_steps = if has_sums { Symbols::Decimal } else { record.symbols };
    let symbol = |digit: Digit| in_steps.symbol(digit.number()).to_string();
    let teller = Teller::new(english, puzzle.geometry()).with_symbols(&symbol);
    for (number, step) in (1..).zip(&path) {
        let clause = teller.step(step);
        *text += &format!("{number:>3}. {} ({}): {clause}\n", step.technique, step.rating);
        if detail == Detail::Proofs {
            *text += &teller.proof(&step.proof);
        }
    }
    *text += &format!("{}\n", cells_of(solution, record.symbols));
    Ok(Some(rating.level()))
}

fn cells_of(board: &Puzzle, symbols: Symbols) -> String {
    let mut line = Vec::new();
    append_cells(board.numbers(), symbols, b'\n', &mut line);
    String::from_utf8_lossy(line.trim_ascii_end()).into_owned()
}

fn line_of(puzzle: &Puzzle, symbols: Symbols) -> String {
    let mut line = Vec::new();
    append_one_line(puzzle.into(), symbols, b'\n', &mut line);
    String::from_utf8_lossy(line.trim_ascii_end()).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tasks::solve::{Options, Results, solve_into};

    #[test]
    fn why_a_puzzle_is_not_rated_is_told_in_chinese() {
        let source = Source::text(include_str!("../../assets/samples/every-status.txt").into());
        let (results, options) =
            (Results::new().unwrap(), Options { approach: Approach::PROOF, threads: 1 });
        solve_into(&source, &options, &results, &Control::default()).unwrap();
        let why = |index| why_unrated(&results.get(index).unwrap(), Language::of_locale("zh"));
        assert_eq!([1, 2, 3].map(why), ["有多个解", "无解", "两个提示数冲突"]);
        assert!(why(4).starts_with("第 10 行有"), "{}", why(4));
    }
}
