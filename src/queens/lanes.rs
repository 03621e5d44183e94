//! What the two vector kernels share.

use fearless_simd::{Level, mask32x8, prelude::*, u32x8};

pub const LANES: usize = 8;

/// The level to run at. The portable path is the same algorithm on plain arrays.
pub fn level() -> Level {
    crate::vectors::level().unwrap_or(Level::fallback())
}

/// Every level that this processor can run.
#[cfg(test)]
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback(), best];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(
        [best.as_sse2().map(Level::Sse2), best.as_sse4_2().map(Level::Sse4_2)].iter().flatten(),
    );
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

/// The first eight of `values`.
#[inline(always)]
pub fn load<S: Simd>(simd: S, values: &[u32]) -> u32x8<S> {
    u32x8::from_slice(simd, &values[..LANES])
}

/// Writes the lanes that `keep` selects to the start of `to`, and anything to the rest of its
/// first eight places.
#[inline(always)]
pub fn pack<S: Simd>(values: u32x8<S>, keep: mask32x8<S>, to: &mut [u32]) {
    let to = &mut to[..LANES];
    if can_shuffle(values.simd) {
        values.compress(keep).store_slice(to);
    } else {
        let (keep, mut kept) = (keep.to_bitmask() as usize, 0);
        for lane in 0..LANES {
            to[kept % LANES] = values[lane];
            kept += keep >> lane & 1;
        }
    }
}

/// How many lanes `keep` selects.
#[inline(always)]
pub fn selected<S: Simd>(keep: mask32x8<S>) -> usize {
    keep.to_bitmask().count_ones() as usize
}

/// Whether one instruction can reorder a vector's lanes. Known when compiling.
#[inline(always)]
pub fn can_shuffle<S: Simd>(simd: S) -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return simd.level().as_sse4_2().is_some();
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    return !simd.level().is_fallback();
}
