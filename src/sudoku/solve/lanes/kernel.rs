//! The stages that a batch goes through, cheapest first: singles, sweeps, search.

use super::layout::{Board, Digits, EVERY_LANE, LANES, Lanes, Numbers, each_lane};
use super::search::{Answers, Job, Lane, search};
use super::singles::fill_singles;
use super::sweep::{solved_lanes, sweep};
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
    scratch.jobs.clear();
    for (first, group) in (0..).step_by(LANES).zip(puzzles.chunks(LANES)) {
        transpose::load_grids(simd, &mut board, group);
        let (solved, open) = deduce(simd, &mut board);
        if solved != 0 {
            transpose::store_grids(simd, &board, &mut answers.solutions[first..][..group.len()]);
            for (lane, count) in answers.counts[first..][..group.len()].iter_mut().enumerate() {
                *count = (solved >> lane & 1) as u8;
            }
        }
        for lane in each_lane(open).filter(|&lane| lane < group.len()) {
            let job = scratch.jobs.push_mut(Job { puzzle: first + lane, start: [0; CELLS] });
            for cell in 0..CELLS {
                job.start[cell] = board[cell][lane];
            }
        }
    }
    search(simd, &mut board, &mut scratch.lanes, &scratch.jobs, answers, control)
}

/// Deduces in step. Returns the lanes that are solved and those left open; the rest are dead.
#[inline(always)]
fn deduce<S: Simd>(simd: S, board: &mut Board<S>) -> (Lanes, Lanes) {
    if fill_singles(simd, board) {
        return (EVERY_LANE, 0);
    }
    loop {
        let swept = sweep(simd, board);
        let moving = !(swept.ended | swept.still);
        if moving.count_ones() <= STRAGGLERS {
            let solved = if swept.full == 0 { 0 } else { solved_lanes(simd, board) };
            return (solved, !swept.ended);
        }
    }
}
