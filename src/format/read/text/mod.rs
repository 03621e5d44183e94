//! The rules for loose text. Each stage may hold lines back, and then hands them to the next.
//!
//! ```text
//! progress ── runs ── survey ── sort ─┬─ cells
//!                                     └─ row ── blocks (fillers, titles, gaps, columns)
//! ```

mod blocks;
mod columns;
mod fillers;
mod gaps;
mod progress;
mod row;
mod runs;
mod signs;
mod sizing;
mod sort;
mod survey;
mod titles;

pub use survey::Rows;

use super::entry::Entry;
use super::findings::Findings;
use super::{Cause, Damage, Layout, Size};
use blocks::Blocks;
use progress::Progress;
use row::Line;
use runs::{Ended, Run};
use survey::{Held, Look, Survey};

#[derive(Default)]
pub struct Text {
    progress: Progress,
    run: Run,
    survey: Survey,
    blocks: Blocks,
}

impl Text {
    pub fn is_idle(&self) -> bool {
        self.blocks.is_idle()
            && self.survey.is_idle()
            && self.run.is_idle()
            && self.progress.is_idle()
    }

    pub fn is_joining_lines(&self) -> bool {
        self.run.has_several_lines()
    }

    /// Takes a line, in which the input stops if `is_cut`. True if it is a title.
    pub fn push(&mut self, number: u64, text: &str, is_cut: bool, findings: &mut Findings) -> bool {
        if self.progress.claims(text) {
            self.finish(findings);
            if self.progress.take(text, findings) {
                return false;
            }
        }
        if self.run.extend(number, text) {
            return false;
        }
        self.end_run(findings);
        if !is_cut && self.run.start(number, text) {
            return false;
        }
        let is_title = self.survey(
            number,
            runs::without_bullets(text, findings.context.size),
            is_cut,
            findings,
        );
        self.run.open_list(text);
        is_title
    }

    /// Ends every grid that is under way.
    pub fn finish(&mut self, findings: &mut Findings) {
        self.end_run(findings);
        self.end_survey(findings);
        self.blocks.finish(findings);
    }

    /// Takes a whole puzzle, with the label that came before it.
    pub fn found(&mut self, mut entry: Entry, findings: &mut Findings) {
        self.blocks.finish(findings);
        entry.label.add(std::mem::take(&mut self.blocks.label));
        findings.push(entry);
    }

    fn end_run(&mut self, findings: &mut Findings) {
        match self.run.end(findings.context.size) {
            None => {}
            Some(Ended::Lines(lines)) => {
                for (number, text) in lines {
                    self.survey(number, &text, false, findings);
                }
            }
            Some(Ended::Scattered(lines)) => {
                self.end_survey(findings);
                let (line, size) = (lines[0].0, findings.context.size);
                let damage = Damage { line, cause: Cause::UnknownLayout, size };
                let text = lines.iter().map(|(number, text)| (*number, text.as_str()));
                self.found(Entry::damaged(damage.line, damage, Layout::Grid, text), findings);
            }
        }
    }

    fn survey(&mut self, number: u64, text: &str, is_cut: bool, findings: &mut Findings) -> bool {
        if self.survey.is_idle() && (self.blocks.is_open() || self.blocks.is_within_grid()) {
            return self.sort(number, text, is_cut, findings);
        }
        let look = Look::of(text);
        if self.survey.ends_before(look, findings.context.size) {
            self.end_survey(findings);
        }
        let line = || Held { number, text: text.into(), is_cut };
        !self.survey.holds(line, look, findings.context.size)
            && self.sort(number, text, is_cut, findings)
    }

    fn end_survey(&mut self, findings: &mut Findings) {
        let survey = std::mem::take(&mut self.survey);
        let size = sizing::another_size(&survey, &findings.context);
        if size.is_some() {
            self.blocks.finish(findings);
        }
        self.sort_all(&survey.lines, size, findings);
    }

    fn sort_all(&mut self, lines: &[Held], size: Option<Size>, findings: &mut Findings) {
        for line in lines {
            // Each time, since a one-line puzzle among them may have a size of its own.
            size.into_iter().for_each(|size| findings.context.settle(size));
            self.sort(line.number, &line.text, line.is_cut, findings);
        }
    }
}

/// Whether a line may be a row of a grid.
pub fn is_row(text: &str, size: Size) -> bool {
    matches!(row::judge(text, size), Line::Row(_))
}
