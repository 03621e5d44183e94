//! The command line, run as a person would run it.

mod assignment;
mod canonical;
mod check;
#[cfg(target_os = "linux")]
mod cluster;
mod counting;
#[cfg(unix)]
mod docs;
mod generate;
mod grading;
mod keeping;
#[cfg(unix)]
mod limits;
mod logic;
mod making;
mod nothing_lost;
mod ordering;
mod patterns;
mod pinned;
mod printing;
mod queens;
mod reading;
mod rules;
mod selecting;
#[cfg(unix)]
mod signals;
mod solve;
mod submissions;
mod support;
mod variants;
