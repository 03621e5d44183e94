//! Finds whole puzzles within a line, and tells them from their solutions.

use super::row::{self, Line};
use super::tokens::{self, Token, digit, is_blank, is_cell, is_given, tokens};
use super::{Cause, Wanted};
use crate::sudoku::Grid;
use crate::sudoku::grid::CELLS;

/// No id or date has this many digits, and no hash has so few letters in them.
const SHORTEST: usize = 30;

/// Something in a line that is meant to be a puzzle or a board.
#[derive(Clone, Copy, PartialEq)]
pub struct Candidate {
    pub grid: Result<Grid, Cause>,
    has_blanks: bool,
}

impl Candidate {
    fn new(symbols: &[u8]) -> Self {
        let grid = <[u8; CELLS]>::try_from(symbols)
            .map(|symbols| Grid(symbols.map(digit)))
            .map_err(|_| Cause::LineLength(symbols.len() as u32));
        Self { grid, has_blanks: !symbols.iter().all(|&symbol| is_given(symbol)) }
    }

    /// A token that should have been 81 cells, whatever it is.
    fn from_token(token: Token) -> Self {
        let symbols = token.text.as_bytes();
        let grid = token.strays().next().map(Cause::Stray).map_or(Self::new(symbols).grid, Err);
        Self { grid, has_blanks: symbols.iter().copied().any(is_blank) }
    }
}

/// The puzzles in a line, or its solutions. Where it has only the other kind, those.
pub fn find(text: &str, wanted: Wanted) -> Vec<Candidate> {
    let mut found = candidates(text);
    let is_wanted = |candidate: &Candidate| candidate.has_blanks == (wanted == Wanted::Puzzles);
    if found.iter().any(is_wanted) {
        found.retain(is_wanted);
    }
    // A puzzle that is broken in two is one puzzle, and so is a full board beside its solution.
    found.dedup_by(|a, b| (a.grid.is_err() && b.grid.is_err()) || (a == b && !a.has_blanks));
    found
}

fn candidates(text: &str) -> Vec<Candidate> {
    /// A line that is nothing but this many cells is no row, count or date.
    const SHORTEST_ALONE: usize = 15;
    let shortest = if text.trim_ascii().bytes().all(is_cell) { SHORTEST_ALONE } else { SHORTEST };
    if text.len() < shortest {
        return Vec::new();
    }
    let unbroken: Vec<_> = tokens(text)
        .map(without_trimmings)
        .filter(|&token| token.text.len() >= shortest && resembles_puzzle(token))
        .map(Candidate::from_token)
        .collect();
    if !unbroken.is_empty() || text.len() < CELLS {
        return unbroken;
    }
    let nested = text.split("]]").map(|list| list.split_once("[[").map_or(list, |(_, rows)| rows));
    nested.flat_map(separated).collect()
}

/// A symbol that a puzzle does not use for its blanks sets it apart from an id or a link.
fn without_trimmings(token: Token) -> Token {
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

fn in_grids(symbols: &[u8]) -> Vec<Candidate> {
    let each = if symbols.len().is_multiple_of(CELLS) { CELLS } else { symbols.len() };
    symbols.chunks(each).map(Candidate::new).collect()
}

/// The heading of a table with one puzzle a row. It says which column to read, and lets a row
/// with nothing in that column keep its place.
pub struct Table {
    delimiter: u8,
    columns: usize,
    column: usize,
    /// Whether the column has held a puzzle, which shows that the heading was not just a title.
    proven: bool,
}

impl Table {
    pub fn from_heading(text: &str, wanted: Wanted) -> Option<Self> {
        const PUZZLE: [&str; 7] =
            ["puzzle", "quiz", "quizze", "question", "problem", "given", "题目"];
        const SOLUTION: [&str; 4] = ["solution", "answer", "solved", "答案"];
        let delimiter = tokens::delimiter(text)?;
        let names: Vec<String> = tokens::fields(text, delimiter)
            .map(|name| name.trim_matches([' ', '"', '\'']).to_lowercase())
            .collect();
        let named = |known: &[&str]| {
            names.iter().position(|name| known.contains(&name.trim_end_matches('s')))
        };
        let column = match wanted {
            Wanted::Puzzles => named(&PUZZLE),
            Wanted::Solutions => named(&SOLUTION).or_else(|| named(&PUZZLE)),
        }?;
        let words = names.iter().filter(|name| name.contains(char::is_alphabetic)).count();
        (words > 1).then_some(Self { delimiter, columns: names.len(), column, proven: false })
    }

    /// What a line holds in the wanted column, or `None` if it is not a row of this table.
    pub fn read(&mut self, text: &str) -> Option<Result<Grid, Cause>> {
        let fields: Vec<&str> = tokens::fields(text, self.delimiter).collect();
        if fields.len() != self.columns || tokens(text).next().is_none() {
            return None;
        }
        let field = fields[self.column];
        if let Some(candidate) = candidates(field).first() {
            self.proven = true;
            return Some(candidate.grid);
        }

        let others = candidates(text);
        let is_numbered = tokens(text).next()?.text.contains(|c: char| c.is_ascii_digit());
        let is_grid_row = self.columns >= 9 && matches!(row::judge(text), Line::Row(_));
        match tokens(field).next() {
            // A row of totals or of units is no puzzle's place.
            _ if is_grid_row || (others.is_empty() && !is_numbered) => None,
            None => Some(Err(Cause::Missing)),
            // A column named "puzzle" may only number the puzzles beside it.
            Some(_) if !self.proven && others.iter().any(|other| other.has_blanks) => None,
            Some(_) if !self.proven && others.is_empty() => None,
            Some(token) => Some(Candidate::from_token(token).grid),
        }
    }
}
