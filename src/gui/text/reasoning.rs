//! The words for how a puzzle is solved: levels, techniques and methods.

use crate::sudoku::logic::{self};
use crate::sudoku::methods::{Method, Step};
use crate::sudoku::model::Geometry;
use crate::text::numbers::counted;
use crate::text::{Language, say};

impl Language {
    pub fn step_sentence(self, step: &logic::Step) -> String {
        self.sentence(crate::text::steps::clause(self, Geometry::classic(), step))
    }

    pub fn sudoku_step(self, step: Step) -> String {
        match step {
            Step::Guess { cell, digit } => {
                say!(self, "guessed", digit = digit, cell = self.cell_name(cell))
            }
            Step::Deduce { cell, digit } => {
                say!(self, "deduced", digit = digit, cell = self.cell_name(cell))
            }
            Step::Undo { cell } => say!(self, "undone", cell = self.cell_name(cell)),
            Step::Swap { a, b, .. } => {
                say!(self, "swapped", first = self.cell_name(a), second = self.cell_name(b))
            }
            Step::DeadEnd => say!(self, "dead-end"),
            Step::Reheat => say!(self, "reheated"),
            Step::Solved => say!(self, "solved"),
        }
    }

    pub fn comparison_terms(self, puzzles: u64, limit: String) -> String {
        self.pick(
            format!(
                "{} from across the file, with at most {limit} for each. \
                 The bars for time and steps are logarithmic.",
                counted(puzzles, "puzzle")
            ),
            format!(
                "从整个文件中抽取 {puzzles} 道题，每题限时 {limit}。用时和步数的条形按对数绘制。"
            ),
        )
    }
}

impl Language {
    pub fn about_method(self, choice: Method) -> String {
        match choice {
            Method::Fast => say!(self, "about-method-fast"),
            Method::Backtrack => say!(self, "about-method-backtrack"),
            Method::Propagate => say!(self, "about-method-propagate"),
            Method::Cover => say!(self, "about-method-cover"),
            Method::Anneal => say!(self, "about-method-anneal"),
        }
    }
}
