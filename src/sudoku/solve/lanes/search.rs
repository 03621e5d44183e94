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
//!
//! After some dead ends a lane learns from them where to guess, which makes the tree smaller, but
//! another one. If a solution found that way is one of several, the puzzle is searched again.

use super::guess::{Chooser, choose};
use super::layout::{Board, Candidates, EVERY_LANE, LANES, Lanes, Numbers, each_lane, equal_lanes};
use super::stack::{Lane, record, share_out};
use super::sweep::{Notes, solved_lanes, sweep};
use super::transpose;
use crate::job::{Cancelled, Control};
use crate::sudoku::grid::CELLS;
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

/// A round takes a microsecond or so, and a cancel is looked for once in this many.
const ROUNDS_PER_LOOK: u64 = 16;

/// A puzzle with this many dead ends is probably in a trap, which the general search gets out of
/// sooner. Few of the hardest published puzzles need as many.
pub const PATIENCE: u16 = 1536;

/// Learning waits for this many dead ends, which a puzzle with several solutions seldom has before
/// the first. So few puzzles are searched twice.
pub const LEARNS_AFTER: u16 = 8;

/// In place of a count: the search gave up.
pub const UNFINISHED: u8 = u8::MAX;

/// A puzzle to search.
#[derive(Clone, Copy)]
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
    /// The dead ends after which a puzzle's guesses leave the fixed tree.
    pub learns_after: u16,
    pub counts: &'a mut [u8],
    pub dead_ends: &'a mut [u16],
    /// Whether the solution was found outside the fixed tree.
    pub strayed: &'a mut [bool],
    pub solutions: &'a mut [Numbers],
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
    if jobs.is_empty() {
        return Ok(());
    }
    // A cancelled search leaves its positions behind.
    lanes.iter_mut().for_each(|lane| lane.stack.clear());
    let mut jobs = jobs.iter();
    let mut idle_positions = [[0; CELLS]; LANES];
    let mut progress = Progress::default();
    let (mut notes, mut chooser) = (Notes::new(simd), Chooser::new(simd));
    for round in 1u64.. {
        if round.is_multiple_of(ROUNDS_PER_LOOK) {
            control.check()?;
        }
        if progress.learning & !progress.busy != 0 {
            chooser.forget(!progress.busy);
            progress.learning &= progress.busy;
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
        let before = sweep(simd, board, &mut notes);
        let swept = sweep(simd, board, &mut notes);
        transpose::store(simd, board, &mut positions);

        let choice = choose(simd, board, &mut chooser);
        let ended = (swept.ended | choice.emptied) & progress.busy;
        if ended & progress.learning != 0 {
            chooser.learn(board, progress.learning);
        }
        let settled = equal_lanes(before.weight, swept.weight);
        let to_guess = progress.advance(settled, swept.still, ended);
        for lane in each_lane(to_guess) {
            lanes[lane].guess(simd, &choice, lane);
        }
        if swept.full & progress.busy != 0 {
            for lane in each_lane(solved_lanes(simd, board, swept.full & progress.busy)) {
                let needless = record(simd, lanes, lane, answers);
                progress.busy &= !needless;
            }
        }
        for lane in each_lane(ended) {
            lanes[lane].stack.pop();
            let exhausted = Lanes::from(lanes[lane].stack.is_empty()) << lane;
            progress.busy &= !exhausted;
            let puzzle = lanes[lane].puzzle;
            answers.dead_ends[puzzle] += 1;
            progress.learning |=
                Lanes::from(answers.dead_ends[puzzle] >= answers.learns_after) << lane;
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
    /// Those that note where their dead ends are.
    learning: Lanes,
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
