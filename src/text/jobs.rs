//! Why a job stopped early, for the types of `job`, which knows nothing of languages.

use super::numbers::size;
use super::{Language, Worded, say};
use crate::job::{Cancelled, memory::OutOfMemory};

impl Worded for Cancelled {
    fn words(&self, language: Language) -> String {
        say!(language, "task-cancelled")
    }
}

impl Worded for OutOfMemory {
    fn words(&self, language: Language) -> String {
        say!(language, "out-of-memory", needed = size(self.needed))
    }
}
