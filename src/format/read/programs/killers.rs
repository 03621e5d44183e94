//! Two ways to write the cages of a 9×9 killer on one line. Neither has givens.

use super::{groups, ruled};
use crate::format::read::cells::Candidate;
use crate::format::read::givens::Givens;
use crate::format::read::stated::Stated;
use crate::format::read::{Cause, Size};
use crate::sudoku::grid::CELLS;
use crate::sudoku::model::{Boxes, Cage, Variant};

/// How a JSudoku string starts, without diagonals and with them.
const STARTS: [&str; 2] = ["3x3::k:", "3x3:d:k:"];

/// Whether a JSudoku string starts here, and has yet to end. Forums break it into lines.
pub fn is_unfinished(text: &str) -> bool {
    STARTS.iter().any(|start| text.starts_with(start)) && text.matches(':').count() < 3 + CELLS
}

/// JSudoku's string has a number for each cell: 256 times its cage's sum, plus the cage's id.
pub fn jsudoku(text: &str) -> Option<Candidate> {
    let (start, rest) = STARTS.iter().find_map(|start| Some((start, text.split_once(start)?.1)))?;
    let mut stated = Stated::settling([Variant::X, Variant::Killer]);
    if start.contains('d') {
        stated.variants = stated.variants.with(Variant::X);
    }
    let list = rest.split(|c: char| !c.is_ascii_digit() && !" \t:".contains(c)).next()?;
    let list: String = list.split_whitespace().collect();
    // What follows the last colon is another field, unless the list has lost that colon.
    let fields: Vec<&str> = list.split_terminator(':').collect();
    let has_more = fields.len() == CELLS + 1 && !list.ends_with(':');
    let numbers =
        fields[..fields.len() - usize::from(has_more)].iter().map(|field| field.parse::<u16>());
    let givens = match numbers.collect::<Result<Vec<_>, _>>() {
        Ok(numbers) if numbers.len() == CELLS => {
            let cages = groups(&numbers).into_iter().filter_map(|cells| {
                let sum = numbers[cells[0].index()] / 256;
                (sum > 0).then_some(Cage { cells, sum: Some(sum) })
            });
            killer(cages.collect(), stated)
        }
        Ok(numbers) => Err(Cause::LineLength(numbers.len() as u32)),
        Err(_) => Err(Cause::Garbled),
    };
    Some(Candidate::of(givens, Size::CLASSIC))
}

/// In an arrow string, a cage's head holds its sum, and its other cells point the way there.
pub fn arrows(text: &str) -> Option<Candidate> {
    memchr::memchr3(b'^', b'<', b'`', text.as_bytes())?;
    let words = text.split([' ', '\t', '"', ';', '|']).filter(|word| is_arrow_string(word));
    let word = words.into_iter().next()?;
    // A comma is an arrow too, so only the length can show that it parts two fields.
    let is_bounded = |start: &usize| {
        let (before, after) = (&word.as_bytes()[..*start], &word.as_bytes()[start + CELLS..]);
        matches!((before, after), ([] | [_, .., b','], [] | [b',', _, ..]))
    };
    let start = (0..word.len().saturating_sub(CELLS - 1)).find(is_bounded);
    let word = start.and_then(|start| word.get(start..start + CELLS)).unwrap_or(word);
    let givens = cages(word).and_then(|cages| killer(cages, Stated::settling([Variant::Killer])));
    Some(Candidate::of(givens, Size::CLASSIC))
}

/// Markup has brackets too, but no `^` and other letters, and a drawn line has no sums.
fn is_arrow_string(word: &str) -> bool {
    let count = |test: fn(char) -> bool| word.matches(test).count();
    (CELLS / 4..3 * CELLS).contains(&word.len())
        && count(|c| "<>^`".contains(c)) > 10
        && count(|c| c.is_ascii_alphanumeric()) > 4
        && (count(|c| c == '^') > 4 || (word.len() > CELLS - 5 && count(is_stray) < 3))
}

fn is_stray(symbol: char) -> bool {
    sum(symbol).is_none() && direction(symbol).is_none()
}

fn cages(word: &str) -> Result<Vec<Cage>, Cause> {
    if let Some(stray) = word.chars().find(|&c| is_stray(c)) {
        return Err(Cause::Stray(stray));
    }
    let symbols: Vec<char> = word.chars().collect();
    if symbols.len() != CELLS {
        return Err(Cause::LineLength(symbols.len() as u32));
    }
    let heads = (0..CELLS).map(|cell| head(&symbols, cell).ok_or(Cause::Astray));
    let heads: Vec<usize> = heads.collect::<Result<_, _>>()?;
    let cages = groups(&heads).into_iter().map(|cells| {
        let sum = sum(symbols[heads[cells[0].index()]]).filter(|&sum| sum > 0);
        Cage { cells, sum }
    });
    Ok(cages.filter(|cage| cage.sum.is_some() || cage.cells.len() > 1).collect())
}

/// Where the arrows from a cell lead. `None` if they leave the board or go round.
fn head(symbols: &[char], mut cell: usize) -> Option<usize> {
    let moved = |place: usize, by: isize| place.checked_add_signed(by).filter(|&to| to < 9);
    for _ in 0..CELLS {
        let Some((down, across)) = direction(symbols[cell]) else { return Some(cell) };
        cell = moved(cell / 9, down)? * 9 + moved(cell % 9, across)?;
    }
    None
}

fn direction(symbol: char) -> Option<(isize, isize)> {
    const COMPASS: &str = "`^'< >,v.";
    let place = COMPASS.find(symbol).filter(|_| symbol != ' ')? as isize;
    Some((place / 3 - 1, place % 3 - 1))
}

/// 0 stands for a cage with no sum.
fn sum(symbol: char) -> Option<u16> {
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij".find(symbol).map(|sum| sum as u16)
}

fn killer(cages: Vec<Cage>, stated: Stated) -> Result<Givens, Cause> {
    ruled(Size::CLASSIC, vec![0; CELLS], Stated { boxes: Some(Boxes::CLASSIC), cages, ..stated })
}
