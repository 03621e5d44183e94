//! The names and the help of the puzzles' own choices, whose modules know nothing of clap.

use crate::sudoku::generate::Kind;
use crate::sudoku::logic::Level;
use crate::sudoku::methods::Method;
use crate::sudoku::setter::Symmetry;
use clap::builder::PossibleValue;

/// The `match` makes the compiler ask for the name of a new variant.
macro_rules! choices {
    ($type:ident { $($variant:ident $name:literal $help:literal,)* }) => {
        impl clap::ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant),*]
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(match self {
                    $(Self::$variant => PossibleValue::new($name).help($help),)*
                })
            }
        }
    };
}

choices!(Kind {
    Varied "varied" "Boards that differ in structure, not only in their labels",
    Shift "shift" "Every row is the first row rotated: one board in many disguises",
});

choices!(Level {
    Easy "easy" "Rated below 1.5: scanning the boxes is enough",
    Medium "medium" "Rated below 2.5: no pencil marks needed",
    Hard "hard" "Rated below 5.0: pairs, triples, fish, wings and rectangles",
    Expert "expert" "Rated 5.0 or more: larger patterns and chains",
});

choices!(Method {
    Fast "fast" "Sixteen puzzles at a time in the lanes of a vector",
    Cells "cells" "The first empty cell and its digits in order, undoing on a dead end",
    Backtrack "backtrack" "Digit by digit and box by box, undoing on a dead end",
    Propagate "propagate" "Candidate sets, propagation, and a guess on the smallest set",
    Cover "cover" "Exact cover, by Algorithm X with dancing links",
    Anneal "anneal" "Simulated annealing, which never proves uniqueness or that there is no solution",
});

choices!(Symmetry {
    None "none" "Clues anywhere",
    HalfTurn "half-turn" "The same upside down, as in newspapers",
    Mirror "mirror" "Left mirrors right",
    Diagonal "diagonal" "Mirrored in the diagonal from the top left",
});
