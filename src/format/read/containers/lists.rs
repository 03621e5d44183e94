//! The grammar of lists: 81 cells, or nine rows of them.

use super::node::{Node, Value};
use crate::format::read::cells::tokens::{self, MARKS, field_cell, is_given, tokens};
use crate::format::read::cells::{self, Candidate};
use crate::format::read::findings::Entry;
use crate::format::read::{Cause, Damage, Layout, encoding};
use crate::sudoku::grid::CELLS;

/// The grids that a list spells out, be they damaged. `None` for a list of other things.
pub fn grids(list: &Node) -> Option<Vec<Entry>> {
    let members = list.members();
    let is_mostly = |count: usize| 2 * count > members.len();
    if members.len() > CELLS / 2 && is_mostly(members.iter().filter(|&m| is_single(m)).count()) {
        return Some(flat(list));
    }
    let cells = || members.iter().flat_map(Node::members);
    let is_cell_record = |cell: &Node| matches!(cell.value, Value::Record(_)) && is_tiny(cell);
    if members.len() == 9 && cells().count() == CELLS && cells().all(is_cell_record) {
        return Some(unknown_layout(list));
    }
    if (5..=20).contains(&members.len()) {
        let rows: Vec<_> = members.iter().map(row).collect();
        let is_nine = |row: &&Result<Vec<u8>, Cause>| row.as_ref().is_ok_and(|row| row.len() == 9);
        if is_mostly(rows.iter().filter(is_nine).count()) {
            return Some(vec![nested(members, rows)]);
        }
    }
    if members.len() == 3 && list.leaves().len() == CELLS {
        let rows: Vec<_> = members.iter().flat_map(Node::members).collect();
        let cells = rows.iter().map(|&node| row(node).ok().filter(|row| row.len() == 9));
        let symbols = cells.collect::<Option<Vec<_>>>()?.concat();
        return Some(vec![entry(list, Candidate::new(&symbols), layout(list))]);
    }
    // A record or a triple for each given.
    let is_placed_digit = |member: &Node| {
        let is_short = |part: &Node| part.members().is_empty() && part.text().len() <= 5;
        (2..=6).contains(&member.members().len())
            && member.members().iter().all(is_short)
            && member.members().iter().any(|part| is_single(part) && !part.is_empty())
    };
    let is_scattered = (17..=CELLS).contains(&members.len()) && members.iter().all(is_placed_digit);
    is_scattered.then(|| unknown_layout(list))
}

