//! Remembers boards by fingerprint, in 20 to 40 bytes each.

use crate::job::memory::{Memory, OutOfMemory};
use crate::random::mix;
use crate::sudoku::model::{Cage, PuzzleRef, Variant};
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::{BuildHasherDefault, Hasher};

/// 96 bits, so that two of a billion boards share one by chance less than once in 10¹¹ files.
#[derive(Clone, Copy)]
pub struct Fingerprint([u8; 12]);

impl Fingerprint {
    /// `board` must be valid, since its last few cells are left to follow from the others.
    pub fn of(board: &[u8]) -> Self {
        let (mut low, mut high) = (board.len() as u64, 0);
        for &cells in board.as_chunks().0 {
            low = mix(low ^ u64::from_le_bytes(cells));
            high = mix(high ^ low.rotate_left(32));
        }
        let bytes = (u128::from(high) << 64 | u128::from(low)).to_le_bytes();
        Self(std::array::from_fn(|index| bytes[index]))
    }

    /// Every cell counts here, and so does every rule: killers may all have no givens.
    pub fn of_puzzle(PuzzleRef { rules, numbers }: PuzzleRef) -> Self {
        const NO_CAGE_SUM: u16 = 1_000;
        let mut bytes = numbers.to_vec();
        bytes.push(rules.boxes.height as u8);
        bytes
            .extend(Variant::ALL.map(|variant| u8::from(rules.genre().variants.contains(variant))));
        bytes.extend(rules.regions.iter().flatten());
        let houses = rules.extra_houses.iter().map(|cells| (cells, NO_CAGE_SUM));
        let cages = rules.cages.iter().map(|Cage { cells, sum }| (cells, sum.unwrap_or(0)));
        for (cells, sum) in houses.chain(cages) {
            bytes.extend(cells.iter().flat_map(|cell| (cell.index() as u16).to_le_bytes()));
            // No cell has such a number, so it ends the list.
            bytes.extend((!sum).to_le_bytes());
        }
        bytes.resize(bytes.len() + 8, 0);
        Self::of(&bytes)
    }
}

/// A fingerprint is a hash already, so its first eight bytes serve a table as they are.
#[derive(Default)]
struct FirstBytes(u64);

impl Hasher for FirstBytes {
    /// An array is written as its length and then its bytes, so the last write counts.
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.first_chunk().map_or(0, |&first| u64::from_le_bytes(first));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// The number of the first board with each fingerprint.
///
/// The first byte picks one of 256 tables, so that growing one takes little time and memory.
pub struct Seen {
    tables: Vec<HashMap<[u8; 11], [u8; 5], BuildHasherDefault<FirstBytes>>>,
    /// The size that there is memory for every table to grow from.
    may_outgrow: usize,
}

const TABLES: usize = 256;

/// A place in a table has 17 bytes, and an eighth of the places stay free.
const BYTES_A_BOARD: u64 = 20;

impl Default for Seen {
    fn default() -> Self {
        // Tables as small as this are not worth asking about.
        Self { tables: vec![HashMap::default(); TABLES], may_outgrow: 64 }
    }
}

impl Seen {
    /// Grows the tables ahead of `boards` more, if there is memory for that.
    pub fn make_room(&mut self, boards: usize) -> Result<(), OutOfMemory> {
        // Several times a table's fair share.
        let share = 4 * boards.div_ceil(TABLES);
        for table in &mut self.tables {
            let size = table.capacity();
            if table.len() + share <= size {
                continue;
            }
            // The tables fill evenly, so when one has to double, all are about to.
            let needed = (TABLES * size) as u64 * BYTES_A_BOARD;
            if size > self.may_outgrow {
                Memory::measure().require(needed)?;
                self.may_outgrow = size;
            }
            table.try_reserve(share).map_err(|_| OutOfMemory { needed })?;
        }
        Ok(())
    }

    pub fn contains(&self, Fingerprint([table, key @ ..]): Fingerprint) -> bool {
        self.tables[usize::from(table)].contains_key(&key)
    }

    /// Notes board `number`, or gives the number of the same board before it.
    pub fn earlier(
        &mut self,
        Fingerprint([table, key @ ..]): Fingerprint,
        number: u64,
    ) -> Option<u64> {
        match self.tables[usize::from(table)].entry(key) {
            Entry::Occupied(first) => {
                let [a, b, c, d, e] = *first.get();
                Some(u64::from_le_bytes([a, b, c, d, e, 0, 0, 0]))
            }
            Entry::Vacant(place) => {
                let [low @ .., _, _, _] = number.to_le_bytes();
                place.insert(low);
                None
            }
        }
    }
}
