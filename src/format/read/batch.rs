//! What the reader hands out.

use super::kept::Row;
use super::{Damage, Detail, Symbols};
use crate::sudoku::model::{PuzzleRef, Puzzles};
use std::ops::Range;

/// Puzzles in the order of the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Batch {
    /// A damaged puzzle keeps its place as an empty classic one.
    pub puzzles: Puzzles,
    /// Where each puzzle starts, from 1.
    pub lines: Vec<u64>,
    /// Indices into `puzzles`, rising.
    pub damaged: Vec<(usize, Damage)>,
    /// Likewise, for puzzles that were not written in the default symbols.
    pub symbols: Vec<(usize, Symbols)>,
    /// Likewise, for damaged puzzles and saved games.
    pub details: Vec<(usize, Detail)>,
    /// Likewise, what a puzzle's record has in each of the reader's columns, if that is kept.
    pub values: Vec<(usize, Vec<String>)>,
    /// One for each puzzle, if rows are kept.
    pub rows: Vec<Row>,
    /// The input consumed for this batch alone, for progress.
    pub bytes: u64,
}

impl Batch {
    pub fn len(&self) -> usize {
        self.puzzles.len()
    }

    pub fn is_empty(&self) -> bool {
        self.puzzles.is_empty()
    }

    pub fn clear(&mut self) {
        self.puzzles.clear();
        self.lines.clear();
        self.damaged.clear();
        self.symbols.clear();
        self.details.clear();
        self.values.clear();
        self.rows.clear();
    }

    /// Some of the puzzles as a batch of their own, with their share of the bytes.
    pub fn part(&self, range: Range<usize>) -> Self {
        let bytes_before = |index: usize| self.bytes * index as u64 / self.len() as u64;
        Self {
            puzzles: self.puzzles.part(range.clone()),
            lines: self.lines[range.clone()].to_vec(),
            damaged: within(&self.damaged, &range),
            symbols: within(&self.symbols, &range),
            details: within(&self.details, &range),
            values: within(&self.values, &range),
            rows: self.rows.get(range.clone()).unwrap_or_default().to_vec(),
            bytes: bytes_before(range.end) - bytes_before(range.start),
        }
    }

    /// Each puzzle, or what is wrong with it.
    pub fn iter(&self) -> impl Iterator<Item = Result<PuzzleRef<'_>, Damage>> {
        let mut damaged = self.damaged.iter().peekable();
        self.puzzles.iter().enumerate().map(move |(index, puzzle)| {
            damaged.next_if(|(at, _)| *at == index).map_or(Ok(puzzle), |&(_, damage)| Err(damage))
        })
    }

    pub fn damage_at(&self, index: usize) -> Option<Damage> {
        find(&self.damaged, index).copied()
    }

    pub fn detail_at(&self, index: usize) -> Option<&Detail> {
        find(&self.details, index)
    }

    pub fn values_at(&self, index: usize) -> Option<&[String]> {
        find(&self.values, index).map(Vec::as_slice)
    }

    pub fn symbols_at(&self, index: usize) -> Symbols {
        find(&self.symbols, index).copied().unwrap_or_default()
    }

    /// The puzzles, which must all be classic.
    #[cfg(test)]
    pub fn grids(&self) -> Vec<crate::sudoku::Grid> {
        self.puzzles.iter().map(|puzzle| puzzle.to_grid().unwrap()).collect()
    }
}

fn find<T>(sparse: &[(usize, T)], index: usize) -> Option<&T> {
    sparse.binary_search_by_key(&index, |&(at, _)| at).ok().map(|found| &sparse[found].1)
}

fn within<T: Clone>(sparse: &[(usize, T)], range: &Range<usize>) -> Vec<(usize, T)> {
    let count_before = |index| sparse.partition_point(|&(at, _)| at < index);
    let inside = &sparse[count_before(range.start)..count_before(range.end)];
    inside.iter().map(|(at, value)| (at - range.start, value.clone())).collect()
}