fn unknown_layout(list: &Node) -> Vec<Entry> {
    vec![entry(list, Candidate::damaged(Cause::UnknownLayout), Layout::Grid)]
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

/// The grid of a record that has a field for each row, as `row1` to `row9`.
pub fn named_rows(fields: &[Node]) -> Option<Vec<Entry>> {
    let start = fields.iter().take(fields.len().checked_sub(7)?).position(is_row)?;
    let end = fields.iter().rposition(is_row)? + 1;
    let (members, others) = (&fields[start..end], fields[..start].iter().chain(&fields[end..]));
    let is_grid = (8..=10).contains(&members.len())
        && members.iter().filter(|&member| is_row(member)).count() >= 8
        && others.into_iter().all(is_small);
    // pandas writes rows and columns alike in this way.
    if is_grid && is_numbered(members) && is_numbered(members[0].members()) {
        return Some(unknown_layout(&members[0]));
    }
    is_grid.then(|| vec![nested(members, members.iter().map(row).collect())])
}

fn is_row(node: &Node) -> bool {
    row(node).is_ok_and(|row| row.len() == 9)
}

/// Too small to hold a puzzle.
fn is_small(node: &Node) -> bool {
    node.members().len() <= 12
        && node.text().len() < CELLS
        && node.members().iter().all(|member| member.members().is_empty() && is_small(member))
}

/// Whether it is one cell, and not a short list that could be a cell's candidates.
fn is_single(node: &Node) -> bool {
    node.members().len() < 2 && node.text().len() < 10 && cell(node).is_ok()
}

fn layout(list: &Node) -> Layout {
    if list.line == list.last_line { Layout::Line } else { Layout::Grid }
}

fn entry(list: &Node, candidate: Candidate, layout: Layout) -> Entry {
    let text = if candidate.grid.is_err() { list.quoted() } else { String::new() };
    Entry { layout, ..Entry::in_line(list.line, &text, candidate) }
}

fn flat(list: &Node) -> Vec<Entry> {
    let members = list.members();
    let has_line_each = list.last_line.saturating_sub(list.line) + 1 >= members.len() as u64;
    let layout = if has_line_each { Layout::Line } else { layout(list) };
    match members.iter().map(cell).collect::<Result<Vec<u8>, Cause>>().and_then(without_slips) {
        Ok(symbols) => {
            let grids = cells::in_grids(&symbols).into_iter().zip(members.iter().step_by(CELLS));
            let at_first_cell =
                |(grid, first): (_, &Node)| Entry { line: first.line, ..entry(list, grid, layout) };
            grids.map(at_first_cell).collect()
        }
        Err(cause) => vec![entry(list, Candidate::damaged(cause), layout)],
    }
}

fn nested(members: &[Node], rows: Vec<Result<Vec<u8>, Cause>>) -> Entry {
    let last_line = members[members.len() - 1].last_line;
    let list = &Node { last_line, ..Node::text_at(members[0].line, "") };
    let has_blanks = rows.iter().flatten().flatten().any(|&symbol| !is_given(symbol));
    let fault = rows.iter().enumerate().find_map(|(index, row)| match row {
        Ok(row) if row.len() == 9 => None,
        Ok(row) => Some((index, Cause::RowLength(row.len() as u32))),
        Err(cause) => Some((index, *cause)),
    });
    let (index, cause) = match fault {
        Some(fault) => fault,
        None if rows.len() != 9 => (0, Cause::RowCount(rows.len() as u32)),
        None => match without_slips(rows.into_iter().flatten().flatten().collect()) {
            Ok(symbols) => return entry(list, Candidate::new(&symbols), layout(list)),
            Err(cause) => (0, cause),
        },
    };
    let damage = Damage { line: members[index].line, cause };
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
fn row(node: &Node) -> Result<Vec<u8>, Cause> {
    match &node.value {
        Value::List(thirds)
            if thirds.len() == 3 && thirds.iter().all(|t| t.members().len() == 3) =>
        {
            thirds.iter().flat_map(Node::members).map(cell).collect()
        }
        Value::List(cells) => cells.iter().map(cell).collect(),
        Value::Record(cells) if is_numbered(cells) => cells.iter().map(cell).collect(),
        // An element of XML has its attributes first.
        Value::Record(fields) if fields.iter().all(is_small) => {
            let content = fields.iter().rfind(|field| is_row(field)).or(fields.last());
            content.map_or(Ok(Vec::new()), row)
        }
        Value::Record(_) => Err(Cause::UnevenRow),
        Value::Text(text) => {
            let text = encoding::plain(text);
            let text = cells::with_plus_as_blank(&text);
            if text.len() == 9 && text.bytes().all(|symbol| symbol == b' ' || is_given(symbol)) {
                return Ok(text.bytes().collect());
            }
            let mut symbols = Vec::new();
            for token in tokens(&text) {
                symbols.extend(token.cells().ok_or_else(|| stray(token.text))?);
            }
            Ok(symbols)
        }
    }
}

/// A cell is text, or the list of its candidates.
fn cell(node: &Node) -> Result<u8, Cause> {
    match &node.value {
        Value::Text(text) if text.len() == 1 && tokens::is_cell(text.as_bytes()[0]) => {
            Ok(text.as_bytes()[0])
        }
        Value::Text(text) => {
            let text = encoding::plain(text);
            let marks =
                || tokens(&text).next().filter(|token| token.text == text.trim())?.pencil_cell();
            field_cell(&text).or_else(marks).ok_or_else(|| stray(&text))
        }
        Value::List(marks) => {
            let symbols = marks.iter().map(cell).collect::<Result<Vec<u8>, Cause>>()?;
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

fn stray(text: &str) -> Cause {
    tokens(text).flat_map(|token| token.strays()).next().map_or(Cause::UnevenRow, Cause::Stray)
}
