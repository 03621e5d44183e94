//! A depth-first search in each lane, for the puzzles that deduction leaves open.
//!
//! Each round loads the top position of every lane's stack into the vectors, sweeps, and stores
//! them back. Then each lane goes its own way: on, into a guess, or back.
//!
//! A guess splits a position in two. The lane goes on with the upper, and comes back to the lower:
//!
//! ```text
//! before     │ r2c5: 3 8 │       after     │ r2c5: 3   │  ◀ top
//!            │ ...       │                 │ r2c5:   8 │
//!                                          │ ...       │  ◀ the oldest, which another lane may take
//! ```
//!
//! Which solution is given depends on the puzzle alone, not on its neighbours or the processor.
//! The first guess waits until deduction can do no more, which is the same position however it was
//! reached. From there the tree is fixed, and the solution given is its leftmost.

use super::guess::{BestPairs, best_pairs};
use super::layout::{
    Board, Candidates, EVERY_LANE, LANES, Lanes, Numbers, digit_of, each_lane, equal_lanes,
};
use super::sweep::{solved_lanes, sweep};
use super::transpose;
use crate::job::{Cancelled, Control};
use crate::sudoku::grid::CELLS;
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use std::ops::Range;

/// A round takes a microsecond or so, and a cancel is looked for once in this many.
const ROUNDS_PER_LOOK: u64 = 16;

/// A puzzle with this many dead ends is probably in a trap, which the general search gets out of
/// sooner. Few of the hardest published puzzles need as many.
pub const PATIENCE: u16 = 1536;

/// In place of a count: the search gave up.
pub const UNFINISHED: u8 = u8::MAX;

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
    pub patience: u16,
    pub counts: &'a mut [u8],
    pub dead_ends: &'a mut [u16],
    pub solutions: &'a mut [Numbers],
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
    let mut progress = Progress::default();
    for round in 1u64.. {
        if round.is_multiple_of(ROUNDS_PER_LOOK) {
            control.check()?;
        }
        for (lane, job) in each_lane(!progress.busy).zip(&mut jobs) {
            lanes[lane].begin(job);
            progress.begin(lane);
        }
        match progress.busy {
            0 => break,
            EVERY_LANE => {}
            busy => progress.busy = share_out(lanes, busy),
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

        let ended = swept.ended & progress.busy;
        let settled = equal_lanes(before.weight, swept.weight);
        let to_guess = progress.advance(settled, swept.still, ended);
        if to_guess != 0 {
            let pairs = best_pairs(simd, board);
            for lane in each_lane(to_guess) {
                lanes[lane].guess(&pairs, lane);
            }
        }
        if swept.full & progress.busy != 0 {
            for lane in each_lane(solved_lanes(simd, board) & progress.busy) {
                let needless = record(lanes, lane, answers);
                progress.busy &= !needless;
            }
        }
        for lane in each_lane(ended) {
            lanes[lane].stack.pop();
            let exhausted = Lanes::from(lanes[lane].stack.is_empty()) << lane;
            progress.busy &= !exhausted;
            let puzzle = lanes[lane].puzzle;
            answers.dead_ends[puzzle] += 1;
            if answers.dead_ends[puzzle] == answers.patience {
                progress.give_up(lanes, puzzle);
                answers.counts[puzzle] = UNFINISHED;
            }
        }
    }
    Ok(())
}

/// How far each lane has come.
#[derive(Default)]
pub struct Progress {
    /// Those with a position to work on.
    busy: Lanes,
    /// Those that have not yet guessed in their puzzle.
    unguessed: Lanes,
    /// Those that have guessed, and have not yet had to go back.
    lucky: Lanes,
}

impl Progress {
    #[inline(always)]
    pub fn begin(&mut self, lane: usize) {
        self.busy |= 1 << lane;
        self.unguessed |= 1 << lane;
    }

    #[cold]
    fn give_up(&mut self, lanes: &mut [Lane; LANES], puzzle: usize) {
        for (number, lane) in lanes.iter_mut().enumerate().filter(|(_, it)| it.puzzle == puzzle) {
            lane.stack.clear();
            self.busy &= !(1 << number);
            self.lucky &= !(1 << number);
        }
    }

    /// Notes a round, and returns the lanes that are to guess now. In the `settled` lanes a whole
    /// sweep changed nothing, in the `still` ones its second half did not, and the `ended` ones
    /// have reached a solution or a dead end.
    #[inline(always)]
    pub fn advance(&mut self, settled: Lanes, still: Lanes, ended: Lanes) -> Lanes {
        let going_on = self.busy & !ended;
        // The first guess fixes the tree, so it waits until deduction is sure to be over.
        let first_guess = going_on & self.unguessed & settled;
        let later_guess = going_on & !self.unguessed & still;
        // Where guesses keep working there are probably many solutions, so a lucky lane hurries.
        let hurried_guess = going_on & self.lucky;

        self.lucky = (self.lucky | first_guess) & !ended;
        self.unguessed &= !(first_guess | ended);
        first_guess | later_guess | hurried_guess
    }
}

impl Lane {
    fn begin(&mut self, job: &Job) {
        self.puzzle = job.puzzle;
        self.share = 0..u64::MAX;
        self.kept_from = u64::MAX;
        self.stack.push(job.start);
    }

    /// Splits the top position of this lane, which is lane `number`.
    #[inline(always)]
    fn guess(&mut self, pairs: &BestPairs, number: usize) {
        let top = self.stack.len() - 1;
        let Some((cell, digit)) = pairs.guess(number, &self.stack[top]) else { return };
        self.stack.extend_from_within(top..);
        self.stack[top][cell] ^= digit;
        self.stack[top + 1][cell] = digit;
    }
}

/// Gives idle lanes the oldest alternatives of busy ones, and returns the lanes now busy.
fn share_out(lanes: &mut [Lane; LANES], busy: Lanes) -> Lanes {
    let mut now_busy = busy;
    let mut idle = each_lane(!busy);
    for giver in each_lane(busy) {
        let Lane { puzzle, ref mut stack, ref mut share, kept_from } = lanes[giver];
        let middle = share.start.midpoint(share.end);
        if stack.len() > 1 && middle > share.start {
            let Some(taker) = idle.next() else { break };
            // The oldest alternative is the rightmost, so it takes the upper half of the share.
            let oldest = stack.remove(0);
            let upper_half = middle..share.end;
            share.end = middle;

            let lane = &mut lanes[taker];
            lane.puzzle = puzzle;
            lane.share = upper_half;
            lane.kept_from = kept_from;
            lane.stack.push(oldest);
            now_busy |= 1 << taker;
        }
    }
    now_busy
}

/// Counts the solution on top of a lane's stack, and returns the lanes that this makes needless.
#[inline(always)]
fn record(lanes: &mut [Lane; LANES], finder: usize, answers: &mut Answers) -> Lanes {
    let Lane { puzzle, ref stack, ref share, kept_from } = lanes[finder];
    // A lane further left may have ended the search earlier in this round.
    let Some(solution) = stack.last() else { return 0 };
    if share.start < kept_from {
        for (digit, set) in answers.solutions[puzzle].iter_mut().zip(solution) {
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
