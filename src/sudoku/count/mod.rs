//! Counting and listing a puzzle's solutions, under any size and rules.
//!
//! Every puzzle is solved first, so one with no second solution costs no more than that. The
//! solutions of the others are cut into [`piece`]s, which [`listing`] goes through in order. A
//! [`tally`] shares a count's [`part`]s among threads: pieces, or for a classic puzzle the sums of
//! [`chutes`], which visit no solution.

mod chutes;
mod listing;
mod part;
mod piece;
mod tally;
#[cfg(test)]
mod tests;

pub use listing::{Others, Solutions};
pub use tally::Tally;

use super::model::{Puzzle, Rules};
use super::solve::{GivenUp, Searcher, Verdict, prove};
use crate::job::{Cancelled, Control};
use std::fmt;
use std::sync::Arc;

/// Where a count that a person asks for stops, unless they name a limit.
pub const USUAL_LIMIT: u64 = 1_000_000_000;

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// This many, which is fewer than the limit.
    Exactly(u64),
    /// The count reached this limit, and stopped.
    AtLeast(u64),
}

impl Count {
    pub fn up_to(limit: u64, found: u64) -> Self {
        if found < limit { Self::Exactly(found) } else { Self::AtLeast(limit) }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(count) => write!(f, "{count}"),
            Self::AtLeast(limit) => write!(f, "{limit}+"),
        }
    }
}

/// Counts the solutions up to `limit`. The control is only asked about a cancel.
pub fn count(
    puzzle: &Puzzle,
    limit: u64,
    threads: usize,
    control: &Control,
) -> Result<Count, Cancelled> {
    let answer = prove(puzzle, control)?;
    match answer.solution {
        Some(first) if answer.verdict == Verdict::Multiple => {
            let tally = Tally::new(puzzle.into(), first.numbers(), limit);
            tally.start(&mut KeptSearcher::default(), control)?;
            tally.finish(threads, control, |_| ())
        }
        only => Ok(Count::up_to(limit, only.is_some().into())),
    }
}

/// Finds the solutions as they are asked for, always in the same order. The first is the one that
/// solving gives. A cancel is the last item.
pub fn solutions(puzzle: &Puzzle, control: &Control) -> Solutions {
    Solutions::new(puzzle, control)
}

/// A thread's searcher, which is worth keeping for as long as the rules stay the same.
#[derive(Default)]
pub struct KeptSearcher(Option<(Arc<Rules>, Searcher)>);

impl KeptSearcher {
    pub fn under(&mut self, rules: &Arc<Rules>) -> &mut Searcher {
        self.0.take_if(|(kept, _)| kept != rules);
        &mut self.0.get_or_insert_with(|| (Arc::clone(rules), Searcher::new(rules))).1
    }
}

/// For an effort that has no bound.
fn as_cancel(_: GivenUp) -> Cancelled {
    Cancelled
}
