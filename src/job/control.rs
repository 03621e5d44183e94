//! The handle that a task and its caller share: progress one way, a cancel the other.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// The task stopped because it was asked to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

/// Clones share one state. A task calls [`Control::check`] at least every 100 ms.
#[derive(Clone, Debug, Default)]
pub struct Control {
    cancelled: Arc<AtomicBool>,
    parent: Option<Arc<Control>>,
    counters: Arc<Counters>,
}

#[derive(Debug, Default)]
struct Counters {
    done: AtomicU64,
    total: AtomicU64,
    resumed: AtomicU64,
    items: AtomicU64,
    tries: AtomicU64,
}

/// How far a task has come. `done`, `total` and `resumed` are in a unit of the task's choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub done: u64,
    /// Zero while unknown.
    pub total: u64,
    /// The part of `done` that an earlier run did.
    pub resumed: u64,
    /// Puzzles, boards or solutions so far: the number that a person is shown.
    pub items: u64,
    /// The attempts that the items took, which show that a search for a rare one is alive.
    pub tries: u64,
}

impl Control {
    /// A handle with the same progress that can also be cancelled on its own.
    pub fn child(&self) -> Self {
        Self {
            cancelled: Arc::default(),
            parent: Some(Arc::new(self.clone())),
            counters: Arc::clone(&self.counters),
        }
    }

    /// A handle for a side job, which is cancelled with this one but keeps its progress apart.
    pub fn quiet(&self) -> Self {
        Self { counters: Arc::default(), ..self.child() }
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed) || self.parent.as_ref().is_some_and(|p| p.is_cancelled())
    }

    pub fn check(&self) -> Result<(), Cancelled> {
        if self.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }

    pub fn set_total(&self, total: u64) {
        self.counters.total.store(total, Relaxed);
    }

    /// Starts from work that an earlier run did.
    pub fn resume_at(&self, done: u64) {
        self.counters.resumed.store(done, Relaxed);
        self.counters.done.store(done, Relaxed);
    }

    pub fn advance(&self, work: u64, items: u64) {
        self.counters.done.fetch_add(work, Relaxed);
        self.counters.items.fetch_add(items, Relaxed);
    }

    pub fn count_tries(&self, tries: u64) {
        self.counters.tries.fetch_add(tries, Relaxed);
    }

    pub fn progress(&self) -> Progress {
        Progress {
            done: self.counters.done.load(Relaxed),
            total: self.counters.total.load(Relaxed),
            resumed: self.counters.resumed.load(Relaxed),
            items: self.counters.items.load(Relaxed),
            tries: self.counters.tries.load(Relaxed),
        }
    }
}

impl Progress {
    /// From 0 to 1, where the total is known.
    pub fn fraction(&self) -> Option<f64> {
        (self.total > 0).then(|| (self.done as f64 / self.total as f64).min(1.0))
    }

    /// The time left at this run's pace so far.
    pub fn time_left(&self, elapsed: Duration) -> Option<Duration> {
        let this_run = self.done.saturating_sub(self.resumed);
        let left = self.total.checked_sub(self.done)?;
        Duration::try_from_secs_f64(elapsed.as_secs_f64() * left as f64 / this_run as f64).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cancel_reaches_children_but_not_parents() {
        let parent = Control::default();
        let (first, second) = (parent.child(), parent.quiet());
        first.cancel();
        assert!(!parent.is_cancelled() && !second.is_cancelled());
        parent.cancel();
        assert_eq!(second.check(), Err(Cancelled));
    }

    #[test]
    fn time_left_ignores_resumed_work() {
        let control = Control::default();
        control.set_total(100);
        control.resume_at(50);
        let ten = Duration::from_secs(10);
        assert_eq!(control.progress().time_left(ten), None);
        control.advance(10, 0);
        assert_eq!(control.progress().time_left(ten), Some(4 * ten));
    }
}
