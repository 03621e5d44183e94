//! One random solution of a board of any size, by min-conflicts.
//!
//! The columns are always a permutation, so only diagonals can clash. A greedy start leaves a
//! few dozen queens attacked, however large the board. Each of those then swaps columns with
//! whichever of some random partners leaves the fewest conflicts.
//!
//! What a seed gives must never change, so neither may the constants or the order of the draws.

use crate::job::{Cancelled, Control};
use crate::random::Random;
use std::collections::VecDeque;

pub const MAX_SIZE: usize = 10_000_000;

/// Four for her column and four for the diagonals, and a little to spare.
pub const BYTES_A_QUEEN: u64 = 9;

/// Columns that a row tries at the start, and partners that an attacked queen tries.
const TRIES: usize = 64;
/// Repairs before starting again. Only small boards get stuck.
const PATIENCE: usize = 500;
const ROWS_BETWEEN_CHECKS: usize = 4096;

/// The column of each row, or `None` for the two sizes that have no solution.
pub fn solve(size: usize, seed: u64, control: &Control) -> Result<Option<Vec<u32>>, Cancelled> {
    if size == 2 || size == 3 {
        return Ok(None);
    }
    control.set_total(size as u64);
    let mut random = Random::new(seed);
    loop {
        let mut queens = Queens::unplaced(size);
        let attacked = queens.place_greedily(&mut random, control)?;
        if queens.repair(attacked, &mut random) {
            return Ok(Some(queens.columns));
        }
    }
}

/// Checks a placement from scratch, trusting nothing that the search kept.
pub fn is_solution(columns: &[u32], control: &Control) -> Result<bool, Cancelled> {
    let size = columns.len();
    let mut seen = vec![0u64; (5 * size).div_ceil(64)];
    for (row, &column) in columns.iter().enumerate() {
        let column = column as usize;
        if row % ROWS_BETWEEN_CHECKS == 0 {
            control.check()?;
        }
        for line in [column, size + row + column, 4 * size + row - column.min(size)] {
            if column >= size || seen[line / 64] >> (line % 64) & 1 == 1 {
                return Ok(false);
            }
            seen[line / 64] |= 1 << (line % 64);
        }
    }
    Ok(true)
}

struct Queens {
    columns: Vec<u32>,
    /// The queens on each rising diagonal, then on each falling one.
    on_diagonal: Vec<u8>,
}

impl Queens {
    fn unplaced(size: usize) -> Self {
        Self { columns: (0..size as u32).collect(), on_diagonal: vec![0; 4 * size] }
    }

    fn diagonals(&self, row: usize) -> [usize; 2] {
        let column = self.columns[row] as usize;
        [row + column, 3 * self.columns.len() + row - column]
    }

    /// The queens on the two diagonals through the square of `row`.
    fn crowd(&self, row: usize) -> i32 {
        self.diagonals(row).iter().map(|&line| i32::from(self.on_diagonal[line])).sum()
    }

    /// Returns the conflicts that this adds.
    fn put(&mut self, row: usize) -> i32 {
        let conflicts = self.crowd(row);
        self.diagonals(row).into_iter().for_each(|line| self.on_diagonal[line] += 1);
        conflicts
    }

    /// Returns the conflicts that this removes.
    fn lift(&mut self, row: usize) -> i32 {
        self.diagonals(row).into_iter().for_each(|line| self.on_diagonal[line] -= 1);
        self.crowd(row)
    }

    /// Swaps the columns of two rows, and returns the change in conflicts.
    fn swap(&mut self, a: usize, b: usize) -> i32 {
        let removed = self.lift(a) + self.lift(b);
        self.columns.swap(a, b);
        self.put(a) + self.put(b) - removed
    }

    /// Gives each row an unused column, a safe one if it finds one. Returns the rows that did not.
    fn place_greedily(
        &mut self,
        random: &mut Random,
        control: &Control,
    ) -> Result<VecDeque<usize>, Cancelled> {
        let size = self.columns.len();
        let mut attacked = VecDeque::new();
        for row in 0..size {
            for _ in 0..TRIES {
                self.columns.swap(row, row + random.below(size - row));
                if self.crowd(row) == 0 {
                    break;
                }
            }
            if self.put(row) > 0 {
                attacked.push_back(row);
            }
            if (row + 1) % ROWS_BETWEEN_CHECKS == 0 {
                control.check()?;
                control.advance(ROWS_BETWEEN_CHECKS as u64, ROWS_BETWEEN_CHECKS as u64);
            }
        }
        Ok(attacked)
    }

    /// Returns whether it ended every conflict. Each involves a row among `suspects`.
    fn repair(&mut self, mut suspects: VecDeque<usize>, random: &mut Random) -> bool {
        let size = self.columns.len();
        let mut repairs = 0;
        while let Some(row) = suspects.pop_front() {
            // A queen alone on both her diagonals is counted once on each.
            if self.crowd(row) == 2 {
                continue;
            }
            repairs += 1;
            if repairs > PATIENCE {
                return false;
            }
            let mut best = (i32::MAX, row);
            for _ in 0..TRIES {
                let partner = (row + 1 + random.below(size - 1)) % size;
                let change = self.swap(row, partner);
                self.swap(row, partner);
                if change < best.0 {
                    best = (change, partner);
                }
            }
            let (change, partner) = best;
            if change <= 0 {
                self.swap(row, partner);
                suspects.push_back(partner);
            }
            suspects.push_back(row);
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::oracle;

    #[test]
    fn every_size_that_has_a_solution_gets_one() {
        for size in (1..=40).chain([100, 250]) {
            let found = solve(size, size as u64, &Control::default()).unwrap();
            let narrowed = found.map(|found| found.iter().map(|&c| c as u8).collect::<Vec<_>>());
            let solved = narrowed.is_some_and(|found| oracle::is_solution(&found));
            assert_eq!(solved, size != 2 && size != 3, "{size}");
        }
    }

    #[test]
    fn the_check_agrees_with_the_oracle() {
        // Every way to write four digits from 0 to 4, the last of which is off the board.
        for number in 0..625u32 {
            let columns = [1, 5, 25, 125].map(|place| number / place % 5);
            let expected = oracle::is_solution(&columns.map(|column| column as u8));
            assert_eq!(is_solution(&columns, &Control::default()), Ok(expected), "{columns:?}");
        }
    }
}
