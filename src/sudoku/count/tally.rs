//! A count under way. It starts on one thread, since most are over at once, and the rest is shared.

use super::piece::{Piece, Purpose};
use super::{Count, KeptSearcher, as_cancel};
use crate::job::{Cancelled, Control, lock, pipeline};
use crate::sudoku::model::{PuzzleRef, Rules};
use crate::sudoku::solve::{Effort, Searcher};
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// A count that lasts longer than this is worth starting threads for.
const TIME_ALONE: Duration = Duration::from_millis(20);

pub struct Tally {
    rules: Arc<Rules>,
    limit: u64,
    found: u64,
    /// What is left to count. The last is next.
    parts: Vec<Part>,
    /// The shares of the parts that are counted.
    done: f64,
}

struct Part {
    work: Work,
    /// A guess at how much of the whole search this is.
    share: f64,
}

enum Work {
    /// Each of its solutions stands for `weight`, which differ by swaps of the `unused` digits.
    Piece { piece: Piece, weight: u64, unused: u32 },
}

/// What a bounded step of work made of a part.
#[derive(Default)]
struct Counted {
    found: u64,
    done: f64,
    rest: Vec<Part>,
}

impl Tally {
    /// Counts for a moment. The puzzle has several solutions, and `first` is one.
    pub fn start(
        puzzle: PuzzleRef,
        first: &[u8],
        limit: u64,
        searcher: &mut KeptSearcher,
        control: &Control,
    ) -> Result<Self, Cancelled> {
        let (started, searcher) = (Instant::now(), searcher.under(puzzle.rules));
        let piece = Piece::whole(puzzle.numbers, first);
        let work = Work::Piece { piece, weight: 1, unused: unused_digits(puzzle) };
        let parts = vec![Part { work, share: 1.0 }];
        let mut tally = Self { rules: Arc::clone(puzzle.rules), limit, found: 0, parts, done: 0.0 };
        while started.elapsed() < TIME_ALONE
            && let Some(part) = tally.next_part()
        {
            tally.add(part.step(searcher, control)?);
        }
        Ok(tally)
    }

    /// Counts to the end, and now and then tells `report` how far it has come, from 0 to 1.
    pub fn finish(
        mut self,
        threads: usize,
        control: &Control,
        mut report: impl FnMut(f64) + Send,
    ) -> Result<Count, Cancelled> {
        let rules = Arc::clone(&self.rules);
        // The parts may run out while some that will make more are still being worked on.
        while self.found < self.limit && !self.parts.is_empty() {
            let tally = Mutex::new(&mut self);
            pipeline::run(
                threads,
                control,
                |(part, _): &mut (Option<Part>, Counted)| {
                    *part = lock(&tally).next_part();
                    Ok(part.is_some())
                },
                |searcher: &mut KeptSearcher, (part, counted), control| {
                    if let Some(part) = part.take() {
                        *counted = part.step(searcher.under(&rules), control)?;
                    }
                    Ok::<_, Cancelled>(())
                },
                |(_, counted)| {
                    let mut tally = lock(&tally);
                    tally.add(std::mem::take(counted));
                    report(tally.done.max(tally.found as f64 / tally.limit as f64).min(1.0));
                    let goes_on = tally.found < tally.limit;
                    Ok(if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
                },
            )?;
        }
        Ok(Count::up_to(self.limit, self.found))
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

impl Part {
    fn step(self, searcher: &mut Searcher, control: &Control) -> Result<Counted, Cancelled> {
        control.check()?;
        let (found, rest) = match self.work {
            Work::Piece { piece, weight, unused } if unused.count_ones() > 1 => {
                (0, place_unused(piece, weight, unused))
            }
            Work::Piece { piece, weight, unused } => {
                let effort = &mut Effort::new(control);
                let step = piece.step(Purpose::Counting, searcher, effort).map_err(as_cancel)?;
                let rest = step.rest.into_iter().map(|piece| Work::Piece { piece, weight, unused });
                (step.count.saturating_mul(weight), rest.collect())
            }
        };
        // Each guess is taken to halve the work.
        let mut left = self.share;
        let half_of_what_is_left = |work| {
            left /= 2.0;
            Part { work, share: left }
        };
        let rest = rest.into_iter().map(half_of_what_is_left).collect();
        Ok(Counted { found, done: left, rest })
    }
}

/// The digits that no given and no sum tells apart.
fn unused_digits(puzzle: PuzzleRef) -> u32 {
    let has_sums = puzzle.rules.cages.iter().any(|cage| cage.sum.is_some());
    let all = if has_sums { 0 } else { (1 << puzzle.rules.side()) - 1 };
    puzzle.numbers.iter().fold(all, |unused, given| unused & !(1 << given >> 1))
}

/// The next cell of the top row holds none of the unused digits, or one of them, and then it makes
/// no difference which.
fn place_unused(piece: Piece, weight: u64, unused: u32) -> Vec<Work> {
    let side = piece.candidates.len().isqrt();
    let homes: Vec<usize> = (0..side).filter(|&it| piece.candidates[it] & unused != 0).collect();
    if homes.len() < unused.count_ones() as usize {
        return Vec::new();
    }
    let (mut without, mut with) = (piece.candidates.clone(), piece.candidates);
    let lowest = 1 << unused.trailing_zeros();
    without[homes[0]] &= !unused;
    with[homes[0]] = lowest;
    let heavier = weight.saturating_mul(unused.count_ones().into());
    vec![
        Work::Piece { piece: Piece::new(without), weight, unused },
        Work::Piece { piece: Piece::new(with), weight: heavier, unused: unused ^ lowest },
    ]
}
