//! The command line: reading.
