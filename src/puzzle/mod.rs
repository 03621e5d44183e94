//! Sudoku of any size and rules: read, solve, count, rate, explain and make puzzles.
//!
//! | To | Use |
//! |---|---|
//! | build a puzzle | [`Puzzle::new`] under some [`Rules`], or `str::parse` |
//! | read a file | [`Source`] |
//! | solve or count | [`Puzzle::solve`], [`Puzzle::count`], [`Puzzle::solutions`] |
//! | rate or explain | [`Puzzle::rate`], [`Puzzle::explain`] |
//! | make puzzles | [`Order`] |
//! | see through a disguise | [`Puzzle::canonical`] |
//!
//! ```
//! use gridsmith::puzzle::{Level, Order, Rules, Variant, Verdict};
//!
//! let rules = Rules::of_side(6)?.with(Variant::X)?;
//! for puzzle in Order::new(7).rules(rules).level(Level::Easy).make(2)? {
//!     let Verdict::Unique(solution) = puzzle.solve() else { panic!("it has one solution") };
//!     assert!(solution.solves(&puzzle));
//!     assert!(puzzle.rate()?.value() < 1.5);
//! }
//! # Ok::<(), gridsmith::puzzle::Error>(())
//! ```
//!
//! Cells are numbered from 0, row by row. A digit is from 1 to the side, and 0 is a blank. Bad input
//! gives an [`Error`], never a panic. A call runs to its end, which for a sparse 25×25 puzzle or a
//! large killer may be minutes away. To solve many classic puzzles,
//! [`sudoku::solve_all`](crate::sudoku::solve_all) is several times as fast.

// These types only wrap the inner ones, which so stay free to change.

/// Declares a public enum, and its conversions to and from the inner one with the same variants.
macro_rules! mirror {
    ($(#[$about:meta])* $name:ident = $inner:ty { $($(#[$doc:meta])* $variant:ident,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$doc])* $variant,)*
        }

        impl From<$name> for $inner {
            fn from(public: $name) -> Self {
                match public {
                    $($name::$variant => Self::$variant,)*
                }
            }
        }

        impl From<$inner> for $name {
            fn from(inner: $inner) -> Self {
                type Inner = $inner;
                match inner {
                    $(Inner::$variant => Self::$variant,)*
                }
            }
        }
    };
}

mod board;
mod error;
mod making;
mod rating;
mod reading;
mod rules;
mod solving;

pub use board::Puzzle;
pub use error::{Error, ErrorKind};
pub use making::{Order, Symmetry};
pub use rating::{Level, Rating, Step, Technique};
pub use reading::{Entries, Entry, Source};
pub use rules::{Cage, Rules, Variant};
pub use solving::Verdict;

use crate::job::{Cancelled, Control};
use crate::text::Language;

fn english() -> Language {
    Language::english()
}

fn to_the_end<T>(work: impl FnOnce(&Control) -> Result<T, Cancelled>) -> T {
    work(&Control::default()).expect("nobody else has the control, so nobody cancels")
}
