//! Gathers rows, and deals them out as puzzles.

use super::gaps::{self, Gap, Placed};
use super::row::Row;
use super::{Cause, Damage, Entry, Findings, Layout, columns, fillers, titles};
use crate::job::Control;
use crate::sudoku::Grid;
use crate::sudoku::solve::{Verdict, prove};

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
}

impl Blocks {
    pub fn is_idle(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn push_row(&mut self, line: u64, row: Row, findings: &mut Findings) {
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
        // Nothing that follows can change nine sure rows that stand on their own.
        if let Some(([earlier @ .., first], rest)) = self.rows.split_last_chunk::<8>()
            && (earlier.is_empty() || first.before > Gap::RULE)
            && gap != Gap::RULE
            && rest.iter().all(|placed| placed.before == Gap::NONE)
            && rest.iter().chain([first]).all(|p| p.row.is_sure() && !p.row.like_a_rule)
        {
            self.finish(findings);
        }
    }

    /// Deals out every row held.
    pub fn finish(&mut self, findings: &mut Findings) {
        self.deal(0, findings);
        self.counting = Counting::default();
    }

    fn deal(&mut self, keep: usize, findings: &mut Findings) {
        self.open_gap.widen(fillers::remove(&mut self.rows));
        titles::restore_needed(&mut self.rows);
        let mut rows = &self.rows[..];
        while rows.len() > keep {
            let titles = titles::in_front(rows, keep > 0);
            let count = if titles > 0 { titles } else { gaps::first_puzzle(rows) };
            let (taken, rest) = rows.split_at(count);
            if titles > 0 || titles::are_stray(taken) {
                let texts = taken.iter().filter(|p| p.row.has_words || !p.row.is_empty());
                findings.summary.skipped_lines += texts.count() as u64;
            } else {
                findings.entries.push_back(entry(taken, &findings.control));
                let shifted = self.counting.note(rows, count);
                findings.summary.shifted = findings.summary.shifted.or(shifted);
            }
            rows = rest;
        }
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
        let shifted = self.since.filter(|&(_, step)| count != 9 && count.is_multiple_of(step));
        let line = self.since.map_or(rows[0].line, |(line, _)| line);
        let is_like_the_end = |&step: &usize| gaps::gap(rows, step) == gaps::gap(rows, count);
        let step = [1, 3].into_iter().filter(|&step| step < count).find(is_like_the_end);
        self.since = step.map(|step| (line, step));
        shifted.map(|(line, _)| line)
    }
}

/// After a cancel the answer is no, and the reader then hands nothing more out.
fn has_one_solution(grid: Grid, control: &Control) -> bool {
    prove(&grid.into(), control).is_ok_and(|answer| answer.verdict == Verdict::Unique)
}

fn entry(rows: &[Placed], control: &Control) -> Entry {
    let read = match <&[Placed; 9]>::try_from(rows) {
        Ok(nine) => columns::grid(&nine.each_ref().map(|placed| &placed.row)).and_then(|read| {
            // Pieces of two puzzles hardly ever make a third with exactly one solution.
            let split = gaps::split_band(nine).filter(|_| !has_one_solution(read.0, control));
            split.map_or(Ok(read), |index| Err((index, Cause::Split)))
        }),
        Err(_) => Err((0, Cause::RowCount(rows.len() as u32))),
    };
    Entry {
        line: rows[0].line,
        layout: read.map_or(Layout::Grid, |(_, layout)| layout),
        grid: read
            .map(|(grid, _)| grid)
            .map_err(|(index, cause)| Damage { line: rows[index].line, cause }),
    }
}
