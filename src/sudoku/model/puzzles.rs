//! Many puzzles in little memory, with no geometry and no allocation for each.

use super::{Geometry, Puzzle, Rules};
use std::ops::Range;
use std::sync::Arc;

/// Flat digits, with 0 for a blank, in runs of puzzles that share their rules.
///
/// ```text
/// runs     │ classic             │ 4×4     │ a killer │ another  │
/// numbers  │ 81 bytes │ 81 bytes │ 16 │ 16 │ 81 bytes │ 81 bytes │
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzles {
    numbers: Vec<u8>,
    runs: Vec<Run>,
}

/// Neighbours with the same rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub rules: Arc<Rules>,
    /// Their places among the puzzles.
    pub puzzles: Range<usize>,
    /// Their places among the numbers, and so among those of their solutions.
    pub numbers: Range<usize>,
}

impl Puzzles {
    pub fn len(&self) -> usize {
        self.runs.last().map_or(0, |run| run.puzzles.end)
    }

    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    pub fn clear(&mut self) {
        self.numbers.clear();
        self.runs.clear();
    }

    /// Adds one puzzle or several. The rules must have passed their check.
    pub fn push(&mut self, rules: &Arc<Rules>, numbers: &[u8]) {
        let (first, start) = (self.len(), self.numbers.len());
        self.numbers.extend_from_slice(numbers);
        let (last, end) = (first + numbers.len() / rules.cell_count(), self.numbers.len());
        match self.runs.last_mut() {
            Some(run) if run.rules == *rules => (run.puzzles.end, run.numbers.end) = (last, end),
            _ if numbers.is_empty() => {}
            _ => {
                let rules = Arc::clone(rules);
                self.runs.push(Run { rules, puzzles: first..last, numbers: start..end });
            }
        }
    }

    pub fn numbers(&self) -> &[u8] {
        &self.numbers
    }

    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// The rules of one puzzle, and its place among the numbers.
    pub fn locate(&self, index: usize) -> (&Arc<Rules>, Range<usize>) {
        let run = &self.runs[self.runs.partition_point(|run| run.puzzles.end <= index)];
        let cells = run.rules.cell_count();
        let start = run.numbers.start + (index - run.puzzles.start) * cells;
        (&run.rules, start..start + cells)
    }

    /// One puzzle. This compiles its geometry, unless that is the classic one.
    pub fn get(&self, index: usize) -> Puzzle {
        let (rules, place) = self.locate(index);
        Puzzle::new(&Geometry::of(rules), &self.numbers[place])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::model::samples;

    #[test]
    fn puzzles_of_mixed_sizes_keep_their_order_and_rules() {
        let small = || Arc::new(samples::rules(4, &[]));
        let mut puzzles = Puzzles::default();
        puzzles.push(Rules::classic(), &[[1; 81], [2; 81]].concat());
        puzzles.push(&small(), &[3; 16]);
        puzzles.push(&small(), &[4; 16]);
        assert_eq!((puzzles.len(), puzzles.runs().len()), (4, 2));
        assert_eq!(puzzles.get(1).numbers(), [2; 81]);
        assert_eq!(puzzles.get(3).numbers(), [4; 16]);
        assert_eq!(puzzles.get(2).geometry().rules(), &small());
    }
}
