//! The words of the window as a whole: keys, settings, jobs and questions.

use crate::gui::settings::Trouble;
use crate::gui::shell::Written;
use crate::text::numbers::{counted, grouped};
use crate::text::{Language, say};

impl Language {
    pub fn settings_trouble(self, trouble: &Trouble) -> String {
        match trouble {
            Trouble::Damaged { cause, kept_as } => say!(
                self,
                "settings-damaged",
                cause = cause,
                kept_as = kept_as.display().to_string()
            ),
            Trouble::Unreadable { path, cause } => {
                say!(self, "settings-unreadable", path = path.display().to_string(), cause = cause)
            }
            Trouble::Newer { path } => {
                say!(self, "settings-newer", path = path.display().to_string())
            }
            Trouble::NotSaved(error) => {
                say!(self, "settings-not-saved", cause = self.failure(error))
            }
        }
    }

    pub fn saved(self, written: Written) -> String {
        let (count, english, chinese) = match written {
            Written::Solutions(count) => (count, "solution", "个解"),
            Written::Boards(count) => (count, "board", "个终盘"),
            Written::Puzzles(count) => (count, "puzzle", "道题"),
            Written::Results(count) => (count, "result", "条结果"),
        };
        self.pick(
            format!("Saved {}", counted(count, english)),
            format!("已保存 {} {chinese}", grouped(count)),
        )
    }
}
