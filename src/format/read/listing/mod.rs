//! Reads a listing of N-Queens solutions, drawn as boards or written as numbers, in flat memory.

mod line;
#[cfg(test)]
mod tests;
mod total;

use super::encoding::plain_text;
use super::input::Input;
use super::{Problem, ReadError, Source};
use crate::job::Control;
use crate::queens::Square;
use crate::text::{Language, Worded, say};
use line::{Content, MARKS, is_blank, is_square};
use std::collections::VecDeque;
use total::Standing;

/// What a listing gives as one solution.
#[derive(Debug, PartialEq)]
pub struct Listed {
    pub line: u64,
    pub queens: Result<Vec<Square>, ListingDamage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListingDamage {
    RowLength { line: u64, found: usize, size: usize },
    RowCount { found: usize, size: usize },
    Stray { line: u64 },
    NotANumber,
    NumberCount { found: usize, size: usize },
    OffBoard { number: u64, first: u64, last: u64 },
}

/// The number of solutions that a listing claims.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Claim {
    pub line: u64,
    pub total: u64,
    standing: Standing,
}

impl Claim {
    fn is_firm(self) -> bool {
        self.standing == Standing::Anywhere
    }
}

pub struct ListingReader {
    input: Input,
    size: usize,
    /// Of the board that is being read, each with its line.
    rows: Vec<(u64, Vec<char>)>,
    ready: VecDeque<Listed>,
    /// 0 or 1, once a line has shown what the file counts from.
    first_column: Option<u64>,
    count: u64,
    has_columns: bool,
    pub has_boards: bool,
    /// How many lines were only words.
    skipped: u64,
    latest_claim: Option<Claim>,
    opening_claim: Option<Claim>,
}

impl ListingReader {
    pub fn open(source: &Source, size: usize, control: &Control) -> Result<Self, ReadError> {
        // The advice for an empty file is about Sudoku.
        let input = Input::open(source, control).map_err(|error| match error {
            ReadError::Refused { name, problem: Problem::Empty } => {
                ReadError::Refused { name, problem: Problem::EmptyListing }
            }
            error => error,
        })?;
        Ok(Self {
            input,
            size,
            rows: Vec::new(),
            ready: VecDeque::new(),
            first_column: None,
            count: 0,
            has_columns: false,
            has_boards: false,
            skipped: 0,
            latest_claim: None,
            opening_claim: None,
        })
    }

    /// How many bytes of the file have been read.
    pub fn position(&self) -> u64 {
        self.input.position()
    }

    /// Ask once the listing has ended.
    pub fn claim(&self) -> Option<Claim> {
        self.latest_claim.or(self.opening_claim)
    }

    pub fn next_listed(&mut self) -> Result<Option<Listed>, ReadError> {
        while self.ready.is_empty() {
            let Some(line) = self.input.next_line()? else {
                self.end_board(self.rows.len());
                break;
            };
            let (number, text) = (line.number, plain_text(line.bytes).into_owned());
            for piece in line::pieces(&text, self.size) {
                self.take(number, line::content(piece, self.size, self.has_columns));
            }
        }
        // Words and a total are more likely solutions in an unknown layout than none at all.
        let may_be_unknown = self.skipped > 1 && self.size > 3;
        if self.count == 0 && (self.claim().is_none() || may_be_unknown) {
            return Err(self.input.refuse(Problem::NoListing(self.size)));
        }
        Ok(self.ready.pop_front())
    }

    fn take(&mut self, line: u64, content: Content) {
        // A framed or double-spaced board has a gap after each row. Any other ends at a gap.
        let is_close =
            matches!(self.rows[..], [(first, _), (second, _), ..] if first + 1 == second);
        match content {
            Content::Row(squares) if squares.len() == self.size * self.size => {
                return squares.chunks(self.size).for_each(|row| self.take_row(line, row.into()));
            }
            Content::Row(squares) => return self.take_row(line, squares),
            Content::Gap if !is_close => return,
            _ => self.end_board(self.rows.len()),
        }
        match content {
            Content::Numbers(numbers) => {
                self.has_columns = true;
                let queens = self.numbered(&numbers);
                self.push(line, queens);
            }
            Content::Spoilt => self.push(line, Err(ListingDamage::NotANumber)),
            Content::Total(total, standing) => self.take_claim(Claim { line, total, standing }),
            Content::Text => self.skipped += 1,
            _ => {}
        }
    }

