//! The grammar of a field or a line: finds whole puzzles in it, and tells them from solutions.

pub mod games;
pub mod tokens;

use super::detail::SavedGame;
use super::{Cause, Wanted};
use crate::sudoku::Grid;
use crate::sudoku::grid::{CELLS, set_of};
use std::borrow::Cow;
use tokens::{Token, digit, is_blank, is_given, tokens};

/// No id or date has this many digits, and no hash has so few letters in them.
pub const SHORTEST: usize = 30;

/// Something that is meant to be a puzzle or a board.
#[derive(Clone, PartialEq)]
pub struct Candidate {
    pub grid: Result<Grid, Cause>,
    pub has_blanks: bool,
    pub game: Option<SavedGame>,
}

impl Candidate {
    pub fn damaged(cause: Cause) -> Self {
        Self { grid: Err(cause), has_blanks: true, game: None }
    }

    pub fn new(symbols: &[u8]) -> Self {
        let grid = <[u8; CELLS]>::try_from(symbols)
            .map(|symbols| Grid(symbols.map(digit)))
            .map_err(|_| Cause::LineLength(symbols.len() as u32));
        Self { grid, has_blanks: !symbols.iter().all(|&symbol| is_given(symbol)), game: None }
    }

    /// A token that should have been 81 cells, whatever it is.
    fn from_token(token: Token) -> Self {
        let symbols = token.text.as_bytes();
        let grid = token.strays().next().map(Cause::Stray).map_or(Self::new(symbols).grid, Err);
        Self { grid, has_blanks: symbols.iter().copied().any(is_blank), game: None }
    }
}

/// The puzzles in a text, or its solutions. Where it has only the other kind, those.
/// An unbroken run of `shortest` cells or more is meant to be one.
pub fn find(text: &str, shortest: usize, wanted: Wanted) -> Vec<Candidate> {
    let mut found = candidates(text, shortest);
    let is_wanted = |candidate: &Candidate| wanted.fits(candidate.has_blanks);
    if found.iter().any(is_wanted) {
        found.retain(is_wanted);
    }
    // A puzzle that is broken in two is one puzzle, and so is a full board beside its solution.
    let is_piece = |one: &Candidate| matches!(one.grid, Err(Cause::LineLength(..70)));
    found.dedup_by(|a, b| match (&a.grid, &b.grid) {
        (Err(_), Err(_)) => is_piece(a) || is_piece(b),
        _ => a == b && !a.has_blanks,
    });
    found
}

fn candidates(text: &str, shortest: usize) -> Vec<Candidate> {
    if text.len() < shortest {
        return Vec::from_iter(has_exponent(text).then(|| Candidate::damaged(Cause::Exponent)));
    }
    if let Some(candidate) = games::find(text).or_else(|| with_spaces_for_blanks(text)) {
        return vec![candidate];
    }
    let text = &*with_plus_as_blank(text);
    let is_unbroken = |&token: &Token| token.text.len() >= shortest && resembles_puzzle(token);
    let unbroken = || tokens(text).map(without_trimmings).filter(is_unbroken);
    let mut found: Vec<_> = unbroken().map(Candidate::from_token).collect();
    if found.iter().any(|candidate| candidate.has_blanks) {
        return found;
    }
    // Full boards may be the solutions of puzzles that are written another way.
    let board = if found.is_empty() { None } else { unbroken().next() };
    let rest = board.map_or(Cow::Borrowed(text), |board| without_field(text, board.text).into());
    if rest.len() >= CELLS {
        found.extend(lists(&rest).flat_map(separated));
    }
    if found.iter().all(|candidate| !candidate.has_blanks) && has_exponent(text) {
        found.push(Candidate::damaged(Cause::Exponent));
    }
    found
}

/// The parts of a text that may each be a puzzle: nested lists, or flat ones of many cells.
fn lists(text: &str) -> impl Iterator<Item = &str> {
    let is_long = |list: &str| tokens(list).nth(CELLS / 2).is_some();
    let end =
        if text.matches(']').nth(1).is_some() && text.split(']').any(is_long) { "]" } else { "]]" };
    text.split(end).map(|list| list.split_once("[[").map_or(list, |(_, rows)| rows))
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

/// Nine groups or fewer would be a row of pencil marks.
fn with_spaces_for_blanks(text: &str) -> Option<Candidate> {
    let is_puzzle = (CELLS - 20..CELLS + 10).contains(&text.len())
        && text.bytes().all(|symbol| symbol == b' ' || is_given(symbol))
        && text.contains("  ")
        && tokens(text).count() > 9;
    is_puzzle.then(|| Candidate::new(text.as_bytes()))
}

/// `+` draws rules and parts boxes. It is a blank where the digits alone are too few.
pub fn with_plus_as_blank(text: &str) -> Cow<'_, str> {
    if memchr::memchr(b'+', text.as_bytes()).is_none() {
        return Cow::Borrowed(text);
    }
    let is_puzzle = |text: &str, widths: &[usize]| {
        let givens = text.bytes().filter(|&symbol| is_given(symbol)).count();
        let cells = givens + text.matches('+').count();
        let is_only_cells =
            text.bytes().all(|symbol| is_given(symbol) || b"+ \t|,;".contains(&symbol));
        let slip = usize::from(givens > 0);
        is_only_cells && widths.iter().any(|&due| givens < due && cells.abs_diff(due) <= slip)
    };
    if is_puzzle(text, &[9, CELLS]) {
        return text.replace('+', "*").into();
    }
    let mut words = text.split([' ', '\t', ',', ';', '"']);
    match words.find(|word| word.contains('+') && is_puzzle(word, &[CELLS])) {
        Some(word) => text.replace(word, &word.replace('+', "*")).into(),
        None => Cow::Borrowed(text),
    }
}

