//! Other programs' ways to write a 9×9 game in one field.

use crate::format::read::cells::tokens::{digit, is_figure};
use crate::format::read::cells::{self, Candidate, Place, marks};
use crate::format::read::detail::SavedGame;
use crate::format::read::givens::Givens;
use crate::format::read::{Cause, Size};
use crate::sudoku::grid::CELLS;

const SIZE: Size = Size::CLASSIC;

/// `version: 1`, then `digit|marks|editable|` for each cell. Version 4 has two kinds of marks.
pub fn open_sudoku(text: &str) -> Option<Candidate> {
    let (version, cells) =
        text.trim().strip_prefix("version: ")?.split_once(char::is_whitespace)?;
    let (fields, last) = cells.trim().rsplit_once('|')?;
    let fields: Vec<&str> =
        fields.split('|').chain(Some(last).filter(|last| !last.is_empty())).collect();
    let width = if version.parse::<u32>().ok()? < 4 { 3 } else { 4 };
    if fields.len() != width * CELLS {
        return Some(Candidate::damaged(Cause::LineLength((fields.len() / width) as u32), SIZE));
    }
    let (mut givens, mut game) = (Givens::plain(SIZE, vec![0; CELLS]), SavedGame::new(SIZE));
    for (cell, fields) in fields.chunks(width).enumerate() {
        match (fields[0].as_bytes(), fields[width - 1]) {
            (&[symbol @ b'0'..=b'9'], "0") => givens.digits[cell] = digit(symbol),
            (&[symbol @ b'0'..=b'9'], "1") => game.enter(&givens, cell, digit(symbol)),
            _ => return Some(Candidate::damaged(Cause::UnevenRow, SIZE)),
        }
        // Version 1 lists the marks, and later ones have a bit for each.
        let set =
            |note: &&str| if version == "1" { marks(note) } else { note.parse().unwrap_or(0) };
        let marked = fields[1..width - 1].iter().map(set).fold(0, |all, set| all | set);
        game.mark(&givens, cell, marked);
    }
    Some(Candidate { game: Some(game), ..Candidate::of(Ok(givens), SIZE) })
}

/// `:technique:digits:cells:struck:…`. It is a position, so a placed digit, `+5`, is a given too.
pub fn hodoku(text: &str) -> Option<Candidate> {
    let fields: Vec<&str> = text.trim().strip_prefix(':')?.splitn(5, ':').collect();
    let [_, _, cells, struck, _] = fields[..] else { return None };
    let cells = cells.replace('+', "");
    let mut candidate = cells::candidates(&cells, Place::Anywhere, SIZE).pop()?;
    for struck in struck.split(' ') {
        if let (Ok(givens), &[symbol, row, column]) = (&candidate.grid, struck.as_bytes())
            && struck.bytes().all(is_figure)
        {
            let cell = usize::from(9 * (digit(row) - 1) + digit(column) - 1);
            candidate.game.get_or_insert_with(|| SavedGame::new(SIZE)).strike(
                givens,
                cell,
                digit(symbol),
            );
        }
    }
    Some(candidate)
}
