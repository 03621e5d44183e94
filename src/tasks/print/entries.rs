//! From a file's puzzles to what is printed of each: its solution and its level.

use super::check_room;
use crate::format::print::{Entry, PageSetup};
use crate::format::results::{Record, ResultBatch};
use crate::job::{Control, pipeline};
use crate::sudoku::logic::{self, Level};
use crate::sudoku::model::Genre;
use crate::sudoku::solve::{Approach, Solver};
use crate::tasks::TaskError;
use crate::tasks::solve::solve_batch;
use std::collections::HashSet;
use std::ops::ControlFlow;

/// Few, since one hard puzzle takes as long as a thousand easy ones.
pub const CHUNK: usize = 64;

/// Counts puzzles as they are read, as if all were of the genre that takes the most room.
pub struct Limit<'a> {
    setup: &'a PageSetup,
    genres: HashSet<Genre>,
    pub count: u64,
}

impl<'a> Limit<'a> {
    pub fn new(setup: &'a PageSetup) -> Self {
        Self { setup, genres: HashSet::new(), count: 0 }
    }

    pub fn admit(&mut self, results: &ResultBatch) -> Result<(), TaskError> {
        self.count += results.batch.len() as u64;
        self.genres.extend(results.batch.puzzles.runs().iter().map(|run| run.rules.genre()));
        let tightest =
            self.genres.iter().min_by_key(|&&it| (self.setup.most_puzzles(it), !it.has_shapes()));
        check_room(self.count, tightest.copied().unwrap_or_default(), self.setup)
    }
}

#[derive(Default)]
struct Chunk {
    results: ResultBatch,
    judged: Vec<(Record, Option<Level>)>,
}

/// Solves afresh, since earlier results may be those of a method that does not prove uniqueness.
/// Also returns the first puzzle without exactly one solution.
pub fn judge(
    batches: Vec<ResultBatch>,
    threads: usize,
    control: &Control,
) -> Result<(Vec<Entry>, Option<Record>), TaskError> {
    control.set_total(batches.iter().map(|results| results.batch.len() as u64).sum());
    let (mut batches, mut entries, mut first_flawed) = (batches.into_iter(), Vec::new(), None);
    pipeline::run(
        threads,
        control,
        |chunk: &mut Chunk| {
            Ok::<_, TaskError>(batches.next().map(|it| chunk.results = it).is_some())
        },
        |solver: &mut Solver, Chunk { results, judged }, control| {
            solve_batch(solver, results, &Approach::PROOF, control)?;
            for record in results.records() {
                control.check()?;
                let level = record.unique().map(|(puzzle, _)| logic::level(puzzle, control));
                judged.push((record, level.transpose()?));
            }
            Ok(())
        },
        |chunk| {
            control.advance(chunk.judged.len() as u64, chunk.judged.len() as u64);
            for (record, level) in chunk.judged.drain(..) {
                if level.is_none() {
                    first_flawed.get_or_insert_with(|| record.clone());
                }
                entries.push(Entry {
                    puzzle: record.puzzle.ok(),
                    solution: record.solution,
                    level,
                });
            }
            Ok(ControlFlow::Continue(()))
        },
    )?;
    Ok((entries, first_flawed))
}
