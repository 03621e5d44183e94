//! A count under way. It starts on one thread, since most are over at once, and the rest is shared.

use super::part::{Counted, Part, unused_digits};
use super::{Count, KeptSearcher};
use crate::job::{Cancelled, Control, lock, pipeline};
use crate::sudoku::model::{PuzzleRef, Rules};
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// A count that lasts longer than this is worth starting threads for.
const TIME_ALONE: Duration = Duration::from_millis(20);

pub struct Tally {
    rules: Arc<Rules>,
    givens: Vec<u8>,
    first: Vec<u8>,
    limit: u64,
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
            found: if relabellings < limit { 0 } else { limit },
            parts: vec![Part::whole(puzzle, first)],
            done: 0.0,
        }
    }

    /// Counts for a moment on this thread, and gives the count if that was enough.
    pub fn start(
        &mut self,
        searcher: &mut KeptSearcher,
        control: &Control,
    ) -> Result<Option<Count>, Cancelled> {
        let (started, searcher) = (Instant::now(), searcher.under(&self.rules));
        while started.elapsed() < TIME_ALONE
            && let Some(part) = self.next_part()
        {
            self.add(part.step(self.limit, searcher, control)?);
        }
        Ok(self.is_over().then(|| Count::up_to(self.limit, self.found)))
    }

    /// Counts to the end, and now and then tells `report` how far it has come, from 0 to 1.
    pub fn finish(
        mut self,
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
        &mut self,
        threads: usize,
        control: &Control,
        report: &mut (dyn FnMut(f64) + Send),
    ) -> Result<u64, Cancelled> {
        let (rules, limit) = (Arc::clone(&self.rules), self.limit);
        // The parts may run out while some that will make more are still being worked on.
        while !self.is_over() {
            let tally = Mutex::new(&mut *self);
            pipeline::run(
                threads,
                control,
                |(part, _): &mut (Option<Part>, Counted)| {
                    *part = lock(&tally).next_part();
                    Ok(part.is_some())
                },
                |searcher: &mut KeptSearcher, (part, counted), control| {
                    if let Some(part) = part.take() {
                        *counted = part.step(limit, searcher.under(&rules), control)?;
                    }
                    Ok::<_, Cancelled>(())
                },
                |(_, counted)| {
                    let mut tally = lock(&tally);
                    tally.add(std::mem::take(counted));
                    report(tally.done.max(tally.found as f64 / limit as f64).min(1.0));
                    let goes_on = tally.found < limit;
                    Ok(if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
                },
            )?;
        }
        Ok(self.found)
    }

    fn is_over(&self) -> bool {
        self.found >= self.limit || self.parts.is_empty()
    }

    fn next_part(&mut self) -> Option<Part> {
        self.parts.pop().filter(|_| self.found < self.limit)
    }

    fn add(&mut self, Counted { found, done, rest }: Counted) {
        self.found = self.found.saturating_add(found);
        self.done += done;
        self.parts.extend(rest);
    }
}
