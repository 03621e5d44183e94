//! Sorts a line into a whole puzzle, a row, a gap or a title.

use super::Text;
use super::gaps::Gap;
use super::row::{self, Line};
use super::signs::{
    cut_off, has_empty_field_before_cells, has_full_board, is_alone, is_numbered_rule, lead,
    says_no_solution, stands_for_no_solution, starts_with_id,
};
use crate::format::read::cells::{self, Candidate, Place};
use crate::format::read::declared::Declared;
use crate::format::read::entry::Entry;
use crate::format::read::findings::Findings;
use crate::format::read::givens::Givens;
use crate::format::read::names::{self, Role};
use crate::format::read::{Cause, Size, Wanted};

impl Text {
    /// True if it is a title.
    pub(super) fn sort(
        &mut self,
        number: u64,
        text: &str,
        is_cut: bool,
        findings: &mut Findings,
    ) -> bool {
        let size = findings.context.size;
        let start = text.trim_start_matches([' ', '\t', '"']);
        let is_comment = start.starts_with('#') || start.starts_with("//");
        let is_unsolved = stands_for_no_solution(start)
            || (findings.context.wanted == Wanted::Solutions && says_no_solution(start));
        let candidates = if is_unsolved || self.is_null_puzzle(text, findings) {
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
                entry.label.is_solution =
                    !entry.has_blanks && names::mentions_solution(lead(text, entry.size()));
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
        let is_alone = is_alone(text.trim_ascii(), context.size);
        let place = if is_alone { Place::Alone } else { Place::Anywhere };
        if self.blocks.is_within_grid() && text.len() < context.size.shortest_line() {
            return cells::candidates(text, place, context.size);
        }
        let mut found = cells::find(text, place, context);
        let follows_line = findings.entries.back().is_some_and(|last| last.layout.is_one_line());
        // Where a file stops in the middle of a line, nothing shows that a smaller puzzle is whole.
        let is_smaller =
            |it: &Givens| it.size < context.size.min(Size::CLASSIC) && it.stated.is_plain();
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
