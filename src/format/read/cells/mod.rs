//! The grammar of a field or a line: finds whole puzzles in it, and tells them from solutions.

mod blanks;
mod separated;
pub mod tokens;

pub use blanks::{is_spaces_and_givens, with_plus_as_blank};
pub use separated::in_grids;

use super::context::Context;
use super::detail::SavedGame;
use super::givens::Givens;
use super::{Cause, Size, programs};
use std::borrow::Cow;
use tokens::{Token, digit, is_blank, is_figure, is_given, tokens};

/// Something that is meant to be a puzzle or a board.
#[derive(Clone, PartialEq)]
pub struct Candidate {
    pub grid: Result<Givens, Cause>,
    pub size: Size,
    pub has_blanks: bool,
    pub game: Option<SavedGame>,
}

impl Candidate {
    pub fn of(grid: Result<Givens, Cause>, size: Size) -> Self {
        let has_blanks = grid.as_ref().map_or(true, Givens::has_blanks);
        Self { grid, size, has_blanks, game: None }
    }

    pub fn damaged(cause: Cause, size: Size) -> Self {
        Self::of(Err(cause), size)
    }

    pub fn new(symbols: &[u8], size: Size) -> Self {
        let grid = match symbols.len() {
            count if count != size.cells() => Err(Cause::LineLength(count as u32)),
            _ => Givens::written(symbols, size).map_err(|(_, cause)| cause),
        };
        let has_blanks = || !symbols.iter().copied().all(is_given);
        let has_blanks = grid.as_ref().map_or_else(|_| has_blanks(), Givens::has_blanks);
        Self { grid, size, has_blanks, game: None }
    }

    /// A token that should have been all the cells of a board, whatever it is.
    pub fn from_token(token: Token) -> Self {
        let symbols = token.text.as_bytes();
        let Some(stray) = token.strays().next() else { return Self::new(symbols, token.size) };
        let has_blanks = symbols.iter().copied().any(is_blank);
        Self { has_blanks, ..Self::damaged(Cause::Stray(stray), token.size) }
    }
}

/// What a text's place says about it.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// It is one run of cells, on a line of its own.
    Alone,
    /// It is a field that is named for a grid.
    Named,
    Anywhere,
}

/// The puzzles in a text, or its solutions. Where it has only the other kind, those.
pub fn find(text: &str, place: Place, context: &Context) -> Vec<Candidate> {
    if let Some(candidate) = programs::find(text, context.wanted) {
        return vec![candidate];
    }
    let mut found = candidates(text, place, context.size);
    if found.is_empty() || found.iter().any(|candidate| candidate.grid.is_err()) {
        found = of_another_size(text, place, context).unwrap_or(found);
    }
    let is_wanted = |candidate: &Candidate| context.wanted.fits(candidate.has_blanks);
    if found.iter().any(is_wanted) {
        found.retain(is_wanted);
    }
    // A puzzle that is broken in two is one puzzle, and so is a full board beside its solution.
    let is_piece = |one: &Candidate| matches!(one.grid, Err(Cause::LineLength(cells)) if is_far_short(cells as usize, one.size));
    found.dedup_by(|a, b| match (&a.grid, &b.grid) {
        (Err(_), Err(_)) => is_piece(a) || is_piece(b),
        _ => a == b && !a.has_blanks,
    });
    found
}

fn is_far_short(cells: usize, size: Size) -> bool {
    cells < size.cells() * 7 / 8
}

/// Tries each size that has about as many cells as the text has of anything.
fn of_another_size(text: &str, place: Place, context: &Context) -> Option<Vec<Candidate>> {
    /// The cells of a 4×4 board, less a slip.
    const SHORTEST: usize = 14;
    if text.len() < SHORTEST {
        return None;
    }
    let (mut count, mut characters, mut sizes) = (0, 0, Vec::new());
    for token in tokens(text) {
        sizes.extend(Size::near(token.text.len()));
        if token.text.len() < 3
            || token.cells().is_some()
            || !token.text.contains(char::is_lowercase)
        {
            count += 1;
            characters += token.text.len();
        }
    }
    let fields = tokens::delimiter(text).map_or(0, |by| tokens::fields(text, by).count());
    let in_list = text.split_once(']').map_or(0, |(list, _)| tokens(list).count());
    let counts = [count, count / 2, characters, fields, text.len(), in_list, in_list * in_list];
    sizes.extend(counts.into_iter().filter_map(Size::near));
    sizes.sort();
    sizes.dedup();

    let is_expected = place != Place::Anywhere;
    let is_telling = |found: &Vec<Candidate>| match found[..] {
        [Candidate { grid: Err(cause), size, .. }] => {
            is_expected && context.presumes(cause, size, text)
        }
        _ => found.iter().flat_map(|it| &it.grid).any(|it| context.believes(it, is_expected)),
    };
    let others = sizes.into_iter().rev().filter(|&size| size != context.size);
    others.map(|size| candidates(text, place, size)).find(is_telling)
}

