//! The two stages of the kernel: deduction in step, then a depth-first search in each lane.
//!
//! Which solution is found first depends on the puzzle alone, not on its neighbours in the lanes
//! or on the processor. The first guess waits until deduction can do no more, which is the same
//! state however it was reached, and from there on no lane affects another.

use super::guess::best_pairs;
use super::lanes::{self, Board, Candidates, Digits, LANES, each_lane, equal_lanes};
use super::sweep::{BANDS, STACKS, solved_lanes, sweep};
use crate::sudoku::grid::{CELLS, Grid};
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

/// With this few lanes still moving, the search makes better use of the vectors.
const STRAGGLERS: u32 = 4;

/// The kernel's working memory.
#[derive(Default)]
pub struct Search {
    /// The puzzles that deduction left open, by their place in the batch.
    waiting: Vec<(usize, Candidates)>,
    lanes: [Lane; LANES],
}

#[derive(Default)]
struct Lane {
    puzzle: usize,
    /// The position being worked on, above the alternatives to each guess that led to it.
    stack: Vec<Candidates>,
}

/// Counts each puzzle's solutions up to `limit`, and keeps the first. `counts` starts as zeros.
#[simd]
pub fn count_solutions<S: Simd>(
    simd: S,
    search: &mut Search,
    puzzles: &[Grid],
    limit: u8,
    solutions: &mut [Grid],
    counts: &mut [u8],
) {
    let mut board = [Digits::splat(simd, 0); CELLS];
    search.waiting.clear();
    let (groups, rest) = puzzles.as_chunks();
    let (group_solutions, rest_solutions) = solutions.as_chunks_mut();
    for (group, (puzzles, solutions)) in groups.iter().zip(group_solutions).enumerate() {
        let counts = &mut counts[group * LANES..][..LANES];
        deduce(simd, &mut board, puzzles, solutions, counts, group * LANES, &mut search.waiting);
    }
    if let Some(&filler) = rest.first() {
        let (first, mut padded, mut found) =
            (groups.len() * LANES, [filler; LANES], [filler; LANES]);
        padded[..rest.len()].copy_from_slice(rest);
        let counts = &mut counts[first..];
        deduce(simd, &mut board, &padded, &mut found, counts, first, &mut search.waiting);
        rest_solutions.copy_from_slice(&found[..rest.len()]);
    }
    explore(simd, &mut board, search, limit, solutions, counts);
}

/// Sweeps a group of puzzles in step, which is all that easy ones need.
#[simd]
fn deduce<S: Simd>(
    simd: S,
    board: &mut Board<S>,
    puzzles: &[Grid; LANES],
    solutions: &mut [Grid; LANES],
    counts: &mut [u8],
    first: usize,
    waiting: &mut Vec<(usize, Candidates)>,
) {
    lanes::load_grids(simd, board, puzzles);
    let mut ended = 0;
    loop {
        let before = sweep::<S, BANDS>(simd, board);
        let after = sweep::<S, STACKS>(simd, board);
        ended |= before.ended | after.ended;
        if (!ended & !equal_lanes(before.weight, after.weight)).count_ones() <= STRAGGLERS {
            break;
        }
    }
    if ended != 0 {
        let solved = solved_lanes(simd, board);
        lanes::store_grids(simd, board, solutions);
        for (lane, count) in counts.iter_mut().enumerate() {
            *count = (solved >> lane & 1) as u8;
        }
    }
    for lane in each_lane(!ended).filter(|&lane| lane < counts.len()) {
        waiting.push((first + lane, std::array::from_fn(|cell| board[cell][lane])));
    }
}

/// Searches the waiting puzzles. A lane takes the next one as soon as it is done with its own.
#[simd]
fn explore<S: Simd>(
    simd: S,
    board: &mut Board<S>,
    search: &mut Search,
    limit: u8,
    solutions: &mut [Grid],
    counts: &mut [u8],
) {
    let mut waiting = search.waiting.iter();
    let mut idle_positions = [[0; CELLS]; LANES];
    let (mut busy, mut unguessed) = (0u16, 0u16);
    loop {
        for (lane, (puzzle, candidates)) in each_lane(!busy).zip(&mut waiting) {
            search.lanes[lane].puzzle = *puzzle;
            search.lanes[lane].stack.push(*candidates);
            busy |= 1 << lane;
            unguessed |= 1 << lane;
        }
        if busy == 0 {
            return;
        }

        let mut positions = idle_positions.each_mut();
        for (position, lane) in positions.iter_mut().zip(&mut search.lanes) {
            if let Some(top) = lane.stack.last_mut() {
                *position = top;
            }
        }
        lanes::load(simd, board, &positions);
        sweep::<S, BANDS>(simd, board);
        let before = sweep::<S, STACKS>(simd, board);
        sweep::<S, BANDS>(simd, board);
        let after = sweep::<S, STACKS>(simd, board);
        lanes::store(simd, board, &mut positions);

        let ended = after.ended & busy;
        let stuck = (equal_lanes(before.weight, after.weight) | !unguessed) & busy & !ended;
        if stuck != 0 {
            let pairs = best_pairs(simd, board);
            for lane in each_lane(stuck) {
                let stack = &mut search.lanes[lane].stack;
                let top = stack.len() - 1;
                let (cell, digit) = pairs.guess(lane, &stack[top]);
                stack.extend_from_within(top..);
                stack[top][cell] ^= digit;
                stack[top + 1][cell] = digit;
            }
            unguessed &= !stuck;
        }

        let solved = if ended == 0 { 0 } else { solved_lanes(simd, board) };
        for lane in each_lane(ended) {
            let Lane { puzzle, stack } = &mut search.lanes[lane];
            if solved >> lane & 1 != 0 {
                if counts[*puzzle] == 0 {
                    solutions[*puzzle] = digits_of(&stack[stack.len() - 1]);
                }
                counts[*puzzle] += 1;
                if counts[*puzzle] == limit {
                    stack.clear();
                }
            }
            stack.pop();
            busy ^= u16::from(stack.is_empty()) << lane;
        }
    }
}

#[inline(always)]
fn digits_of(solved: &Candidates) -> Grid {
    Grid(solved.map(|digit| digit.trailing_zeros() as u8 + 1))
}
