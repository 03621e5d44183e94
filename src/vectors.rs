//! Which vector instructions the kernels use, decided once at run time.

use fearless_simd::Level;
use std::sync::LazyLock;

/// The processor's best vector level. `GRIDSMITH_SIMD=off` asks for the portable one, which runs
/// the same algorithms on plain arrays.
pub fn level() -> Level {
    static LEVEL: LazyLock<Level> = LazyLock::new(|| {
        let off = std::env::var("GRIDSMITH_SIMD").is_ok_and(|v| v.eq_ignore_ascii_case("off"));
        if off { Level::fallback() } else { Level::new() }
    });
    *LEVEL
}

/// The portable level, and every vector level that this processor has.
#[cfg(test)]
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        levels.extend(best.as_sse2().map(Level::Sse2));
        levels.extend(best.as_sse4_2().map(Level::Sse4_2));
        levels.extend(best.as_avx2().map(Level::Avx2));
    }
    // AVX-512 or Neon, or else a repeat of the last.
    levels.push(best);
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}
