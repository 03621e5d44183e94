//! Making and printing puzzles.

/// Why the request was refused.
#[derive(Debug, thiserror::Error)]
pub enum PuzzlesError {}
