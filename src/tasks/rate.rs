//! Rating or explaining every puzzle in a file.

use super::TaskError;
use crate::format::output::{Destination, Output};
use crate::format::read::{Batch, Damage, ReadSummary, Reader, Source};
use crate::job::{Cancelled, Control, pipeline};
use crate::sudoku::Grid;
use crate::sudoku::logic::{self, Level};
use crate::sudoku::solve::{Solver, Status};
use std::fmt;
use std::ops::ControlFlow;

/// Few, since one hard puzzle takes as long as a thousand easy ones.
const CHUNK: usize = 64;

const CSV_HEADER: &str = "index,puzzle,rating,level,technique\n";

/// How much to say of each puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// A row of CSV.
    Rating,
    /// A line for every step.
    Steps,
}

/// What the file held.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The puzzles of each level, in the order of [`Level::ALL`].
    pub levels: [u64; 4],
    pub several_solutions: u64,
    /// Puzzles that have no solution or could not be read.
    pub faults: u64,
    /// The first puzzle that was not rated: its number, its line and the cause.
    pub first_unrated: Option<(u64, u64, Unrated)>,
    pub reading: ReadSummary,
}

/// Why a puzzle has no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    SeveralSolutions,
    NoSolution,
    Clash,
    Unreadable(Damage),
}

impl Unrated {
    /// A few words without a comma.
    fn brief(self) -> &'static str {
        match self {
            Self::SeveralSolutions => "several solutions",
            Self::NoSolution => "no solution",
            Self::Clash => "two givens clash",
            Self::Unreadable(_) => "unreadable",
        }
    }
}

impl fmt::Display for Unrated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(damage) => damage.fmt(f),
            _ => f.write_str(self.brief()),
        }
    }
}

#[derive(Default)]
struct Chunk {
    /// The number of the first puzzle, from 1.
    first: u64,
    batch: Batch,
    outcomes: Vec<Result<Level, Unrated>>,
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
    if detail == Detail::Rating {
        output.write(CSV_HEADER.as_bytes())?;
    }
    let (mut report, mut next) = (Report::default(), 1);
    pipeline::run(
        threads,
        control,
        |chunk: &mut Chunk| {
            let filled = reader.fill(&mut chunk.batch, CHUNK)?;
            chunk.first = next;
            next += chunk.batch.grids.len() as u64;
            Ok::<_, TaskError>(filled)
        },
        |solver, chunk, control| Ok(chunk.describe(detail, solver, control)?),
        |chunk| {
            output.write(chunk.text.as_bytes())?;
            report.count(chunk);
            control.advance(chunk.batch.bytes, chunk.outcomes.len() as u64);
            Ok(ControlFlow::Continue(()))
        },
    )?;
    output.finish()?;
    Ok(Report { reading: reader.summary(), ..report })
}

impl Report {
    fn count(&mut self, chunk: &Chunk) {
        for ((number, &line), &outcome) in
            (chunk.first..).zip(&chunk.batch.lines).zip(&chunk.outcomes)
        {
            match outcome {
                Ok(level) => self.levels[level as usize] += 1,
                Err(Unrated::SeveralSolutions) => self.several_solutions += 1,
                Err(_) => self.faults += 1,
            }
            self.first_unrated =
                self.first_unrated.or(outcome.err().map(|why| (number, line, why)));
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
        let (mut solutions, mut statuses) = (Vec::new(), Vec::new());
        solver.solve_all(&self.batch.grids, true, &mut solutions, &mut statuses);
        self.outcomes.clear();
        self.text.clear();
        for (index, puzzle) in self.batch.grids.iter().enumerate() {
            let damage = self.batch.damaged.iter().find(|(damaged, _)| *damaged == index);
            let solution = match (damage, statuses[index]) {
                (Some(&(_, damage)), _) => Err(Unrated::Unreadable(damage)),
                (None, Status::Unique) => Ok(&solutions[index]),
                (None, Status::Multiple) => Err(Unrated::SeveralSolutions),
                (None, Status::Clash) => Err(Unrated::Clash),
                (None, _) => Err(Unrated::NoSolution),
            };
            let (number, line) = (self.first + index as u64, self.batch.lines[index]);
            let mut subject = Subject { number, line, puzzle, text: &mut self.text };
            self.outcomes.push(match (solution, detail) {
                (Ok(solution), Detail::Rating) => Ok(subject.rate(solution, control)?),
                (Ok(solution), Detail::Steps) => Ok(subject.explain(solution, control)?),
                (Err(why), _) => Err(subject.decline(why, detail)),
            });
        }
        Ok(())
    }
}

/// One puzzle, and the text that it is described in.
struct Subject<'a> {
    number: u64,
    line: u64,
    puzzle: &'a Grid,
    text: &'a mut String,
}

impl Subject<'_> {
    fn rate(&mut self, solution: &Grid, control: &Control) -> Result<Level, Cancelled> {
        let Self { number, puzzle, .. } = *self;
        let (rating, technique) = logic::rate(puzzle, solution, control)?;
        *self.text += &format!("{number},{puzzle},{rating},{},{technique}\n", rating.level());
        Ok(rating.level())
    }

    fn explain(&mut self, solution: &Grid, control: &Control) -> Result<Level, Cancelled> {
        let steps = logic::explain(self.puzzle, solution, control)?;
        let (rating, technique) = logic::hardest(&steps);
        self.heading(&format!("{}, rated {rating} for {technique}", rating.level()));
        *self.text += &format!("{}\n", self.puzzle);
        for (number, step) in (1..).zip(&steps) {
            *self.text += &format!("{number:>3}. {} ({}): {step}\n", step.technique, step.rating);
        }
        *self.text += &format!("{solution}\n");
        Ok(rating.level())
    }

    fn decline(&mut self, why: Unrated, detail: Detail) -> Unrated {
        match detail {
            Detail::Steps => self.heading(&format!("not explained: {why}")),
            Detail::Rating => {
                let readable = !matches!(why, Unrated::Unreadable(_));
                let puzzle = if readable { self.puzzle.to_string() } else { String::new() };
                *self.text += &format!("{},{puzzle},,,not rated: {}\n", self.number, why.brief());
            }
        }
        why
    }

    fn heading(&mut self, verdict: &str) {
        let gap = if self.number > 1 { "\n" } else { "" };
        *self.text += &format!("{gap}# puzzle {} (line {}): {verdict}\n", self.number, self.line);
    }
}
