//! What a check found, and its wording.

use super::{Counts, Fault, FaultKind, Request};
use crate::format::read::ReadSummary;
use crate::text::{Language, Worded, say};

/// How many faults a report names.
const NAMED_FAULTS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub boards: u64,
    /// The different boards among those that are complete and valid.
    pub distinct: u64,
    pub first_faults: Vec<Fault>,
    pub counts: Counts,
    pub boards_read: ReadSummary,
    pub puzzles_read: Option<ReadSummary>,
    /// Whether any puzzle had a blank. If none had, they were probably boards, chosen by mistake.
    pub met_a_blank: bool,
}

impl Report {
    pub fn faults(&self) -> u64 {
        self.counts.total()
    }

    pub(super) fn note(&mut self, board: u64, line: u64, kind: FaultKind) {
        self.counts.add(kind);
        if self.first_faults.len() < NAMED_FAULTS {
            self.first_faults.push(Fault { board, line, kind });
        }
    }

    /// The first faults and the totals, a line each. In English, this is what `check` prints.
    pub fn findings(&self, language: Language) -> String {
        let mut lines: Vec<_> = self.first_faults.iter().map(|f| f.words(language)).collect();
        let unnamed = self.faults() - self.first_faults.len() as u64;
        if unnamed > 0 {
            lines.push(say!(language, "check-more-faults", count = unnamed));
        }
        lines.push(self.totals(language));
        lines.join("\n") + "\n"
    }

    pub fn totals(&self, language: Language) -> String {
        let faults = match self.faults() {
            0 => say!(language, "check-no-faults"),
            count => {
                say!(language, "check-faults", count = count, kinds = self.counts.words(language))
            }
        };
        let Self { boards, distinct, .. } = *self;
        say!(language, "check-totals", boards = boards, distinct = distinct, faults = faults)
    }

    /// Sentences that say what was checked, and what was not.
    pub fn scope(&self, language: Language) -> String {
        match self.puzzles_read {
            Some(_) if self.met_a_blank => say!(language, "check-scope-with-puzzles"),
            Some(_) => say!(language, "check-scope-full-puzzles"),
            None => say!(language, "check-scope-without-puzzles"),
        }
    }

    /// The whole report on `request`: its files, its scope and its findings.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn text(&self, request: &Request, language: Language) -> String {
        let files = self.files(request, language).join("\n");
        format!("{files}\n{}\n\n{}", self.scope(language), self.findings(language))
    }

    /// A line for each file, and how it was read.
    fn files(&self, request: &Request, language: Language) -> Vec<String> {
        let (name, reading) =
            (request.boards.name().words(language), self.boards_read.words(language));
        let mut lines = vec![say!(language, "check-boards-file", name = name, reading = reading)];
        if let (Some(puzzles), Some(read)) = (&request.against, &self.puzzles_read) {
            let (name, reading) = (puzzles.name().words(language), read.words(language));
            lines.push(say!(language, "check-puzzles-file", name = name, reading = reading));
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::format::read::Source;
    use crate::job::Control;
    use crate::tasks::check::run;

    fn board() -> String {
        format!("{}\n", crate::sudoku::boards(1).next().unwrap())
    }

    #[test]
    fn the_text_says_whether_there_were_puzzles() {
        let text = |against, locale| {
            let request = Request { boards: Source::text(board().repeat(2)), against, threads: 1 };
            run(&request, &Control::default()).unwrap().text(&request, Language::of_locale(locale))
        };
        assert_eq!(
            text(None, "en"),
            "Boards: the text (read as one puzzle a line)\n\
             Checked: that each board is complete and valid, and that none repeats. \
             Not checked: whether they solve any puzzles, since none were given.\n\n\
             board 2 (line 2): repeats board 1\n\
             2 boards, 1 valid and distinct, 1 fault: 1 repeated\n"
        );
        assert_eq!(
            text(Some(Source::text(format!(".{}", &board()[1..]))), "zh"),
            "终盘：这段文本（按每行一题读取）\n\
             题目：这段文本（按每行一题读取）\n\
             已检查：每个终盘是否完整、正确，有无重复，以及是否为对应题目的解。\n\n\
             第 2 个终盘（第 2 行）：没有对应的题目\n\
             第 2 个终盘（第 2 行）：与第 1 个终盘重复\n\
             共 2 个终盘，1 个正确且不重复，发现 2 个问题：1 个重复，1 个无法配对\n"
        );
    }
}
