//! The command line: queens.
