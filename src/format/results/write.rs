//! A batch of results in each format.

use super::{Outcome, ResultBatch};
use crate::format::boards::{BoardFormat, append_cells, append_one_line};
use crate::format::fpuzzles::{JsonFormat, Object};
use crate::format::read::{Damage, Symbols};
use crate::format::remark::Remark;
use crate::sudoku::count::Count;
use crate::sudoku::grid::CELLS;
use crate::sudoku::model::PuzzleRef;
use crate::text::{Language, Worded};
use serde::Serialize;

pub const COUNTS_HEADING: &[u8] = b"index,line,puzzle,solutions\n";

pub fn solutions(format: BoardFormat, results: &ResultBatch, out: &mut Vec<u8>) {
    let mut said = results.context.remark;
    for run in results.batch.puzzles.runs() {
        let remark = Remark::of(run.rules.genre());
        let solutions = &results.solutions[run.numbers.clone()];
        let outcomes = &results.outcomes[run.puzzles.clone()];
        let are_solved = || outcomes.iter().fold(true, |all, outcome| all & outcome.has_solution());
        // Deciding for each puzzle would take a twentieth of the time of solving an easy one.
        if run.rules.cell_count() == CELLS && remark == said && are_solved() {
            let is_first = results.is_first(run.puzzles.start);
            format.append_all(solutions.as_chunks().0, is_first, out);
            continue;
        }
        let solutions = solutions.chunks_exact(run.rules.cell_count());
        for (place, solution) in run.puzzles.clone().zip(solutions) {
            let outcome = results.outcomes[place];
            format.separate(results.is_first(place), out);
            if remark != said && outcome != Outcome::Unreadable {
                out.extend_from_slice(remark.comment_after(said).as_bytes());
                said = remark;
            }
            if outcome.has_solution() {
                format.append_numbers(solution, results.symbols_of_board(place), true, out);
            } else {
                results.record(place).append_note(out);
            }
        }
    }
}

pub fn csv(results: &ResultBatch, out: &mut Vec<u8>) {
    if results.is_first(0) {
        out.extend_from_slice(b"index,line,puzzle,solution,status\n");
    }
    for (place, (puzzle, solution)) in results.pairs().enumerate() {
        let (outcome, symbols) = (results.outcomes[place], results.batch.symbols_at(place));
        start_row(results, place, puzzle, symbols, out);
        match solution {
            Some(solution) => append_cells(solution, symbols, b',', out),
            None => out.push(b','),
        }
        out.extend_from_slice(outcome.status().as_bytes());
        out.push(b'\n');
    }
}

/// Adds a row under [`COUNTS_HEADING`]. An unreadable puzzle has no count.
pub fn append_count(results: &ResultBatch, place: usize, count: Count, out: &mut Vec<u8>) {
    let batch = &results.batch;
    start_row(results, place, batch.puzzles.at(place), batch.symbols_at(place), out);
    if results.outcomes[place] != Outcome::Unreadable {
        out.extend_from_slice(count.to_string().as_bytes());
    }
    out.push(b'\n');
}

/// Adds the index, the line and the puzzle, each with its comma.
#[inline(always)]
fn start_row(
    results: &ResultBatch,
    place: usize,
    puzzle: PuzzleRef,
    symbols: Symbols,
    out: &mut Vec<u8>,
) {
    // `write!` would take as long as solving an easy puzzle.
    let mut numbers = itoa::Buffer::new();
    for number in [results.context.first + place as u64 + 1, results.batch.lines[place]] {
        out.extend_from_slice(numbers.format(number).as_bytes());
        out.push(b',');
    }
    match results.outcomes[place] {
        Outcome::Unreadable => out.push(b','),
        _ => append_one_line(puzzle, symbols, b',', out),
    }
}

/// What keeps the place of a puzzle that has no grid to write.
#[derive(Serialize)]
pub struct Unreadable {
    status: &'static str,
    reason: String,
}

impl From<Damage> for Unreadable {
    fn from(damage: Damage) -> Self {
        Self { status: Outcome::Unreadable.status(), reason: damage.words(Language::english()) }
    }
}

pub fn json(format: JsonFormat, results: &ResultBatch, out: &mut Vec<u8>) {
    for (place, (puzzle, solution)) in results.pairs().enumerate() {
        let (status, is_first) = (results.outcomes[place].status(), results.is_first(place));
        if let Some(damage) = results.batch.damage_at(place) {
            format.append(&Unreadable::from(damage), is_first, out);
        } else {
            let object = Object::of(puzzle).with_solution(solution).with_status(status);
            let level = results.levels.get(place).copied().flatten();
            format.append(&object.with_level(level), is_first, out);
        }
    }
}
