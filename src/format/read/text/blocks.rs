//! Gathers rows, and deals them out as puzzles.

use super::gaps::{self, Gap, Placed};
use super::row::Row;
use super::{columns, fillers, titles};
use crate::format::read::cells::tokens::{is_given, tokens};
use crate::format::read::context::Context;
use crate::format::read::detail::WIDEST_SHOWN;
use crate::format::read::entry::{Entry, Label};
use crate::format::read::findings::Findings;
use crate::format::read::givens::{Fault, Givens};
use crate::format::read::{Cause, Damage, Layout, cells};

/// Rows are held until a sure end of a puzzle, but never more than this many.
const MOST_HELD: usize = 1024;

/// The rows that stay held then, since what follows them may decide where they belong.
const LOOKAHEAD: usize = 100;

#[derive(Default)]
pub struct Blocks {
    rows: Vec<Placed>,
    /// What has come since the last row.
    open_gap: Gap,
    counting: Counting,
    /// The lines since the first row held, to quote from.
    lines: Vec<Quoted>,
    /// What has been said since the last row or puzzle.
    pub label: Label,
}

struct Quoted {
    number: u64,
    text: String,
    label: Label,
}

impl Blocks {
    pub fn is_idle(&self) -> bool {
        self.rows.is_empty() && self.label == Label::default()
    }

    /// Whether the last line was a row.
    pub fn is_open(&self) -> bool {
        !self.rows.is_empty() && self.open_gap == Gap::NONE
    }

    /// Whether a grid has yet to get all its rows, and only rules have come since the last.
    pub fn is_within_grid(&self) -> bool {
        let Gap { titles, empty_lines, .. } = self.open_gap;
        titles + empty_lines == 0 && !self.rows.len().is_multiple_of(gaps::side(&self.rows))
    }

    /// Keeps a line that is no row, in case it is within a damaged grid.
    pub fn note(&mut self, number: u64, text: &str) {
        if self.rows.last().is_some_and(|last| number <= last.line + 2) {
            self.keep(number, text, Label::default());
        }
    }

    fn keep(&mut self, number: u64, text: &str, label: Label) {
        let text = text[..text.floor_char_boundary(4 * WIDEST_SHOWN + 4)].into();
        self.lines.push(Quoted { number, text, label });
    }

    pub fn push_row(&mut self, line: u64, text: &str, row: Row, findings: &mut Findings) {
        let label = std::mem::take(&mut self.label);
        self.keep(line, text, label);
        let gap = std::mem::take(&mut self.open_gap);
        // Whatever came before the first row held was a sure end.
        let before = if self.rows.is_empty() { Gap::TITLE } else { gap };
        self.rows.push(Placed { line, before, row });
        if self.rows.len() >= MOST_HELD {
            self.deal(LOOKAHEAD, findings);
        }
    }

    pub fn push_gap(&mut self, gap: Gap, findings: &mut Findings) {
        self.open_gap.widen(gap);
        // Nothing that follows can change a grid of sure rows that stands on its own.
        if let Some(start) = self.rows.len().checked_sub(gaps::side(&self.rows))
            && let grid = &self.rows[start..]
            && (start == 0 || grid[0].before > Gap::RULE)
            && gap != Gap::RULE
            && grid[1..].iter().all(|placed| placed.before == Gap::NONE)
            && grid.iter().all(|placed| placed.row.is_sure() && !placed.row.like_a_rule)
        {
            self.finish(findings);
        }
    }

    /// Deals out every row held.
    pub fn finish(&mut self, findings: &mut Findings) {
        if !self.rows.is_empty() {
            self.deal(0, findings);
        }
        self.counting = Counting::default();
    }

