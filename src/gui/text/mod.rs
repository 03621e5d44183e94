//! Everything the window says, in each of its languages.
//!
//! A phrase is a method of [`Language`], declared with all its translations side by side, so one
//! that is missing does not compile. The Chinese is a model's translation.

use crate::format::numbers;
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::time::Duration;

/// Declares phrases in three forms:
///
/// ```text
/// name: "English", "中文";                              fixed text
/// name(argument: Type): "English {argument}", "中文";   a format string
/// name[Type] { Pattern => "English", "中文"; }          fixed text for each value
/// ```
macro_rules! phrases {
    ($(
        $name:ident
        $([$choice:ty] { $($case:pat => $case_en:literal, $case_zh:literal;)+ })?
        $(($($argument:ident: $type:ty),+): $format_en:literal, $format_zh:literal;)?
        $(: $en:literal, $zh:literal;)?
    )*) => {
        impl $crate::gui::text::Language {$(
            $(pub fn $name(self, choice: $choice) -> &'static str {
                match choice {
                    $($case => self.pick($case_en, $case_zh),)+
                }
            })?
            $(pub fn $name(self, $($argument: $type),+) -> String {
                match self {
                    Self::English => format!($format_en),
                    Self::Chinese => format!($format_zh),
                }
            })?
            $(pub fn $name(self) -> &'static str {
                self.pick($en, $zh)
            })?
        )*}
    };
}

mod chinese_errors;
mod chinese_steps;
mod generator;
mod queens;
mod reasoning;
mod reports;
mod solver;
mod window;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    pub fn of_the_system() -> Self {
        Self::of_locale(&sys_locale::get_locale().unwrap_or_default())
    }

    fn of_locale(locale: &str) -> Self {
        match locale.split(['-', '_']).next() {
            Some("zh") => Self::Chinese,
            _ => Self::English,
        }
    }

    pub fn own_name(self) -> &'static str {
        self.pick("English", "简体中文")
    }

    fn pick<T>(self, english: T, chinese: T) -> T {
        match self {
            Self::English => english,
            Self::Chinese => chinese,
        }
    }

    pub fn duration(self, time: Duration) -> String {
        let english =
            numbers::duration(time).replace(".0 s", " s").replace(" 0 s", "").replace(" 0 min", "");
        let units = [("ms", "毫秒"), ("min", "分"), ("s", "秒"), ("h", "小时"), ("d", "天")];
        let chinese =
            units.iter().fold(english.clone(), |text, (unit, name)| text.replace(unit, name));
        self.pick(english, chinese)
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

/// Turns one of the library's messages into a sentence.
fn sentence(message: impl ToString) -> String {
    let mut text = message.to_string() + ".";
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::theme;
    use eframe::egui::{Context, RawInput};

    #[test]
    fn the_language_follows_the_locale() {
        let languages = ["zh-CN", "zh_Hans", "zh", "en-GB", "zhx", ""].map(Language::of_locale);
        assert_eq!(
            languages.map(|language| language == Language::Chinese),
            [true, true, true, false, false, false]
        );
    }

    /// If this fails after a phrase was changed, run `scripts/make_fonts.py`.
    #[test]
    fn the_bundled_fonts_have_every_character() {
        let mut characters = std::collections::BTreeSet::new();
        let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src/gui")];
        while let Some(path) = paths.pop() {
            match std::fs::read_dir(&path) {
                Ok(entries) => paths.extend(entries.map(|entry| entry.unwrap().path())),
                Err(_) => characters.extend(std::fs::read_to_string(&path).unwrap().chars()),
            }
        }
        characters.retain(|character| !character.is_ascii() && !character.is_control());
        assert!(characters.contains(&'后'));

        let ctx = Context::default();
        theme::install(&ctx);
        let check = ctx.run_ui(RawInput::default(), |ui| {
            for font in [theme::regular(theme::BODY), theme::semibold(theme::BODY)] {
                let is_missing =
                    |&&character: &&char| !ui.fonts_mut(|fonts| fonts.has_glyph(&font, character));
                assert_eq!(characters.iter().filter(is_missing).collect::<String>(), "");
            }
        });
        check.drop_without_applying_deltas();
    }
}
