//! Solving a file of puzzles: straight to an output, or into [`Results`] for paging and saving.

mod compare;
mod results;

pub use compare::{Comparison, MethodScore, compare};
pub use results::{Record, Results};

use super::{TaskError, records};
use crate::format::boards::{Fault, ResultBatch, ResultFormat};
use crate::format::output::{Destination, Output};
use crate::format::read::{ReadSummary, Reader, Source};
use crate::job::{Cancelled, Control, pipeline};
use crate::sudoku::Grid;
use crate::sudoku::methods::{self, Method, Rules};
use crate::sudoku::solve::{BATCH, Solver, Status};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

/// What a slow method may spend on a puzzle unless told otherwise.
pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(10);

/// How many unreadable or clashing puzzles a [`Report`] names.
const FAULTS_NAMED: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub method: Method,
    pub prove_unique: bool,
    /// For each puzzle. [`Method::Fast`] needs none.
    pub time_limit: Duration,
    /// For annealing.
    pub seed: u64,
    pub threads: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    /// By `status as usize`.
    pub counts: [u64; Status::ALL.len()],
    /// The first few puzzles that are unreadable or clash.
    pub faults: Vec<Fault>,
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
    let name = match to {
        Destination::File(path) => Some(path.as_path()),
        Destination::StandardOutput => None,
    };
    let format = format.unwrap_or(ResultFormat::default_for(reader.summary().layout, name));
    let mut output = Output::create(to, None, source.path().as_slice())?;
    let mut report = Report::default();
    let encode = |results: &ResultBatch, text: &mut Vec<u8>| format.append(results, text);
    solve_chunks(&mut reader, options, control, encode, |chunk| {
        report.add(chunk);
        Ok(output.write(&chunk.bytes)?)
    })?;
    output.finish()?;
    Ok(Report { reading: reader.summary(), ..report })
}

/// Solves every puzzle into `results`, which other threads may read meanwhile.
pub fn solve_into(
    source: &Source,
    options: &Options,
    results: &Results,
    control: &Control,
) -> Result<ReadSummary, TaskError> {
    let mut reader = Reader::open(source, control)?;
    results.set_layout(reader.summary().layout);
    solve_chunks(&mut reader, options, control, results::encode, |chunk| {
        results.append(&chunk.bytes, &chunk.results.statuses)
    })?;
    Ok(reader.summary())
}

/// Writes stored results as [`solve_file`] would have, and returns the number of bytes.
pub fn save(
    results: &Results,
    format: ResultFormat,
    to: &Destination,
    input: Option<&Path>,
    control: &Control,
) -> Result<u64, TaskError> {
    let mut output = Output::create(to, None, input.as_slice())?;
    let (total, mut text, mut written) = (results.len(), Vec::new(), 0);
    control.set_total(total);
    for first in (0..total).step_by(BATCH) {
        control.check()?;
        let count = (total - first).min(BATCH as u64);
        text.clear();
        format.append(&results.batch(first, count).map_err(records::failure)?, &mut text);
        output.write(&text)?;
        written += text.len() as u64;
        control.advance(count, count);
    }
    output.finish()?;
    Ok(written)
}

#[derive(Default)]
struct Chunk {
    results: ResultBatch,
    counts: [u64; Status::ALL.len()],
    /// The results as they will be written.
    bytes: Vec<u8>,
}

/// Solves and encodes on every thread, and hands the chunks to `keep` in order.
fn solve_chunks(
    reader: &mut Reader,
    options: &Options,
    control: &Control,
    encode: impl Fn(&ResultBatch, &mut Vec<u8>) + Sync,
    mut keep: impl FnMut(&Chunk) -> Result<(), TaskError> + Send,
) -> Result<(), TaskError> {
    control.set_total(reader.size().unwrap_or(0));
    let mut next = 0;
    pipeline::run(
        options.threads,
        control,
        |Chunk { results, .. }: &mut Chunk| {
            let any = reader.fill(&mut results.puzzles, options.puzzles_per_chunk())?;
            results.first = next;
            next += results.puzzles.grids.len() as u64;
            Ok(any)
        },
        |solver, Chunk { results, counts, bytes }, control| {
            options.solve(solver, results, control)?;
            counts.fill(0);
            for run in results.statuses.chunk_by(PartialEq::eq) {
                counts[run[0] as usize] += run.len() as u64;
            }
            bytes.clear();
            encode(results, bytes);
            Ok(())
        },
        |chunk| {
            keep(chunk)?;
            control.advance(chunk.results.puzzles.bytes, chunk.results.statuses.len() as u64);
            Ok(ControlFlow::Continue(()))
        },
    )
}

impl Options {
    fn puzzles_per_chunk(&self) -> usize {
        /// Shared among the threads, so that memory stays small on the largest machines too.
        const IN_FLIGHT: usize = 32 * BATCH;
        match self.method {
            Method::Fast => (IN_FLIGHT / self.threads.max(1)).clamp(16, BATCH),
            Method::Propagate | Method::Cover => 8,
            // One puzzle may take seconds, and should not hold back the results before it.
            Method::Backtrack | Method::Anneal => 1,
        }
    }

    fn rules(&self) -> Rules {
        let Self { method, prove_unique, time_limit, seed, .. } = *self;
        Rules { method, prove_unique, time_limit, seed }
    }

