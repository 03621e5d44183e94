//! The ways to fill the upper and the lower strip of rows that make a half.
//!
//! Many column sets share each of them, so they are worked out once, on first use.

use super::cut::{CROSSING, Cut, Half};
use super::sets::{PerSet, sets};
use crate::job::{Cancelled, Control};
use crate::queens::board::{low_bits, ones};
use crate::queens::lanes::LANES;
use std::ops::Range;
use std::sync::OnceLock;

const LOWER_ROWS: usize = 5;
/// Taller upper strips are too many to keep, and are then a small part of the work anyway.
const MOST_KEPT_ROWS: usize = 5;

/// The diagonals of a strip, as the low and the high word of a [`Half`].
pub type Upper = [u32; 2];

/// The same for eight strips, in one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Lowers(pub [[u32; LANES]; 2]);

/// Shared by all threads.
pub struct Strips {
    pub cut: Cut,
    /// One for each place of the middle queen, made on first use.
    shelves: Vec<OnceLock<Result<Shelf, Cancelled>>>,
}

/// The strips that one place of the middle queen allows.
pub struct Shelf {
    /// Each choice of the upper strip's columns among those of a half.
    pub splits: Vec<u32>,
    pub uppers: Option<PerSet<Upper>>,
    pub lowers: PerSet<Lowers>,
    upper_rows: Vec<Row>,
    /// For each column, the diagonals that its queen might send across the cut.
    reach: [Half; 32],
}

struct Row {
    allowed: u32,
    diagonals: [Half; 32],
}

impl Strips {
    pub fn new(size: usize) -> Self {
        let cut = Cut { size };
        Self { cut, shelves: cut.middles().map(|_| OnceLock::new()).collect() }
    }

    pub(super) fn shelf(
        &self,
        middle: Option<usize>,
        control: &Control,
    ) -> Result<&Shelf, Cancelled> {
        let stock = || Shelf::new(self.cut, middle, control);
        self.shelves[middle.unwrap_or(0)]
            .get_or_init(stock)
            .as_ref()
            .map_err(|&cancelled| cancelled)
    }
}

impl Shelf {
    fn new(cut: Cut, middle: Option<usize>, control: &Control) -> Result<Self, Cancelled> {
        let first_lower = cut.rows().saturating_sub(LOWER_ROWS).max(1);
        let rows = |rows: Range<usize>| rows.map(|row| Row::new(cut, row, middle)).collect();
        let upper_rows: Vec<Row> = rows(0..first_lower);
        let lower_rows: Vec<Row> = rows(first_lower..cut.rows());
        let uppers = (upper_rows.len() <= MOST_KEPT_ROWS).then(|| {
            PerSet::new(cut.size, upper_rows.len(), control, |columns, uppers| {
                walk(&upper_rows, columns, (0, 0), 0, uppers);
            })
        });
        let mut strips = Vec::new();
        let lowers = PerSet::new(cut.size, lower_rows.len(), control, |columns, lowers| {
            strips.clear();
            walk(&lower_rows, columns, (0, 0), 0, &mut strips);
            lowers.extend(strips.chunks(LANES).map(Lowers::new));
        });
        let mut reach = [0; 32];
        for row in upper_rows.iter().chain(&lower_rows) {
            ones(row.allowed).for_each(|column| reach[column] |= row.diagonals[column] & CROSSING);
        }
        let splits = sets(cut.rows(), first_lower).collect();
        Ok(Self { splits, uppers: uppers.transpose()?, lowers: lowers?, upper_rows, reach })
    }

    /// The diagonals that a half on `columns` might send across the cut.
    pub fn reach(&self, columns: u32) -> Half {
        ones(columns).fold(0, |all, column| all | self.reach[column])
    }

    /// The upper strips on `columns`, worked out afresh in `room`.
    pub fn make_uppers<'a>(&self, columns: u32, room: &'a mut Vec<Upper>) -> &'a [Upper] {
        room.clear();
        walk(&self.upper_rows, columns, (0, 0), 0, room);
        room
    }
}

impl Row {
    fn new(cut: Cut, row: usize, middle: Option<usize>) -> Self {
        // Besides being safe from the middle queen, the middle column's must be further out.
        let (centre, above) = (cut.rows(), cut.rows() - row);
        let barred = middle.map_or(0, |offset| {
            let queen = 1u64 << (centre + offset);
            queen | queen << above | queen >> above | u64::from(above <= offset) << centre
        });
        let diagonals = std::array::from_fn(|column| cut.diagonals(row, column));
        Self { allowed: low_bits(cut.size) & !barred as u32, diagonals }
    }
}

impl Lowers {
    fn new(strips: &[Upper]) -> Self {
        // A spare lane has every diagonal, so nothing fits on it.
        let [mut lows, mut highs] = [[u32::MAX; LANES]; 2];
        for (lane, &[low, high]) in strips.iter().enumerate() {
            (lows[lane], highs[lane]) = (low, high);
        }
        Self([lows, highs])
    }
}

/// Adds each way to fill `rows` with queens on exactly `columns` to `strips`.
fn walk(
    rows: &[Row],
    columns: u32,
    (left, right): (u32, u32),
    used: Half,
    strips: &mut Vec<Upper>,
) {
    let Some((row, below)) = rows.split_first() else { return };
    for column in ones(columns & row.allowed & !(left | right)) {
        let (bit, used) = (1 << column, used | row.diagonals[column]);
        if below.is_empty() {
            strips.push([used as u32, (used >> 32) as u32]);
        } else {
            walk(below, columns ^ bit, ((left | bit) >> 1, (right | bit) << 1), used, strips);
        }
    }
}
