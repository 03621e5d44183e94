//! Asks the processor to fetch memory before it is needed.

use fearless_simd::prelude::*;

/// Starts to bring so many cache `LINES` from the start of `items` into the cache. That is a fixed
/// number, as a loop that ends unforeseen would cost more than a line too many.
#[inline(always)]
pub fn prefetch<S: Simd, T, const LINES: usize>(_simd: S, _items: &[T]) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = _simd.level().as_sse2() {
        for line in 0..LINES {
            prefetch_line(sse2, _items.as_ptr().cast::<i8>().wrapping_add(64 * line));
        }
    }
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn prefetch_line(_sse2: Sse2, address: *const i8) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address);
    }
);
