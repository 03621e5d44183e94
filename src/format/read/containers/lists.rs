//! The grammar of lists: a board's cells, or its rows.

use super::list_rows::{cells_in, is_numbered, is_row, is_single, is_small, row};
use super::node::{Node, Value};
use crate::format::read::cells::tokens::{self, MARKS, is_given};
use crate::format::read::cells::{self, Candidate};
use crate::format::read::context::Context;
use crate::format::read::entry::Entry;
use crate::format::read::names::{Role, are_alike};
use crate::format::read::{Cause, Damage, Layout, Size};
use crate::sudoku::grid::CELLS;

/// The grids that a list spells out, be they damaged. `None` for a list of other things.
pub fn grids(list: &Node, context: &Context) -> Option<Vec<Entry>> {
    let members = list.members();
    let count = members.len();
    let sizes =
        [Size::near(count), Size::new(count), Size::new(count + 1), Size::new(count.max(1) - 1)];
    let is_expected = list.name.is_empty() || Role::of(&list.name) != Role::Other;
    let read = |size| of_size(list, size);
    at_any_size(members, sizes, is_expected, context, read).or_else(|| scattered(list))
}

/// The grid of a record that has a field for each row, as `row1` to `row9`.
pub fn named_rows(fields: &[Node], context: &Context) -> Option<Vec<Entry>> {
    let middle = fields.get(fields.len() / 2)?;
    let alike = fields.iter().filter(|field| are_alike(&field.name, &middle.name)).count();
    at_any_size(fields, [Size::new(alike)], false, context, |size| rows_among(fields, size))
}

/// Reads for the size of the puzzle before, and where that fails, for each of `sizes`.
fn at_any_size(
    members: &[Node],
    sizes: impl IntoIterator<Item = Option<Size>>,
    is_expected: bool,
    context: &Context,
    read: impl Fn(Size) -> Option<Vec<Entry>>,
) -> Option<Vec<Entry>> {
    let found = read(context.size);
    if found.as_ref().is_some_and(|found| found.iter().all(|entry| entry.grid.is_ok())) {
        return found;
    }
    let text = || members.iter().map(Node::whole_text).collect::<Vec<_>>().join(",");
    let is_telling = |entry: &Entry| match entry.grid {
        Ok(ref givens) => context.believes(givens, is_expected),
        Err(damage) => is_expected && context.presumes(damage.cause, damage.size, &text()),
    };
    let others = sizes.into_iter().flatten().filter(|&size| size != context.size);
    others.filter_map(read).find(|found| found.iter().any(is_telling)).or(found)
}

fn of_size(list: &Node, size: Size) -> Option<Vec<Entry>> {
    let (members, side) = (list.members(), size.side());
    let is_mostly = |count: usize| 2 * count > members.len();
    let singles = || members.iter().filter(|member| is_single(member, size)).count();
    if members.len() > size.cells() / 2 && is_mostly(singles()) {
        return Some(flat(list, size));
    }
    let cells = || members.iter().flat_map(Node::members);
    let is_cell_record = |cell: &Node| matches!(cell.value, Value::Record(_)) && is_tiny(cell);
    if members.len() == side && cells().count() == size.cells() && cells().all(is_cell_record) {
        return Some(unknown_layout(list, size));
    }
    if (side / 2 + 1..=2 * side + 2).contains(&members.len()) {
        let rows: Vec<_> = members.iter().map(|member| row(member, size)).collect();
        if is_mostly(rows.iter().flatten().filter(|row| row.len() == side).count()) {
            return Some(vec![nested(members, rows, size)]);
        }
    }
    if size == Size::CLASSIC && members.len() == 3 && list.leaves().len() == CELLS {
        let rows = members.iter().flat_map(Node::members);
        let cells = rows.map(|node| row(node, size).ok().filter(|row| row.len() == side));
        let symbols = cells.collect::<Option<Vec<_>>>()?.concat();
        return Some(vec![entry(list, Candidate::new(&symbols, size), layout(list))]);
    }
    None
}

/// A record or a triple for each given.
fn scattered(list: &Node) -> Option<Vec<Entry>> {
    let (members, size) = (list.members(), Size::CLASSIC);
    let is_placed_digit = |member: &Node| {
        let is_short = |part: &Node| part.members().is_empty() && part.text().len() <= 5;
        (2..=6).contains(&member.members().len())
            && member.members().iter().all(is_short)
            && member.members().iter().any(|part| is_single(part, size) && !part.is_empty())
    };
    let is_scattered = (17..=CELLS).contains(&members.len()) && members.iter().all(is_placed_digit);
    is_scattered.then(|| unknown_layout(list, size))
}