    fn solve(
        &self,
        solver: &mut Solver,
        results: &mut ResultBatch,
        control: &Control,
    ) -> Result<(), Cancelled> {
        let ResultBatch { puzzles, solutions, statuses, .. } = results;
        // Two equal givens are refuted at once, where an empty grid would be searched.
        for &(place, _) in &puzzles.damaged {
            puzzles.grids[place].0[..2].fill(1);
        }
        if self.method == Method::Fast {
            solver.solve_all(&puzzles.grids, self.prove_unique, solutions, statuses);
        } else {
            solutions.clear();
            statuses.clear();
            for puzzle in &puzzles.grids {
                let attempt = methods::attempt(puzzle, &self.rules(), control)?;
                solutions.push(attempt.solution);
                statuses.push(attempt.status);
            }
        }
        for &(place, _) in &puzzles.damaged {
            (puzzles.grids[place], statuses[place]) = (Grid::EMPTY, Status::Unreadable);
        }
        Ok(())
    }
}

impl Report {
    fn add(&mut self, Chunk { results, counts, .. }: &Chunk) {
        self.counts.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
        let named = [Status::Unreadable, Status::Clash];
        if named.iter().any(|&status| counts[status as usize] > 0) {
            let places = (0..).zip(&results.statuses).filter(|(_, status)| named.contains(status));
            let faults = places.filter_map(|(place, _)| results.fault(place));
            self.faults.extend(faults.take(FAULTS_NAMED - self.faults.len()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::solve::{oracle::assorted_puzzles, solve_one};

    const OPTIONS: Options = Options {
        method: Method::Fast,
        prove_unique: true,
        time_limit: DEFAULT_TIME_LIMIT,
        seed: 1,
        threads: 2,
    };

    /// One puzzle a line, with every hundredth a cell short.
    fn file_of(puzzles: &[Grid]) -> Source {
        let line = |(index, puzzle): (usize, &Grid)| {
            format!("{}\n", &puzzle.to_string()[usize::from(index % 100 == 99)..])
        };
        Source::Text(puzzles.iter().enumerate().map(line).collect())
    }

    fn stored(source: &Source) -> Results {
        let results = Results::new().unwrap();
        solve_into(source, &OPTIONS, &results, &Control::default()).unwrap();
        results
    }

    #[test]
    fn stored_results_read_back_by_number_and_by_status() {
        let puzzles = assorted_puzzles(1, 9_000, 30);
        let results = stored(&file_of(&puzzles));
        assert_eq!(results.len(), 9_000);
        let mut seen = [0; Status::ALL.len()];
        for (index, puzzle) in (0..).zip(&puzzles) {
            let record = results.get(index).unwrap();
            let rank = &mut seen[record.status as usize];
            if index % 11 == 0 {
                assert_eq!(results.nth_with(record.status, *rank).unwrap(), Some(index));
                let (status, solution) = solve_one(puzzle);
                let expected = match index % 100 {
                    99 => (Grid::EMPTY, Status::Unreadable, None),
                    _ => (*puzzle, status, status.has_solution().then_some(solution)),
                };
                assert_eq!((record.puzzle, record.status, record.solution), expected);
            }
            assert_eq!(record.line, index + 1);
            assert_eq!(record.damage.is_some(), index % 100 == 99);
            *rank += 1;
        }
        assert_eq!(results.counts(), seen);
        for status in Status::ALL {
            assert_eq!(results.nth_with(status, seen[status as usize]).unwrap(), None);
        }
        assert!(results.get(9_000).is_err());
    }

    #[test]
    fn saving_gives_the_bytes_of_solving_to_a_file() {
        let (folder, control) = (tempfile::tempdir().unwrap(), Control::default());
        let paths = ["saved", "solved"].map(|name| folder.path().join(name));
        let [saved, solved] = paths.clone().map(Destination::File);
        let source = file_of(&assorted_puzzles(2, 2_100, 30));
        let results = stored(&source);
        for format in [ResultFormat::Grid, ResultFormat::Line, ResultFormat::Csv] {
            let bytes = save(&results, format, &saved, None, &control).unwrap();
            let report = solve_file(&source, &OPTIONS, Some(format), &solved, &control).unwrap();
            let [saved, solved] = paths.each_ref().map(|path| std::fs::read(path).unwrap());
            assert!(saved == solved && saved.len() as u64 == bytes);
            assert_eq!((report.counts, report.faults.len()), (results.counts(), FAULTS_NAMED));
        }
    }

    #[test]
    fn every_method_is_compared_on_the_same_sample() {
        let mut puzzles: Vec<Grid> = crate::sudoku::boards(3).take(99).collect();
        puzzles.iter_mut().for_each(|puzzle| puzzle.0[..5].fill(0));
        let comparison = compare(&stored(&file_of(&puzzles)), &OPTIONS, &Control::default());
        let Comparison { puzzles, time_limit, rows } = comparison.unwrap();
        assert_eq!((puzzles, time_limit), (50, Duration::from_millis(150)));
        assert_eq!(rows.iter().map(|row| row.method).collect::<Vec<_>>(), Method::ALL);
        for MethodScore { method, solved, steps, .. } in rows {
            assert_eq!(solved, 50);
            assert_eq!(steps.is_some_and(|steps| steps >= 6 * 50), method != Method::Fast);
        }
    }
}
