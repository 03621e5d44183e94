//! The general path: sorts each line into a whole puzzle, a row, a gap or a title.

use super::blocks::Blocks;
use super::gaps::Gap;
use super::one_line::{self, Table};
use super::row::{self, Line};
use super::{Cause, Damage, Entry, Findings, Layout, Wanted, encoding, tokens};
use crate::sudoku::Grid;

#[derive(Default)]
pub struct Parser {
    pub findings: Findings,
    wanted: Wanted,
    blocks: Blocks,
    table: Option<Table>,
    list: Option<List>,
}

/// A list that is printed one cell a line, gathered into one line.
struct List {
    first_line: u64,
    cells: String,
}

impl Parser {
    pub fn new(wanted: Wanted) -> Self {
        Self { wanted, ..Self::default() }
    }

    /// Whether the lines so far have no bearing on a plain puzzle that follows.
    pub fn is_idle(&self) -> bool {
        self.blocks.is_idle() && self.list.is_none()
    }

    pub fn push(&mut self, number: u64, line: &[u8]) {
        const LONGEST_LIST: usize = 4096;
        let text = encoding::plain_text(line);
        if let Some(list) = &mut self.list
            && tokens::field_cell(&text).is_some()
            && !text.contains(['[', ']'])
            && list.cells.len() < LONGEST_LIST
        {
            list.cells.push_str(text.trim());
            list.cells.push(' ');
            return;
        }
        self.close_list();
        self.sort(number, &text);
        if text.trim_end().ends_with('[') {
            self.list = Some(List { first_line: number + 1, cells: String::new() });
        }
    }

    /// Ends the input.
    pub fn finish(&mut self) {
        self.close_list();
        self.blocks.finish(&mut self.findings);
    }

    fn close_list(&mut self) {
        if let Some(list) = self.list.take().filter(|list| !list.cells.is_empty()) {
            self.sort(list.first_line, &list.cells);
        }
    }

    fn sort(&mut self, number: u64, text: &str) {
        let start = text.trim_start_matches([' ', '\t', '"']);
        if stands_for_no_solution(start) {
            return self.found(number, Err(Cause::Missing), Layout::Line);
        }
        if let Some(grid) = self.read_as_table(text) {
            return self.found(number, grid, Layout::Table);
        }
        if start.starts_with('#') || start.starts_with("//") {
            return self.skip(Gap::RULE);
        }
        let candidates = one_line::find(text, self.wanted);
        if !candidates.is_empty() {
            return candidates.iter().for_each(|one| self.found(number, one.grid, Layout::Line));
        }
        match row::judge(text) {
            Line::Empty => self.blocks.push_gap(Gap::EMPTY_LINE, &mut self.findings),
            Line::Rule => self.blocks.push_gap(Gap::RULE, &mut self.findings),
            Line::Title => {
                self.table = Table::from_heading(text, self.wanted).or(self.table.take());
                self.skip(Gap::TITLE);
            }
            Line::Row(row) => {
                self.blocks.push_row(number, row, &mut self.findings);
                // The end of a nested list is the end of a grid.
                if text.contains(']') && text.contains("]]") {
                    self.blocks.push_gap(Gap::EMPTY_LINE, &mut self.findings);
                }
            }
        }
    }

    fn read_as_table(&mut self, text: &str) -> Option<Result<Grid, Cause>> {
        let table = self.table.as_mut().filter(|_| !text.starts_with("# "))?;
        let grid = table.read(text)?;
        // Tables that were joined repeat their heading.
        (grid.is_ok() || Table::from_heading(text, self.wanted).is_none()).then_some(grid)
    }

    fn skip(&mut self, gap: Gap) {
        self.findings.summary.skipped_lines += 1;
        self.blocks.push_gap(gap, &mut self.findings);
    }

    fn found(&mut self, line: u64, grid: Result<Grid, Cause>, layout: Layout) {
        self.blocks.finish(&mut self.findings);
        let grid = grid.map_err(|cause| Damage { line, cause });
        self.findings.entries.push_back(Entry { line, grid, layout });
    }
}

/// Whether this is the `# puzzle K (line L): cause` that `solve` writes in the place of a solution.
fn stands_for_no_solution(text: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    text.strip_prefix("# puzzle ")
        .and_then(|rest| rest.split_once("): ")?.0.split_once(" (line "))
        .is_some_and(|(puzzle, line)| is_number(puzzle) && is_number(line))
}
