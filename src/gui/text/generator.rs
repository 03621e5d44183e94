//! The words of the Generator panel.

use crate::sudoku::generate::Kind;
use crate::text::{Language, say};

impl Language {
    pub fn about_kind(self, choice: Kind) -> String {
        match choice {
            Kind::Varied => say!(self, "about-kind-varied"),
            Kind::Shift => say!(self, "about-kind-shift"),
        }
    }
}
