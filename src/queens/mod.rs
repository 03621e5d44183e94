//! The N-Queens puzzle.
