//! Sentences that the window puts together from several messages.

mod chinese_errors;
mod chinese_steps;
mod reasoning;
mod reports;
mod solver;

use crate::text::Language;

impl Language {
    fn pick<T>(self, english: T, chinese: T) -> T {
        if self == Self::of_locale("zh") { chinese } else { english }
    }
}

fn sentence(message: impl ToString) -> String {
    Language::english().sentence(message.to_string())
}
