//! Long work: progress, cancelling, and running chunks on every core in order.

mod control;
pub mod pipeline;

pub use control::{Cancelled, Control, Progress};

/// The number of threads that keeps every core busy.
pub fn all_cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
