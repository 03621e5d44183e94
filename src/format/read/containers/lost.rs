//! The result for a record whose puzzle cannot be read.

use super::node::{Node, Value};
use crate::format::read::cells::tokens::field_cell;
use crate::format::read::entry::Entry;
use crate::format::read::{Cause, Damage, Layout, Size, encoding};

/// The result for a field of `record` that should hold a puzzle, and does not.
pub fn lost(field: &Node, record: &[Node], size: Size) -> Entry {
    let text = encoding::plain(field.text());
    let is_null = text.trim().starts_with(['n', 'N']) && field_cell(&text, size).is_some();
    let cells = || size.tokens(&text).map(|token| token.text.len() as u32).sum();
    let cause = match &field.value {
        _ if field.is_empty() || is_null => Cause::Missing,
        Value::Text(_) => {
            let stray = size.tokens(&text).flat_map(|token| token.strays()).next();
            stray.map_or(Cause::LineLength(cells()), Cause::Stray)
        }
        Value::List(members) if field.leaves().len() > members.len() => {
            Cause::RowCount(members.len() as u32)
        }
        Value::List(members) => Cause::LineLength(members.len() as u32),
        Value::Record(_) => Cause::UnknownLayout,
    };
    // A count that is right cannot be the fault.
    let right = [Cause::RowCount(size.side() as u32), Cause::LineLength(size.cells() as u32)];
    let cause = if right.contains(&cause) { Cause::UnknownLayout } else { cause };
    quoting(field, record, cause, size)
}

/// The other fields tell a person which record this is.
pub fn quoting(field: &Node, record: &[Node], cause: Cause, size: Size) -> Entry {
    let quote = |node: &Node| match &*node.name {
        "" => node.quoted(),
        name => format!("{name}: {}", node.quoted()),
    };
    let place = |node: &Node| if std::ptr::eq(node, field) { field.line } else { 0 };
    let fields: Vec<_> = record.iter().take(30).map(|node| (place(node), quote(node))).collect();
    let text = fields.iter().map(|(line, text)| (*line, text.as_str()));
    Entry::damaged(field.line, Damage { line: field.line, cause, size }, Layout::Line, text)
}