/// The set of the digits in a cell of pencil marks.
pub fn marks(text: &str) -> u16 {
    let digits = text.bytes().filter(|&symbol| is_given(symbol));
    digits.fold(0, |set, symbol| set | set_of(digit(symbol)))
}

/// A symbol that a puzzle does not use for its blanks sets it apart from an id or a link.
fn without_trimmings(token: Token) -> Token {
    // Where blanks are zeros, a last dot ends a sentence.
    let sentence = token.text.strip_suffix('.').filter(|it| it.contains('0') && !it.contains('.'));
    let token = sentence.and_then(|cells| tokens(cells).next()).unwrap_or(token);
    if token.text.len() <= CELLS {
        return token;
    }
    let pieces = ['-', '_', '.', '?'].into_iter().flat_map(|symbol| token.text.split(symbol));
    let mut whole =
        pieces.flat_map(tokens).filter(|piece| piece.is_cells && piece.text.len() == CELLS);
    match (whole.next(), whole.next()) {
        (Some(puzzle), None) => puzzle,
        _ => token,
    }
}

fn resembles_puzzle(token: Token) -> bool {
    let allowed = match token.text.len() {
        ..70 => 1,
        // Perhaps with a letter for every blank.
        CELLS => CELLS - 17,
        length => length / 8,
    };
    token.strays().nth(allowed).is_none() && !is_rule(token.text.as_bytes())
}

/// With no given, only a run of dots or of zeros is a puzzle.
fn is_rule(symbols: &[u8]) -> bool {
    let only = |blank| symbols.iter().all(|&symbol| symbol == blank);
    !(symbols.iter().copied().any(is_given) || only(b'0') || (only(b'.') && symbols.len() == CELLS))
}

/// Puzzles whose cells or rows are set apart: a list, a nested list, or 81 columns.
fn separated(text: &str) -> Vec<Candidate> {
    let columns: Option<Vec<u8>> = tokens::delimiter(text)
        .and_then(|delimiter| tokens::fields(text, delimiter).map(tokens::field_cell).collect());
    let empty =
        |columns: &[u8]| columns.iter().filter(|&&cell| cell == tokens::EMPTY_FIELD).count();
    // One or two empty fields come from a delimiter at an end of the line.
    if let Some(columns) = columns.filter(|all| all.len() > CELLS / 2 && empty(all) > 2) {
        return if is_rule(&columns) { Vec::new() } else { in_grids(&columns) };
    }
    let all: Vec<Token> = tokens(text).collect();
    let is_word = |token: &Token| token.cells().is_none();
    let found: Vec<_> = all.split(is_word).flat_map(from_run).collect();
    // A lone word among so many cells is a slip that has cut the puzzle in two.
    let mut words = all.iter().skip(1).take(CELLS - 2).filter(|token| is_word(token));
    match (words.next(), words.next()) {
        (Some(&word), None) if all.len() > CELLS / 2 && found.iter().all(|c| c.grid.is_err()) => {
            vec![Candidate { has_blanks: true, ..Candidate::from_token(word) }]
        }
        _ => found,
    }
}

/// The puzzles in tokens that hold only cells.
fn from_run(run: &[Token]) -> Vec<Candidate> {
    let numbers_columns = |from: usize| {
        run.iter().zip(from..).all(|(token, number)| token.text.parse() == Ok(number))
    };
    if numbers_columns(0) || numbers_columns(1) {
        return Vec::new();
    }
    let marked: Option<Vec<u8>> = run.iter().map(|token| token.pencil_cell()).collect();
    if let Some(symbols) = marked.filter(|all| all.len() == CELLS && tokens::are_pencil_marks(all))
    {
        return vec![Candidate::new(&symbols)];
    }
    // Beside single cells, a longer number is an id or a rating.
    let is_number = |token: &Token| token.single_cell().is_none() && run.len() > CELLS;
    let run = &run
        [usize::from(is_number(&run[0]))..run.len() - usize::from(is_number(&run[run.len() - 1]))];
    let singles: Option<Vec<u8>> = run.iter().map(|token| token.single_cell()).collect();
    let groups = || run.iter().filter_map(|token| token.cells());
    let width = if singles.is_some() { 1 } else { groups().next().map_or(1, <[u8]>::len) };
    let is_even = singles.is_some() || groups().all(|group| group.len() == width);
    let symbols = singles.unwrap_or_else(|| groups().flatten().copied().collect());
    // Nine tokens of uneven length are more likely a row of pencil marks.
    let is_marks = run.len() <= 10 && groups().all(|group| group.iter().copied().all(is_given));
    if symbols.len() <= CELLS / 2 || is_rule(&symbols) || (is_marks && !(is_even && width >= 9)) {
        return Vec::new();
    }
    // Rows of eight and ten also add up to 81.
    let ends_row = |(index, token): (usize, &Token)| {
        token.followed_by != Some(b']') || ((index + 1) * width).is_multiple_of(9)
    };
    let mut found = in_grids(&symbols);
    if !(is_even && run.iter().enumerate().all(ends_row)) {
        for candidate in &mut found {
            candidate.grid = candidate.grid.and(Err(Cause::UnevenRow));
        }
    }
    found
}

pub fn in_grids(symbols: &[u8]) -> Vec<Candidate> {
    let each = if symbols.len().is_multiple_of(CELLS) { CELLS } else { symbols.len() };
    symbols.chunks(each).map(Candidate::new).collect()
}
