//! Solving a file of puzzles: straight to an output, or into [`Results`] for paging and saving.

#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod compare;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod extras;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod levels;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod results;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod selection;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod sorting;
#[cfg(test)]
mod tests;

pub use results::Results;
pub use selection::Selection;
#[cfg_attr(not(feature = "gui"), allow(unused_imports))]
pub use {
    compare::{Comparison, compare},
    levels::find_levels,
    selection::Filter,
};

use super::TaskError;
use super::feed::Feed;
use super::records::failure;
use crate::format::output::{Destination, Output};
use crate::format::read::{ReadSummary, Reader, Source};
use crate::format::results::{Counts, Outcome, Record, ResultBatch, ResultFormat};
use crate::job::{Cancelled, Control, pipeline};
use crate::sudoku::model::Puzzles;
use crate::sudoku::solve::{Approach, BATCH, Solver};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

/// What a slow method may spend on a puzzle unless told otherwise.
pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(10);

/// How many unreadable or clashing puzzles a [`Report`] names.
const FAULTS_NAMED: usize = 5;

/// Each thread holds a chunk, so this keeps memory small on the largest machines too.
const MOST_THREADS: usize = 128;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub approach: Approach,
    pub threads: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub counts: Counts,
    /// The first few puzzles that are unreadable or clash.
    pub faults: Vec<Record>,
    /// Whether solutions were written without the regions or cages of their puzzles.
    pub left_out_shapes: bool,
    /// The puzzles at which a count or a list of solutions stopped at its limit.
    pub at_limit: u64,
    pub reading: ReadSummary,
}

/// Solves every puzzle and writes the results, in the default format unless one is given.
pub fn solve_file(
    source: &Source,
    options: &Options,
    format: Option<ResultFormat>,
    to: &Destination,
    control: &Control,
) -> Result<Report, TaskError> {
    let mut reader = Reader::open(source, control)?;
    let layout = reader.summary().layout;
    let mut output = Output::create(to, None, source.path().as_slice())?;
    let mut feed = Feed::new(&mut reader, options.approach.method.batch_size());
    let format = match format {
        Some(format) => format,
        None => ResultFormat::default_for(layout, feed.first()?.puzzles.has_shapes(), to.path()),
    };
    // Solutions are about as long as their puzzles.
    output.reserve(feed.size());
    let mut report = Report::default();
    let columns = feed.own_columns()?;
    output.write(&columns.heading())?;
    let encode = |results: &ResultBatch, text: &mut Vec<u8>| {
        format.append(results, text);
        columns.prepend(&results.batch, text);
    };
    solve_chunks(feed, options, control, encode, |chunk| {
        report.add(&chunk.results, chunk.counts);
        report.left_out_shapes |= !format.has_puzzles() && chunk.results.batch.puzzles.has_shapes();
        Ok(output.write(&chunk.bytes)?)
    })?;
    output.write(format.ending(report.counts == Counts::default()))?;
    output.finish()?;
    Ok(Report { reading: reader.summary(), ..report })
}

/// Solves every puzzle into `results`, which other threads may read meanwhile.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub fn solve_into(
    source: &Source,
    options: &Options,
    results: &Results,
    control: &Control,
) -> Result<ReadSummary, TaskError> {
    let mut reader = Reader::open(source, control)?;
    results.set_layout(reader.summary().layout);
    let feed = Feed::new(&mut reader, options.approach.method.batch_size());
    solve_chunks(feed, options, control, results::encode, |chunk| {
        results.append(&chunk.bytes, &chunk.results)
    })?;
    Ok(reader.summary())
}

