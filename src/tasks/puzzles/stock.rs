//! The window's store of made puzzles: memory stays flat, and what is shown is what is saved.

use crate::sudoku::model::{Cage, Genre, Geometry, Puzzle, Rules, Variant};
use crate::sudoku::setter::Made;
use crate::tasks::TaskError;
use crate::tasks::records::RecordFile;
use std::io;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

/// Puzzles of one genre in a temporary file with no name. One thread may fill it while others read.
///
/// A record is some layers of a byte for each cell: the givens, the solution, a jigsaw's regions,
/// and a killer's cages, which cover the board.
#[derive(Debug)]
pub struct Stock {
    genre: Genre,
    file: RecordFile<1>,
    len: AtomicU64,
    /// Without regions or cages, every puzzle has this one.
    shared: OnceLock<Arc<Geometry>>,
}

impl Stock {
    pub fn new(genre: Genre) -> Result<Self, TaskError> {
        Ok(Self {
            genre,
            file: RecordFile::new()?,
            len: AtomicU64::new(0),
            shared: OnceLock::new(),
        })
    }

    pub fn genre(&self) -> Genre {
        self.genre
    }

    pub fn len(&self) -> u64 {
        self.len.load(Ordering::Acquire)
    }

    pub fn get(&self, index: u64) -> io::Result<Made> {
        if index >= self.len() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let mut record = vec![0; self.record_bytes()];
        self.file.read(index * record.len() as u64, &mut record)?;
        let layers: Vec<&[u8]> = record.chunks(self.genre.side().pow(2)).collect();
        let mut rules = Rules::of(self.genre);
        if self.genre.variants.contains(Variant::Jigsaw) {
            rules.set_regions(layers[2].to_vec());
        }
        if self.genre.variants.contains(Variant::Killer) {
            rules.cages = Cage::covering(layers[layers.len() - 1], layers[1]);
        }
        let geometry = if self.genre.has_shapes() {
            Geometry::of(&rules)
        } else {
            self.shared.get_or_init(|| Geometry::of(&rules)).clone()
        };
        let [puzzle, solution] = [0, 1].map(|layer| Puzzle::new(&geometry, layers[layer]));
        Ok(Made { puzzle, solution })
    }

    pub(super) fn extend<'a>(&self, puzzles: impl Iterator<Item = &'a Made>) -> io::Result<()> {
        let mut records = Vec::new();
        for Made { puzzle, solution } in puzzles {
            let geometry = puzzle.geometry();
            records.extend(puzzle.numbers().iter().chain(solution.numbers()));
            records.extend(geometry.rules().regions.iter().flatten());
            let cages = geometry.cells().filter_map(|cell| geometry.cage_of(cell));
            records.extend(cages.map(|place| place as u8));
        }
        self.file.write(self.len() * self.record_bytes() as u64, &records)?;
        self.len.fetch_add((records.len() / self.record_bytes()) as u64, Ordering::Release);
        Ok(())
    }

    fn record_bytes(&self) -> usize {
        let layer = |variant| usize::from(self.genre.variants.contains(variant));
        (2 + layer(Variant::Jigsaw) + layer(Variant::Killer)) * self.genre.side().pow(2)
    }
}