fn unknown_layout(list: &Node, size: Size) -> Vec<Entry> {
    vec![entry(list, Candidate::damaged(Cause::UnknownLayout, size), Layout::Grid)]
}

/// Too small to hold a row.
fn is_tiny(node: &Node) -> bool {
    node.members().iter().all(|field| field.text().len() < 9 && field.members().len() <= 9)
}

fn rows_among(fields: &[Node], size: Size) -> Option<Vec<Entry>> {
    let (side, is_row) = (size.side(), |field: &Node| is_row(field, size));
    let start = fields.iter().take(fields.len().checked_sub(side - 2)?).position(is_row)?;
    let end = fields.iter().rposition(is_row)? + 1;
    let (members, others) = (&fields[start..end], fields[..start].iter().chain(&fields[end..]));
    let is_grid = members.len().abs_diff(side) <= 1
        && members.iter().filter(|&member| is_row(member)).count() >= side - 1
        && others.into_iter().all(|other| is_small(other, size));
    // pandas writes rows and columns alike in this way.
    if is_grid && is_numbered(members) && is_numbered(members[0].members()) {
        return Some(unknown_layout(&members[0], size));
    }
    let rows = || members.iter().map(|member| row(member, size)).collect();
    is_grid.then(|| vec![nested(members, rows(), size)])
}

fn layout(list: &Node) -> Layout {
    if list.line == list.last_line { Layout::Line } else { Layout::Grid }
}

fn entry(list: &Node, candidate: Candidate, layout: Layout) -> Entry {
    let text = if candidate.grid.is_err() { list.quoted() } else { String::new() };
    Entry { layout, ..Entry::in_line(list.line, &text, candidate) }
}

fn flat(list: &Node, size: Size) -> Vec<Entry> {
    let members = list.members();
    let has_line_each = list.last_line.saturating_sub(list.line) + 1 >= members.len() as u64;
    let layout = if has_line_each { Layout::Line } else { layout(list) };
    match cells_in(members, size).and_then(without_slips) {
        Ok(symbols) => {
            let grids = cells::in_grids(&symbols, size)
                .into_iter()
                .zip(members.iter().step_by(size.cells()));
            let at_first_cell =
                |(grid, first): (_, &Node)| Entry { line: first.line, ..entry(list, grid, layout) };
            grids.map(at_first_cell).collect()
        }
        Err(cause) => vec![entry(list, Candidate::damaged(cause, size), layout)],
    }
}

fn nested(members: &[Node], rows: Vec<Result<Vec<u8>, Cause>>, size: Size) -> Entry {
    let last_line = members[members.len() - 1].last_line;
    let list = &Node { last_line, ..Node::text_at(members[0].line, "") };
    let has_blanks = rows.iter().flatten().flatten().any(|&symbol| !is_given(symbol));
    let fault = rows.iter().enumerate().find_map(|(index, row)| match row {
        Ok(row) if row.len() == size.side() => None,
        Ok(row) => Some((index, Cause::RowLength(row.len() as u32))),
        Err(cause) => Some((index, *cause)),
    });
    let (index, cause) = match fault {
        Some(fault) => fault,
        None if rows.len() != size.side() => (0, Cause::RowCount(rows.len() as u32)),
        None => match without_slips(rows.into_iter().flatten().flatten().collect()) {
            Ok(symbols) => return entry(list, Candidate::new(&symbols, size), layout(list)),
            Err(cause) => (0, cause),
        },
    };
    let damage = Damage { line: members[index].line, cause, size };
    let rows: Vec<String> = members.iter().map(Node::quoted).collect();
    let place = |row: usize| if row == index { damage.line } else { 0 };
    let text = rows.iter().enumerate().map(|(row, text)| (place(row), text.as_str()));
    Entry { has_blanks, ..Entry::damaged(list.line, damage, layout(list), text) }
}

fn without_slips(symbols: Vec<u8>) -> Result<Vec<u8>, Cause> {
    let is_sound = !symbols.contains(&MARKS) || tokens::are_pencil_marks(&symbols);
    is_sound.then_some(symbols).ok_or(Cause::UnevenRow)
}
