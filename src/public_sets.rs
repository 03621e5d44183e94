//! For tests only: where the public puzzle sets are. See `docs/public-sets.md`.

use std::path::PathBuf;

pub fn shared(name: &str) -> PathBuf {
    let folder = std::env::var_os("GRIDSMITH_SETS");
    PathBuf::from(folder.expect("GRIDSMITH_SETS should name the public sets' folder")).join(name)
}
