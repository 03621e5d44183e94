//! What the two vector kernels share.

use fearless_simd::{mask32x8, prelude::*, u32x8};

pub const LANES: usize = 8;

/// The first eight of `values`.
#[inline(always)]
pub fn load<S: Simd>(simd: S, values: &[u32]) -> u32x8<S> {
    u32x8::from_slice(simd, &values[..LANES])
}

/// How many lanes `keep` selects.
#[inline(always)]
pub fn selected<S: Simd>(keep: mask32x8<S>) -> usize {
    keep.to_bitmask().count_ones() as usize
}

/// The lanes that `keep` selects, moved to the front. What follows them is unspecified.
#[inline(always)]
pub fn packed<S: Simd>(values: u32x8<S>, keep: mask32x8<S>) -> u32x8<S> {
    let simd = values.simd;
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let shuffles_bytes = simd.level().as_sse4_2().is_some();
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let shuffles_bytes = !simd.level().is_fallback();
    // `compress` also clears the other lanes, which doubles its cost where it is cheapest.
    if shuffles_bytes && !reorders_at_once(simd) {
        values.compress(keep)
    } else {
        sorted(values, keep)
    }
}

/// The lanes that `keep` selects, followed by the others.
#[inline(always)]
pub fn sorted<S: Simd>(values: u32x8<S>, keep: mask32x8<S>) -> u32x8<S> {
    let order = &ORDERS.0[usize::from(keep.to_bitmask() as u8)];
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = values.simd.level().as_avx2() {
        return reorder(avx2, values.to_array(), order).simd_into(values.simd);
    }
    let mut sorted = values;
    for lane in 0..LANES {
        sorted[lane] = values[order[lane] as usize % LANES];
    }
    sorted
}

/// Whether [`sorted`] is one instruction. Known when compiling.
#[inline(always)]
pub fn reorders_at_once<S: Simd>(_simd: S) -> bool {
    #[cfg(target_arch = "x86_64")]
    return _simd.level().as_avx2().is_some();
    #[cfg(not(target_arch = "x86_64"))]
    return false;
}

#[repr(align(32))]
struct Orders([[u32; LANES]; 256]);

/// For each set of lanes, their numbers and then those of the others.
static ORDERS: Orders = {
    let (mut orders, mut set) = ([[0; LANES]; 256], 0u32);
    while set < 256 {
        let (mut lanes, mut at) = (set | (set ^ 255) << 8, 0);
        while at < LANES {
            orders[set as usize][at] = lanes.trailing_zeros() % 8;
            (lanes, at) = (lanes & (lanes - 1), at + 1);
        }
        set += 1;
    }
    Orders(orders)
};

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn reorder(avx2: Avx2, values: [u32; LANES], order: &[u32; LANES]) -> [u32; LANES] {
        let (values, order) = (u32x8::simd_from(avx2, values), u32x8::simd_from(avx2, *order));
        let reordered = std::arch::x86_64::_mm256_permutevar8x32_epi32(values.into(), order.into());
        u32x8::simd_from(avx2, reordered).into()
    }
);
