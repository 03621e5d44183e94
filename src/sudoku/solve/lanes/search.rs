//! A depth-first search in each lane, for the puzzles that deduction leaves open.
//!
//! Each round loads the top position of every lane's stack into the vectors, sweeps, and stores
//! them back. Then each lane goes its own way: on, into a guess, or back.
//!
//! Which solution is given depends on the puzzle alone, not on its neighbours or the processor.
//! The first guess waits until deduction can do no more, which is the same position however it was
//! reached. From there the tree is fixed, and the solution given is its leftmost.

use super::guess::best_pairs;
use super::layout::{Board, Candidates, LANES, digit_of, each_lane, equal_lanes};
use super::sweep::{solved_lanes, sweep};
use super::transpose;
use crate::job::{Cancelled, Control};
use crate::sudoku::grid::{CELLS, Grid};
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use std::ops::Range;

/// A round takes a microsecond or so, and a cancel is looked for once in this many.
const ROUNDS_PER_LOOK: u64 = 256;

/// A puzzle to search.
pub struct Job {
    /// Its place in the batch.
    pub puzzle: usize,
    pub start: Candidates,
}

/// What is known of each puzzle in the batch.
pub struct Answers<'a> {
    /// Counting stops here: at 1 for any solution, and at 2 to prove it unique.
    pub limit: u8,
    pub counts: &'a mut [u8],
    pub solutions: &'a mut [Grid],
}

#[derive(Default)]
pub struct Lane {
    puzzle: usize,
    /// The position being worked on, above the alternative to each guess that led to it.
    stack: Vec<Candidates>,
    /// When lanes share a puzzle, those with lower numbers here are further left in its tree.
    share: Range<u64>,
    /// The start of the share in which the solution now kept was found.
    kept_from: u64,
}

/// Searches every job. A lane takes the next as soon as it is free, and when none is left it takes
/// part of another lane's, so that one hard puzzle does not leave fifteen lanes idle.
#[simd]
pub fn search<S: Simd>(
    simd: S,
    board: &mut Board<S>,
    lanes: &mut [Lane; LANES],
    jobs: &[Job],
    answers: &mut Answers,
    control: &Control,
) -> Result<(), Cancelled> {
    // A cancelled search leaves its positions behind.
    lanes.iter_mut().for_each(|lane| lane.stack.clear());
    let mut jobs = jobs.iter();
    let mut idle_positions = [[0; CELLS]; LANES];
    // Sets of lanes: those with work, those yet to guess, and those yet to take a guess back.
    let (mut busy, mut unguessed, mut lucky) = (0u16, 0u16, 0u16);
    for round in 1u64.. {
        if round.is_multiple_of(ROUNDS_PER_LOOK) {
            control.check()?;
        }
        for (lane, job) in each_lane(!busy).zip(&mut jobs) {
            lanes[lane].begin(job);
            busy |= 1 << lane;
            unguessed |= 1 << lane;
        }
        match busy {
            0 => break,
            u16::MAX => {}
            _ => busy = share_out(lanes, busy),
        }

        let mut positions = idle_positions.each_mut();
        for (position, lane) in positions.iter_mut().zip(&mut *lanes) {
            if let Some(top) = lane.stack.last_mut() {
                *position = top;
            }
        }
        transpose::load(simd, board, &positions);
        let before = sweep(simd, board);
        let swept = sweep(simd, board);
        transpose::store(simd, board, &mut positions);

        let settled = equal_lanes(before.weight, swept.weight);
        let ended = swept.ended & busy;
        // Where guesses keep working there are probably many solutions, so a lucky lane hurries.
        let stuck = ((unguessed & settled) | (!unguessed & swept.still) | lucky) & busy & !ended;
        lucky = (lucky | (unguessed & stuck)) & !ended;
        unguessed &= !(stuck | ended);
        if stuck != 0 {
            let pairs = best_pairs(simd, board);
            for lane in each_lane(stuck) {
                let stack = &mut lanes[lane].stack;
                let top = stack.len() - 1;
                let Some((cell, digit)) = pairs.guess(lane, &stack[top]) else { continue };
                stack.extend_from_within(top..);
                stack[top][cell] ^= digit;
                stack[top + 1][cell] = digit;
            }
        }
        let solved = if swept.full & busy == 0 { 0 } else { solved_lanes(simd, board) & busy };
        for lane in each_lane(solved) {
            busy &= !record(lanes, lane, answers);
        }
        for lane in each_lane(ended) {
            lanes[lane].stack.pop();
            busy &= !(u16::from(lanes[lane].stack.is_empty()) << lane);
        }
    }
    Ok(())
}

impl Lane {
    fn begin(&mut self, job: &Job) {
        (self.puzzle, self.share, self.kept_from) = (job.puzzle, 0..u64::MAX, u64::MAX);
        self.stack.push(job.start);
    }
}

/// Gives idle lanes the oldest alternatives of busy ones, and returns the lanes now busy.
fn share_out(lanes: &mut [Lane; LANES], busy: u16) -> u16 {
    let mut now_busy = busy;
    let mut idle = each_lane(!busy);
    for giver in each_lane(busy) {
        let Lane { puzzle, ref mut stack, ref mut share, kept_from } = lanes[giver];
        let middle = share.start.midpoint(share.end);
        if stack.len() > 1 && middle > share.start {
            let Some(taker) = idle.next() else { break };
            let (oldest, share) =
                (stack.remove(0), middle..std::mem::replace(&mut share.end, middle));
            let lane = &mut lanes[taker];
            (lane.puzzle, lane.share, lane.kept_from) = (puzzle, share, kept_from);
            lane.stack.push(oldest);
            now_busy |= 1 << taker;
        }
    }
    now_busy
}

/// Counts the solution on top of a lane's stack, and returns the lanes that this makes needless.
#[inline(always)]
fn record(lanes: &mut [Lane; LANES], finder: usize, answers: &mut Answers) -> u16 {
    let Lane { puzzle, ref stack, ref share, kept_from } = lanes[finder];
    // A lane further left may have ended the search earlier in this round.
    let Some(solution) = stack.last() else { return 0 };
    if share.start < kept_from {
        for (digit, set) in answers.solutions[puzzle].0.iter_mut().zip(solution) {
            *digit = digit_of(*set);
        }
    }
    let kept_from = kept_from.min(share.start);
    answers.counts[puzzle] = answers.limit.min(answers.counts[puzzle] + 1);
    let mut needless = 0;
    for (number, lane) in lanes.iter_mut().enumerate().filter(|(_, lane)| lane.puzzle == puzzle) {
        lane.kept_from = kept_from;
        if answers.counts[puzzle] == answers.limit && lane.share.start >= kept_from {
            lane.stack.clear();
            needless |= 1 << number;
        }
    }
    needless
}
