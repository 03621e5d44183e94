//! Counting the solutions of every puzzle in a file.
//!
//! Threads take puzzles of their own, and give each a moment. A count that needs more is left
//! until its row is next, and is then shared among all of them.

use super::TaskError;
use super::feed::Feed;
use super::solve::{Report, solve_batch};
use crate::format::output::{Destination, Output};
use crate::format::read::{Reader, Source};
use crate::format::results::{COUNTS_HEADING, Counts, Outcome, ResultBatch, append_count};
use crate::job::{Cancelled, Control, pipeline};
use crate::sudoku::count::{Count, KeptSearcher, Tally};
use crate::sudoku::solve::{Approach, Solver, Verdict};
use std::ops::ControlFlow;

/// Few, since a count may take as long as solving thousands of puzzles.
const CHUNK: usize = 64;
/// Progress is in the input's bytes, cut finely enough to show within one puzzle.
const STEPS_IN_A_BYTE: u64 = 1 << 12;

/// How far to go with each puzzle's solutions.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub limit: u64,
    pub threads: usize,
}

#[derive(Default)]
struct Chunk {
    results: ResultBatch,
    /// `None` for a count that needs more than a moment. Its work so far is not kept, since that
    /// may hold megabytes.
    counts: Vec<Option<Count>>,
}

/// Writes a row of CSV for each puzzle.
pub fn count_file(
    source: &Source,
    Options { limit, threads }: Options,
    destination: &Destination,
    control: &Control,
) -> Result<Report, TaskError> {
    let mut reader = Reader::open(source, control)?;
    let mut output = Output::create(destination, None, source.path().as_slice())?;
    let (mut report, mut feed) = (Report::default(), Feed::new(&mut reader, CHUNK));
    control.set_total(feed.size().saturating_mul(STEPS_IN_A_BYTE));
    let columns = feed.own_columns()?;
    output.write(&[&columns.heading(), COUNTS_HEADING].concat())?;
    let mut text = Vec::new();
    pipeline::run(
        threads,
        control,
        |chunk: &mut Chunk| Ok::<_, TaskError>(feed.fill(&mut chunk.results)?),
        |(solver, searcher), chunk, control| Ok(chunk.start(limit, solver, searcher, control)?),
        |Chunk { results, counts }| {
            let steps = results.batch.bytes * STEPS_IN_A_BYTE / counts.len() as u64;
            for (place, &count) in counts.iter().enumerate() {
                let count = if let Some(count) = count {
                    control.advance(steps, 1);
                    count
                } else {
                    output.write(&std::mem::take(&mut text))?;
                    finish(tally(results, place, limit), threads, steps, control)?
                };
                report.at_limit += u64::from(count == Count::AtLeast(limit));
                columns.append(results.batch.values_at(place), &mut text);
                append_count(results, place, count, &mut text);
            }
            output.write(&text)?;
            text.clear();
            report.add(results, Counts::of(&results.outcomes));
            Ok(ControlFlow::Continue(()))
        },
    )?;
    output.finish()?;
    Ok(Report { reading: reader.summary(), ..report })
}

impl Chunk {
    fn start(
        &mut self,
        limit: u64,
        solver: &mut Solver,
        searcher: &mut KeptSearcher,
        control: &Control,
    ) -> Result<(), Cancelled> {
        let Self { results, counts } = self;
        solve_batch(solver, results, &Approach::PROOF, control)?;
        counts.clear();
        for (place, &outcome) in results.outcomes.iter().enumerate() {
            counts.push(match outcome {
                Outcome::Verdict(Verdict::Multiple) => {
                    tally(results, place, limit).start(searcher, control)?
                }
                _ => Some(Count::up_to(limit, outcome.has_solution().into())),
            });
        }
        Ok(())
    }
}

fn tally(results: &ResultBatch, place: usize, limit: u64) -> Tally {
    Tally::new(results.batch.puzzles.at(place), results.solution_at(place), limit)
}

/// Moves the progress on by so many `steps` in all.
fn finish(tally: Tally, threads: usize, steps: u64, control: &Control) -> Result<Count, Cancelled> {
    let mut shown = 0;
    let count = tally.finish(threads, control, |fraction| {
        let done = ((fraction * steps as f64) as u64).clamp(shown, steps);
        control.advance(done - shown, 0);
        shown = done;
    })?;
    control.advance(steps - shown, 1);
    Ok(count)
}
