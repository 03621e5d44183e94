//! The command line: logic.
