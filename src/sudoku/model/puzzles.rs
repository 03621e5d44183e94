//! Many puzzles in little memory, with no geometry and no allocation for each.

use super::{Geometry, Puzzle, Rules};
use crate::sudoku::Grid;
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

/// One puzzle among [`Puzzles`]. Unlike a [`Puzzle`], it costs nothing to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleRef<'a> {
    pub rules: &'a Arc<Rules>,
    pub numbers: &'a [u8],
}

impl PuzzleRef<'_> {
    /// This compiles its geometry, unless that is the classic one.
    pub fn to_puzzle(self) -> Puzzle {
        Puzzle::new(&Geometry::of(self.rules), self.numbers)
    }

    /// `None` unless the rules are the classic ones.
    pub fn to_grid(self) -> Option<Grid> {
        let is_classic = self.rules == Rules::classic();
        self.numbers.try_into().ok().filter(|_| is_classic).map(Grid)
    }
}

impl<'a> From<&'a Puzzle> for PuzzleRef<'a> {
    fn from(puzzle: &'a Puzzle) -> Self {
        Self { rules: puzzle.geometry().rules(), numbers: puzzle.numbers() }
    }
}

impl Puzzles {
    pub fn len(&self) -> usize {
        self.runs.last().map_or(0, |run| run.puzzles.end)
    }

    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    /// Whether any has regions or cages.
    pub fn has_shapes(&self) -> bool {
        self.runs.iter().any(|run| run.rules.has_shapes())
    }

    pub fn clear(&mut self) {
        self.numbers.clear();
        self.runs.clear();
    }

    /// Adds one puzzle or several. The rules must have passed their check.
    pub fn push(&mut self, rules: &Arc<Rules>, numbers: &[u8]) {
        self.push_with(rules, |all| all.extend_from_slice(numbers));
    }

    /// Likewise, for a `write` that appends whole puzzles to the numbers itself.
    #[inline]
    pub fn push_with(&mut self, rules: &Arc<Rules>, write: impl FnOnce(&mut Vec<u8>)) {
        let (first, start) = (self.len(), self.numbers.len());
        write(&mut self.numbers);
        let end = self.numbers.len();
        let last = first + (end - start) / rules.cell_count();
        match self.runs.last_mut() {
            Some(run) if run.rules == *rules => (run.puzzles.end, run.numbers.end) = (last, end),
            _ if start == end => {}
            _ => {
                let rules = Arc::clone(rules);
                self.runs.push(Run { rules, puzzles: first..last, numbers: start..end });
            }
        }
    }

    /// Keeps the first `len` puzzles.
    pub fn truncate(&mut self, len: usize) {
        self.runs.truncate(self.runs.partition_point(|run| run.puzzles.start < len));
        let Some(run) = self.runs.last_mut() else { return self.numbers.clear() };
        run.puzzles.end = run.puzzles.end.min(len);
        run.numbers.end = run.numbers.start + run.puzzles.len() * run.rules.cell_count();
        self.numbers.truncate(run.numbers.end);
    }

    pub fn part(&self, range: Range<usize>) -> Self {
        let mut part = Self::default();
        range.map(|index| self.at(index)).for_each(|it| part.push(it.rules, it.numbers));
        part
    }

    pub fn iter(&self) -> impl Iterator<Item = PuzzleRef<'_>> {
        self.runs.iter().flat_map(|Run { rules, numbers, .. }| {
            let each = self.numbers[numbers.clone()].chunks_exact(rules.cell_count());
            each.map(move |numbers| PuzzleRef { rules, numbers })
        })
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

    pub fn at(&self, index: usize) -> PuzzleRef<'_> {
        let (rules, place) = self.locate(index);
        PuzzleRef { rules, numbers: &self.numbers[place] }
    }

    /// One puzzle. This compiles its geometry, unless that is the classic one.
    pub fn get(&self, index: usize) -> Puzzle {
        self.at(index).to_puzzle()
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

        puzzles.truncate(3);
        let firsts: Vec<_> = puzzles.iter().map(|puzzle| puzzle.numbers[0]).collect();
        assert_eq!(firsts, [1, 2, 3]);
        puzzles.truncate(2);
        assert_eq!((puzzles.runs().len(), puzzles.numbers().len()), (1, 162));
    }
}
