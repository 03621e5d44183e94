//! Checks that boards are complete, valid and distinct, and that each solves its puzzle.

use super::judge::{self, Judge};
use super::{Exhibit, FaultKind, Report};
use crate::format::read::{Asked, Batch, Reader, Source, Wanted};
use crate::job::{Cancelled, Control, pipeline};
use crate::sudoku::model::{PuzzleRef, Variants};
use crate::tasks::TaskError;
use crate::tasks::seen::{Fingerprint, Seen};
use std::ops::ControlFlow;

const CHUNK: usize = 2048;

#[derive(Default)]
struct Chunk {
    boards: Batch,
    puzzles: Batch,
    /// For each board, its fingerprint if it is valid, and its fault short of being a repeat.
    verdicts: Vec<(Option<Fingerprint>, Option<FaultKind>)>,
}

pub fn check(
    file: &Source,
    against: Option<&Source>,
    corner: Option<u8>,
    threads: usize,
    control: &Control,
) -> Result<Report, TaskError> {
    // Boards that have puzzles take their variants from those, and need no regions or cages.
    let variants = if against.is_some() { Variants::NONE } else { file.asked.variants };
    let file = file.clone().with_asked(Asked { variants, ..file.asked });
    let mut boards = Reader::open_for(Wanted::Solutions, &file, control)?;
    let mut puzzles = against.map(|source| Reader::open(source, control)).transpose()?;

    let (mut report, mut seen) = (Report::default(), Seen::default());
    let mut number = 0;
    pipeline::run::<Chunk, Judge, TaskError>(
        threads,
        control,
        |chunk| {
            let more = puzzles.as_mut().map(|puzzles| puzzles.fill(&mut chunk.puzzles, CHUNK));
            Ok(boards.fill(&mut chunk.boards, CHUNK)? | more.unwrap_or(Ok(false))?)
        },
        |judge, chunk, control| Ok(chunk.judge(judge, against.is_some(), control)?),
        |chunk| {
            seen.make_room(chunk.verdicts.len())?;
            for (place, &(fingerprint, fault)) in chunk.verdicts.iter().enumerate() {
                number += 1;
                let earlier = fingerprint.and_then(|fingerprint| seen.earlier(fingerprint, number));
                report.distinct += u64::from(fingerprint.is_some() && earlier.is_none());
                // Small boards are few, so different puzzles often share a solution.
                let solves_a_puzzle = against.is_some() && fault.is_none();
                let may_repeat =
                    || solves_a_puzzle && !chunk.puzzles.puzzles.at(place).rules.is_classic();
                let repeat = earlier.filter(|_| !may_repeat()).map(|of| FaultKind::Repeat { of });
                let wrong_corner = corner.and_then(|wanted| chunk.wrong_corner(place, wanted));
                for kind in [fault, repeat, wrong_corner].into_iter().flatten() {
                    report.note(number, chunk.boards.lines[place], kind, || chunk.exhibit(place));
                }
            }
            for place in chunk.verdicts.len()..chunk.puzzles.len() {
                number += 1;
                let exhibit = || Exhibit::of(&chunk.puzzles, place);
                report.note(number, chunk.puzzles.lines[place], FaultKind::NoBoard, exhibit);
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
    Ok(Report { read: Some(boards.summary()), puzzles_read, ..report })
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

    /// A blank corner is a fault already, and a damaged board has only blanks.
    fn wrong_corner(&self, place: usize, wanted: u8) -> Option<FaultKind> {
        let found = self.boards.puzzles.at(place).numbers[0];
        (found != wanted && found != 0).then_some(FaultKind::Corner { found, wanted })
    }

    fn exhibit(&self, place: usize) -> Option<Exhibit> {
        let has_puzzle = place < self.puzzles.len() && self.puzzles.damage_at(place).is_none();
        let exhibit = Exhibit::of(&self.boards, place)?;
        Some(if has_puzzle { exhibit.under(self.puzzles.puzzles.at(place)) } else { exhibit })
    }
}
