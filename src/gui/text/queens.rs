//! The words of the Queens panel, and of the player.

use crate::queens::textbook::Step;
use crate::text::{Language, say};

impl Language {
    pub fn queens_step(self, step: Step) -> String {
        match step {
            Step::Reject(square) => {
                say!(self, "square-is-attacked", row = square.row + 1, column = square.column + 1)
            }
            Step::Place(square) => {
                say!(self, "queen-placed", row = square.row + 1, column = square.column + 1)
            }
            Step::Retreat(square) => {
                say!(self, "queen-taken-back", row = square.row + 1, column = square.column + 1)
            }
            Step::DeadEnd => say!(self, "no-safe-square"),
            Step::Solution => say!(self, "every-row-has-a-queen"),
        }
    }
}
