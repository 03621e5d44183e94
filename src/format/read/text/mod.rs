//! The rules for loose text: sorts each line into a whole puzzle, a row, a gap or a title.
//!
//! ```text
//! progress ── runs ─┬─ cells
//!                   └─ row ── blocks (fillers, titles, gaps, columns)
//! ```

mod blocks;
mod columns;
mod fillers;
mod gaps;
mod progress;
mod row;
mod runs;
mod titles;

use super::cells::tokens::{is_cell, is_given, tokens};
use super::cells::{self, Candidate};
use super::findings::{Entry, Findings};
use super::names::{self, Role};
use super::{Cause, Damage, Layout, Wanted};
use crate::sudoku::grid::CELLS;
use blocks::Blocks;
use gaps::Gap;
use progress::Progress;
use row::Line;
use runs::{Ended, Run};

#[derive(Default)]
pub struct Text {
    progress: Progress,
    run: Run,
    blocks: Blocks,
}

impl Text {
    pub fn is_idle(&self) -> bool {
        self.blocks.is_idle() && self.run.is_idle() && self.progress.is_idle()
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
        let is_title = self.sort(number, runs::without_bullets(text), is_cut, findings);
        self.run.open_list(text);
        is_title
    }

    /// Ends every grid that is under way.
    pub fn finish(&mut self, findings: &mut Findings) {
        self.end_run(findings);
        self.blocks.finish(findings);
    }

    /// Takes a whole puzzle, with the label that came before it.
    pub fn found(&mut self, mut entry: Entry, findings: &mut Findings) {
        self.blocks.finish(findings);
        entry.label.add(std::mem::take(&mut self.blocks.label));
        findings.push(entry);
    }

    fn end_run(&mut self, findings: &mut Findings) {
        match self.run.end() {
            None => {}
            Some(Ended::Lines(lines)) => {
                for (number, text) in lines {
                    self.sort(number, &text, false, findings);
                }
            }
            Some(Ended::Scattered(lines)) => {
                let damage = Damage { line: lines[0].0, cause: Cause::UnknownLayout };
                let text = lines.iter().map(|(number, text)| (*number, text.as_str()));
                self.found(Entry::damaged(damage.line, damage, Layout::Grid, text), findings);
            }
        }
    }

