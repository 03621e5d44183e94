//! Counting by joining halves. The idea of joining half boards, and the weights for the long
//! diagonals, are Evgeny Kluev's (<https://github.com/EvgenyKluev/N-Queens-Count-Sol>).
//!
//! The top half of a solution uses some set of columns and the bottom half the rest. For one such
//! set, [`builder`] builds all the halves on each side, and [`join`] counts the pairs that share no
//! diagonal, 256 at a time. No solution is ever put together, so this can only count.

mod builder;
mod cut;
mod join;
mod list;
mod narrowing;
mod prefetch;
mod sets;
mod strips;
mod tables;
#[cfg(test)]
mod tests;

pub use strips::Strips;

use super::board::low_bits;
use crate::job::{Cancelled, Control};
use builder::Builder;
use cut::{Cut, Half, facing};
use fearless_simd::{Level, dispatch, prelude::*};
use join::Join;
use list::{Halves, List};
use narrowing::Narrowing;

/// Smaller boards are searched.
pub const MIN_SIZE: usize = 6;
/// Up to here, the diagonals that cross the cut fit in a [`Half`].
pub const MAX_SIZE: usize = 25;
/// From here on, a column set takes long enough to be worth counting in slices.
const SLICED_FROM: usize = 24;

/// The solutions whose top half uses exactly `top` of the columns.
#[derive(Clone, Copy, Debug)]
pub struct ColumnSet {
    top: u32,
    bottom: u32,
    /// On an odd board, how far right of the centre the middle row's queen stands.
    middle: Option<usize>,
    /// How many solutions each stands for, through turns and reflections.
    weight: u64,
    /// Some diagonals, and which of them the top half uses. Without, it may use any.
    slice: Option<(Half, Half)>,
}

/// Column sets that, with their weights, count every solution once.
pub fn column_sets(size: usize) -> impl Iterator<Item = ColumnSet> + Send {
    let rows = size / 2;
    let mirror = move |columns: u32| columns.reverse_bits() >> (32 - size);
    Cut { size }.middles().flat_map(move |middle| {
        let taken: u32 = middle.map_or(0, |offset| 1 << (rows + offset));
        sets::sets(size, rows).filter(move |top| top & taken == 0).filter_map(move |top| {
            let bottom = low_bits(size) ^ taken ^ top;
            let weight = if middle > Some(0) {
                // Of eight images, one has the middle row's queen on the right, the middle
                // column's at the top, and the first nearer the centre than the second.
                (top >> rows & 1 == 1).then_some(8)?
            } else {
                let images = [bottom, mirror(top), mirror(bottom)];
                let weight = if images.contains(&top) { 2 } else { 4 };
                images.iter().all(|&image| top <= image).then_some(weight)?
            };
            Some(ColumnSet { top, bottom, middle, weight, slice: None })
        })
    })
}

impl ColumnSet {
    /// Pieces that add up to this set, cut by which of four busy diagonals the top half uses.
    pub fn slices(self, size: usize) -> impl Iterator<Item = Self> + Send {
        let cut = Cut { size };
        self.sliced(if size < SLICED_FROM { 0 } else { cut.near_centre(1) | cut.near_centre(2) })
    }

    fn sliced(self, mask: Half) -> impl Iterator<Item = Self> + Send {
        let slice = move |used| Self { slice: (mask != 0).then_some((mask, used)), ..self };
        sets::subsets(mask).map(slice)
    }
}

/// One thread's memory.
pub struct Joiner {
    level: Level,
    builder: Builder,
    sides: [List; 2],
    spares: [List; 2],
    join: Join,
}

impl Default for Joiner {
    fn default() -> Self {
        Self::new(crate::vectors::level())
    }
}

impl Joiner {
    fn new(level: Level) -> Self {
        Self {
            level,
            builder: Builder::default(),
            sides: Default::default(),
            spares: Default::default(),
            join: Join::default(),
        }
    }

    /// The solutions that `set` stands for.
    pub fn count(
        &mut self,
        strips: &Strips,
        set: ColumnSet,
        control: &Control,
    ) -> Result<u64, Cancelled> {
        Ok(set.weight * dispatch!(self.level, simd => self.count_with(simd, strips, set, control))?)
    }

    fn count_with<S: Simd>(
        &mut self,
        simd: S,
        strips: &Strips,
        set: ColumnSet,
        control: &Control,
    ) -> Result<u64, Cancelled> {
        let Self { builder, sides: [tops, bottoms], spares: [spare, other_spare], join, .. } = self;
        let shelf = strips.shelf(set.middle, control)?;
        let long = if set.middle.is_some() { 0 } else { strips.cut.long_diagonals() };
        let (sliced_by, used) = set.slice.unwrap_or_default();

        // Only a diagonal that both sides reach can clash. Those that the halves are sorted by
        // below must outlast a narrowing too, which leaves them in place as they are central.
        let live = shelf.reach(set.top) & facing(shelf.reach(set.bottom)) | long | sliced_by;
        let narrowing = Narrowing::new(live).filter(|narrowing| narrowing.moves <= builder::MOVES);
        let for_bottoms = narrowing.map(Narrowing::facing);
        builder.build(simd, shelf, set.top, narrowing, tops, control)?;
        builder.build(simd, shelf, set.bottom, for_bottoms, bottoms, control)?;
        if set.slice.is_some() {
            spare.select(simd, tops.halves(), sliced_by, used);
            other_spare.select(simd, bottoms.halves(), facing(used), 0);
            std::mem::swap(tops, spare);
            std::mem::swap(bottoms, other_spare);
        }
        let live = narrowing.map_or(live, Narrowing::live) & !(long | sliced_by);
        let mut pairs =
            |tops: Halves, bottoms: Halves| join.count(simd, [tops, bottoms], live, control);
        if set.middle.is_some() {
            return pairs(tops.halves(), bottoms.halves());
        }

        // Where both long diagonals have a queen, the two are in the same half of either the
        // solution or its quarter turn. So count those twice, and never the others.
        let (top_both, top_rest) = spare.partition(simd, tops.halves(), long, long);
        let (top_neither, top_one) = tops.partition(simd, top_rest, long, 0);
        let (bottom_both, bottom_rest) = other_spare.partition(simd, bottoms.halves(), long, long);
        let bottom_neither = bottoms.select(simd, bottom_rest, long, 0);
        Ok(pairs(top_neither, bottom_rest)?
            + pairs(top_one, bottom_neither)?
            + 2 * pairs(top_both, bottom_neither)?
            + 2 * pairs(top_neither, bottom_both)?)
    }
}
