//! Long work: progress, cancelling, and running chunks on every core in order.

mod control;
pub mod memory;
pub mod pipeline;
pub mod signals;

#[cfg_attr(not(feature = "gui"), allow(unused_imports))]
pub use control::{Cancelled, Control, Progress};

use std::sync::{Mutex, MutexGuard, PoisonError};

/// The number of threads that keeps every core busy.
pub fn all_cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Locks even after a panic: that is reported by whoever ran the job, and leaves nothing behind
/// these locks half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
