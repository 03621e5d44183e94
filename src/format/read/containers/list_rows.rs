//! The members of a list, as rows and as cells.

use super::node::{Node, Value};
use crate::format::read::cells;
use crate::format::read::cells::tokens::{self, MARKS, Token, field_cell, is_given};
use crate::format::read::{Cause, Size, encoding};

/// Whether the fields are only numbered, in order, as pandas writes a row or a column.
pub fn is_numbered(fields: &[Node]) -> bool {
    let numbers = || fields.iter().map(|field| field.name.parse::<u64>().ok());
    fields.len() > 1 && numbers().all(|number| number.is_some()) && numbers().is_sorted()
}

pub fn is_row(node: &Node, size: Size) -> bool {
    row(node, size).is_ok_and(|row| row.len() == size.side())
}

/// Too small to hold a puzzle.
pub fn is_small(node: &Node, size: Size) -> bool {
    node.members().len() <= size.side() + 3
        && node.text().len() < size.cells()
        && node.members().iter().all(|member| member.members().is_empty() && is_small(member, size))
}

/// Whether it is one cell, and not a short list that could be a cell's candidates.
pub fn is_single(node: &Node, size: Size) -> bool {
    node.members().len() < 2 && node.text().len() < 10 && cell(node, size).is_ok()
}

/// A row is a list of cells, three lists of three, or text.
pub fn row(node: &Node, size: Size) -> Result<Vec<u8>, Cause> {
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

pub fn cells_in<'a>(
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
