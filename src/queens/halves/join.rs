//! Counts the pairs of a top and a bottom half that share no diagonal.
//!
//! One side is split on a busy diagonal, since the halves that use it need meet only those of the
//! other side that do not. That settles the diagonal. Once few enough are still live, the halves
//! are narrowed to one word, and splitting goes on until a side is small enough to put in tables.

use super::cut::{Half, facing};
use super::list::{Halves, List};
use super::narrowing::Narrowing;
use super::tables::{BLOCK, Tables, count_pairs};
use crate::job::{Cancelled, Control};
use crate::queens::lanes::{LANES, load};
use fearless_simd::{prelude::*, u32x8};
use fearless_simd_macros::simd;

/// Splitting the larger side saves more comparisons, but needs more tables. It pays once even the
/// smaller side has this many halves.
const WORTH_THE_LARGER: usize = 11 * BLOCK / 2;
/// With so many halves, settling a diagonal is worth a block more.
const WORTH_A_BLOCK: usize = 8 * BLOCK;
/// To find a busy diagonal, one vector in so many is looked at.
const SAMPLED: usize = 16;
/// The least and the most vectors in a sample. Their counts must fit in a byte.
const SAMPLES: (usize, usize) = (8, 255 / LANES);

/// The tops and the bottoms, in either order.
type Sides<'a> = [Halves<'a>; 2];

#[derive(Default)]
pub struct Join {
    tables: Box<Tables>,
    /// Lists to reuse.
    spare: Vec<List>,
}

impl Join {
    /// Counts the pairs that share none of the diagonals that are `live`, as the first side has
    /// them.
    pub fn count<S: Simd>(
        &mut self,
        simd: S,
        [a, b]: Sides,
        live: Half,
        control: &Control,
    ) -> Result<u64, Cancelled> {
        if a.len() > b.len() {
            return self.count(simd, [b, a], facing(live), control);
        }
        if a.len() == 0 {
            return Ok(0);
        }
        if !a.is_wide() && (a.len() <= BLOCK || live == 0) {
            return self.compare(simd, [a, b], live, control);
        }
        control.check()?;
        if a.is_wide()
            && let Some(narrowing) = Narrowing::new(live)
        {
            let [mut for_a, mut for_b] = self.two_lists();
            let a = for_a.narrow(simd, a, narrowing);
            let b = for_b.narrow(simd, b, narrowing.facing());
            let count = self.count(simd, [a, b], narrowing.live(), control);
            self.spare.extend([for_b, for_a]);
            count
        } else if a.len() < WORTH_THE_LARGER {
            self.split(simd, [a, b], live, control)
        } else {
            self.split(simd, [b, a], facing(live), control)
        }
    }

    fn two_lists(&mut self) -> [List; 2] {
        [(); 2].map(|()| self.spare.pop().unwrap_or_default())
    }

    /// The same, by splitting the first side.
    fn split<S: Simd>(
        &mut self,
        simd: S,
        [own, other]: Sides,
        live: Half,
        control: &Control,
    ) -> Result<u64, Cancelled> {
        let diagonal = busiest(simd, [own, other], live);
        let [mut sorted, mut clear] = self.two_lists();
        let all_users = sorted.partition(simd, own, diagonal, diagonal).0.len();
        let exact = own.is_wide() || own.len() >= WORTH_A_BLOCK;
        let users = if exact { all_users } else { in_whole_blocks(all_users, own.len()) };
        if users == 0 && all_users > 0 {
            self.spare.extend([clear, sorted]);
            return self.compare(simd, [own, other], live, control);
        }
        let settled = live & !diagonal;
        // Users that go with the rest keep the diagonal live there.
        let live = if users == all_users { settled } else { live };
        let (users, rest) = sorted.halves().split_at(users);

        let avoiders = clear.select(simd, other, facing(diagonal), 0);
        let mut count = self.count(simd, [users, avoiders], settled, control)?;
        self.spare.push(clear);
        count += self.count(simd, [rest, other], live, control)?;
        self.spare.push(sorted);
        Ok(count)
    }

    /// The same, by trying every pair.
    fn compare<S: Simd>(
        &mut self,
        simd: S,
        [own, other]: Sides,
        live: Half,
        control: &Control,
    ) -> Result<u64, Cancelled> {
        let mut count = 0;
        for block in own.lows.chunks(BLOCK) {
            control.check()?;
            count += count_pairs(simd, &mut self.tables, block, other.lows, facing(live) as u32);
        }
        Ok(count)
    }
}

/// As many of the `users` among `all` as can be parted from the rest without needing a block more.
fn in_whole_blocks(users: usize, all: usize) -> usize {
    let blocks = |halves: usize| halves.div_ceil(BLOCK);
    if blocks(users) + blocks(all - users) == blocks(all) { users } else { users - users % BLOCK }
}

/// The live diagonal in the low word of `own` on which, by a sample, the most pairs clash.
#[simd]
fn busiest<S: Simd>(simd: S, [own, other]: Sides, live: Half) -> Half {
    let (own, other) = (usage(simd, own), usage(simd, other));
    // One more than the clashes, above the number of their bit. Zero for a bit that is not live.
    let mut best = 0;
    for bit in 0..8 {
        for (byte, (&own, &other)) in own[bit].iter().zip(&other[bit ^ 1]).enumerate() {
            let number = (8 * byte + bit) as u32;
            let score = 32 * (1 + u32::from(own) * u32::from(other)) + number;
            best = best.max((live as u32 >> number & 1) * score);
        }
    }
    1 << (best % 32)
}

/// For each bit of each byte of the low word, how many of a sample of `halves` have it.
#[inline(always)]
fn usage<S: Simd>(simd: S, halves: Halves) -> [[u8; 4]; 8] {
    let vectors = halves.len() / LANES;
    let samples = (vectors / SAMPLED).clamp(SAMPLES.0, SAMPLES.1).min(vectors);
    let step = LANES * (vectors / samples.max(1));
    let mut sums = [u32x8::splat(simd, 0); 8];
    for sample in 0..samples {
        let words = load(simd, &halves.lows[sample * step..]);
        for (bit, sum) in sums.iter_mut().enumerate() {
            *sum += words >> bit as u32 & 0x0101_0101;
        }
    }
    let mut usage = [[0; 4]; 8];
    for (bytes, sum) in usage.iter_mut().zip(sums) {
        *bytes = sum.reduce_sum().to_le_bytes();
    }
    usage
}
