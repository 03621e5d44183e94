//! The grammar of lists: a board's cells, or its rows.

use super::node::{Node, Value};
use crate::format::read::cells::tokens::{self, MARKS, Token, field_cell, is_given};
use crate::format::read::cells::{self, Candidate};
use crate::format::read::context::Context;
use crate::format::read::entry::Entry;
use crate::format::read::names::{Role, are_alike};
use crate::format::read::{Cause, Damage, Layout, Size, encoding};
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

/// Whether the fields are only numbered, in order, as pandas writes a row or a column.
pub fn is_numbered(fields: &[Node]) -> bool {
    let numbers = || fields.iter().map(|field| field.name.parse::<u64>().ok());
    fields.len() > 1 && numbers().all(|number| number.is_some()) && numbers().is_sorted()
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

fn is_row(node: &Node, size: Size) -> bool {
    row(node, size).is_ok_and(|row| row.len() == size.side())
}

/// Too small to hold a puzzle.
fn is_small(node: &Node, size: Size) -> bool {
    node.members().len() <= size.side() + 3
        && node.text().len() < size.cells()
        && node.members().iter().all(|member| member.members().is_empty() && is_small(member, size))
}

/// Whether it is one cell, and not a short list that could be a cell's candidates.
fn is_single(node: &Node, size: Size) -> bool {
    node.members().len() < 2 && node.text().len() < 10 && cell(node, size).is_ok()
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

/// A row is a list of cells, three lists of three, or text.
fn row(node: &Node, size: Size) -> Result<Vec<u8>, Cause> {
    match &node.value {
        Value::List(thirds)
            if size == Size::CLASSIC
                && thirds.len() == 3
                && thirds.iter().all(|t| t.members().len() == 3) =>
        {
            cells_in(thirds.iter().flat_map(Node::members), size)
        }
        Value::List(cells) => cells_in(cells, size),
        Value::Record(cells) if is_numbered(cells) => cells_in(cells, size),
        // An element of XML has its attributes first.
        Value::Record(fields) if fields.iter().all(|field| is_small(field, size)) => {
            let content = fields.iter().rfind(|field| is_row(field, size)).or(fields.last());
            content.map_or(Ok(Vec::new()), |content| row(content, size))
        }
        Value::Record(_) => Err(Cause::UnevenRow),
        Value::Text(text) => written_row(&encoding::plain(text), size),
    }
}

fn written_row(text: &str, size: Size) -> Result<Vec<u8>, Cause> {
    let text = cells::with_plus_as_blank(text, size);
    if text.len() == size.side() && cells::is_spaces_and_givens(&text, size) {
        return Ok(text.bytes().collect());
    }
    let tokens = size.tokens(&text);
    if size.is_large() && 2 * tokens.clone().count() > size.side() + 2 {
        let number = |token: Token| token.single_cell().ok_or_else(|| stray(token.text, size));
        return tokens.map(number).collect();
    }
    let mut symbols = Vec::new();
    for token in tokens {
        symbols.extend(token.cells().ok_or_else(|| stray(token.text, size))?);
    }
    Ok(symbols)
}

fn cells_in<'a>(
    nodes: impl IntoIterator<Item = &'a Node<'a>>,
    size: Size,
) -> Result<Vec<u8>, Cause> {
    nodes.into_iter().map(|node| cell(node, size)).collect()
}

/// A cell is text, or the list of its candidates.
fn cell(node: &Node, size: Size) -> Result<u8, Cause> {
    match &node.value {
        Value::Text(text) if text.len() == 1 && size.is_cell(text.as_bytes()[0]) => {
            Ok(text.as_bytes()[0])
        }
        Value::Text(text) => {
            let text = encoding::plain(text);
            let marks = || {
                size.tokens(&text).next().filter(|token| token.text == text.trim())?.pencil_cell()
            };
            field_cell(&text, size).or_else(marks).ok_or_else(|| stray(&text, size))
        }
        Value::List(marks) => {
            let symbols = cells_in(marks, size)?;
            let rises = symbols.is_sorted_by(|a, b| a < b) && symbols.iter().copied().all(is_given);
            match symbols[..] {
                [] => Ok(tokens::EMPTY_FIELD),
                [only] => Ok(only),
                _ => rises.then_some(MARKS).ok_or(Cause::UnevenRow),
            }
        }
        Value::Record(_) => Err(Cause::UnknownLayout),
    }
}

fn stray(text: &str, size: Size) -> Cause {
    size.tokens(text).flat_map(|token| token.strays()).next().map_or(Cause::UnevenRow, Cause::Stray)
}
