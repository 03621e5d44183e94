//! Gathers rows, and deals them out as puzzles.

use super::gaps::{self, Gap, Placed};
use super::row::Row;
use super::{Cause, Damage, Entry, Findings, Layout, columns, fillers};

/// Rows are held until a sure end of a puzzle, but never more than this many.
const MOST_HELD: usize = 1024;

/// The rows that stay held then, since what follows them may decide where they belong.
const LOOKAHEAD: usize = 100;

/// The most lines in front of a grid that look like rows and are still taken for titles.
const MOST_TITLES: usize = 3;

#[derive(Default)]
pub struct Blocks {
    rows: Vec<Placed>,
    /// What has come since the last row.
    open_gap: Gap,
    /// Set while nothing but counting shows where puzzles end: the line where that began, and how
    /// many rows could be lost there without a trace.
    counting_since: Option<(u64, usize)>,
}

impl Blocks {
    pub fn is_idle(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn push_row(&mut self, line: u64, row: Row, findings: &mut Findings) {
        self.rows.push(Placed { line, before: std::mem::take(&mut self.open_gap), row });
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
        (self.open_gap, self.counting_since) = (Gap::NONE, None);
    }

    fn deal(&mut self, keep: usize, findings: &mut Findings) {
        self.open_gap.widen(fillers::remove(&mut self.rows));
        let mut dealt = 0;
        while self.rows.len() - dealt > keep {
            let rows = &self.rows[dealt..];
            let titles = titles_in_front(rows, keep > 0);
            let count = if titles > 0 { titles } else { gaps::first_puzzle(rows) };
            dealt += count;
            let is_stray =
                count <= MOST_TITLES && !rows[..count].iter().any(|p| p.row.stands_alone());
            if titles > 0 || is_stray {
                let with_text = |placed: &&Placed| placed.row.has_words || !placed.row.is_empty();
                findings.summary.skipped_lines +=
                    rows[..count].iter().filter(with_text).count() as u64;
                continue;
            }
            findings.entries.push_back(entry(&rows[..count]));
            if let Some((line, step)) = self.counting_since
                && count != 9
                && count.is_multiple_of(step)
            {
                findings.summary.shifted.get_or_insert(line);
            }
            let line = self.counting_since.map_or(rows[0].line, |(line, _)| line);
            let is_like_the_end = |&step: &usize| gaps::gap(rows, step) == gaps::gap(rows, count);
            let step = [1, 3].into_iter().filter(|&step| step < count).find(is_like_the_end);
            self.counting_since = step.map(|step| (line, step));
        }
        self.rows.drain(..dealt);
    }
}

/// How many doubtful rows in front are titles, because the grid after them is whole without them.
/// `goes_on` says that `rows` may end in the middle of a block.
fn titles_in_front(rows: &[Placed], goes_on: bool) -> usize {
    let is_doubtful = |placed: &&Placed| !placed.row.is_sure() || placed.row.is_counting();
    let doubtful = rows.iter().take(MOST_TITLES).take_while(is_doubtful).count();
    let is_whole = |rows: &[Placed], allowed_doubts: usize| {
        let block = gaps::block(rows, usize::MAX);
        let divides = block < 9 || block.is_multiple_of(9) || (goes_on && block == rows.len());
        let doubts = rows.iter().take(9).filter(|placed| !placed.row.is_sure()).count();
        divides && doubts <= allowed_doubts && gaps::first_puzzle(rows) == 9
    };
    let is_whole_without = |&titles: &usize| titles < rows.len() && is_whole(&rows[titles..], 1);
    // In a block too long to count, a title can only come first.
    let is_inside = || goes_on && rows[0].before == Gap::NONE && rows[0].row.stands_alone();
    if doubtful == 0 || is_whole(rows, 0) || is_inside() {
        return 0;
    }
    (1..=doubtful).rfind(is_whole_without).unwrap_or(0)
}

fn entry(rows: &[Placed]) -> Entry {
    let read = match <&[Placed; 9]>::try_from(rows) {
        Ok(nine) => columns::grid(&nine.each_ref().map(|placed| &placed.row)).and_then(|read| {
            // Halves of two puzzles nearly always contradict each other.
            let split = gaps::split_band(nine).filter(|_| read.0.clashes().next().is_some());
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
