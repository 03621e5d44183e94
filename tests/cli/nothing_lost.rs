//! The command line: nothing lost.
