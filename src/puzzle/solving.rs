//! Solving, counting and listing.

use super::{Puzzle, to_the_end};
use crate::job::{Control, all_cores};
use crate::sudoku::count::{self, Count};
use crate::sudoku::solve;

/// Whether a puzzle has no solution, one, or more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// None, whether or not two givens clash outright.
    None,
    /// Exactly this one.
    Unique(Puzzle),
    /// Two or more, of which this is one.
    Multiple(Puzzle),
}

impl Puzzle {
    /// Finds a solution, and whether it is the only one, on the calling thread.
    pub fn solve(&self) -> Verdict {
        let answer = to_the_end(|control| solve::prove(&self.0, control));
        match answer.solution.map(Self) {
            None => Verdict::None,
            Some(only) if answer.verdict == solve::Verdict::Unique => Verdict::Unique(only),
            Some(first) => Verdict::Multiple(first),
        }
    }

    /// The number of solutions, or `limit` if there are at least that many. A long count spreads
    /// over every core.
    ///
    /// ```
    /// use gridsmith::puzzle::{Puzzle, Rules};
    ///
    /// let empty = Puzzle::empty(Rules::of_side(4)?)?;
    /// assert_eq!((empty.count(1_000), empty.count(10)), (288, 10));
    /// assert_eq!(empty.solutions().filter(|board| board.digits()[0] == 1).count(), 72);
    /// # Ok::<(), gridsmith::puzzle::Error>(())
    /// ```
    pub fn count(&self, limit: u64) -> u64 {
        let (Count::Exactly(found) | Count::AtLeast(found)) =
            to_the_end(|control| count::count(&self.0, limit, all_cores(), control));
        found
    }

    /// Each solution once, found as it is asked for. The first is that of [`solve`](Self::solve).
    pub fn solutions(&self) -> impl Iterator<Item = Self> + Send + use<> {
        count::solutions(&self.0, &Control::default()).map_while(Result::ok).map(Self)
    }
}
