//! What the Solver panel remembers.

use crate::format::results::ResultFormat;
use crate::gui::settings::storable;
use crate::sudoku::methods::Method;
use crate::sudoku::setter::Symmetry;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

const MOST_RECENT: usize = 8;
pub const TIME_LIMITS: [u64; 7] = [1, 3, 10, 30, 60, 300, 3_600];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// `None` is the format that `solve` would choose.
    pub format: Option<ResultFormat>,
    pub show_solution: bool,
    pub save_proofs: bool,
    pub method: Method,
    pub prove_unique: bool,
    pub time_limit_seconds: u64,
    /// For the clues of a draft.
    pub symmetry: Symmetry,
    /// The latest first.
    pub recent: Vec<PathBuf>,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            format: None,
            show_solution: true,
            save_proofs: false,
            method: Method::Fast,
            prove_unique: true,
            time_limit_seconds: 10,
            symmetry: Symmetry::None,
            recent: Vec::new(),
        }
    }
}

impl Choices {
    pub fn clamp(&mut self) {
        self.time_limit_seconds = self.time_limit_seconds.clamp(1, 86_400);
        self.recent.truncate(MOST_RECENT);
    }

    pub fn remember(&mut self, path: &Path) {
        if let Some(path) = storable(path) {
            self.recent.retain(|known| *known != path);
            self.recent.insert(0, path);
            self.clamp();
        }
    }
}
