//! The command line, run as a person would run it.

mod check;
#[cfg(unix)]
mod docs;
mod generate;
mod logic;
mod nothing_lost;
mod pinned;
mod queens;
mod reading;
mod solve;
mod support;
