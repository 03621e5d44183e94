//! Every sentence that Gridsmith says, from one Fluent catalogue a language in `assets/locales`.
//!
//! ```text
//! say!(language, "puzzle-of", number = 3, total = 1_000)   →   Puzzle 3 of 1,000
//! ```
//!
//! The tests find every use of [`say!`], and fail if a catalogue lacks its message or disagrees
//! about its arguments.

mod argument;
mod jobs;
mod language;
mod lists;
mod names;
pub mod numbers;
pub mod places;
mod rules;
pub mod steps;
#[cfg(test)]
mod tests;

pub use argument::Argument;
pub use language::Language;

/// A message in a language, with its named arguments. Whole numbers are grouped in threes and can
/// choose a plural; pass one as a string to keep it plain.
macro_rules! say {
    ($language:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $language.message($id, [$((stringify!($name), $crate::text::Argument::from($value))),*])
    };
}

pub(crate) use say;

/// Something that a person is told: a name, a fault or an error.
pub trait Worded {
    fn words(&self, language: Language) -> String;
}
