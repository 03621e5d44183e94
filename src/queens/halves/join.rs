//! Counts the pairs of a top and a bottom half that share no diagonal.
//!
//! One side is split on a busy diagonal, since the halves that use it need meet only those of the
//! other side that do not. Splitting goes on until a side is small enough to put in tables.

use super::cut::{Half, SPARE_BITS, facing};
use super::list::List;
use super::tables::{BLOCK, Tables, count_pairs};
use crate::job::{Cancelled, Control};
use fearless_simd::{prelude::*, u64x4};
use fearless_simd_macros::simd;

/// Splitting the larger side saves more comparisons, but costs more. It pays once even the smaller
/// side has this many halves.
const WORTH_THE_LARGER: usize = 4 * BLOCK;
/// Vectors of four halves looked at to find a busy diagonal.
const SAMPLES: usize = 16;

#[derive(Default)]
pub struct Join {
    tables: Box<Tables>,
    /// Lists to reuse.
    spare: Vec<List>,
}

impl Join {
    /// The two `sides` may come in either order. `bytes` of each half are in use.
    pub fn count<S: Simd>(
        &mut self,
        simd: S,
        bytes: usize,
        mut sides: [&[Half]; 2],
        control: &Control,
    ) -> Result<u64, Cancelled> {
        sides.sort_by_key(|side| side.len());
        let [small, large] = sides;
        if small.len() <= BLOCK {
            return self.compare(simd, bytes, small, large, control);
        }
        control.check()?;
        let [own, other] = if small.len() < WORTH_THE_LARGER { sides } else { [large, small] };
        let diagonal = busiest(simd, own, other);
        let [mut sorted, mut clear] = [(); 2].map(|()| self.spare.pop().unwrap_or_default());
        let avoiders = clear.select(simd, other, facing(diagonal), 0);
        let users = sorted.partition(simd, own, diagonal, diagonal).0.len();

        // Leave at most one block part full: users that do not fill one go with the rest.
        let odd = own.len() % BLOCK;
        let users = users - users % BLOCK + if users % BLOCK >= odd { odd } else { 0 };
        let (users, rest) = sorted.halves().split_at(users);
        if users.is_empty() || avoiders.len() == other.len() {
            self.spare.extend([clear, sorted]);
            return self.compare(simd, bytes, small, large, control);
        }
        let mut count = self.count(simd, bytes, [users, avoiders], control)?;
        self.spare.push(clear);
        count += self.count(simd, bytes, [rest, other], control)?;
        self.spare.push(sorted);
        Ok(count)
    }

    /// Tries every pair.
    fn compare<S: Simd>(
        &mut self,
        simd: S,
        bytes: usize,
        small: &[Half],
        large: &[Half],
        control: &Control,
    ) -> Result<u64, Cancelled> {
        let count_pairs = match bytes {
            ..=5 => count_pairs::<S, 5>,
            6 => count_pairs::<S, 6>,
            7 => count_pairs::<S, 7>,
            _ => count_pairs::<S, 8>,
        };
        let mut count = 0;
        for block in small.chunks(BLOCK) {
            control.check()?;
            count += count_pairs(simd, &mut self.tables, block, large);
        }
        Ok(count)
    }
}

/// The diagonal of `own` on which, by a sample, the most pairs clash.
#[simd]
fn busiest<S: Simd>(simd: S, own: &[Half], other: &[Half]) -> Half {
    let (own, other) = (usage(simd, own), usage(simd, other));
    // The clashes, above the number of their bit.
    let mut best = 0;
    for bit in SPARE_BITS..8 {
        for (byte, (&own, &other)) in own[bit].iter().zip(&other[bit ^ 1]).enumerate() {
            best = best.max(64 * u32::from(own) * u32::from(other) + (8 * byte + bit) as u32);
        }
    }
    1 << (best % 64)
}

/// For each bit of each byte, how many of a sample of `halves` have it.
#[inline(always)]
fn usage<S: Simd>(simd: S, halves: &[Half]) -> [[u8; 8]; 8] {
    let mut sums = [u64x4::splat(simd, 0); 8];
    for sample in 0..SAMPLES {
        let four = u64x4::from_slice(simd, &halves[sample * (halves.len() / SAMPLES)..][..4]);
        for (bit, sum) in sums.iter_mut().enumerate().skip(SPARE_BITS) {
            *sum += four >> bit as u32 & 0x0101_0101_0101_0101;
        }
    }
    let mut usage = [[0; 8]; 8];
    for (bytes, sum) in usage.iter_mut().zip(sums) {
        *bytes = sum.reduce_sum().to_le_bytes();
    }
    usage
}
