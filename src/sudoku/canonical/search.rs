//! Writes the form row by row, keeping every candidate that gives the least rows so far.

use super::candidate::{Candidate, Key, Order, in_stack};
use super::lines::{self, Lines};
use crate::sudoku::Grid;

/// Room for the candidates of nearly every puzzle.
const USUAL_CANDIDATES: usize = 24;

pub struct Search<'a> {
    lines: &'a Lines,
    candidates: Vec<Candidate>,
    /// The candidates of the row before. The two lists take turns, to save allocating.
    earlier: Vec<Candidate>,
    /// Nonzero in each column whose place is settled. All candidates have the same rows, so they
    /// share this, and the count of labels in use.
    filled: Key,
    named: u8,
}

impl<'a> Search<'a> {
    /// A search that orders the columns as it goes. No line may repeat a digit.
    pub fn unordered(lines: &'a Lines, start: Candidate) -> Self {
        let mut candidates = Vec::with_capacity(USUAL_CANDIDATES);
        candidates.push(start);
        Self { filled: 0, ..Self::ordered(lines, candidates) }
    }

    /// A search among candidates whose columns stay as they are.
    pub fn ordered(lines: &'a Lines, candidates: Vec<Candidate>) -> Self {
        let earlier = Vec::with_capacity(USUAL_CANDIDATES);
        Self { lines, candidates, earlier, filled: Key::MAX, named: 0 }
    }

    pub fn finish(mut self) -> Grid {
        let mut form = Grid::EMPTY;
        for row in form.0.as_chunks_mut().0 {
            let key = self.take_least_lines();
            self.branch_on_ties(key);
            self.filled |= key;
            *row = self.spell(key);
            for candidate in &mut self.candidates {
                candidate.name_digits(&self.lines.digits[usize::from(candidate.line)], row);
            }
        }
        form
    }

    /// Extends each candidate by each line that gives the least next row, and returns that row.
    fn take_least_lines(&mut self) -> Key {
        std::mem::swap(&mut self.candidates, &mut self.earlier);
        let mut least = Key::MAX;
        for candidate in &self.earlier {
            for line in lines::each(self.lines.without_twins(candidate.next)) {
                let digits = &self.lines.digits[line];
                let row = if self.lines.repeat_a_digit() {
                    let key = candidate.exact_row(digits, self.named);
                    (key <= least).then_some((key, candidate.order))
                } else {
                    candidate.least_row(digits, self.filled, least)
                };
                let Some((key, order)) = row else { continue };
                if key < least {
                    least = key;
                    self.candidates.clear();
                }
                self.candidates.push(candidate.taking(line).in_order(order));
            }
        }
        least
    }

    /// New digits in free columns give this row in any order, but each order names them differently,
    /// so only later rows can choose. The same goes for free stacks that look alike.
    fn branch_on_ties(&mut self, key: Key) {
        for stack in 0..3 {
            let (cells, filled) = (in_stack(key, stack), in_stack(self.filled, stack));
            let first_two = (filled >> 4 == 0) & (cells >> 4 == 0xff);
            let last_two = (filled == 0) & (cells & 0xff == 0xff);
            self.branch(first_two, last_two, |order, one, other| order[stack].swap(one, other));
        }
        let [left, middle, right] = [0, 1, 2].map(|stack| in_stack(key, stack));
        let first_two = (self.filled >> 12 == 0) & (middle != 0) & (left == middle);
        let last_two = (self.filled == 0) & (middle != 0) & (middle == right);
        self.branch(first_two, last_two, |order, one, other| order.swap(one, other));
    }

    /// Adds every other order of three things, of which the first two or the last two may be tied.
    #[inline]
    fn branch(&mut self, first_two: bool, last_two: bool, swap: impl Fn(&mut Order, usize, usize)) {
        let add_swapped = |candidates: &mut Vec<Candidate>, count, one, other| {
            for index in 0..count {
                let mut swapped: Candidate = candidates[index];
                swap(&mut swapped.order, one, other);
                candidates.push(swapped);
            }
        };
        if first_two {
            let count = self.candidates.len();
            add_swapped(&mut self.candidates, count, 0, 1);
        }
        if last_two {
            let count = self.candidates.len();
            add_swapped(&mut self.candidates, count, 1, 2);
            if first_two {
                add_swapped(&mut self.candidates, count, 0, 2);
            }
        }
    }

    /// The row of this key, in which each new digit has the next free label.
    fn spell(&mut self, key: Key) -> [u8; 9] {
        std::array::from_fn(|column| {
            let label = ((key >> (32 - 4 * column) & 0xf) as u8).min(self.named + 1);
            self.named = self.named.max(label);
            label
        })
    }
}
