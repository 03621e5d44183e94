//! The words of the Solver panel.

use crate::format::read::ReadSummary;
use crate::gui::dialogs::file_name;
use crate::gui::solver::{Origin, Sample};
use crate::sudoku::Grid;
use crate::sudoku::logic::{Rating, Technique};
use crate::sudoku::model::{Cell, Clash, Geometry};
use crate::text::numbers::{counted, grouped};
use crate::text::{Language, Worded, say};

impl Language {
    pub fn sample(self, sample: Sample) -> String {
        match sample {
            Sample::Level(level) => say!(self, "level-sample", level = level.words(self)),
            Sample::EveryStatus => say!(self, "every-status-sample"),
        }
    }

    pub fn origin(self, origin: &Origin) -> String {
        match origin {
            Origin::File(path) => file_name(path),
            Origin::Sample(sample) => self.sample(*sample),
            Origin::Pasted(_) => say!(self, "pasted-text"),
            Origin::Generated(_) => say!(self, "made-by-the-generator"),
            Origin::Typed(_) => say!(self, "your-puzzle"),
        }
    }

    pub fn layout_and_skipped(self, summary: &ReadSummary) -> String {
        let layout = summary.layout.words(self);
        match summary.skipped_lines {
            0 => layout.into(),
            lines => self.pick(
                format!("{layout}, {} skipped", counted(lines, "other line")),
                format!("{layout}，跳过其他内容 {} 行", grouped(lines)),
            ),
        }
    }

    pub fn puzzle_facts(self, puzzle: &Grid, rating: Option<(Rating, Technique)>) -> String {
        let clues = puzzle.clues() as u64;
        let clues = self.pick(counted(clues, "clue"), format!("{clues} 个提示数"));
        match rating {
            Some((rating, _)) => {
                format!(
                    "{clues} · {}",
                    say!(
                        self,
                        "rated",
                        level = rating.level().words(self),
                        rating = rating.to_string()
                    )
                )
            }
            None => clues,
        }
    }

    pub(super) fn cell_name(self, cell: Cell) -> String {
        self.cell(Geometry::classic(), cell)
    }

    pub fn clash(self, Clash { digit, cells: [first, second] }: Clash) -> String {
        say!(
            self,
            "digit-twice",
            digit = digit,
            first = self.cell_name(first),
            second = self.cell_name(second)
        )
    }

    pub fn mistakes(self, count: usize) -> String {
        self.pick(
            format!("{} marked", counted(count as u64, "wrong digit")),
            format!("已标出 {count} 个填错的数字"),
        )
    }
}
