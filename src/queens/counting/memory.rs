//! The memory that a count needs.

use super::plan;
use crate::job::memory::{MB, Memory, OutOfMemory};
use crate::queens::Problem;

/// As many of `threads` as have room in `memory` to count `problem`.
pub fn threads_that_fit(
    problem: &Problem,
    threads: usize,
    memory: Memory,
) -> Result<usize, OutOfMemory> {
    if !plan::joins_halves(problem) {
        return Ok(threads);
    }
    // An odd board keeps strips for each place of its middle queen.
    let shared = match problem.size {
        ..=14 => 1,
        15..=18 => 8,
        21 => 110,
        23 => 210,
        25 => 620,
        _ => 40,
    };
    // Measured on the column sets with the most halves, with at least a third added.
    let each = match problem.size {
        ..=19 => 2,
        20..=21 => 8,
        22..=23 => 40,
        _ => 300,
    };
    memory.threads_that_fit(threads, shared * MB, each * MB)
}
