//! Solving a file.
