//! Works on chunks in parallel and hands them on in order, with a bounded number in flight.
//!
//! There is no reader or writer thread. Each thread fills a chunk, works on it, and drains
//! whichever chunks are next in line, so a chunk is usually still in that core's cache.

use super::{Cancelled, Control, lock, memory};
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, PoisonError};

/// Runs `fill`, `work` and `drain` over reused chunks until `fill` returns `false`, `drain`
/// breaks, or something fails.
///
/// `fill` and `drain` see the chunks one at a time and in the same order, so the result does not
/// depend on `threads`. `work` gets a scratch value per thread, and a control that is also
/// cancelled when the pipeline stops early.
pub fn run<Chunk, Scratch, E>(
    threads: usize,
    control: &Control,
    fill: impl FnMut(&mut Chunk) -> Result<bool, E> + Send,
    work: impl Fn(&mut Scratch, &mut Chunk, &Control) -> Result<(), E> + Sync,
    drain: impl FnMut(&mut Chunk) -> Result<ControlFlow<()>, E> + Send,
) -> Result<(), E>
where
    Chunk: Default + Send,
    Scratch: Default,
    E: From<Cancelled> + Send,
{
    let threads = memory::threads_within_limit(threads);
    // Spare chunks let a thread go on while a slow chunk ahead of its own is unfinished.
    let chunks = if threads > 1 { threads + threads.min(8) + 2 } else { 1 };
    let pipeline = Pipeline {
        source: Mutex::new(Source { fill, next: Some(0) }),
        drain: Mutex::new(drain),
        queue: Mutex::new(Queue {
            free: std::iter::repeat_with(Chunk::default).take(chunks).collect(),
            finished: BTreeMap::new(),
            next_to_drain: 0,
            outcome: None,
        }),
        changed: Condvar::new(),
        control: control.child(),
    };
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no more threads to give, fewer do the same work.
            if std::thread::Builder::new().spawn_scoped(scope, || pipeline.serve(&work)).is_err() {
                break;
            }
        }
        pipeline.serve(&work);
    });
    lock(&pipeline.queue).outcome.take().unwrap_or(Ok(()))
}

struct Pipeline<Fill, Drain, Chunk, E> {
    source: Mutex<Source<Fill>>,
    drain: Mutex<Drain>,
    queue: Mutex<Queue<Chunk, E>>,
    changed: Condvar,
    control: Control,
}

struct Source<Fill> {
    fill: Fill,
    /// The number of the next chunk, until the input ends.
    next: Option<u64>,
}

struct Queue<Chunk, E> {
    free: Vec<Chunk>,
    finished: BTreeMap<u64, Chunk>,
    next_to_drain: u64,
    /// Why the pipeline stopped early. The first reason stands.
    outcome: Option<Result<(), E>>,
}

/// Runs its closure if the thread unwinds.
struct OnPanic<F: Fn()>(F);

impl<F: Fn()> Drop for OnPanic<F> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            (self.0)();
        }
    }
}

impl<Fill, Drain, Chunk, E> Pipeline<Fill, Drain, Chunk, E>
where
    Fill: FnMut(&mut Chunk) -> Result<bool, E>,
    Drain: FnMut(&mut Chunk) -> Result<ControlFlow<()>, E>,
    E: From<Cancelled>,
{
    fn serve<Scratch: Default>(
        &self,
        work: &impl Fn(&mut Scratch, &mut Chunk, &Control) -> Result<(), E>,
    ) {
        let _wake_the_others = OnPanic(|| self.stop(Err(Cancelled.into())));
        let mut scratch = Scratch::default();
        let mut turns = || {
            while let Some((number, mut chunk)) = self.next_chunk()? {
                work(&mut scratch, &mut chunk, &self.control)?;
                self.hand_on(number, chunk)?;
            }
            Ok(())
        };
        if let Err(error) = turns() {
            self.stop(Err(error));
        }
    }

    fn next_chunk(&self) -> Result<Option<(u64, Chunk)>, E> {
        let waiting =
            |queue: &mut Queue<Chunk, E>| queue.free.is_empty() && queue.outcome.is_none();
        let queue = self.changed.wait_while(lock(&self.queue), waiting);
        let free = queue.unwrap_or_else(PoisonError::into_inner).free.pop();
        let Some(mut chunk) = free else { return Ok(None) };

        let mut source = lock(&self.source);
        if let Some(number) = source.next.take() {
            self.control.check()?;
            if (source.fill)(&mut chunk)? {
                source.next = Some(number + 1);
                return Ok(Some((number, chunk)));
            }
        }
        lock(&self.queue).free.push(chunk);
        self.changed.notify_all();
        Ok(None)
    }

    fn hand_on(&self, number: u64, chunk: Chunk) -> Result<(), E> {
        let mut queue = lock(&self.queue);
        queue.finished.insert(number, chunk);
        // Only the thread that takes the next chunk in line drains, so order is kept.
        while queue.outcome.is_none() {
            let next = queue.next_to_drain;
            let Some(mut chunk) = queue.finished.remove(&next) else { break };
            drop(queue);
            if lock(&self.drain)(&mut chunk)?.is_break() {
                self.stop(Ok(()));
            }
            queue = lock(&self.queue);
            queue.next_to_drain += 1;
            queue.free.push(chunk);
            self.changed.notify_one();
        }
        Ok(())
    }

    fn stop(&self, outcome: Result<(), E>) {
        lock(&self.queue).outcome.get_or_insert(outcome);
        self.control.cancel();
        self.changed.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Squares the numbers below `end`, stopping once `wanted` have come out.
    fn squares(
        threads: usize,
        end: u64,
        wanted: usize,
        control: &Control,
    ) -> Result<Vec<u64>, Cancelled> {
        let (mut numbers, mut drained) = (0..end, Vec::new());
        run(
            threads,
            control,
            |chunk: &mut u64| Ok(numbers.next().map(|number| *chunk = number).is_some()),
            |(): &mut (), chunk, _| {
                assert_ne!(*chunk, 5_000, "the test's own panic");
                if *chunk % 7 == 0 {
                    std::thread::yield_now();
                }
                *chunk *= *chunk;
                Ok(())
            },
            |chunk| {
                drained.push(*chunk);
                Ok(if drained.len() == wanted {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                })
            },
        )?;
        Ok(drained)
    }

    #[test]
    fn order_does_not_depend_on_threads() {
        let expected: Vec<u64> = (0..2_000).map(|n| n * n).collect();
        for threads in [1, 2, 9] {
            assert_eq!(squares(threads, 2_000, 0, &Control::default()), Ok(expected.clone()));
        }
    }

    #[test]
    fn the_drain_can_stop_an_endless_source() {
        assert_eq!(squares(4, u64::MAX, 3, &Control::default()), Ok(vec![0, 1, 4]));
    }

    #[test]
    fn a_cancel_is_reported() {
        let control = Control::default();
        control.cancel();
        assert_eq!(squares(3, u64::MAX, 0, &control), Err(Cancelled));
    }

    #[test]
    fn a_panic_ends_every_thread() {
        assert!(std::panic::catch_unwind(|| squares(4, u64::MAX, 0, &Control::default())).is_err());
    }
}
