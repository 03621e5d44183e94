//! The command line: check.
