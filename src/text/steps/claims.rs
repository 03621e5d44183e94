//! What is said of some candidates: that one is true, that none is, or that they are removed.

use super::Teller;
use crate::sudoku::logic::Claim;
use crate::sudoku::model::{Candidate, Cell, Digits};
use crate::text::say;

impl Teller<'_> {
    pub fn claim(&self, Claim { candidates, holds }: &Claim) -> String {
        if *holds { self.one_is_true(candidates) } else { self.none_is_true(candidates) }
    }

    /// `r5c5=2`, for a button.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn case(&self, Candidate { cell, digit }: Candidate) -> String {
        format!("{}={}", self.cell(cell), self.digit(digit))
    }

    pub(super) fn one_is_true(&self, candidates: &[Candidate]) -> String {
        let language = self.language;
        let groups = by_digits(candidates);
        let has_inner_lists = groups.len() < candidates.len();
        let clauses = groups.into_iter().map(|(cells, digits)| {
            let (cells, digits) =
                (self.one_of(self.cells(&cells)), self.one_of(self.digits(digits)));
            say!(language, "cell-is", cell = cells, digit = digits)
        });
        if !has_inner_lists {
            return self.one_of(clauses.collect());
        }
        let join = |first, second| say!(language, "either-clause", first = first, second = second);
        clauses.reduce(join).unwrap_or_default()
    }

    fn none_is_true(&self, candidates: &[Candidate]) -> String {
        self.denials(candidates, |count, cells, digits| {
            say!(self.language, "cells-are-not", count = count, cells = cells, digits = digits)
        })
    }

    pub(super) fn removals(&self, removed: &[Candidate]) -> String {
        self.denials(removed, |_, cells, digits| {
            say!(self.language, "cells-cannot-be", cells = cells, digits = digits)
        })
    }

    /// `deny` gets a number of cells, their names, and the digits that they all lose.
    fn denials(
        &self,
        candidates: &[Candidate],
        deny: impl Fn(usize, String, String) -> String,
    ) -> String {
        let clauses = by_digits(candidates).into_iter().map(|(cells, digits)| {
            deny(cells.len(), self.all_cells(&cells), self.one_of(self.digits(digits)))
        });
        self.in_turn(clauses)
    }

    /// `a; b; c`.
    pub(super) fn in_turn(&self, clauses: impl Iterator<Item = String>) -> String {
        let join =
            |first, second| say!(self.language, "two-clauses", first = first, second = second);
        clauses.reduce(join).unwrap_or_default()
    }
}

/// Candidates in reading order, as groups of cells that have the same digits among them.
fn by_digits(candidates: &[Candidate]) -> Vec<(Vec<Cell>, Digits)> {
    let mut groups: Vec<(Vec<Cell>, Digits)> = Vec::new();
    for in_one_cell in candidates.chunk_by(|a, b| a.cell == b.cell) {
        let cell = in_one_cell[0].cell;
        let digits = in_one_cell.iter().map(|candidate| candidate.digit).collect();
        match groups.iter_mut().find(|(_, shared)| *shared == digits) {
            Some((cells, _)) => cells.push(cell),
            None => groups.push((vec![cell], digits)),
        }
    }
    groups
}
