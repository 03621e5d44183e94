//! Checks that boards are complete, valid and distinct, and that each solves its puzzle.

mod fault;
mod report;
mod seen;

pub use fault::{Counts, Fault, FaultKind};
pub use report::Report;

use super::TaskError;
use crate::format::read::{Batch, Reader, Source, Wanted};
use crate::job::{Control, pipeline};
use crate::sudoku::model::PuzzleRef;
use seen::{Fingerprint, Seen};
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
    let mut boards = Reader::open_for(Wanted::Solutions, &request.boards, control)?;
    let puzzles = request.against.as_ref().map(|source| Reader::open(source, control));
    let mut puzzles = puzzles.transpose()?;
    control.set_total(boards.size().unwrap_or(0));

    let (mut report, mut seen, mut number) = (Report::default(), Seen::default(), 0);
    pipeline::run::<Chunk, (), TaskError>(
        request.threads,
        control,
        |chunk| {
            let more = puzzles.as_mut().map(|puzzles| puzzles.fill(&mut chunk.puzzles, CHUNK));
            Ok(boards.fill(&mut chunk.boards, CHUNK)? | more.unwrap_or(Ok(false))?)
        },
        |(), chunk, _| {
            chunk.judge(request.against.is_some());
            Ok(())
        },
        |chunk| {
            seen.make_room(chunk.verdicts.len())?;
            for (&(fingerprint, fault), &line) in chunk.verdicts.iter().zip(&chunk.boards.lines) {
                number += 1;
                let earlier = fingerprint.and_then(|fingerprint| seen.earlier(fingerprint, number));
                report.distinct += u64::from(fingerprint.is_some() && earlier.is_none());
                for kind in fault.into_iter().chain(earlier.map(|of| FaultKind::Repeat { of })) {
                    report.note(number, line, kind);
                }
            }
            for &line in chunk.puzzles.lines.iter().skip(chunk.verdicts.len()) {
                number += 1;
                report.note(number, line, FaultKind::NoBoard);
            }
            let has_blank = |puzzle: PuzzleRef| puzzle.numbers.contains(&0);
            report.met_a_blank |= chunk.puzzles.iter().flatten().any(has_blank);
            report.boards += chunk.verdicts.len() as u64;
            control.advance(chunk.boards.bytes, chunk.verdicts.len() as u64);
            Ok(ControlFlow::Continue(()))
        },
    )?;
    let puzzles_read = puzzles.as_ref().map(Reader::summary);
    Ok(Report { boards_read: boards.summary(), puzzles_read, ..report })
}

impl Chunk {
    fn judge(&mut self, has_puzzles: bool) {
        let grid = |puzzle: PuzzleRef| puzzle.to_grid().unwrap_or_default();
        let mut puzzles = self.puzzles.iter().map(|puzzle| puzzle.map(grid));
        self.verdicts.clear();
        self.verdicts.extend(self.boards.iter().map(|board| {
            let (board, puzzle) = (board.map(grid), puzzles.next());
            let board = board.as_ref().map_err(|&damage| damage);
            let puzzle = puzzle.as_ref().map(|puzzle| puzzle.as_ref().map_err(|&damage| damage));
            match (board, FaultKind::of_board(board)) {
                (Ok(board), None) => {
                    let fault = FaultKind::of_solution(board, puzzle).filter(|_| has_puzzles);
                    (Some(Fingerprint::of(board)), fault)
                }
                (_, fault) => (None, fault),
            }
        }));
    }
}
