//! The rules for loose text: sorts each line into a whole puzzle, a row, a gap or a title.
//!
//! ```text
//! progress ── runs ── survey ─┬─ cells
//!                             └─ row ── blocks (fillers, titles, gaps, columns)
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
mod survey;
mod titles;

pub use survey::Rows;

use super::cells::{self, Candidate, Place};
use super::declared::Declared;
use super::entry::Entry;
use super::findings::Findings;
use super::givens::Givens;
use super::names::{self, Role};
use super::{Cause, Damage, Layout, Size, Wanted};
use blocks::Blocks;
use gaps::Gap;
use progress::Progress;
use row::Line;
use runs::{Ended, Run};
use signs::{
    cut_off, has_empty_field_before_cells, has_full_board, is_numbered_rule, lead,
    stands_for_no_solution, starts_with_id,
};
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
        if self.survey.is_idle() && self.blocks.is_open() {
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
        if let Some(size) = sizing::another_size(&survey, &findings.context) {
            self.blocks.finish(findings);
            findings.context.size = size;
        }
        self.sort_all(&survey.lines, findings);
    }

    fn sort_all(&mut self, lines: &[Held], findings: &mut Findings) {
        let size = findings.context.size;
        for line in lines {
            // A one-line puzzle among them may have a size of its own.
            findings.context.size = size;
            self.sort(line.number, &line.text, line.is_cut, findings);
        }
    }

    fn sort(&mut self, number: u64, text: &str, is_cut: bool, findings: &mut Findings) -> bool {
        let size = findings.context.size;
        let start = text.trim_start_matches([' ', '\t', '"']);
        let is_comment = start.starts_with('#') || start.starts_with("//");
        let candidates = if stands_for_no_solution(start) || self.is_null_puzzle(text, findings) {
            vec![Candidate::damaged(Cause::Missing, size)]
        } else if is_comment && let Some(declared) = Declared::in_comment(start) {
            self.blocks.finish(findings);
            findings.declare(declared);
            return false;
        } else if is_comment && !starts_with_id(start) {
            self.skip(number, text, Gap::RULE, findings);
            // A heading may name its first column `#`.
            return start.starts_with('#')
                && !start[1..].starts_with(|c: char| !",;\t|\"".contains(c));
        } else if is_numbered_rule(text.trim_ascii(), size) {
            self.skip(number, text, Gap::TITLE, findings);
            return false;
        } else {
            self.whole_puzzles(text, is_cut, findings)
        };
        if !candidates.is_empty() {
            for candidate in candidates {
                let mut entry = Entry::in_line(number, text, candidate);
                entry.label.is_solution = !entry.has_blanks && names::mentions_solution(lead(text));
                entry.label.is_paired = entry.has_blanks && has_full_board(text, entry.size());
                entry.label.is_lone =
                    !entry.has_blanks && has_empty_field_before_cells(text, entry.size());
                self.found(entry, findings);
            }
            return false;
        }
        if is_comment {
            self.skip(number, text, Gap::RULE, findings);
            return false;
        }
        match row::judge(&cells::with_plus_as_blank(text, size), size) {
            Line::Empty => self.blocks.push_gap(Gap::EMPTY_LINE, findings),
            Line::Rule => {
                self.blocks.note(number, text);
                self.blocks.push_gap(Gap::RULE, findings);
                self.blocks.label.is_view |=
                    start.starts_with("*--") && text.trim_ascii().ends_with("--*");
            }
            Line::Title => {
                self.skip(number, text, Gap::TITLE, findings);
                return true;
            }
            Line::Row(row) => {
                self.blocks.label.is_solution |= row.has_words && names::mentions_solution(text);
                self.blocks.push_row(number, text, row, findings);
                // The end of a nested list is the end of a grid.
                if text.contains(']') && text.contains("]]") {
                    self.blocks.push_gap(Gap::EMPTY_LINE, findings);
                }
            }
        }
        false
    }

    /// As in YAML's `puzzle: null`, or in a table of one column.
    fn is_null_puzzle(&self, text: &str, findings: &Findings) -> bool {
        const NULLS: [&str; 8] = ["\"\"", "''", "null", "~", "NaN", "None", "#VALUE!", "#N/A"];
        let (is_its_place, value) = match text.split_once(':') {
            Some((name, value)) => (Role::of(name) == Role::Puzzle, value),
            None => (findings.entries.back().is_some_and(|last| last.layout.is_one_line()), text),
        };
        let is_wanted = findings.context.wanted == Wanted::Puzzles || value.len() == text.len();
        is_its_place && is_wanted && NULLS.contains(&value.trim_ascii()) && self.blocks.is_idle()
    }

    fn whole_puzzles(&self, text: &str, is_cut: bool, findings: &Findings) -> Vec<Candidate> {
        let context = &findings.context;
        let is_only = |size: Size| text.trim_ascii().bytes().all(|byte| size.is_cell(byte));
        let is_alone = is_only(context.size) || (text.len() > 90 && is_only(Size::LARGEST));
        let place = if is_alone { Place::Alone } else { Place::Anywhere };
        let mut found = cells::find(text, place, context);
        let follows_line = findings.entries.back().is_some_and(|last| last.layout.is_one_line());
        // Where a file stops in the middle of a line, nothing shows that a smaller puzzle is whole.
        let is_smaller = |it: &Givens| it.size < context.size && it.stated.is_plain();
        if is_cut && follows_line && found.iter().any(|it| it.grid.as_ref().is_ok_and(is_smaller)) {
            found = cells::candidates(text, place, context.size);
        }
        if found.is_empty()
            && (is_cut || text.trim_ascii().len() != context.size.side())
            && follows_line
            && self.blocks.is_idle()
            && (is_cut || (is_alone && text.trim_ascii().len() > 10))
        {
            found.extend(cut_off(text.trim()).map(|cause| Candidate::damaged(cause, context.size)));
        }
        found
    }

    fn skip(&mut self, number: u64, text: &str, gap: Gap, findings: &mut Findings) {
        findings.skip(number, text);
        self.blocks.note(number, text);
        self.blocks.push_gap(gap, findings);
        // A heading names several columns.
        let is_heading =
            || text.split([',', ';', '\t', '|']).filter(|name| !name.trim().is_empty()).count() > 1;
        if names::mentions_solution(text) && !is_heading() {
            self.blocks.label.is_solution = true;
            self.blocks.label.starts_key |= findings.count > 1 && names::mentions_solutions(text);
        }
    }
}

/// Whether a line may be a row of a grid.
pub fn is_row(text: &str, size: Size) -> bool {
    matches!(row::judge(text, size), Line::Row(_))
}