    fn sort(&mut self, number: u64, text: &str, is_cut: bool, findings: &mut Findings) -> bool {
        let start = text.trim_start_matches([' ', '\t', '"']);
        let is_comment = start.starts_with('#') || start.starts_with("//");
        let candidates = if stands_for_no_solution(start) || self.is_null_puzzle(text, findings) {
            vec![Candidate::damaged(Cause::Missing)]
        } else if is_comment && !starts_with_id(start) {
            self.skip(number, text, Gap::RULE, findings);
            // A heading may name its first column `#`.
            return start.starts_with('#')
                && !start[1..].starts_with(|c: char| !",;\t|\"".contains(c));
        } else if is_numbered_rule(text.trim_ascii()) {
            self.skip(number, text, Gap::TITLE, findings);
            return false;
        } else {
            self.whole_puzzles(text, is_cut, findings)
        };
        if !candidates.is_empty() {
            for candidate in candidates {
                let mut entry = Entry::in_line(number, text, candidate);
                entry.label.is_solution = !entry.has_blanks && names::mentions_solution(lead(text));
                entry.label.is_paired = entry.has_blanks && has_full_board(text);
                entry.label.is_lone = !entry.has_blanks && has_empty_field_before_cells(text);
                self.found(entry, findings);
            }
            return false;
        }
        if is_comment {
            self.skip(number, text, Gap::RULE, findings);
            return false;
        }
        match row::judge(&cells::with_plus_as_blank(text)) {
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
        let is_wanted = findings.wanted == Wanted::Puzzles || value.len() == text.len();
        is_its_place && is_wanted && NULLS.contains(&value.trim_ascii()) && self.blocks.is_idle()
    }

    fn whole_puzzles(&self, text: &str, is_cut: bool, findings: &Findings) -> Vec<Candidate> {
        /// A line that is nothing but this many cells is no row, count or date.
        const SHORTEST_ALONE: usize = 15;
        let is_alone = text.trim_ascii().bytes().all(is_cell);
        let shortest = if is_alone { SHORTEST_ALONE } else { cells::SHORTEST };
        let mut found = cells::find(text, shortest, findings.wanted);
        let follows_line = findings.entries.back().is_some_and(|last| last.layout.is_one_line());
        if found.is_empty()
            && follows_line
            && self.blocks.is_idle()
            && (is_cut || (is_alone && text.trim_ascii().len() > 10))
        {
            found.extend(cut_off(text.trim()).map(Candidate::damaged));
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

/// What is wrong with a short line after one-line puzzles, if it began another.
fn cut_off(text: &str) -> Option<Cause> {
    if text.starts_with(['{', '<']) && !text.ends_with(['}', '>', ']']) {
        return Some(Cause::CutOff);
    }
    let last = tokens(text).last().filter(|last| last.is_cells)?.text;
    let is_date = last.contains('0') && last.contains(['-', '.']);
    let is_short = last.len() < 10 && (last != text || !last.starts_with(['0', '.']));
    let first_row = &last[..last.len().min(9)];
    let givens = first_row.bytes().filter(|&symbol| is_given(symbol)).count() as u32;
    let is_row = (1..9).contains(&givens) && cells::marks(first_row).count_ones() == givens;
    let is_puzzle = last.contains("..") || (is_row && !is_date && !is_short);
    (is_puzzle && last.bytes().any(is_given)).then_some(Cause::LineLength(last.len() as u32))
}

fn has_full_board(text: &str) -> bool {
    let is_board = |field: &[u8]| field.len() == CELLS;
    text.len() > 2 * CELLS && text.as_bytes().split(|&symbol| !is_given(symbol)).any(is_board)
}

/// As in `7,,` and then a board.
fn has_empty_field_before_cells(text: &str) -> bool {
    let mut before = text.split([',', ';', '\t']).take_while(|field| field.len() < CELLS);
    before.any(|field| field.trim_matches('"').is_empty())
}

/// What comes before the cells of a line.
fn lead(text: &str) -> &str {
    let is_digits =
        |nine: &[u8]| nine.iter().all(|byte| byte.is_ascii_digit() || b", ".contains(byte));
    &text[..text.as_bytes().windows(9).position(is_digits).unwrap_or(0)]
}

/// As in `#12,`, where the `#` starts no comment.
fn starts_with_id(text: &str) -> bool {
    let rest = text[1..].trim_start_matches(|c: char| c.is_ascii_digit());
    (2..10).contains(&(text.len() - rest.len())) && rest.starts_with([',', ';', '\t'])
}

/// As in `-----12-----`, which is too long for a row and has too few digits for a puzzle.
fn is_numbered_rule(text: &str) -> bool {
    let is_drawn_with = |rule: &str| {
        let number = || text.trim_matches(|c| rule.contains(c)).trim().parse::<u32>();
        text.starts_with(rule) && text.ends_with(rule) && number().is_ok()
    };
    text.len() > 11 && text.len() != 81 && ["---", "***", "___"].into_iter().any(is_drawn_with)
}

/// Whether this is the `# puzzle K (line L): cause` that `solve` writes in the place of a solution.
fn stands_for_no_solution(text: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    text.strip_prefix("# puzzle ")
        .and_then(|rest| rest.split_once("): ")?.0.split_once(" (line "))
        .is_some_and(|(puzzle, line)| is_number(puzzle) && is_number(line))
}

/// Whether a line may be a row of a grid.
pub fn is_row(text: &str) -> bool {
    matches!(row::judge(text), Line::Row(_))
}
