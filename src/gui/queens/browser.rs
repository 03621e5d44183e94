//! Walks through the solutions of one problem, keeping only the one shown.

use crate::gui::command::Move;
use crate::gui::shell::Shell;
use crate::gui::worker::{Activity, Job, Running, Slot};
use crate::job::{Cancelled, Control};
use crate::queens::{Index, Problem, browse};
use crate::random::{Random, fresh_seed};
use crate::tasks::TaskError;
use std::sync::Arc;
use std::time::Duration;

/// Up to this size the solutions are counted unasked, and any number can be jumped to.
pub const LARGEST_INDEXED: usize = 17;

/// Keys pressed during a step slower than this are dropped, so that repeats never pile up.
const SLOW_STEP: Duration = Duration::from_millis(150);

/// A longer way than this is not walked if the index is about to make it a jump.
const SHORT_WALK: u64 = 1_000;

/// How many solutions lie before and after one, where known.
#[derive(Clone, Debug, PartialEq)]
pub struct Shown {
    pub placement: Vec<u8>,
    pub before: Option<u64>,
    pub after: Option<u64>,
}

#[derive(Clone, Copy)]
enum Trip {
    Go(Move),
    Random,
}

pub struct Browser {
    pub problem: Problem,
    pub shown: Option<Shown>,
    /// The search has ended without finding any solution.
    pub unsolvable: bool,
    index: Option<Arc<Index>>,
    indexing: Option<Job<Index>>,
    trip: Option<Job<Option<Shown>>>,
    /// Asked for during a trip, or waiting for the index.
    next_move: Option<Move>,
}

impl Browser {
    pub fn new(problem: Problem, shell: &Shell) -> Self {
        let (indexed, threads) = (problem.clone(), shell.threads);
        let build = move |control: &Control| Ok(Index::build(&indexed, threads, control)?);
        let mut browser = Self {
            indexing: (problem.size <= LARGEST_INDEXED).then(|| shell.workers.start(build)),
            problem,
            shown: None,
            unsolvable: false,
            index: None,
            trip: None,
            next_move: None,
        };
        browser.start(Trip::Go(Move::First), shell);
        browser
    }

    pub fn total(&self) -> Option<u64> {
        let walked = || Some(self.shown.as_ref()?.before? + 1 + self.shown.as_ref()?.after?);
        self.index
            .as_ref()
            .map(|index| index.total())
            .or_else(walked)
            .or(self.unsolvable.then_some(0))
    }

    pub fn searching(&self) -> Option<Running> {
        self.trip.running(Activity::Searching)
    }

    pub fn counting(&self) -> Option<Running> {
        self.indexing.running(Activity::Counting)
    }

    pub fn go(&mut self, to: Move, shell: &Shell) {
        match (to, self.next_move) {
            (Move::By(more), Some(Move::By(earlier))) => {
                self.next_move = Some(Move::By(earlier + more))
            }
            (Move::By(_), _) if self.trip.is_some() => self.next_move = Some(to),
            (Move::To(index), _) if index > SHORT_WALK && self.indexing.is_some() => {
                (self.trip, self.next_move) = (None, Some(to));
            }
            _ => self.start(Trip::Go(to), shell),
        }
    }

    pub fn go_anywhere(&mut self, shell: &Shell) {
        self.start(Trip::Random, shell);
    }

    fn start(&mut self, trip: Trip, shell: &Shell) {
        let (problem, index, from) = (self.problem.clone(), self.index.clone(), self.shown.clone());
        self.next_move = None;
        self.trip = Some(shell.workers.start(move |control| {
            Ok(match index {
                Some(index) => jump(&index, from, trip, control)?,
                None => walk(&problem, from, trip, control)?,
            })
        }));
    }

    pub fn update(&mut self, shell: &Shell) -> Result<(), TaskError> {
        if let Some(built) = self.indexing.finished() {
            self.index = Some(Arc::new(built.result?));
        }
        if let Some(trip) = self.trip.finished() {
            if trip.time > SLOW_STEP || trip.result.is_err() {
                self.next_move = None;
            }
            self.shown = trip.result?;
            self.unsolvable = self.shown.is_none();
        }
        if self.trip.is_some() {
            return Ok(());
        }
        let unplaced = self.shown.as_ref().is_some_and(|shown| shown.before.is_none());
        if let Some(to) = self.next_move.take() {
            self.go(to, shell);
        } else if unplaced && self.index.is_some() {
            self.start(Trip::Go(Move::By(0)), shell);
        }
        Ok(())
    }
}