    fn take_claim(&mut self, claim: Claim) {
        if self.count == 0 && claim.standing == Standing::FirstOrLast {
            self.opening_claim = Some(claim);
        }
        if claim.is_firm() || !self.latest_claim.is_some_and(Claim::is_firm) {
            self.latest_claim = Some(claim);
        }
    }

    fn take_row(&mut self, line: u64, squares: Vec<char>) {
        // Two rows close together show that the gap before them did end a board.
        if let [.., (before, _), (last, _)] = self.rows[..]
            && last + 1 == line
            && before + 1 != last
        {
            self.end_board(self.rows.len() - 1);
        }
        self.rows.push((line, squares));
        if self.rows.len() == self.size {
            self.end_board(self.size);
        }
    }

    fn end_board(&mut self, rows: usize) {
        if rows > 0 {
            let (line, queens) = (self.rows[0].0, drawn(&self.rows[..rows], self.size));
            self.rows.drain(..rows);
            self.has_boards = true;
            self.push(line, queens);
        }
    }

    fn push(&mut self, line: u64, queens: Result<Vec<Square>, ListingDamage>) {
        self.latest_claim.take_if(|claim| !claim.is_firm());
        self.count += 1;
        self.ready.push_back(Listed { line, queens });
    }

    /// A column for each row, or a row and a column for each queen.
    fn numbered(&mut self, mut numbers: &[u64]) -> Result<Vec<Square>, ListingDamage> {
        let size = self.size;
        if numbers.len() % size == 1 && numbers[0] == self.count + 1 {
            numbers = &numbers[1..];
        }
        if numbers.len() != size && numbers.len() != 2 * size {
            return Err(ListingDamage::NumberCount { found: numbers.len(), size });
        }
        let is_from = |first| (first..first + size as u64).all(|it| numbers.contains(&it));
        self.first_column =
            self.first_column.or_else(|| [1, 0].into_iter().find(|&it| is_from(it)));
        let first = self.first_column.unwrap_or(u64::from(!numbers.contains(&0)));
        let last = first + size as u64 - 1;
        if let Some(&number) = numbers.iter().find(|number| !(first..=last).contains(number)) {
            return Err(ListingDamage::OffBoard { number, first, last });
        }
        let at = |place: usize| (numbers[place] - first) as usize;
        let queen = |index| match numbers.len() == size {
            true => Square::new(index, at(index)),
            false => Square::new(at(2 * index), at(2 * index + 1)),
        };
        Ok((0..size).map(queen).collect())
    }
}

fn drawn(rows: &[(u64, Vec<char>)], size: usize) -> Result<Vec<Square>, ListingDamage> {
    for &(line, ref squares) in rows {
        if squares.len() != size {
            return Err(ListingDamage::RowLength { line, found: squares.len(), size });
        } else if !squares.iter().copied().all(is_square) {
            return Err(ListingDamage::Stray { line });
        }
    }
    if rows.len() != size {
        return Err(ListingDamage::RowCount { found: rows.len(), size });
    }
    let squares = || rows.iter().flat_map(|(_, squares)| squares.iter().copied());
    let has_blanks = squares().any(is_blank);
    let hers = MARKS.chars().find(|&mark| !has_blanks && squares().any(|square| square == mark));
    // A black square is a blank of a chequered board, unless nothing else is a queen.
    let hers = hers.or(squares().all(is_blank).then_some('■'));
    let is_queen = |square| hers.map_or(!is_blank(square), |hers| square == hers);
    let places = squares().enumerate().filter(|&(_, square)| is_queen(square));
    Ok(places.map(|(place, _)| Square::new(place / size, place % size)).collect())
}

impl Worded for ListingDamage {
    fn words(&self, language: Language) -> String {
        match *self {
            Self::RowLength { line, found, size } => {
                let line = line.to_string();
                say!(language, "listing-row-length", line = line, found = found, size = size)
            }
            Self::RowCount { found, size } => {
                say!(language, "listing-row-count", found = found, size = size)
            }
            Self::Stray { line } => say!(language, "listing-stray", line = line.to_string()),
            Self::NotANumber => say!(language, "listing-not-a-number"),
            Self::NumberCount { found, size } => {
                say!(language, "listing-number-count", found = found, size = size)
            }
            Self::OffBoard { number, first, last } => {
                say!(language, "listing-off-board", number = number, first = first, last = last)
            }
        }
    }
}
