//! Sets of columns, one bit each.

use crate::job::{Cancelled, Control};
use crate::queens::board::low_bits;

/// Every set of `count` columns among `size`, as rising numbers.
pub fn sets(size: usize, count: usize) -> impl Iterator<Item = u32> + Send {
    // Gosper's hack: the next number with as many bits set.
    let next = |&set: &u32| {
        let carried = set + (set & set.wrapping_neg());
        Some(carried | (carried ^ set) >> 2 >> set.trailing_zeros())
    };
    std::iter::successors(Some(low_bits(count)), next).take_while(move |set| set >> size == 0)
}

/// Every subset of `set`, as falling numbers.
pub fn subsets(set: u64) -> impl Iterator<Item = u64> + Send {
    std::iter::successors(Some(set), move |subset| Some(subset.checked_sub(1)? & set))
}

/// A list for each set of so many columns.
pub struct PerSet<T> {
    /// A set's number is the sum of one for its high bits and one for its low bits.
    by_high_bits: Vec<u32>,
    by_low_bits: Vec<u16>,
    /// Where each set's list starts in `items`, and then where the last ends.
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T> PerSet<T> {
    const LOW_BITS: usize = 10;

    /// `add` appends the list of one set.
    pub fn new(
        size: usize,
        count: usize,
        control: &Control,
        mut add: impl FnMut(u32, &mut Vec<T>),
    ) -> Result<Self, Cancelled> {
        let mut by_high_bits = vec![u32::MAX; 1 << size.saturating_sub(Self::LOW_BITS)];
        let mut by_low_bits = vec![0; 1 << Self::LOW_BITS];
        let (mut starts, mut items) = (vec![0], Vec::new());
        for (number, set) in (0..).zip(sets(size, count)) {
            control.check()?;
            let (high, low) = Self::parts(set);
            by_high_bits[high] = by_high_bits[high].min(number);
            by_low_bits[low] = (number - by_high_bits[high]) as u16;
            add(set, &mut items);
            starts.push(items.len() as u32);
        }
        Ok(Self { by_high_bits, by_low_bits, starts, items })
    }

    fn parts(set: u32) -> (usize, usize) {
        ((set >> Self::LOW_BITS) as usize, (set & low_bits(Self::LOW_BITS)) as usize)
    }

    #[inline(always)]
    pub fn get(&self, set: u32) -> &[T] {
        let (high, low) = Self::parts(set);
        let number = self.by_high_bits[high] as usize + usize::from(self.by_low_bits[low]);
        &self.items[self.starts[number] as usize..self.starts[number + 1] as usize]
    }
}
