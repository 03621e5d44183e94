//! Sentences that the window puts together from several messages.

mod chinese_errors;
mod chinese_steps;
mod generator;
mod queens;
mod reasoning;
mod reports;
mod solver;
mod window;

use crate::text::Language;
use std::path::Path;

impl Language {
    pub fn of_the_system() -> Self {
        Self::of_locale(&sys_locale::get_locale().unwrap_or_default())
    }

    fn pick<T>(self, english: T, chinese: T) -> T {
        if self == Self::of_locale("zh") { chinese } else { english }
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

fn sentence(message: impl ToString) -> String {
    Language::english().sentence(message.to_string())
}
