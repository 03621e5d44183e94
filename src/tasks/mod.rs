//! Whole jobs, shared by the window and the command line.
//!
//! A task is a blocking function of a request and a [`Control`](crate::job::Control). It returns
//! a report or a [`TaskError`].

pub mod canonical;
pub mod check;
pub mod count;
mod feed;
pub mod generate;
pub mod list;
pub mod print;
pub mod puzzles;
pub mod queens;
pub mod rate;
mod records;
mod seen;
pub mod select;
pub mod shutdown;
pub mod solve;
#[cfg(test)]
mod wording_tests;

use crate::format::{output::OutputError, read::ReadError};
use crate::job::{Cancelled, memory::OutOfMemory};
use crate::text::{Language, Worded, say};
use generate::GenerateError;
use print::PrintError;
use puzzles::PuzzlesError;
use queens::QueensError;

/// Why a task was not done.
#[derive(Debug)]
pub enum TaskError {
    Cancelled(Cancelled),
    Read(ReadError),
    Output(OutputError),
    Temporary(records::TemporaryError),
    Memory(OutOfMemory),
    Queens(QueensError),
    Generate(GenerateError),
    Puzzles(PuzzlesError),
    Print(PrintError),
    Panicked(String),
}

impl Worded for TaskError {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Cancelled(cancelled) => cancelled.words(language),
            Self::Read(error) => error.words(language),
            Self::Output(error) => error.words(language),
            Self::Temporary(error) => error.words(language),
            Self::Memory(error) => error.words(language),
            Self::Queens(error) => error.words(language),
            Self::Generate(error) => error.words(language),
            Self::Puzzles(error) => error.words(language),
            Self::Print(error) => error.words(language),
            Self::Panicked(message) => say!(language, "internal-error", message = message),
        }
    }
}

/// Lets `?` turn each error into its variant.
macro_rules! from_errors {
    ($($variant:ident($error:ty)),*) => {$(
        impl From<$error> for TaskError {
            fn from(error: $error) -> Self {
                Self::$variant(error)
            }
        }
    )*};
}

from_errors!(
    Cancelled(Cancelled),
    Output(OutputError),
    Memory(OutOfMemory),
    Queens(QueensError),
    Generate(GenerateError),
    Print(PrintError),
    Puzzles(PuzzlesError)
);

impl From<ReadError> for TaskError {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Cancelled(cancelled) => Self::Cancelled(cancelled),
            refusal => Self::Read(refusal),
        }
    }
}