    fn deal(&mut self, keep: usize, findings: &mut Findings) {
        self.open_gap.widen(fillers::remove(&mut self.rows));
        titles::restore_needed(&mut self.rows);
        let (mut rows, mut lines) = (&self.rows[..], &self.lines[..]);
        let mut label = Label::default();
        while rows.len() > keep {
            let titles = titles::in_front(rows, keep > 0);
            let count = if titles > 0 { titles } else { gaps::first_puzzle(rows) };
            let (taken, rest) = rows.split_at(count);
            let (first, last) = (taken[0].line, taken[count - 1].line);
            let through = lines.iter().take_while(|line| line.number <= last).count();
            let start = lines.iter().take_while(|line| line.number < first).count().min(through);
            lines[..through.min(start + 1)].iter().for_each(|line| label.add(line.label));
            let own = &lines[start..through];
            if titles > 0 || titles::are_stray(taken) {
                for placed in taken.iter().filter(|p| p.row.has_words || !p.row.is_empty()) {
                    findings.skip(placed.line, text_of(placed, own));
                }
            } else {
                let entry = entry(taken, own, &findings.context);
                findings.push(Entry { label: std::mem::take(&mut label), ..entry });
                let shifted = self.counting.note(rows, count);
                findings.summary.shifted = findings.summary.shifted.or(shifted);
            }
            rows = rest;
            lines = &lines[through..];
        }
        let kept = if rows.is_empty() { 0 } else { lines.len() };
        self.lines.drain(..self.lines.len() - kept);
        self.rows.drain(..self.rows.len() - rows.len());
    }
}

/// Follows stretches where nothing but counting shows where a puzzle ends.
#[derive(Default)]
struct Counting {
    /// The line where the stretch began, and how many rows could be lost in it without a trace.
    since: Option<(u64, usize)>,
}

impl Counting {
    /// Notes a puzzle of `count` rows. Gives the stretch's first line if the count has gone wrong.
    fn note(&mut self, rows: &[Placed], count: usize) -> Option<u64> {
        let size = gaps::size(rows);
        let shifted =
            self.since.filter(|&(_, step)| count != size.side() && count.is_multiple_of(step));
        let line = self.since.map_or(rows[0].line, |(line, _)| line);
        let is_like_the_end = |&step: &usize| gaps::gap(rows, step) == gaps::gap(rows, count);
        let step = [1, size.band()].into_iter().filter(|&step| step < count).find(is_like_the_end);
        self.since = step.map(|step| (line, step));
        shifted.map(|(line, _)| line)
    }
}

fn text_of<'a>(placed: &Placed, lines: &'a [Quoted]) -> &'a str {
    lines.iter().find(|line| line.number == placed.line).map_or("", |line| &line.text)
}

fn read(rows: &[Placed], context: &Context) -> Result<(Givens, Layout), Fault> {
    if rows.len() != gaps::side(rows) {
        return Err((0, Cause::RowCount(rows.len() as u32)));
    }
    let (mut givens, layout) = columns::grid(&Vec::from_iter(rows.iter().map(|it| &it.row)))?;
    givens.stated.drawn_boxes = gaps::drawn_boxes(rows);
    // Pieces of two puzzles hardly ever make a third with exactly one solution.
    let split = gaps::split_band(rows).filter(|_| !context.has_one_solution(&givens));
    split.map_or(Ok((givens, layout)), |index| Err((index, Cause::Split)))
}

fn entry(rows: &[Placed], lines: &[Quoted], context: &Context) -> Entry {
    let (line, size) = (rows[0].line, gaps::size(rows));
    let (grid, layout) = match read(rows, context) {
        Ok(read) => read,
        Err((index, cause)) => {
            let text = lines.iter().map(|line| (line.number, line.text.as_str()));
            let has_blanks =
                !rows.iter().all(|placed| placed.row.symbols().iter().copied().all(is_given));
            let damage = Damage { line: rows[index].line, cause, size };
            return Entry { has_blanks, ..Entry::damaged(line, damage, Layout::Grid, text) };
        }
    };
    let mut entry = Entry::readable(line, grid, layout);
    if layout == Layout::PencilMarks {
        let marks: Vec<_> = rows.iter().flat_map(|row| tokens(text_of(row, lines))).collect();
        if marks.len() == size.cells() {
            entry.play(|game, givens| {
                for (cell, token) in marks.iter().enumerate() {
                    game.mark(givens, cell, cells::marks(token.text));
                }
            });
        }
    }
    entry
}
