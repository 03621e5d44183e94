//! N-Queens: place N queens on an N × N board so that no two attack each other.
//!
//! A placement is the column of the queen in each row. Rows and columns count from 0.

mod batched;
mod board;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub(crate) mod browse;
mod complete;
pub(crate) mod counting;
mod halves;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod index;
mod lanes;
pub(crate) mod listing;
pub(crate) mod min_conflicts;
#[cfg(test)]
mod oracle;
mod prefixes;
mod problem;
mod published;
mod symmetry;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub(crate) mod textbook;

#[cfg_attr(not(feature = "gui"), allow(unused_imports))]
pub(crate) use index::Index;
pub(crate) use problem::{Problem, Square};
pub(crate) use published::published_total;

use crate::job::memory::Memory;
use crate::job::{Control, all_cores};

/// The largest board that can be listed or counted.
pub const MAX_SIZE: usize = 32;

/// Counts the solutions on every core. Each size takes about nine times as long as the one
/// before, and 22 takes hours.
///
/// ```
/// assert_eq!(gridsmith::queens::count(8), 92);
/// ```
///
/// # Panics
///
/// If `size` is not from 1 to [`MAX_SIZE`].
pub fn count(size: usize) -> u128 {
    let problem = Problem::plain(size);
    let threads = counting::threads_that_fit(&problem, all_cores(), Memory::measure()).unwrap_or(1);
    counting::total(&problem, threads, &Control::default()).expect("nobody else holds the control")
}

/// The solutions in lexicographic order, found as they are asked for.
///
/// ```
/// let solutions: Vec<_> = gridsmith::queens::solutions(4).collect();
/// assert_eq!(solutions, [[1, 3, 0, 2], [2, 0, 3, 1]]);
/// ```
///
/// # Panics
///
/// If `size` is not from 1 to [`MAX_SIZE`].
pub fn solutions(size: usize) -> impl Iterator<Item = Vec<u8>> + Send {
    let mut batches = listing::Batches::of(&Problem::plain(size));
    let (mut batch, mut lister) = (listing::Batch::default(), listing::Lister::default());
    let control = Control::default();
    std::iter::from_fn(move || {
        let mut found = Vec::new();
        batches.fill(&mut batch, &control).ok().filter(|&more| more)?;
        lister.list(&batch, &control, |placement| found.push(placement.to_vec())).ok()?;
        Some(found)
    })
    .flatten()
}
