//! Sentences that the window puts together from several messages.

mod reasoning;
mod reports;
mod solver;

use crate::text::Language;

impl Language {
    fn pick<T>(self, english: T, chinese: T) -> T {
        if self == Self::of_locale("zh") { chinese } else { english }
    }
}
