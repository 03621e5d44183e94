//! A line with a word in it is a title, unless the grid needs it to be whole.

use super::gaps::{self, Gap, Placed};
use super::row::Row;
use crate::format::read::Cause;

/// The most lines in a row that look like rows and are still taken for titles.
const MOST: usize = 3;

/// Takes back each title that stands where a grid or a band is one row short.
pub fn restore_needed(rows: &mut Vec<Placed>) {
    if !rows.iter().skip(1).any(|placed| placed.before.titles == 1) {
        return;
    }
    let blocks = rows.chunk_by(|_, next| next.before == Gap::NONE);
    let lengths: Vec<usize> = blocks.map(<[Placed]>::len).collect();
    let (size, mut start) = (gaps::size(rows), rows.len());
    let (side, band) = (size.side(), size.band());
    for &[above, below] in lengths.array_windows().rev() {
        start -= below;
        let Placed { line, before, .. } = rows[start];
        let is_in_short_band = match before {
            Gap::TITLE => above + below + 1 == band,
            _ => (above.min(below) + 1, above.max(below)) == (band, band),
        };
        let (above, below) = (above % side, below % side);
        if before == Gap::TITLE && above + below == side - 1 && above * below > 0 {
            rows[start].before = Gap::NONE;
            let row = Row::spoilt(Cause::UnevenRow, size);
            rows.insert(start, Placed { line: line - 1, before: Gap::NONE, row });
        } else if before.titles == 1 && is_in_short_band {
            // The band stays short, but is no longer cut off from the others.
            rows[start].before = Gap { titles: 0, ..before }.max(Gap::RULE);
        }
    }
}

/// Whether a few rows on their own are only numbers, dates or prose.
pub fn are_stray(rows: &[Placed]) -> bool {
    rows.len() <= MOST && !rows.iter().any(|placed| placed.row.stands_alone())
}

/// How many doubtful rows in front are titles, because the grid after them is whole without them.
/// `goes_on` says that `rows` may end in the middle of a block.
pub fn in_front(rows: &[Placed], goes_on: bool) -> usize {
    let is_doubtful = |placed: &&Placed| !placed.row.is_sure() || placed.row.is_counting();
    let doubtful = rows.iter().take(MOST).take_while(is_doubtful).count();
    // In a block too long to count, only a bare number at its very start is taken for a title.
    let Placed { before, row, .. } = rows[0];
    let may_lead = goes_on && before != Gap::NONE && !row.has_words && !row.stands_alone();
    let side = gaps::side(rows);
    let is_whole = |rows: &[Placed], allowed_doubts: usize| {
        let block = gaps::block(rows, usize::MAX);
        let divides =
            block < side || block.is_multiple_of(side) || (may_lead && block == rows.len());
        let doubts = rows.iter().take(side).filter(|placed| !placed.row.is_sure()).count();
        divides && doubts <= allowed_doubts && gaps::first_puzzle(rows) == side
    };
    let is_whole_without = |&titles: &usize| titles < rows.len() && is_whole(&rows[titles..], 1);
    if doubtful == 0 || is_whole(rows, 0) {
        return 0;
    }
    (1..=doubtful).rfind(is_whole_without).unwrap_or(0)
}
