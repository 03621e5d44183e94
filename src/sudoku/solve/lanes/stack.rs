//! What each lane of the search has yet to look at, and how lanes share one puzzle.

use super::guess::Choice;
use super::layout::{Candidates, LANES, Lanes, each_lane};
use super::search::{Answers, Job};
use super::transpose;
use fearless_simd::prelude::*;
use std::ops::Range;

/// The share of a lane that has its puzzle to itself.
const WHOLE: Range<u64> = 0..u64::MAX;

#[derive(Default)]
pub struct Lane {
    pub puzzle: usize,
    /// The position being worked on, above the alternative to each guess that led to it.
    pub stack: Vec<Candidates>,
    /// When lanes share a puzzle, those with lower numbers here are further left in its tree.
    share: Range<u64>,
    /// The start of the share in which the solution now kept was found.
    kept_from: u64,
}

impl Lane {
    #[inline(always)]
    pub fn begin(&mut self, job: &Job) {
        self.puzzle = job.puzzle;
        self.share = WHOLE;
        self.kept_from = u64::MAX;
        self.stack.push(job.start);
    }

    /// Splits the top position of this lane, which is lane `number`.
    #[inline(always)]
    pub fn guess<S: Simd>(&mut self, simd: S, choice: &Choice, number: usize) {
        let Some(top) = self.stack.last_mut() else { return };
        let Some((cell, digit)) = choice.guess(simd, number, top) else { return };
        let copy = *top;
        top[cell] ^= digit;
        self.stack.push_mut(copy)[cell] = digit;
    }
}

/// Gives idle lanes the oldest alternatives of busy ones, and returns the lanes now busy.
pub fn share_out(lanes: &mut [Lane; LANES], busy: Lanes) -> Lanes {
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
pub fn record<S: Simd>(
    simd: S,
    lanes: &mut [Lane; LANES],
    finder: usize,
    answers: &mut Answers,
) -> Lanes {
    let Lane { puzzle, ref stack, ref share, kept_from } = lanes[finder];
    // A lane further left may have ended the search earlier in this round.
    let Some(solution) = stack.last() else { return 0 };
    if share.start < kept_from {
        transpose::write_digits(simd, solution, &mut answers.solutions[puzzle]);
        answers.strayed[puzzle] = answers.dead_ends[puzzle] >= answers.learns_after;
    }
    let kept_from = kept_from.min(share.start);
    answers.counts[puzzle] = answers.limit.min(answers.counts[puzzle] + 1);
    let mut needless = 0;
    for number in if *share == WHOLE { finder..finder + 1 } else { 0..LANES } {
        let lane = &mut lanes[number];
        if lane.puzzle == puzzle {
            lane.kept_from = kept_from;
            if answers.counts[puzzle] == answers.limit && lane.share.start >= kept_from {
                lane.stack.clear();
                needless |= 1 << number;
            }
        }
    }
    needless
}