/// Any move in one leap, by way of the solution's number.
fn jump(
    index: &Index,
    from: Option<Shown>,
    trip: Trip,
    control: &Control,
) -> Result<Option<Shown>, Cancelled> {
    let total = index.total();
    let before = match (trip, from) {
        _ if total == 0 => return Ok(None),
        (Trip::Random, _) => Random::new(fresh_seed()).below(total as usize) as u64,
        (Trip::Go(to), Some(Shown { before: Some(before), .. })) => to.within(before, total),
        (Trip::Go(to), Some(from)) => to.within(index.position(&from.placement, control)?, total),
        (Trip::Go(to), None) => to.within(0, total),
    };
    let placement = index.nth(before, control)?;
    Ok(placement.map(|placement| Shown {
        placement,
        before: Some(before),
        after: Some(total - 1 - before),
    }))
}

/// Any move, one solution at a time.
fn walk(
    problem: &Problem,
    from: Option<Shown>,
    trip: Trip,
    control: &Control,
) -> Result<Option<Shown>, Cancelled> {
    let shown = |found: Option<Vec<u8>>, before, after| {
        found.map(|placement| Shown { placement, before, after })
    };
    let first = || Ok(shown(browse::first(problem, control)?, Some(0), None));
    let (start, offset) = match (trip, from) {
        (Trip::Random, _) => {
            (shown(browse::random(problem, fresh_seed(), control)?, None, None), 0)
        }
        (Trip::Go(Move::Last), _) => (shown(browse::last(problem, control)?, None, Some(0)), 0),
        (Trip::Go(Move::By(offset)), Some(from)) => (Some(from), i128::from(offset)),
        (Trip::Go(Move::To(index)), Some(from @ Shown { before: Some(before), .. }))
            if before.abs_diff(index) < index =>
        {
            (Some(from), i128::from(index) - i128::from(before))
        }
        (Trip::Go(Move::To(index)), _) => (first()?, i128::from(index)),
        (Trip::Go(Move::First | Move::By(_)), _) => (first()?, 0),
    };
    let Some(mut at) = start else { return Ok(None) };

    let distance = offset.unsigned_abs() as u64;
    control.set_total(if distance > 1 { distance } else { 0 });
    for _ in 0..distance {
        control.check()?;
        let (neighbour, behind, ahead) = match offset > 0 {
            true => (browse::next(problem, &at.placement, control)?, &mut at.before, &mut at.after),
            false => {
                (browse::previous(problem, &at.placement, control)?, &mut at.after, &mut at.before)
            }
        };
        let Some(neighbour) = neighbour else {
            *ahead = Some(0);
            break;
        };
        *behind = behind.map(|count| count + 1);
        *ahead = ahead.map(|count| count - 1);
        at.placement = neighbour;
        control.advance(1, 1);
    }
    Ok(Some(at))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn walking_and_jumping_arrive_at_the_same_solutions() {
        let problem = Problem { size: 8, pins: Vec::new(), unique: false };
        let control = Control::default();
        let index = Index::build(&problem, 1, &control).unwrap();
        let (mut walked, mut jumped) = (None, None);
        let by = Move::By;
        let moves = [
            Move::First,
            by(-1),
            by(36),
            Move::To(40),
            Move::To(2),
            by(100),
            by(-1),
            Move::Last,
            by(-100),
        ];
        for (to, expected) in moves.into_iter().zip([0, 0, 36, 40, 2, 91, 90, 91, 0]) {
            walked = walk(&problem, walked, Trip::Go(to), &control).unwrap();
            jumped = jump(&index, jumped, Trip::Go(to), &control).unwrap();
            let (walked, jumped) = (walked.as_ref().unwrap(), jumped.as_ref().unwrap());
            assert_eq!(jumped.before, Some(expected));
            assert_eq!(walked.placement, jumped.placement);
            assert_eq!(walked.before.or(walked.after.map(|after| 91 - after)), Some(expected));
        }
    }
}
