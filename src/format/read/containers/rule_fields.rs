//! The fields of a record that bear on its puzzle's rules.

use super::node::Node;
use crate::format::read::cells::tokens::tokens;
use crate::format::read::declared::{Declared, has_stem};
use crate::format::read::givens::Givens;
use crate::format::read::names::{is_cages, is_regions, is_rules};
use crate::format::read::programs::jigsaw;
use crate::format::read::{Cause, Size};
use crate::sudoku::model::SMALLEST_SIDE;

pub fn is_one(name: &str) -> bool {
    is_rules(name) || is_regions(name) || is_cages(name)
}

/// What a field named `rules` says, or else keys such as `"antiknight": true`.
pub fn declared(record: &[Node]) -> Option<Declared> {
    if let Some(field) = record.iter().find(|field| is_rules(&field.name)) {
        return Declared::of(&field.whole_text());
    }
    let keys = record.iter().filter(|field| is_switched_on(field) && has_stem(&field.name));
    // In a list of rules a plus would join two, and one diagonal would pass for both.
    Declared::of(&keys.map(|key| key.name.replace('+', "-") + ",").collect::<String>())
}

/// Whether it is a flag that is set, or a list of shapes on the board.
fn is_switched_on(field: &Node) -> bool {
    let mut parts = field.members().iter().take(1).flat_map(Node::members);
    field.text() == "true" || parts.any(|part| part.name == "cells" || part.name == "lines")
}

/// Its name may tell, unless it means where the puzzle comes from, and so may its labels.
pub fn holds_regions(field: &Node) -> bool {
    let is_long = |text: String| {
        let is_prose = text.contains(' ') && !text.contains(|c: char| c.is_ascii_digit());
        text.len() >= SMALLEST_SIDE * SMALLEST_SIDE && !is_prose
    };
    size_of_regions(field).is_some() || (is_regions(&field.name) && is_long(field.whole_text()))
}

/// The size of a jigsaw, from a field that has a character for each cell's region.
pub fn size_of_regions(field: &Node) -> Option<Size> {
    let labels = field.text().trim().as_bytes();
    Size::near(labels.len()).filter(|&size| jigsaw::are_regions(labels, size))
}

/// Takes regions that have a label for each cell. Cages have no such common form, and a puzzle
/// must not be solved without them.
pub fn add_shapes(givens: &mut Givens, record: &[Node]) -> Result<(), Cause> {
    let holds_cages = |field: &Node| is_cages(&field.name) && field.whole_text().len() > 4;
    if givens.stated.cages.is_empty() && record.iter().any(holds_cages) {
        return Err(Cause::UnknownLayout);
    }
    let Some(field) = record.iter().find(|field| holds_regions(field)) else { return Ok(()) };
    let text = field.whole_text();
    let words = || tokens(&text).map(|token| token.text);
    let numbered: Option<String> =
        words().map(|word| char::from_digit(word.parse().ok()?, 36)).collect();
    let numbered = numbered.filter(|labels| labels.len() == givens.size.cells());
    jigsaw::add_regions(givens, &numbered.unwrap_or_else(|| words().collect()))
}