/// Writes stored results as [`solve_file`] would have, but with any levels that were found since.
/// Returns the number of bytes.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub fn save(
    selection: &Selection,
    format: ResultFormat,
    to: &Destination,
    inputs: &[&Path],
    control: &Control,
) -> Result<u64, TaskError> {
    let mut output = Output::create(to, None, inputs)?;
    let (total, mut text, mut written) = (selection.len(), Vec::new(), 0);
    // A variant may be written as a link, which is slow to compress, and a cancel must not wait.
    let at_a_time = if selection.results.has_other_rules() { 16 } else { BATCH as u64 };
    control.set_total(total);
    selection.for_each_batch(at_a_time, control, |mut stored| {
        let count = stored.batch.len() as u64;
        stored.levels =
            selection.results.levels_from(stored.context.first, count).map_err(failure)?;
        text.clear();
        format.append(&stored, &mut text);
        output.write(&text)?;
        written += text.len() as u64;
        control.advance(count, count);
        Ok(())
    })?;
    let ending = format.ending(total == 0);
    output.write(ending)?;
    output.finish()?;
    Ok(written + ending.len() as u64)
}

#[derive(Default)]
struct Chunk {
    results: ResultBatch,
    counts: Counts,
    /// The results as they will be written.
    bytes: Vec<u8>,
}

/// Solves and encodes on every thread, and hands the chunks to `keep` in order.
fn solve_chunks(
    mut feed: Feed,
    options: &Options,
    control: &Control,
    encode: impl Fn(&ResultBatch, &mut Vec<u8>) + Sync,
    mut keep: impl FnMut(&Chunk) -> Result<(), TaskError> + Send,
) -> Result<(), TaskError> {
    control.set_total(feed.size());
    pipeline::run(
        options.threads.min(MOST_THREADS),
        control,
        |chunk: &mut Chunk| Ok(feed.fill(&mut chunk.results)?),
        |solver, Chunk { results, counts, bytes }, control| {
            solve_batch(solver, results, &options.approach, control)?;
            *counts = Counts::of(&results.outcomes);
            bytes.clear();
            encode(results, bytes);
            Ok(())
        },
        |chunk| {
            keep(chunk)?;
            control.advance(chunk.results.batch.bytes, chunk.results.outcomes.len() as u64);
            Ok(ControlFlow::Continue(()))
        },
    )
}

/// Fills in the outcomes and solutions.
pub(super) fn solve_batch(
    solver: &mut Solver,
    results: &mut ResultBatch,
    approach: &Approach,
    control: &Control,
) -> Result<(), Cancelled> {
    let ResultBatch { batch, solutions, outcomes, .. } = results;
    outcomes.clear();
    if batch.damaged.is_empty() {
        let verdicts = solver.solve_all(&batch.puzzles, solutions, approach, control)?.each;
        let outcome = |(place, verdict)| Outcome::of(&batch.puzzles, place, verdict);
        outcomes.extend(verdicts.into_iter().enumerate().map(outcome));
        return Ok(());
    }
    // A damaged puzzle never reaches the solver, so the others go as a batch of their own.
    let (mut whole, mut found) = (Puzzles::default(), Vec::new());
    batch.iter().flatten().for_each(|puzzle| whole.push(puzzle.rules, puzzle.numbers));
    let verdicts = solver.solve_all(&whole, &mut found, approach, control)?.each;
    solutions.resize(batch.puzzles.numbers().len(), 0);
    outcomes.resize(batch.len(), Outcome::Unreadable);
    let places = (0..batch.len()).filter(|&place| batch.damage_at(place).is_none());
    for (index, place) in places.enumerate() {
        outcomes[place] = Outcome::of(&whole, index, verdicts[index]);
        solutions[batch.puzzles.locate(place).1].copy_from_slice(&found[whole.locate(index).1]);
    }
    Ok(())
}

impl Report {
    /// The outcomes of the puzzles that `faults` names.
    pub const NAMED: [Outcome; 2] = [Outcome::Unreadable, Outcome::Clash];

    /// `counts` are those of the results' outcomes.
    pub(super) fn add(&mut self, results: &ResultBatch, counts: Counts) {
        self.counts += counts;
        if Self::NAMED.iter().any(|&outcome| counts[outcome] > 0) {
            let is_named = |&place: &usize| Self::NAMED.contains(&results.outcomes[place]);
            let places = (0..results.outcomes.len()).filter(is_named);
            let faults = places.map(|place| results.record(place));
            self.faults.extend(faults.take(FAULTS_NAMED - self.faults.len()));
        }
    }
}
