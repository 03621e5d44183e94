//! The textbook backtracker: a queen a row, and three arrays that say which lines are taken.

use super::Square;
use std::ops::ControlFlow;

/// What the search just did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The square was tried, but is attacked.
    Reject(Square),
    Place(Square),
    /// That queen is taken back.
    Retreat(Square),
    /// A row had no safe square.
    DeadEnd,
    Solution,
}

impl Step {
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Reject(square) | Self::Place(square) | Self::Retreat(square) => Some(square),
            Self::DeadEnd | Self::Solution => None,
        }
    }
}

/// Finds every solution in order, and tells `watch` each step. `Break` stops the search.
pub fn search(size: usize, watch: &mut impl FnMut(Step) -> ControlFlow<()>) {
    let _ = fill_row(0, size, &mut Taken::new(size), watch);
}

/// The lines that hold a queen.
pub struct Taken {
    pub columns: Vec<bool>,
    /// Along a rising diagonal, row + column stays the same.
    pub rising: Vec<bool>,
    /// Along a falling one, row − column does.
    pub falling: Vec<bool>,
}

impl Taken {
    pub fn new(size: usize) -> Self {
        let diagonals = vec![false; 2 * size - 1];
        Self { columns: vec![false; size], rising: diagonals.clone(), falling: diagonals }
    }

    /// The square's index in each of the arrays.
    pub fn lines_through(&self, square: Square) -> [usize; 3] {
        let (row, column) = (usize::from(square.row), usize::from(square.column));
        [column, row + column, self.columns.len() - 1 + row - column]
    }

    fn is_attacked(&self, square: Square) -> bool {
        let [column, rising, falling] = self.lines_through(square);
        self.columns[column] || self.rising[rising] || self.falling[falling]
    }

    pub fn set(&mut self, square: Square, value: bool) {
        let [column, rising, falling] = self.lines_through(square);
        (self.columns[column], self.rising[rising], self.falling[falling]) = (value, value, value);
    }
}

fn fill_row(
    row: usize,
    size: usize,
    taken: &mut Taken,
    watch: &mut impl FnMut(Step) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if row == size {
        return watch(Step::Solution);
    }
    let mut any_safe = false;
    for column in 0..size {
        let square = Square::new(row, column);
        if taken.is_attacked(square) {
            watch(Step::Reject(square))?;
            continue;
        }
        any_safe = true;
        taken.set(square, true);
        watch(Step::Place(square))?;
        fill_row(row + 1, size, taken, watch)?;
        taken.set(square, false);
        watch(Step::Retreat(square))?;
    }
    if any_safe { ControlFlow::Continue(()) } else { watch(Step::DeadEnd) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::{Problem, oracle};

    #[test]
    fn replaying_the_steps_gives_every_solution() {
        for size in 1..=8 {
            let (mut queens, mut found) = (Vec::<Square>::new(), Vec::<Vec<u8>>::new());
            search(size, &mut |step| {
                match step {
                    Step::Reject(square) => assert!(queens.iter().any(|q| q.attacks(square))),
                    Step::Place(square) => queens.push(square),
                    Step::Retreat(square) => assert_eq!(queens.pop(), Some(square)),
                    Step::DeadEnd => assert!((0..size).all(|column| {
                        queens.iter().any(|q| q.attacks(Square::new(queens.len(), column)))
                    })),
                    Step::Solution => found.push(queens.iter().map(|q| q.column).collect()),
                }
                ControlFlow::Continue(())
            });
            assert_eq!(found, oracle::solutions(&Problem::plain(size)));
        }
    }

    #[test]
    fn the_watcher_can_stop_the_search() {
        let mut steps = Vec::new();
        search(4, &mut |step| {
            steps.push(step);
            if step == Step::DeadEnd { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert_eq!((steps.len(), steps[3]), (9, Step::Place(Square::new(1, 2))));
    }
}
