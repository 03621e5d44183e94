//! Puzzles on one line whose cells or rows are set apart: a list, a nested list, or 81 columns.

use super::tokens::{self, Token, is_given, tokens};
use super::{Candidate, is_rule};
use crate::format::read::{Cause, Size};

pub fn find(text: &str, size: Size) -> impl Iterator<Item = Candidate> {
    lists(text, size).flat_map(move |list| in_list(list, size))
}

/// The parts of a text that may each be a puzzle: nested lists, or flat ones of many cells.
fn lists(text: &str, size: Size) -> impl Iterator<Item = &str> {
    let is_long = |list: &str| tokens(list).nth(size.cells() / 2).is_some();
    let end =
        if text.matches(']').nth(1).is_some() && text.split(']').any(is_long) { "]" } else { "]]" };
    text.split(end).map(|list| list.split_once("[[").map_or(list, |(_, rows)| rows))
}

fn in_list(text: &str, size: Size) -> Vec<Candidate> {
    let columns: Option<Vec<u8>> = tokens::delimiter(text).and_then(|delimiter| {
        tokens::fields(text, delimiter).map(|field| tokens::field_cell(field, size)).collect()
    });
    let empty =
        |columns: &[u8]| columns.iter().filter(|&&cell| cell == tokens::EMPTY_FIELD).count();
    // One or two empty fields come from a delimiter at an end of the line.
    if let Some(columns) = columns.filter(|all| all.len() > size.cells() / 2 && empty(all) > 2) {
        return if is_rule(&columns, size) { Vec::new() } else { in_grids(&columns, size) };
    }
    let all: Vec<Token> = size.tokens(text).collect();
    let is_word = |token: &Token| token.cells().is_none();
    let found: Vec<_> = all.split(is_word).flat_map(|run| from_run(run, size)).collect();
    // A lone word among so many cells is a slip that has cut the puzzle in two.
    let mut words = all.iter().skip(1).take(size.cells() - 2).filter(|token| is_word(token));
    match (words.next(), words.next()) {
        (Some(&word), None)
            if all.len() > size.cells() / 2 && found.iter().all(|c| c.grid.is_err()) =>
        {
            vec![Candidate { has_blanks: true, ..Candidate::from_token(word) }]
        }
        _ => found,
    }
}

/// The puzzles in tokens that hold only cells.
fn from_run(run: &[Token], size: Size) -> Vec<Candidate> {
    let numbers_columns = |from: usize| {
        run.iter().zip(from..).all(|(token, number)| token.text.parse() == Ok(number))
    };
    if numbers_columns(0) || numbers_columns(1) {
        return Vec::new();
    }
    let marked: Option<Vec<u8>> = run.iter().map(|token| token.pencil_cell()).collect();
    if let Some(symbols) =
        marked.filter(|all| all.len() == size.cells() && tokens::are_pencil_marks(all))
    {
        return vec![Candidate::new(&symbols, size)];
    }
    // Beside single cells, a longer number is an id or a rating.
    let is_number = |token: &Token| token.single_cell().is_none() && run.len() > size.cells();
    let run = &run
        [usize::from(is_number(&run[0]))..run.len() - usize::from(is_number(&run[run.len() - 1]))];
    let singles: Option<Vec<u8>> = run.iter().map(|token| token.single_cell()).collect();
    let groups = || run.iter().filter_map(|token| token.cells());
    let width = if singles.is_some() { 1 } else { groups().next().map_or(1, <[u8]>::len) };
    let is_even = singles.is_some() || groups().all(|group| group.len() == width);
    let symbols = singles.unwrap_or_else(|| groups().flatten().copied().collect());
    // A few tokens of uneven length are more likely a row of pencil marks.
    let is_marks =
        run.len() <= size.side() + 1 && groups().all(|group| group.iter().copied().all(is_given));
    if symbols.len() <= size.cells() / 2
        || is_rule(&symbols, size)
        || (is_marks && !(is_even && width >= size.side()))
    {
        return Vec::new();
    }
    // Rows of eight and ten also add up to 81.
    let ends_row = |(index, token): (usize, &Token)| {
        token.followed_by != Some(b']') || ((index + 1) * width).is_multiple_of(size.side())
    };
    let mut found = in_grids(&symbols, size);
    if !(is_even && run.iter().enumerate().all(ends_row)) {
        for candidate in &mut found {
            candidate.grid = candidate.grid.clone().and(Err(Cause::UnevenRow));
        }
    }
    found
}

pub fn in_grids(symbols: &[u8], size: Size) -> Vec<Candidate> {
    let each =
        if symbols.len().is_multiple_of(size.cells()) { size.cells() } else { symbols.len() };
    symbols.chunks(each).map(|symbols| Candidate::new(symbols, size)).collect()
}
