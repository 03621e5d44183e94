//! The stages that a batch goes through, cheapest first: singles, sweeps, search.

use super::layout::{Board, Digits, EVERY_LANE, LANES, Lanes, Numbers, each_lane};
use super::search::{Answers, Job, UNFINISHED, search};
use super::singles::fill_singles;
use super::stack::Lane;
use super::sweep::{Notes, solved_lanes, sweep};
use super::transpose;
use crate::job::{Cancelled, Control};
use crate::sudoku::grid::CELLS;
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

/// With this few lanes still moving, the search makes better use of the vectors.
const STRAGGLERS: u32 = 8;

/// The kernel's working memory.
#[derive(Default)]
pub struct Scratch {
    pub jobs: Vec<Job>,
    lanes: [Lane; LANES],
}

/// Fills in the answers, whose counts start at zero. Only the search can take long, so only it
/// looks for a cancel.
#[simd]
pub fn solve<S: Simd>(
    simd: S,
    scratch: &mut Scratch,
    puzzles: &[Numbers],
    answers: &mut Answers,
    control: &Control,
) -> Result<(), Cancelled> {
    let mut board = [Digits::splat(simd, 0); CELLS];
    let mut notes = Notes::new(simd);
    let mut starts = [[0; CELLS]; LANES];
    scratch.jobs.clear();
    for (first, group) in (0..).step_by(LANES).zip(puzzles.chunks(LANES)) {
        transpose::load_grids(simd, &mut board, group);
        let (solved, open) = deduce(simd, &mut board, &mut notes);
        if solved != 0 {
            transpose::store_grids(simd, &board, &mut answers.solutions[first..][..group.len()]);
            for (lane, count) in answers.counts[first..][..group.len()].iter_mut().enumerate() {
                *count = (solved >> lane & 1) as u8;
            }
        }
        let open = open & (EVERY_LANE >> (LANES - group.len()));
        if open != 0 {
            transpose::store(simd, &board, &mut starts.each_mut());
            for lane in each_lane(open) {
                scratch.jobs.push(Job { puzzle: first + lane, start: starts[lane] });
            }
        }
    }
    search(simd, &mut board, &mut scratch.lanes, &scratch.jobs, answers, control)?;

    // Of several solutions, the one to give is the leftmost in the fixed tree.
    let has_strayed = |job: &&Job| {
        answers.strayed[job.puzzle] && (2..UNFINISHED).contains(&answers.counts[job.puzzle])
    };
    let again: Vec<Job> = scratch.jobs.iter().filter(has_strayed).copied().collect();
    for job in &again {
        // One short of the limit, so that the first solution ends the search.
        (answers.counts[job.puzzle], answers.dead_ends[job.puzzle]) = (answers.limit - 1, 0);
    }
    answers.learns_after = u16::MAX;
    search(simd, &mut board, &mut scratch.lanes, &again, answers, control)
}

/// Deduces in step. Returns the lanes that are solved and those left open; the rest are dead.
#[inline(always)]
fn deduce<S: Simd>(simd: S, board: &mut Board<S>, notes: &mut Notes<S>) -> (Lanes, Lanes) {
    if fill_singles(simd, board) {
        return (EVERY_LANE, 0);
    }
    loop {
        let swept = sweep(simd, board, notes);
        let moving = !(swept.ended | swept.still);
        if moving.count_ones() <= STRAGGLERS {
            let solved = if swept.full == 0 { 0 } else { solved_lanes(simd, board, swept.full) };
            return (solved, !swept.ended);
        }
    }
}
