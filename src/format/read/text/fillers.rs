//! Lines that may be a row of blanks, or only there for the look: dashes, or empty fields.

use super::gaps::{self, Gap, Placed};
use super::row::Row;
use crate::format::read::cells::tokens::is_given;

/// Turns the lines that are only there for the look into gaps. Returns the gap after the last row.
pub fn remove(rows: &mut Vec<Placed>) -> Gap {
    if !rows.iter().any(|placed| is_filler(&placed.row)) {
        return Gap::NONE;
    }
    let rules: Vec<_> = (0..rows.len()).map(|index| is_rule(rows, index)).collect();
    let mut after = make_gaps(rows, &rules, Gap::RULE);
    let blocks = rows.chunk_by(|_, next| next.before == Gap::NONE);
    let spacing: Vec<_> = blocks.flat_map(spacing).collect();
    after.widen(make_gaps(rows, &spacing, Gap::EMPTY_LINE));
    after
}

fn is_filler(row: &Row) -> bool {
    row.like_a_rule || row.is_empty()
}

fn make_gaps(rows: &mut Vec<Placed>, chosen: &[bool], each: Gap) -> Gap {
    let (mut chosen, mut open) = (chosen.iter(), Gap::NONE);
    rows.retain_mut(|placed| {
        placed.before.widen(std::mem::take(&mut open));
        let goes = chosen.next() == Some(&true);
        if goes {
            open = placed.before;
            open.widen(each);
        }
        !goes
    });
    open
}

/// A line of dashes is a rule unless its grid writes blanks the same way. So for stars, tabs, bars.
fn is_rule(rows: &[Placed], index: usize) -> bool {
    let row = &rows[index].row;
    if !row.like_a_rule {
        return false;
    }
    let symbol = row.values().next().unwrap_or(row.symbols()[0]);
    let side = row.size.side();
    let near = index.saturating_sub(side - 1)..rows.len().min(index + side);
    let parts = |index: &usize| rows[*index].before > Gap { rules: u64::MAX, ..Gap::NONE };
    let start = (near.start..=index).rfind(parts).unwrap_or(near.start);
    let end = (index + 1..near.end).find(parts).unwrap_or(near.end);
    let verdict = |neighbours: &[Placed]| {
        let mut witnesses = neighbours.iter().map(|placed| &placed.row).filter(|other| {
            let has_blanks = !other.symbols().iter().copied().all(is_given);
            other.is_sure() && !other.like_a_rule && has_blanks
        });
        witnesses.clone().next()?;
        Some(
            !witnesses.any(|other| other.spaced == row.spaced && other.symbols().contains(&symbol)),
        )
    };
    // With no blank to go by, it is a row if that makes a grid.
    verdict(&rows[start..end]).or_else(|| verdict(&rows[near])).unwrap_or(end - start != side)
}

/// Which rows of a block only set its grids or bands apart, as empty rows do in a spreadsheet.
fn spacing(block: &[Placed]) -> Vec<bool> {
    let (count, side, band) = (block.len(), gaps::side(block), gaps::size(block).band());
    let filler = |index: usize| is_filler(&block[index].row);
    let marked = |is_spacing: &dyn Fn(usize) -> bool| (0..count).map(is_spacing).collect();
    let first = (0..count).find(|&index| !filler(index)).unwrap_or(0);
    let end = (0..count).rfind(|&index| !filler(index)).map_or(0, |last| last + 1);
    let is_outside = |index| !(first..end).contains(&index);
    // Grids of `rows` rows with `between` fillers after each: the fillers' places, if they fit.
    let repeating = |start: usize, rows: usize, between: usize| {
        let is_between =
            move |index: usize| index < start || (index - start) % (rows + between) >= rows;
        let is_whole = (count - start - 1) % (rows + between) + 1 >= rows || count > 10 * side;
        let fits = (0..count).all(|index| !is_between(index) || filler(index));
        (count - start >= (2 * rows + between).max(side + side / band - 1) && is_whole && fits)
            .then_some(is_between)
    };
    // A few rows that divide evenly need no other explanation; among many, a pattern is no chance.
    if count.is_multiple_of(side) && count < 4 * side || end == 0 {
        return marked(&|_| false);
    }
    let patterns =
        (0..=first.min(2)).flat_map(|start| [(start, side, 1), (start, side, 2), (start, band, 1)]);
    let patterns = patterns.filter(|&(_, rows, _)| rows > 1);
    let mut fitting = patterns.filter_map(|(start, rows, between)| repeating(start, rows, between));
    match (fitting.next(), fitting.next()) {
        (Some(is_between), None) => marked(&is_between),
        _ if !count.is_multiple_of(side) && (end - first).is_multiple_of(side) => {
            marked(&is_outside)
        }
        _ => marked(&|_| false),
    }
}
