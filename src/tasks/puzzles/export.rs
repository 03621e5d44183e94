//! Printing the puzzles of an open file.

use super::{CHUNK, check_pdf};
use crate::format::output::{Destination, Output};
use crate::format::pdf::{self, Entry, PageSetup};
use crate::job::{Control, pipeline};
use crate::sudoku::logic;
use crate::sudoku::model::Genre;
use crate::sudoku::solve::{Approach, Solver, Verdict};
use crate::tasks::TaskError;
use crate::tasks::solve::Results;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::ControlFlow;
use std::path::Path;

/// Prints every puzzle under its number in the file, and returns how many grids that made.
/// `inputs` are files that must not be replaced.
pub fn export_pdf(
    results: &Results,
    setup: PageSetup,
    destination: &Destination,
    inputs: &[&Path],
    threads: usize,
    control: &Control,
) -> Result<u64, TaskError> {
    let count = results.len();
    check_pdf(count, largest_genre(results, setup, control)?, setup)?;
    let mut output = Output::create(destination, None, inputs)?;
    let (mut indices, mut entries) = (0..count, Vec::new());
    control.set_total(count);
    pipeline::run(
        threads,
        control,
        |chunk: &mut Vec<Entry>| {
            for index in indices.by_ref().take(CHUNK as usize) {
                let puzzle = results.get(index)?.puzzle.ok();
                chunk.push(Entry { number: index + 1, puzzle, solution: None, level: None });
            }
            Ok::<_, TaskError>(!chunk.is_empty())
        },
        |solver, chunk, control| judge(solver, chunk, control),
        |chunk| {
            control.advance(chunk.len() as u64, chunk.len() as u64);
            entries.append(chunk);
            Ok(ControlFlow::Continue(()))
        },
    )?;
    output.write(&pdf::document(&entries, setup, control)?)?;
    output.finish()?;
    Ok(entries.iter().filter(|entry| entry.puzzle.is_some()).count() as u64)
}

/// The genre that takes the most paper. Only as many puzzles are looked at as could be printed.
fn largest_genre(
    results: &Results,
    setup: PageSetup,
    control: &Control,
) -> Result<Genre, TaskError> {
    let mut genres = HashSet::new();
    for index in 0..results.len().min(setup.most_puzzles(Genre::CLASSIC)) {
        control.check()?;
        genres.extend(results.get(index)?.puzzle.map(|puzzle| puzzle.geometry().rules().genre()));
    }
    let room = |&genre: &Genre| (Reverse(setup.most_puzzles(genre)), pdf::bytes_to_build(genre));
    Ok(genres.into_iter().max_by_key(room).unwrap_or_default())
}

/// Solves afresh, since the results may be those of a method that does not prove uniqueness.
fn judge(solver: &mut Solver, entries: &mut [Entry], control: &Control) -> Result<(), TaskError> {
    for entry in entries {
        let Some(puzzle) = &entry.puzzle else { continue };
        control.check()?;
        let answer = solver.solve(puzzle, &Approach::PROOF, control)?;
        if answer.verdict == Verdict::Unique {
            entry.level = Some(logic::level(puzzle, control)?);
        }
        entry.solution = answer.solution;
    }
    Ok(())
}
