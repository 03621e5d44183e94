//! Other programs' formats. Each says its own size, and most say their rules.

pub mod fpuzzles;
pub mod games;
pub mod jigsaw;
pub mod killers;
pub mod link;
mod lz_string;
mod solo;

use super::cells::Candidate;
use super::givens::Givens;
use super::stated::Stated;
use super::{Cause, Size, Symbols, Wanted};
use crate::sudoku::model::Cell;
use std::borrow::Cow;

/// The puzzle in a line or a field, if it is in one of these formats.
pub fn find(text: &str, wanted: Wanted) -> Option<Candidate> {
    let has = |symbol| memchr::memchr(symbol, text.as_bytes()).is_some();
    let with_colons = || {
        let game = games::open_sudoku(text).or_else(|| games::hodoku(text));
        game.or_else(|| killers::jsudoku(text)).or_else(|| solo::find(text))
    };
    (has(b':') || has(b'#') || has(b'%'))
        .then(with_colons)
        .flatten()
        .or_else(|| link::find(text, wanted))
        .or_else(|| killers::arrows(text))
        .or_else(|| jigsaw::find(text))
}

/// A puzzle with rules of its own, if they make sense. Its digits were written as numbers.
fn ruled(size: Size, digits: Vec<u8>, stated: Stated) -> Result<Givens, Cause> {
    stated.check(size)?;
    let symbols = if size.is_large() { Symbols::Decimal } else { Symbols::default() };
    Ok(Givens { size, digits, symbols, stated })
}

/// The cells that share a label, in order of their first.
fn groups<Label: PartialEq>(labels: &[Label]) -> Vec<Vec<Cell>> {
    let mut groups: Vec<Vec<Cell>> = Vec::new();
    for (index, label) in labels.iter().enumerate() {
        match groups.iter_mut().find(|group| labels[group[0].index()] == *label) {
            Some(group) => group.push(Cell::new(index)),
            None => groups.push(vec![Cell::new(index)]),
        }
    }
    groups
}

/// Undoes what a browser does to the punctuation of a link.
fn unescaped(text: &str) -> Cow<'_, str> {
    let escapes = [("%3A", ":"), ("%2C", ","), ("%2B", "+"), ("%2F", "/"), ("%3D", "=")];
    let mut text = Cow::Borrowed(text);
    if text.contains('%') {
        for (escape, symbol) in escapes {
            text = text.replace(escape, symbol).replace(&escape.to_lowercase(), symbol).into();
        }
    }
    text
}
