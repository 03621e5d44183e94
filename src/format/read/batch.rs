//! What the reader hands out.

use super::{Damage, Detail, Fields, Symbols};
use crate::sudoku::model::{PuzzleRef, Puzzles};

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
    /// Likewise, for puzzles from records, if the reader was opened to keep their fields.
    pub fields: Vec<(usize, Fields)>,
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
        self.fields.clear();
    }

    /// Each puzzle, or what is wrong with it.
    pub fn iter(&self) -> impl Iterator<Item = Result<PuzzleRef<'_>, Damage>> {
        let mut damaged = self.damaged.iter().peekable();
        self.puzzles.iter().enumerate().map(move |(index, puzzle)| {
            damaged.next_if(|(at, _)| *at == index).map_or(Ok(puzzle), |&(_, damage)| Err(damage))
        })
    }

    pub fn damage_at(&self, index: usize) -> Option<Damage> {
        find(&self.damaged, index)
    }

    pub fn symbols_at(&self, index: usize) -> Symbols {
        find(&self.symbols, index).unwrap_or_default()
    }

    /// The puzzles, which must all be classic.
    #[cfg(test)]
    pub fn grids(&self) -> Vec<crate::sudoku::Grid> {
        self.puzzles.iter().map(|puzzle| puzzle.to_grid().unwrap()).collect()
    }
}

fn find<T: Copy>(sparse: &[(usize, T)], index: usize) -> Option<T> {
    sparse.binary_search_by_key(&index, |&(at, _)| at).ok().map(|found| sparse[found].1)
}
