//! Checks that boards are complete, valid and distinct, and that each solves its puzzle.

mod fault;
mod judge;
mod report;

pub use fault::{Counts, Fault, FaultKind};
pub use report::Report;

use super::TaskError;
use super::seen::{Fingerprint, Seen};
use crate::format::read::{Asked, Batch, Reader, Source, Wanted};
use crate::job::{Cancelled, Control, pipeline};
use crate::sudoku::model::{PuzzleRef, Variants};
use judge::Judge;
use std::ops::ControlFlow;
use std::path::Path;

const CHUNK: usize = 2048;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub boards: Source,
    /// The puzzles that the boards should solve, in the same order.
    pub against: Option<Source>,
    pub threads: usize,
}

impl Request {
    /// The files that it reads, which no output may replace.
    pub fn inputs(&self) -> Vec<&Path> {
        self.against.iter().chain([&self.boards]).filter_map(Source::path).collect()
    }

    /// Boards that have puzzles take their variants from those, and need no regions or cages.
    fn boards_to_read(&self) -> Source {
        let asked = self.boards.asked;
        let variants = if self.against.is_some() { Variants::NONE } else { asked.variants };
        self.boards.clone().with_asked(Asked { variants, ..asked })
    }
}

#[derive(Default)]
struct Chunk {
    boards: Batch,
    puzzles: Batch,
    /// For each board, its fingerprint if it is valid, and its fault short of being a repeat.
    verdicts: Vec<(Option<Fingerprint>, Option<FaultKind>)>,
}

/// Progress is in bytes of the boards' file.
pub fn run(request: &Request, control: &Control) -> Result<Report, TaskError> {
    let mut boards = Reader::open_for(Wanted::Solutions, &request.boards_to_read(), control)?;
    let puzzles = request.against.as_ref().map(|source| Reader::open(source, control));
    let mut puzzles = puzzles.transpose()?;
    control.set_total(boards.size().unwrap_or(0));

    let (mut report, mut seen, mut number) = (Report::default(), Seen::default(), 0);
    pipeline::run::<Chunk, Judge, TaskError>(
        request.threads,
        control,
        |chunk| {
            let more = puzzles.as_mut().map(|puzzles| puzzles.fill(&mut chunk.puzzles, CHUNK));
            Ok(boards.fill(&mut chunk.boards, CHUNK)? | more.unwrap_or(Ok(false))?)
        },
        |judge, chunk, control| Ok(chunk.judge(judge, request.against.is_some(), control)?),
        |chunk| {
            seen.make_room(chunk.verdicts.len())?;
            for (place, &(fingerprint, fault)) in chunk.verdicts.iter().enumerate() {
                let line = chunk.boards.lines[place];
                number += 1;
                let earlier = fingerprint.and_then(|fingerprint| seen.earlier(fingerprint, number));
                report.distinct += u64::from(fingerprint.is_some() && earlier.is_none());
                // Small boards are few, so different puzzles often share a solution.
                let solves_a_puzzle = request.against.is_some() && fault.is_none();
                let may_repeat =
                    || solves_a_puzzle && !chunk.puzzles.puzzles.at(place).rules.is_classic();
                let earlier = earlier.filter(|_| !may_repeat());
                for kind in fault.into_iter().chain(earlier.map(|of| FaultKind::Repeat { of })) {
                    report.note(number, line, kind);
                }
            }
            for &line in chunk.puzzles.lines.iter().skip(chunk.verdicts.len()) {
                number += 1;
                report.note(number, line, FaultKind::NoBoard);
            }
            let has_blank = |puzzle: PuzzleRef| puzzle.numbers.contains(&0);
            report.met_a_blank =
                report.met_a_blank || chunk.puzzles.iter().flatten().any(has_blank);
            report.boards += chunk.verdicts.len() as u64;
            control.advance(chunk.boards.bytes, chunk.verdicts.len() as u64);
            Ok(ControlFlow::Continue(()))
        },
    )?;
    let puzzles_read = puzzles.as_ref().map(Reader::summary);
    Ok(Report { boards_read: boards.summary(), puzzles_read, ..report })
}

impl Chunk {
    fn judge(
        &mut self,
        judge: &mut Judge,
        has_puzzles: bool,
        control: &Control,
    ) -> Result<(), Cancelled> {
        let mut puzzles = self.puzzles.iter();
        self.verdicts.clear();
        for (place, board) in self.boards.iter().enumerate() {
            control.check()?;
            let (puzzle, symbols) = (puzzles.next(), self.boards.symbols_at(place));
            self.verdicts.push(match judge.valid(board, symbols, puzzle.and_then(Result::ok)) {
                Ok(board) => {
                    let fault = judge::as_solution(board, symbols, puzzle).filter(|_| has_puzzles);
                    (Some(Fingerprint::of(board)), fault)
                }
                Err(fault) => (None, Some(fault)),
            });
        }
        Ok(())
    }
}
