//! All the solutions in lexicographic order, in batches that threads can work on apart.
//!
//! A plain search fills all but the last dozen rows. Batched search fills those in any order,
//! and the solutions of each batch are then sorted.

use super::batched::{BATCH, COLUMN_BITS, Counter, TRAIL_ROWS, Tracer};
use super::board::{Board, low_bits};
use super::prefixes::{Attacks, OpenRow, Prefix, Prefixes, open_rows};
use super::{Problem, symmetry};
use crate::job::{Cancelled, Control};

/// A run of prefixes, and the rows that are left to fill below each.
#[derive(Debug, Default)]
pub struct Batch {
    size: usize,
    unique: bool,
    prefixes: Vec<Prefix>,
    rows: Vec<OpenRow>,
}

impl Batch {
    fn starts(&self) -> impl Iterator<Item = Attacks> {
        self.prefixes.iter().map(|prefix| prefix.attacks)
    }
}

/// Cuts a listing into batches.
pub struct Batches {
    unique: bool,
    /// The boards still to be searched, last first, each with its place.
    regions: Vec<(Board, Prefixes)>,
}

impl Batches {
    pub fn of(problem: &Problem) -> Self {
        Self::within(&problem.regions(), problem.unique)
    }

    pub(super) fn within(regions: &[Board], unique: bool) -> Self {
        let start = |board: &Board| (*board, Prefixes::new(board, prefix_length(board)));
        Self { unique, regions: regions.iter().rev().map(start).collect() }
    }

    /// Makes `batch` the next one, or returns `false` at the end.
    pub fn fill(&mut self, batch: &mut Batch, control: &Control) -> Result<bool, Cancelled> {
        let Some((board, prefixes)) = self.regions.last_mut() else { return Ok(false) };
        (batch.size, batch.unique) = (board.size, self.unique);
        batch.rows = open_rows(board).split_off(prefix_length(board));
        batch.prefixes.clear();
        // The larger the board, the fewer completions a prefix has.
        let wanted = BATCH.min(1 << (board.size.saturating_sub(15) * 2 / 3));
        while batch.prefixes.len() < wanted && !prefixes.is_finished() {
            control.check()?;
            batch.prefixes.extend(prefixes.advance());
        }
        if prefixes.is_finished() {
            self.regions.pop();
        }
        Ok(true)
    }
}

fn prefix_length(board: &Board) -> usize {
    board.queens_missing().saturating_sub(TRAIL_ROWS)
}

/// One thread's means to work on batches.
#[derive(Default)]
pub struct Lister {
    pub(super) counter: Counter,
    tracer: Tracer,
    trails: Vec<u64>,
}

impl Lister {
    /// Hands each solution of `batch` to `visit`, in order.
    pub fn list(
        &mut self,
        batch: &Batch,
        control: &Control,
        mut visit: impl FnMut(&[u8]),
    ) -> Result<(), Cancelled> {
        self.trails.clear();
        self.tracer.trace(&batch.rows, batch.starts(), control, &mut self.trails)?;
        self.trails.sort_unstable();

        let (last, traced) = batch.rows.split_last().expect("a batch has an open row");
        for &trail in &self.trails {
            let prefix = &batch.prefixes[(trail >> (traced.len() * COLUMN_BITS)) as usize];
            let (mut columns, mut taken, mut trail) = (prefix.columns, prefix.attacks.down, trail);
            for row in traced.iter().rev() {
                let column = trail as u32 & low_bits(COLUMN_BITS);
                columns[row.number as usize] = column as u8;
                taken |= 1 << column;
                trail >>= COLUMN_BITS;
            }
            columns[last.number as usize] = (last.safe & !taken).trailing_zeros() as u8;
            let placement = &columns[..batch.size];
            if !batch.unique || symmetry::is_smallest(placement) {
                visit(placement);
            }
        }
        Ok(())
    }

    pub fn count(&mut self, batch: &Batch, control: &Control) -> Result<u64, Cancelled> {
        if !batch.unique {
            return self.counter.count(&batch.rows, batch.starts(), control);
        }
        let mut count = 0;
        self.list(batch, control, |_| count += 1)?;
        Ok(count)
    }

    /// Hands each solution of all `batches` to `visit`, in order, on this thread.
    pub(super) fn list_all(
        &mut self,
        mut batches: Batches,
        control: &Control,
        mut visit: impl FnMut(&[u8]),
    ) -> Result<(), Cancelled> {
        let mut batch = Batch::default();
        while batches.fill(&mut batch, control)? {
            self.list(&batch, control, &mut visit)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::oracle;

    #[test]
    fn every_level_lists_as_the_oracle_does() {
        let large = [0, 1, 13].map(oracle::large_problems).concat();
        for problem in oracle::problems(9).iter().chain(&large) {
            let expected = oracle::solutions(problem);
            assert!(problem.size <= 9 || !expected.is_empty());
            for level in crate::vectors::levels() {
                let mut lister = Lister { tracer: Tracer::new(level), ..Lister::default() };
                let mut listed = Vec::new();
                let keep = |placement: &[u8]| listed.push(placement.to_vec());
                lister.list_all(Batches::of(problem), &Control::default(), keep).unwrap();
                assert_eq!(listed, expected, "{level:?} {problem:?}");
            }
        }
    }
}
