//! What the commands say on standard error.

use crate::text::{Language, say};
use std::io::Write;
use std::time::Instant;

/// What a task's progress counts.
#[derive(Clone, Copy)]
pub enum Items {
    Boards,
    Puzzles,
    Solutions,
    Queens,
    Parts,
}

impl Items {
    /// `1 puzzle`, `1,465 puzzles`.
    pub fn counted(self, count: u64) -> String {
        match self {
            Self::Boards => say!(english(), "cli-boards", count = count),
            Self::Puzzles => say!(english(), "cli-puzzles", count = count),
            Self::Solutions => say!(english(), "cli-solutions", count = count),
            Self::Queens => say!(english(), "cli-queens", count = count),
            Self::Parts => say!(english(), "cli-parts", count = count),
        }
    }
}

/// The command line speaks English everywhere, since scripts read what it says.
pub fn english() -> Language {
    Language::english()
}

/// `20 boards in 3 ms, seed 7`.
pub fn summary(done: String, started: Instant, seed: Option<u64>) -> String {
    let time = english().duration(started.elapsed());
    let summary = say!(english(), "cli-in-time", done = done, time = time);
    match seed {
        // Ungrouped, to be copied after `--seed`.
        Some(seed) => say!(english(), "cli-with-seed", summary = summary, seed = seed.to_string()),
        None => summary,
    }
}

/// `20 puzzles in 3 ms: 19 unique, 1 none`, from the number of puzzles of each name.
pub fn summary_of_puzzles(
    mut counts: Vec<(String, u64)>,
    started: Instant,
    seed: Option<u64>,
) -> String {
    counts.retain(|&(_, count)| count > 0);
    let total = counts.iter().map(|&(_, count)| count).sum();
    let summary = summary(Items::Puzzles.counted(total), started, seed);
    say!(english(), "cli-with-tally", summary = summary, tally = english().tally(counts))
}

/// Prints a line on standard error. Unlike `eprintln!`, it survives a closed pipe.
pub fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{message}");
}
