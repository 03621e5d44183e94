//! Completed boards that never repeat.
