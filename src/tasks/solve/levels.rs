//! Finding the level of every stored result.

use super::Results;
use crate::format::results::{Context, Outcome, Record, ResultBatch};
use crate::job::{Cancelled, Control, pipeline};
use crate::sudoku::logic::{self, Level};
use crate::sudoku::solve::{Approach, Solver, Verdict};
use crate::tasks::TaskError;
use crate::tasks::records::failure;
use std::ops::ControlFlow;

/// The kind of a puzzle that has no level, since it has not exactly one solution.
const UNRATED: u8 = Level::ALL.len() as u8;

/// Goes on from where an earlier call was cancelled. Only one may run at a time.
pub fn find_levels(results: &Results, threads: usize, control: &Control) -> Result<(), TaskError> {
    let (mut first, total) = (results.levels.len(), results.len());
    // One killer or large board may take as long as thousands of classic puzzles.
    let at_a_time = if results.has_other_rules() { 1 } else { 64 };
    control.set_total(total);
    control.resume_at(first);
    pipeline::run(
        threads,
        control,
        |(stored, _): &mut (ResultBatch, Vec<u8>)| {
            let (context, count) = (Context { first, ..Context::default() }, total - first);
            *stored = results.batch(context, count.min(at_a_time)).map_err(failure)?;
            first += stored.batch.len() as u64;
            Ok(count > 0)
        },
        |solver, (stored, kinds), control| {
            kinds.clear();
            for record in stored.records() {
                let level = level_of(&record, solver, control)?;
                kinds.push(level.map_or(UNRATED, |level| level as u8));
            }
            Ok(())
        },
        |(_, kinds)| {
            results.levels.append(kinds).map_err(failure)?;
            control.advance(kinds.len() as u64, kinds.len() as u64);
            Ok(ControlFlow::Continue(()))
        },
    )
}

fn level_of(
    record: &Record,
    solver: &mut Solver,
    control: &Control,
) -> Result<Option<Level>, Cancelled> {
    control.check()?;
    let (Ok(puzzle), Outcome::Verdict(mut verdict)) = (&record.puzzle, record.outcome) else {
        return Ok(None);
    };
    // The file's method may have stopped at the first solution.
    if verdict == Verdict::Solved {
        verdict = solver.solve(puzzle, &Approach::PROOF, control)?.verdict;
    }
    (verdict == Verdict::Unique).then(|| logic::level(puzzle, control)).transpose()
}
