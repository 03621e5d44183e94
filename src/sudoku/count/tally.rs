//! A count under way. It starts on one thread, since most are over at once, and the rest is shared.

use super::part::{Counted, Part, unused_digits};
use super::{Count, KeptSearcher};
use crate::job::{Cancelled, Control, lock, pipeline};
use crate::sudoku::model::{PuzzleRef, Rules};
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// A count that lasts longer than this is worth starting threads for.
const MOMENT: Duration = Duration::from_millis(20);

pub struct Tally {
    rules: Arc<Rules>,
    givens: Vec<u8>,
    first: Vec<u8>,
    limit: u64,
    progress: Mutex<Progress>,
}

struct Progress {
    /// It may be past the limit.
    found: u64,
    /// What is left to count. The last is next.
    parts: Vec<Part>,
    /// The shares of the parts that are counted.
    done: f64,
}

impl Tally {
    /// `first` is one of the puzzle's solutions.
    pub fn new(puzzle: PuzzleRef, first: &[u8], limit: u64) -> Self {
        let unused = u64::from(unused_digits(puzzle).count_ones());
        let relabellings = (1..=unused).fold(1, u64::saturating_mul);
        Self {
            rules: Arc::clone(puzzle.rules),
            givens: puzzle.numbers.to_vec(),
            first: first.to_vec(),
            limit,
            progress: Mutex::new(Progress {
                found: if relabellings < limit { 0 } else { limit },
                parts: vec![Part::whole(puzzle, first)],
                done: 0.0,
            }),
        }
    }

    /// Counts for a moment on this thread, and gives the count if that was enough.
    pub fn start(
        &self,
        searcher: &mut KeptSearcher,
        control: &Control,
    ) -> Result<Option<Count>, Cancelled> {
        self.count_a_moment(searcher, control, || ())?;
        Ok(self.is_over().then(|| Count::up_to(self.limit, lock(&self.progress).found)))
    }

    /// Counts to the end, and now and then tells `report` how far it has come, from 0 to 1.
    pub fn finish(
        self,
        threads: usize,
        control: &Control,
        mut report: impl FnMut(f64) + Send,
    ) -> Result<Count, Cancelled> {
        if !self.is_over() && !self.rules.is_classic() && self.halves_suffice(threads, control)? {
            return Ok(Count::AtLeast(self.limit));
        }
        Ok(Count::up_to(self.limit, self.count_rest(threads, control, &mut report)?))
    }

    /// The first solution's low digits can be rearranged among their cells, and its high digits
    /// among theirs, independently. On a large board the product soon reaches the limit.
    fn halves_suffice(&self, threads: usize, control: &Control) -> Result<bool, Cancelled> {
        let count = |is_low: bool, limit: u64| {
            let moves = |number: u8| (usize::from(number) <= self.rules.side() / 2) == is_low;
            let cells = self.givens.iter().zip(&self.first);
            let numbers: Vec<u8> =
                cells.map(|(&given, &it)| if moves(it) { given } else { it }).collect();
            let half = PuzzleRef { rules: &self.rules, numbers: &numbers };
            Self::new(half, &self.first, limit).count_rest(threads, control, &mut |_| ())
        };
        let mut low = count(true, self.limit.isqrt())?;
        let high = count(false, self.limit.div_ceil(low))?;
        if low >= self.limit.isqrt() && low.saturating_mul(high) < self.limit {
            low = count(true, self.limit.div_ceil(high))?;
        }
        Ok(low.saturating_mul(high) >= self.limit)
    }

    /// What it returns may be past the limit.
    fn count_rest(
        &self,
        threads: usize,
        control: &Control,
        report: &mut (dyn FnMut(f64) + Send),
    ) -> Result<u64, Cancelled> {
        let report = Mutex::new(report);
        let tell = || {
            // Held from before the progress is read, so that reports never go back.
            let mut report = lock(&report);
            let Progress { found, done, .. } = *lock(&self.progress);
            report(done.max(found as f64 / self.limit as f64).min(1.0));
        };
        // The parts may run out while some that will make more are still being worked on.
        while !self.is_over() {
            // Threads take moments and not parts, which differ so much that one would hold up all.
            pipeline::run(
                threads,
                control,
                |()| Ok(!self.is_over()),
                |searcher, (), control| self.count_a_moment(searcher, control, tell),
                |()| {
                    let goes_on = lock(&self.progress).found < self.limit;
                    Ok(if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
                },
            )?;
        }
        Ok(lock(&self.progress).found)
    }

    fn count_a_moment(
        &self,
        searcher: &mut KeptSearcher,
        control: &Control,
        after_each_part: impl Fn(),
    ) -> Result<(), Cancelled> {
        let (started, searcher) = (Instant::now(), searcher.under(&self.rules));
        while started.elapsed() < MOMENT
            && let Some(part) = self.next_part()
        {
            self.add(part.step(self.limit, searcher, control)?);
            after_each_part();
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        let progress = lock(&self.progress);
        progress.found >= self.limit || progress.parts.is_empty()
    }

    fn next_part(&self) -> Option<Part> {
        let mut progress = lock(&self.progress);
        progress.parts.pop().filter(|_| progress.found < self.limit)
    }

    fn add(&self, Counted { found, done, rest }: Counted) {
        let mut progress = lock(&self.progress);
        progress.found = progress.found.saturating_add(found);
        progress.done += done;
        progress.parts.extend(rest);
    }
}
