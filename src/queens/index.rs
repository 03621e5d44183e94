//! Solutions by number: a table of how many begin with each prefix.

use super::Problem;
use super::board::Board;
use super::listing::{Batches, Lister};
use super::prefixes::branches;
use crate::job::{Cancelled, Control, pipeline};
use std::ops::ControlFlow;

/// A prefix is at most this long, and leaves at least `ROWS_LEFT` rows to make it worth an entry.
const PREFIX_ROWS: usize = 4;
const ROWS_LEFT: usize = 8;

#[derive(Debug)]
pub struct Index {
    unique: bool,
    prefixes: Vec<Board>,
    /// The number of solutions before each prefix, and then the total.
    before: Vec<u64>,
}

impl Index {
    /// Counts every prefix. Progress is in prefixes.
    pub fn build(problem: &Problem, threads: usize, control: &Control) -> Result<Self, Cancelled> {
        let length = problem.board().queens_missing().saturating_sub(ROWS_LEFT).min(PREFIX_ROWS);
        // A region of the distinct solutions has its top queen already.
        let length = length.saturating_sub(problem.unique.into());
        let prefixes = problem.regions().into_iter().flat_map(|board| branches(board, length));
        let prefixes: Vec<Board> = prefixes.filter(|board| !board.is_dead()).collect();

        // On an empty board, the second half of the prefixes mirrors the first.
        let mirrored =
            if problem.pins.is_empty() && !problem.unique { prefixes.len() / 2 } else { 0 };
        let mut waiting = prefixes[..prefixes.len() - mirrored].iter();
        control.set_total(waiting.len() as u64);
        let mut counts = Vec::new();
        pipeline::run(
            threads,
            control,
            |(board, _): &mut (Board, u64)| Ok(waiting.next().map(|next| *board = *next).is_some()),
            |lister: &mut Lister, (board, count), control| {
                *count = 0;
                if problem.unique {
                    return lister
                        .list_all(Batches::within(&[*board], true), control, |_| *count += 1);
                }
                lister.counter.completions(board, control).map(|counted| *count = counted)
            },
            |&mut (_, count)| {
                counts.push(count);
                control.advance(1, count);
                Ok(ControlFlow::Continue(()))
            },
        )?;

        let mut before = vec![0];
        for count in counts.iter().chain(counts[..mirrored].iter().rev()) {
            before.push(before[before.len() - 1] + count);
        }
        Ok(Self { unique: problem.unique, prefixes, before })
    }

    pub fn total(&self) -> u64 {
        self.before[self.prefixes.len()]
    }

    /// Solution number `k`, counted from 0.
    pub fn nth(&self, k: u64, control: &Control) -> Result<Option<Vec<u8>>, Cancelled> {
        let entry = self.before.partition_point(|&before| before <= k) - 1;
        let (mut number, mut found) = (self.before[entry], None);
        self.list(entry, control, |placement| {
            if number == k {
                found = Some(placement.to_vec());
            }
            number += 1;
        })?;
        Ok(found)
    }

    /// The number of solutions before `placement`.
    pub fn position(&self, placement: &[u8], control: &Control) -> Result<u64, Cancelled> {
        let begun = self.prefixes.partition_point(|board| *board.first_columns() <= *placement);
        let entry = begun.saturating_sub(1);
        let mut position = self.before[entry];
        self.list(entry, control, |other| position += u64::from(other < placement))?;
        Ok(position)
    }

    fn list(
        &self,
        entry: usize,
        control: &Control,
        visit: impl FnMut(&[u8]),
    ) -> Result<(), Cancelled> {
        let board = self.prefixes.get(entry..=entry).unwrap_or_default();
        Lister::default().list_all(Batches::within(board, self.unique), control, visit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::oracle;

    #[test]
    fn numbers_and_solutions_map_to_each_other() {
        let control = &Control::default();
        for problem in oracle::problems(10).iter().chain(&oracle::large_problems(13)) {
            let expected = oracle::solutions(problem);
            let index = Index::build(problem, 2, control).unwrap();
            assert_eq!(index.total(), expected.len() as u64, "{problem:?}");
            assert_eq!(index.nth(index.total(), control), Ok(None));
            for (k, placement) in (0..).zip(expected).step_by(1 + index.total() as usize / 20) {
                assert_eq!(index.position(&placement, control), Ok(k), "{problem:?}");
                assert_eq!(index.nth(k, control), Ok(Some(placement)), "{problem:?}");
            }
        }
    }
}
