//! The command line: solve.
