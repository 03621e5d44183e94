//! Other programs' ways to write a game in one field.

use super::tokens::{digit, is_given};
use super::{Candidate, marks};
use crate::format::read::Cause;
use crate::format::read::detail::SavedGame;
use crate::sudoku::Grid;
use crate::sudoku::grid::{ALL, CELLS};

pub fn find(text: &str) -> Option<Candidate> {
    memchr::memchr(b':', text.as_bytes())?;
    open_sudoku(text).or_else(|| hodoku(text)).or_else(|| solo(text))
}

/// `version: 1`, then `digit|marks|editable|` for each cell. Version 4 has two kinds of marks.
pub fn open_sudoku(text: &str) -> Option<Candidate> {
    let (version, cells) =
        text.trim().strip_prefix("version: ")?.split_once(char::is_whitespace)?;
    let (fields, last) = cells.trim().rsplit_once('|')?;
    let fields: Vec<&str> =
        fields.split('|').chain(Some(last).filter(|last| !last.is_empty())).collect();
    let width = if version.parse::<u32>().ok()? < 4 { 3 } else { 4 };
    if fields.len() != width * CELLS {
        return Some(Candidate::damaged(Cause::LineLength((fields.len() / width) as u32)));
    }
    let (mut givens, mut game) = (Grid::EMPTY, SavedGame::default());
    for (cell, fields) in fields.chunks(width).enumerate() {
        match (fields[0].as_bytes(), fields[width - 1]) {
            (&[symbol @ b'0'..=b'9'], "0") => givens.0[cell] = digit(symbol),
            (&[symbol @ b'0'..=b'9'], "1") => game.enter(&givens, cell, digit(symbol)),
            _ => return Some(Candidate::damaged(Cause::UnevenRow)),
        }
        // Version 1 lists the marks, and later ones have a bit for each.
        let set =
            |note: &&str| if version == "1" { marks(note) } else { note.parse().unwrap_or(0) };
        let marked = fields[1..width - 1].iter().map(set).fold(0, |all, set| all | set);
        game.mark(&givens, cell, marked & ALL);
    }
    Some(Candidate { grid: Ok(givens), has_blanks: givens.0.contains(&0), game: Some(game) })
}

/// `:technique:digits:cells:struck:…`. It is a position, so a placed digit, `+5`, is a given too.
fn hodoku(text: &str) -> Option<Candidate> {
    let fields: Vec<&str> = text.trim().strip_prefix(':')?.splitn(5, ':').collect();
    let [_, _, cells, struck, _] = fields[..] else { return None };
    let cells = cells.replace('+', "");
    let mut candidate = super::candidates(&cells, super::SHORTEST).pop()?;
    for struck in struck.split(' ') {
        if let (Ok(givens), &[symbol, row, column]) = (&candidate.grid, struck.as_bytes())
            && struck.bytes().all(is_given)
        {
            let cell = usize::from(9 * (digit(row) - 1) + digit(column) - 1);
            candidate.game.get_or_insert_default().strike(givens, cell, digit(symbol));
        }
    }
    Some(candidate)
}

/// `3x3:`, then the givens, with `a` for one blank, `b` for two, and `_` between two givens.
fn solo(text: &str) -> Option<Candidate> {
    let (options, rest) = text.split_once("3x3")?.1.split_once(':')?;
    let is_part = |symbol: &u8| symbol.is_ascii_lowercase() || is_given(*symbol) || *symbol == b'_';
    let id = &rest.as_bytes()[..rest.bytes().take_while(is_part).count()];
    let is_id = options.bytes().all(|option| option.is_ascii_alphanumeric())
        && id.iter().filter(|symbol| is_given(**symbol)).count() > 4
        && id.iter().any(u8::is_ascii_lowercase);
    if !is_id {
        return None;
    }
    // Diagonals, cages and jigsaws have other solutions than the classic puzzle.
    if options.starts_with(['x', 'k', 'j']) {
        return Some(Candidate::damaged(Cause::UnknownLayout));
    }
    let mut symbols = Vec::new();
    for &symbol in id {
        match symbol {
            b'a'..=b'z' => symbols.resize(symbols.len() + usize::from(symbol - b'a') + 1, b'.'),
            b'_' => {}
            given => symbols.push(given),
        }
    }
    Some(Candidate::new(&symbols))
}
