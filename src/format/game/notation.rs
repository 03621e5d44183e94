//! Grids and lists of cells, as a game's file writes them.

use super::GameError;
use crate::sudoku::model::{Cell, Digit, Digits};

/// `1` to `9`, then `A` to `P`.
const RADIX: u32 = 26;

#[derive(Clone, Copy)]
pub struct Notation {
    pub side: usize,
}

impl Notation {
    /// A word for each cell: its digits, or a dot.
    pub fn rows(self, digits_of: impl Fn(Cell) -> Digits) -> Vec<String> {
        let symbol = |digit: Digit| char::from_digit(digit.number().into(), RADIX);
        let word = |cell| match digits_of(cell) {
            Digits::NONE => ".".into(),
            digits => digits.iter().filter_map(symbol).collect::<String>().to_uppercase(),
        };
        let words: Vec<String> = self.all().map(word).collect();
        words.chunks(self.side).map(|row| row.join(" ")).collect()
    }

    pub fn rows_if_any(self, digits_of: impl Fn(Cell) -> Digits) -> Vec<String> {
        let is_empty = self.all().all(|cell| digits_of(cell).is_empty());
        if is_empty { Vec::new() } else { self.rows(digits_of) }
    }

    pub fn sets(
        self,
        field: &'static str,
        rows: &[String],
    ) -> Result<Vec<(Cell, Digits)>, GameError> {
        self.grid(field, rows, |word| self.set(word))
    }

    pub fn digits(
        self,
        field: &'static str,
        rows: &[String],
    ) -> Result<Vec<(Cell, Option<Digit>)>, GameError> {
        self.grid(field, rows, |word| self.set(word).filter(|_| word.len() == 1).map(Digits::first))
    }

    fn grid<T>(
        self,
        field: &'static str,
        rows: &[String],
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Vec<(Cell, T)>, GameError> {
        let side = self.side;
        if rows.len() != side {
            return Err(GameError::Rows { field, rows: rows.len(), side });
        }
        let mut values = Vec::new();
        for (row, text) in (1..).zip(rows) {
            let cells = text.split_whitespace().count();
            if cells != side {
                return Err(GameError::Cells { field, row, cells, side });
            }
            for word in text.split_whitespace() {
                values.push(read(word).ok_or_else(|| GameError::word(field, word))?);
            }
        }
        Ok(self.all().zip(values).collect())
    }

    fn set(self, word: &str) -> Option<Digits> {
        let digit = |symbol: char| {
            let number = symbol.to_digit(RADIX).filter(|&number| number as usize <= self.side)?;
            Digit::new(number as u8)
        };
        if matches!(word, "." | "0") {
            Some(Digits::NONE)
        } else {
            word.chars().map(digit).collect()
        }
    }

    /// `r1c1 r1c2`.
    pub fn names(self, cells: &[Cell]) -> String {
        let name = |cell: &Cell| {
            format!("r{}c{}", cell.index() / self.side + 1, cell.index() % self.side + 1)
        };
        cells.iter().map(name).collect::<Vec<_>>().join(" ")
    }

    pub fn cells(self, field: &'static str, names: &str) -> Result<Vec<Cell>, GameError> {
        let line = |number: &str| {
            number.parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < self.side)
        };
        let cell = |name: &str| {
            let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            Some(Cell::new(line(row)? * self.side + line(column)?))
        };
        let names = names.split_whitespace();
        names.map(|name| cell(name).ok_or_else(|| GameError::word(field, name))).collect()
    }

    fn all(self) -> impl Iterator<Item = Cell> {
        (0..self.side * self.side).map(Cell::new)
    }
}
