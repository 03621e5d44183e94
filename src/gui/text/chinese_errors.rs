//! The library's errors and faults, worded in Chinese from their data.

use crate::format::pdf::MAX_PAGES;
use crate::tasks::puzzles::PuzzlesError;
use crate::text::{Language, say};

pub fn making(error: &PuzzlesError) -> String {
    match error {
        PuzzlesError::TooFewClues => "提示数少于 17 个的题目不可能有唯一解".into(),
        PuzzlesError::TooManyClues => "题目至少要有一个空格，因此最多 80 个提示数".into(),
        PuzzlesError::EmptyRange { fewest, most } => {
            format!("提示数范围 {fewest}-{most} 为空，请把较小的数放在前面")
        }
        PuzzlesError::TooManyPages { count, most, .. } => {
            let message = say!(
                Language::of_locale("zh"),
                "too-many-pages",
                pages = MAX_PAGES,
                most = *most,
                count = *count
            );
            message.trim_end_matches('。').into()
        }
        PuzzlesError::NothingToPrint => "没有可打印的题目".into(),
    }
}