pub fn candidates(text: &str, place: Place, size: Size) -> Vec<Candidate> {
    // A line that is nothing but this many cells is no row, count or date.
    let shortest_alone = (size.side() * 5 / 3).max(12);
    let shortest = if place == Place::Alone { shortest_alone } else { size.shortest_line() };
    let exponent = || has_exponent(text).then(|| Candidate::damaged(Cause::Exponent, size));
    if text.len() < shortest {
        return Vec::from_iter(exponent());
    }
    if let Some(candidate) = blanks::with_spaces_for_blanks(text, size) {
        return vec![candidate];
    }
    let text = &*with_plus_as_blank(text, size);
    let is_unbroken = |&token: &Token| token.text.len() >= shortest && resembles_puzzle(token);
    let unbroken = || size.tokens(text).map(without_trimmings).filter(is_unbroken);
    let mut found: Vec<_> = unbroken().map(Candidate::from_token).collect();
    if found.iter().any(|candidate| candidate.has_blanks) {
        return found;
    }
    // Full boards may be the solutions of puzzles that are written another way.
    let board = if found.is_empty() { None } else { unbroken().next() };
    let rest = board.map_or(Cow::Borrowed(text), |board| without_field(text, board.text).into());
    if rest.len() >= size.cells() {
        found.extend(separated::find(&rest, size));
    }
    if found.iter().all(|candidate| !candidate.has_blanks) {
        found.extend(exponent());
    }
    found
}

/// A text without a field, and without the delimiter that set it apart.
fn without_field(text: &str, field: &str) -> String {
    let (before, after) = text.split_once(field).unwrap_or((text, ""));
    let delimiters = [',', ';', '\t', '|'];
    match before.strip_suffix(delimiters) {
        Some(before) => [before, after].concat(),
        None => [before, after.strip_prefix(delimiters).unwrap_or(after)].concat(),
    }
}

/// Whether it has a number of some 81 digits that is written as `4.3E+78`.
fn has_exponent(text: &str) -> bool {
    memchr::memchr_iter(b'+', text.as_bytes()).any(|at| {
        let (mantissa, rest) = text.as_bytes().split_at(at);
        let digits = rest[1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        matches!(mantissa, [.., b'0'..=b'9', b'e' | b'E']) && digits == 2 && rest[1] >= b'5'
    })
}

/// The set of the digits in a cell of pencil marks.
pub fn marks(text: &str) -> u32 {
    let digits = text.bytes().filter(|&symbol| is_figure(symbol));
    digits.fold(0, |set, symbol| set | 1 << (digit(symbol) - 1))
}

/// A symbol that a puzzle does not use for its blanks sets it apart from an id or a link.
fn without_trimmings(token: Token) -> Token {
    let size = token.size;
    // Where blanks are zeros, a last dot ends a sentence.
    let sentence = token.text.strip_suffix('.').filter(|it| it.contains('0') && !it.contains('.'));
    // On a 16×16 board, zeros may be digits.
    let sentence = sentence.filter(|it| size.side() != 16 || it.len() == size.cells());
    let token = sentence.and_then(|cells| size.tokens(cells).next()).unwrap_or(token);
    if token.text.len() <= size.cells() {
        return token;
    }
    let pieces = ['-', '_', '.', '?'].into_iter().flat_map(|symbol| token.text.split(symbol));
    let mut whole = pieces
        .flat_map(|piece| size.tokens(piece))
        .filter(|piece| piece.is_cells && piece.text.len() == size.cells());
    match (whole.next(), whole.next()) {
        // The rest of a small one would as likely be the rest of a larger puzzle.
        (Some(puzzle), None) if !size.is_small() || token.text.len() < 2 * size.cells() => puzzle,
        _ => token,
    }
}

fn resembles_puzzle(token: Token) -> bool {
    let size = token.size;
    let allowed = match token.text.len() {
        length if is_far_short(length, size) => 1,
        // Perhaps with a letter for every blank.
        length if length == size.cells() && !size.is_small() => length * 4 / 5,
        length => length / 8,
    };
    token.strays().nth(allowed).is_none() && !is_rule(token.text.as_bytes(), size)
}

/// With no given, only a run of dots or of zeros is a puzzle.
fn is_rule(symbols: &[u8], size: Size) -> bool {
    let only = |blank| symbols.iter().all(|&symbol| symbol == blank);
    let has_given = symbols.iter().any(|&it| is_given(it) && (size.is_large() || is_figure(it)));
    !(has_given || only(b'0') || (only(b'.') && symbols.len() == size.cells()))
}
