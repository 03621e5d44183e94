//! Builds every half on a set of columns from an upper and a lower strip of rows.
//!
//! Many sets share each way to fill a strip, so those are worked out once, on first use. One upper
//! strip is then tried on eight lower ones at a time.

use super::cut::{CROSSING, Cut, Half};
use super::list::List;
use super::sets::{PerSet, sets};
use crate::job::{Cancelled, Control};
use crate::queens::board::{low_bits, ones};
use crate::queens::lanes::{LANES, packed, selected};
use fearless_simd::{prelude::*, u32x8};
use fearless_simd_macros::simd;
use std::ops::Range;
use std::sync::OnceLock;

const LOWER_ROWS: usize = 5;
/// Taller upper strips are too many to keep, and are then a small part of the work anyway.
const MOST_KEPT_ROWS: usize = 5;
/// Halves that gather before they are moved to their list: few enough to stay in the fastest cache.
const GATHERED: usize = 1024;

/// The diagonals of a strip, as the low and the high word of a [`Half`].
type Upper = [u32; 2];

/// The same for eight strips, in one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lowers([[u32; LANES]; 2]);

/// Shared by all threads.
pub struct Strips {
    pub cut: Cut,
    upper_rows: usize,
    /// Each choice of the upper strip's columns among those of a half.
    splits: Vec<u32>,
    /// One for each place of the middle queen, made on first use.
    shelves: Vec<OnceLock<Result<Shelf, Cancelled>>>,
}

struct Shelf {
    upper_rows: Vec<Row>,
    uppers: Option<PerSet<Upper>>,
    lowers: PerSet<Lowers>,
}

struct Row {
    allowed: u32,
    diagonals: [Half; 32],
}

impl Strips {
    pub fn new(size: usize) -> Self {
        let cut = Cut { size };
        let upper_rows = cut.rows().saturating_sub(LOWER_ROWS).max(1);
        let splits = sets(cut.rows(), upper_rows).collect();
        Self { cut, upper_rows, splits, shelves: cut.middles().map(|_| OnceLock::new()).collect() }
    }

    fn shelf(&self, middle: Option<usize>, control: &Control) -> Result<&Shelf, Cancelled> {
        let shelf = self.shelves[middle.unwrap_or(0)].get_or_init(|| self.stock(middle, control));
        shelf.as_ref().map_err(|&cancelled| cancelled)
    }

    fn stock(&self, middle: Option<usize>, control: &Control) -> Result<Shelf, Cancelled> {
        let rows = |rows: Range<usize>| rows.map(|row| Row::new(self.cut, row, middle)).collect();
        let upper_rows: Vec<Row> = rows(0..self.upper_rows);
        let lower_rows: Vec<Row> = rows(self.upper_rows..self.cut.rows());
        let uppers = (upper_rows.len() <= MOST_KEPT_ROWS).then(|| {
            PerSet::new(self.cut.size, upper_rows.len(), control, |columns, uppers| {
                walk(&upper_rows, columns, (0, 0), 0, uppers);
            })
        });
        let mut strips = Vec::new();
        let lowers = PerSet::new(self.cut.size, lower_rows.len(), control, |columns, lowers| {
            strips.clear();
            walk(&lower_rows, columns, (0, 0), 0, &mut strips);
            lowers.extend(strips.chunks(LANES).map(Lowers::new));
        });
        Ok(Shelf { upper_rows, uppers: uppers.transpose()?, lowers: lowers? })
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

/// One thread's means to build halves.
#[derive(Default)]
pub struct Builder {
    /// Every subset of a half's columns, numbered by which of them it has.
    subsets: Vec<u32>,
    /// The low and the high words of the halves just found.
    gathered: [Vec<u32>; 2],
}

impl Builder {
    /// Fills `halves` with every half on `columns` that the middle queen, if any, allows.
    #[simd]
    pub fn build<S: Simd>(
        &mut self,
        simd: S,
        strips: &Strips,
        columns: u32,
        middle: Option<usize>,
        halves: &mut List,
        control: &Control,
    ) -> Result<(), Cancelled> {
        self.subsets.resize(1 << strips.cut.rows(), 0);
        for (number, column) in ones(columns).enumerate() {
            let (without, with) = self.subsets.split_at_mut(1 << number);
            with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | 1 << column);
        }

        // Looking every split up first lets the processor wait for many cache misses at once.
        let shelf = strips.shelf(middle, control)?;
        let mut splits = Vec::with_capacity(strips.splits.len());
        for &split in &strips.splits {
            let above = self.subsets[split as usize];
            let uppers = shelf.uppers.as_ref().map(|uppers| uppers.get(above));
            splits.push((above, uppers, shelf.lowers.get(columns ^ above)));
        }

        halves.clear();
        let (mut count, mut fresh) = (0, Vec::new());
        for (above, uppers, lowers) in splits {
            let uppers = uppers.unwrap_or_else(|| {
                fresh.clear();
                walk(&shelf.upper_rows, above, (0, 0), 0, &mut fresh);
                &fresh
            });
            count = self.stack(simd, uppers, lowers, count);
            if count >= GATHERED {
                control.check()?;
                self.hand_over(std::mem::take(&mut count), halves);
            }
        }
        self.hand_over(count, halves);
        Ok(())
    }

    /// Adds every upper strip on every lower one that it fits to the `count` halves gathered.
    #[inline(always)]
    fn stack<S: Simd>(
        &mut self,
        simd: S,
        uppers: &[Upper],
        lowers: &[Lowers],
        count: usize,
    ) -> usize {
        let room = count + LANES * (uppers.len() * lowers.len() + 1);
        if self.gathered[0].len() < room {
            self.gathered.iter_mut().for_each(|words| words.resize(room, 0));
        }
        let [lows, highs] = &mut self.gathered;
        let (lows, highs, mut count) = (&mut lows[..room], &mut highs[..room], count as u32);
        for &Lowers([low, high]) in lowers {
            let (low, high) = (u32x8::simd_from(simd, low), u32x8::simd_from(simd, high));
            for &[upper_low, upper_high] in uppers {
                let fits = (low & upper_low | high & upper_high).simd_eq(0);
                let next = count as usize..count as usize + LANES;
                (packed(low, fits) | upper_low).store_slice(&mut lows[next.clone()]);
                (packed(high, fits) | upper_high).store_slice(&mut highs[next]);
                count += selected(fits) as u32;
            }
        }
        count as usize
    }

    #[inline(always)]
    fn hand_over(&self, count: usize, halves: &mut List) {
        let [lows, highs] = &self.gathered;
        for (half, (&low, &high)) in halves.grow(count).iter_mut().zip(lows.iter().zip(highs)) {
            *half = (Half::from(high) << 32 | Half::from(low)) & CROSSING;
        }
    }
}
