//! Checks that puzzles have one solution each, do not repeat, and have the blanks and level set.

use super::judge::clash;
use super::{Exhibit, FaultKind, Report};
use crate::format::read::{Reader, Source};
use crate::format::results::{Outcome, ResultBatch};
use crate::job::{Cancelled, Control, pipeline};
use crate::sudoku::logic::{self, Level};
use crate::sudoku::model::PuzzleRef;
use crate::sudoku::solve::{Approach, BATCH, Solver, Verdict};
use crate::tasks::TaskError;
use crate::tasks::feed::Feed;
use crate::tasks::seen::{Fingerprint, Seen};
use crate::tasks::solve::solve_batch;
use std::ops::ControlFlow;
use std::time::Duration;

/// A large board can keep a solver for days, and the other files are waiting.
pub const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Default)]
struct Chunk {
    results: ResultBatch,
    /// For each puzzle, what is wrong with its solutions or its level.
    faults: Vec<Option<FaultKind>>,
}

pub fn check(
    file: &Source,
    holes: Option<(u16, u16)>,
    level: Option<Level>,
    threads: usize,
    control: &Control,
) -> Result<Report, TaskError> {
    let mut reader = Reader::open(file, control)?;
    let mut feed = Feed::new(&mut reader, BATCH);
    let (mut report, mut seen) = (Report::of_puzzles(), Seen::default());
    pipeline::run::<Chunk, Solver, TaskError>(
        threads,
        control,
        |chunk| Ok(feed.fill(&mut chunk.results)?),
        |solver, chunk, control| Ok(chunk.judge(solver, level, control)?),
        |Chunk { results, faults }| {
            let batch = &results.batch;
            seen.make_room(batch.len())?;
            for (place, puzzle) in batch.iter().enumerate() {
                report.boards += 1;
                let (number, puzzle) = (report.boards, puzzle.ok());
                let earlier =
                    puzzle.and_then(|it| seen.earlier(Fingerprint::of_puzzle(it), number));
                let is_sound = results.outcomes[place] == Outcome::Verdict(Verdict::Unique);
                report.distinct += u64::from(is_sound && earlier.is_none());
                let repeat = earlier.map(|of| FaultKind::RepeatedPuzzle { of });
                let blanks = puzzle.and_then(|puzzle| wrong_blanks(puzzle, holes));
                for kind in [faults[place], repeat, blanks].into_iter().flatten() {
                    report.note(number, batch.lines[place], kind, || match kind {
                        FaultKind::SeveralSolutions => Exhibit::ambiguous(batch, place, control),
                        _ => Exhibit::of(batch, place),
                    });
                }
                if faults[place] == Some(FaultKind::Undecided) {
                    report.was_given_up = true;
                    return Ok(ControlFlow::Break(()));
                }
            }
            control.advance(batch.bytes, batch.len() as u64);
            Ok(ControlFlow::Continue(()))
        },
    )?;
    Ok(Report { read: Some(reader.summary()), ..report })
}

/// A full board has one solution, but is no puzzle.
fn wrong_blanks(puzzle: PuzzleRef, holes: Option<(u16, u16)>) -> Option<FaultKind> {
    let found = puzzle.numbers.iter().filter(|&&number| number == 0).count() as u16;
    match holes {
        Some(wanted) if (wanted.0..=wanted.1).contains(&found) => None,
        Some(wanted) => Some(FaultKind::Blanks { found, wanted }),
        None => (found == 0).then_some(FaultKind::NoBlanks),
    }
}

impl Chunk {
    fn judge(
        &mut self,
        solver: &mut Solver,
        level: Option<Level>,
        control: &Control,
    ) -> Result<(), Cancelled> {
        let approach = Approach { time_limit: PATIENCE, ..Approach::PROOF };
        solve_batch(solver, &mut self.results, &approach, control)?;
        let ResultBatch { batch, outcomes, .. } = &self.results;
        self.faults.clear();
        for (place, (puzzle, outcome)) in batch.iter().zip(outcomes).enumerate() {
            control.check()?;
            self.faults.push(match (puzzle, outcome, level) {
                (Err(damage), ..) => Some(FaultKind::Unreadable(damage)),
                (Ok(puzzle), Outcome::Clash, _) => {
                    clash(&puzzle.to_puzzle(), batch.symbols_at(place))
                }
                (Ok(puzzle), Outcome::Verdict(Verdict::Unique), Some(wanted)) => {
                    let found = logic::level(&puzzle.to_puzzle(), control)?;
                    (found != wanted).then_some(FaultKind::Level { found, wanted })
                }
                (_, Outcome::Verdict(Verdict::Unique), None) => None,
                (_, Outcome::Verdict(Verdict::Multiple), _) => Some(FaultKind::SeveralSolutions),
                (_, Outcome::Verdict(Verdict::None), _) => Some(FaultKind::NoSolution),
                _ => Some(FaultKind::Undecided),
            });
        }
        Ok(())
    }
}
