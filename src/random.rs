//! Seeded random numbers.
//!
//! What a seed generates must never change between releases or platforms, and no crate
//! promises that, so the generator (SplitMix64) lives here.

const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// A seed that differs from run to run and is short enough to copy by hand.
#[cfg(not(test))]
pub fn fresh_seed() -> u64 {
    fastrand::u64(1..1_000_000_000_000)
}

/// Each test draws the same seeds in every run, so that none passes or fails by chance.
#[cfg(test)]
pub fn fresh_seed() -> u64 {
    use std::cell::RefCell;
    thread_local!(static SEEDS: RefCell<fastrand::Rng> = fastrand::Rng::with_seed(1).into());
    SEEDS.with_borrow_mut(|seeds| seeds.u64(1..1_000_000_000_000))
}

/// Scrambles 64 bits, one to one.
#[inline]
pub const fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// A repeatable stream of random numbers.
#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// The stream of item `index` under `seed`, so that items can be made in any order.
    #[inline]
    pub fn for_item(seed: u64, index: u64) -> Self {
        Self(mix(mix(seed ^ GOLDEN_GAMMA).wrapping_add(index)))
    }

    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GOLDEN_GAMMA);
        mix(self.0)
    }

    /// A number in `0..bound`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// A number in `0.0..1.0`.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Property tests meet the same cases in every run, and write no files.
#[cfg(test)]
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_splitmix64() {
        let mut random = Random::new(0);
        assert_eq!(random.bits(), 0xe220_a839_7b1d_cdaf);
        assert_eq!(random.bits(), 0x6e78_9e6a_a1b9_65f4);
    }
}
