//! Whole jobs, shared by the window and the command line.
//!
//! A task is a blocking function of a request and a [`Control`](crate::job::Control). It returns
//! a report or a [`TaskError`].

pub mod check;
pub mod generate;
pub mod puzzles;
pub mod queens;
pub mod rate;
mod records;
pub mod shutdown;
pub mod solve;

use crate::format::{output::OutputError, read::ReadError};
use crate::job::Cancelled;

/// Why a task was not done. `Display` is the English wording; the data is there for others.
#[derive(Debug, thiserror::Error)]
pub enum TaskError {
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error(transparent)]
    Read(ReadError),
    #[error(transparent)]
    Output(#[from] OutputError),
    #[error(transparent)]
    Queens(#[from] queens::QueensError),
    #[error(transparent)]
    Generate(#[from] generate::GenerateError),
    #[error(transparent)]
    Puzzles(#[from] puzzles::PuzzlesError),
    #[error("internal error: {0}")]
    Panicked(String),
}

impl From<ReadError> for TaskError {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Cancelled(cancelled) => Self::Cancelled(cancelled),
            refusal => Self::Read(refusal),
        }
    }
}
