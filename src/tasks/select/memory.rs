//! The puzzles that must not come again, in any disguise.

use crate::format::read::{Batch, ReadSummary, Reader};
use crate::format::results::ResultBatch;
use crate::job::{Cancelled, Control, memory::OutOfMemory, pipeline};
use crate::sudoku::canonical::minlex;
use crate::sudoku::model::PuzzleRef;
use crate::sudoku::solve::BATCH;
use crate::tasks::TaskError;
use crate::tasks::feed::Feed;
use crate::tasks::seen::{Fingerprint, Seen};
use std::ops::ControlFlow;

/// What [`Seen`] holds for a puzzle of the other file, and for one that was selected.
const OTHER: u64 = 0;
const SELECTED: u64 = 1;

/// Why a puzzle that passed the filter is dropped after all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Met {
    InOther,
    Earlier,
}

/// What the file of `--except` held.
#[derive(Clone, Debug, Default)]
pub struct Other {
    pub puzzles: u64,
    pub unreadable: u64,
    pub first_unreadable_line: Option<u64>,
    pub reading: ReadSummary,
}

#[derive(Default)]
pub struct Memory(Seen);

/// The same for every disguise of a classic puzzle. Any other counts only as it is written.
pub fn identity(batch: &Batch, place: usize) -> Option<Fingerprint> {
    let puzzle = batch.damage_at(place).is_none().then(|| batch.puzzles.at(place))?;
    Some(match puzzle.to_grid() {
        Some(grid) => Fingerprint::of_puzzle(PuzzleRef { numbers: &minlex(&grid).0, ..puzzle }),
        None => Fingerprint::of_puzzle(puzzle),
    })
}

impl Memory {
    pub fn make_room(&mut self, puzzles: usize) -> Result<(), OutOfMemory> {
        self.0.make_room(puzzles)
    }

    /// Where the puzzle was met before. A new one is remembered if `is_noted`.
    pub fn meet(&mut self, puzzle: Fingerprint, is_noted: bool) -> Option<Met> {
        match is_noted {
            true => self.0.earlier(puzzle, SELECTED),
            false => self.0.contains(puzzle).then_some(OTHER),
        }
        .map(|origin| if origin == OTHER { Met::InOther } else { Met::Earlier })
    }

    /// Remembers every puzzle of another file.
    pub fn read_other(
        &mut self,
        mut reader: Reader,
        threads: usize,
        control: &Control,
    ) -> Result<Other, TaskError> {
        let (mut other, mut feed) = (Other::default(), Feed::new(&mut reader, BATCH));
        pipeline::run(
            threads,
            control,
            |(results, _): &mut (ResultBatch, Vec<_>)| Ok::<_, TaskError>(feed.fill(results)?),
            |(), (ResultBatch { batch, .. }, identities), control| {
                let each = |place| control.check().map(|()| identity(batch, place));
                *identities = (0..batch.len()).map(each).collect::<Result<_, Cancelled>>()?;
                Ok(())
            },
            |(ResultBatch { batch, .. }, identities)| {
                self.make_room(batch.len())?;
                for &puzzle in identities.iter().flatten() {
                    self.0.earlier(puzzle, OTHER);
                }
                other.puzzles += batch.len() as u64;
                other.unreadable += batch.damaged.len() as u64;
                let line = batch.damaged.first().map(|(_, damage)| damage.line);
                other.first_unreadable_line = other.first_unreadable_line.or(line);
                control.advance(batch.bytes, 0);
                Ok(ControlFlow::Continue(()))
            },
        )?;
        Ok(Other { reading: reader.summary(), ..other })
    }
}
