//! Which vector instructions the kernels use, decided once at run time.

use fearless_simd::Level;
use std::sync::LazyLock;

/// The processor's best vector level, or `None` when `GRIDSMITH_SIMD=off` asks for the
/// portable kernels.
pub fn level() -> Option<Level> {
    static LEVEL: LazyLock<Option<Level>> = LazyLock::new(|| {
        let off = std::env::var("GRIDSMITH_SIMD").is_ok_and(|v| v.eq_ignore_ascii_case("off"));
        (!off).then(Level::new)
    });
    *LEVEL
}
