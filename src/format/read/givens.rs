//! A puzzle as the file gives it: its digits, and what it says of its rules.

use super::cells::tokens::{is_letter, number_in};
use super::stated::Stated;
use super::{Cause, Size, Symbols};

#[derive(Clone, Debug, PartialEq)]
pub struct Givens {
    pub size: Size,
    /// With 0 for a blank.
    pub digits: Vec<u8>,
    pub symbols: Symbols,
    pub stated: Stated,
}

/// A cause, and the index of the cell or row at fault.
pub type Fault = (usize, Cause);

impl Givens {
    pub fn plain(size: Size, digits: Vec<u8>) -> Self {
        Self { size, digits, symbols: Symbols::default(), stated: Stated::default() }
    }

    /// Takes a symbol for each cell. The whole of them tells what a letter means.
    pub fn written(cells: &[u8], size: Size) -> Result<Self, Fault> {
        let symbols = if size.is_large() { symbols_of(cells, size) } else { Symbols::default() };
        let digits: Vec<u8> = cells.iter().map(|&cell| digit_in(symbols, cell, size)).collect();
        match digits.iter().position(|&digit| usize::from(digit) > size.side()) {
            None => Ok(Self { symbols, ..Self::plain(size, digits) }),
            Some(at) => {
                let stray = Cause::Stray(cells[at].into());
                Err((
                    at,
                    number_in(cells[at]).filter(|_| digits[at] != STRAY).map_or(stray, too_large),
                ))
            }
        }
    }

    pub fn has_blanks(&self) -> bool {
        self.digits.contains(&0)
    }

    /// Whether it has a digit that no 9×9 puzzle could have written.
    pub fn is_beyond_nine(&self) -> bool {
        self.symbols == Symbols::Letters || self.digits.iter().any(|&digit| digit > 9)
    }

    /// Whether a row or a column repeats a digit, which no rules allow.
    pub fn has_clash(&self) -> bool {
        let side = self.size.side();
        let column = |column: usize| self.digits[column..].iter().step_by(side);
        self.digits.chunks(side).any(repeats) || (0..side).map(column).any(repeats)
    }

    /// Whether `later` has all of these givens.
    pub fn is_kept_in(&self, later: &Self) -> bool {
        let is_kept = |(&given, &digit): (&u8, &u8)| given == 0 || given == digit;
        self.size == later.size && self.digits.iter().zip(&later.digits).all(is_kept)
    }

    /// As far as rows and columns can tell.
    pub fn solves(&self, puzzle: &Self) -> bool {
        !self.has_blanks() && puzzle.is_kept_in(self) && !self.has_clash()
    }

    /// With neither a `0` nor a `G`, only the puzzle before it can show that it is hexadecimal.
    pub fn follow(&mut self, earlier: Symbols) {
        let may_be_hexadecimal = self.size.side() == 16
            && self.symbols == Symbols::DigitsThenLetters
            && !self.digits.contains(&16);
        if earlier == Symbols::Hexadecimal && may_be_hexadecimal {
            self.symbols = earlier;
            self.digits.iter_mut().filter(|digit| **digit != 0).for_each(|digit| *digit += 1);
        }
    }

    /// Its cells on one line, to be quoted.
    pub fn quoted(&self) -> String {
        let characters = self.symbols.characters();
        self.digits.iter().map(|&digit| char::from(characters[usize::from(digit)])).collect()
    }
}

fn too_large(number: u8) -> Cause {
    Cause::TooLarge(number.into())
}

pub fn repeats<'a>(digits: impl IntoIterator<Item = &'a u8>) -> bool {
    let mut seen = 0u32;
    let is_new = |&digit: &u8| {
        let earlier = seen;
        seen |= 1 << digit;
        digit == 0 || seen != earlier
    };
    !digits.into_iter().all(is_new)
}

/// The digit of a symbol that is not of its set.
const STRAY: u8 = u8::MAX;

/// The digit that a cell's symbol stands for, 0 for a blank. It may be too large for the board.
pub fn digit_in(symbols: Symbols, cell: u8, size: Size) -> u8 {
    let place = cell.to_ascii_uppercase().wrapping_sub(b'A');
    // `X` is a blank, but for the two largest boards in letters.
    let is_x = place == b'X' - b'A' && symbols == Symbols::Letters && size.side() >= 24;
    match (symbols, number_in(cell)) {
        (Symbols::Hexadecimal, Some(number)) => number + 1,
        (Symbols::Letters, Some(1..)) => STRAY,
        (_, Some(number)) => number,
        (_, None) if !is_letter(cell) && !is_x => 0,
        (Symbols::Letters, None) => place + 1,
        (Symbols::DigitsThenLetters, None) => place + 10,
        (Symbols::Hexadecimal, None) => place + 11,
        (Symbols::Decimal, None) => STRAY,
    }
}

/// A few odd symbols are slips, and do not change the answer.
fn symbols_of(cells: &[u8], size: Size) -> Symbols {
    let count = |test: fn(u8) -> bool| cells.iter().filter(|&&cell| test(cell)).count();
    let letters = count(is_letter);
    let figures = count(|cell| matches!(cell, b'1'..=b'9'));
    let numbers = count(|cell| number_in(cell).is_some_and(|number| number > 9));
    let zeros = count(|cell| cell == b'0');
    let other_blanks = cells.len() - letters - figures - numbers - zeros;
    // `0` is a digit beside another blank, and in a full board, which has it once in each row.
    let is_zero_a_digit = if other_blanks > 0 { zeros > 0 } else { zeros == 16 };
    let has_g = count(|cell| cell.eq_ignore_ascii_case(&b'G')) > 0;
    if numbers > 0 {
        Symbols::Decimal
    } else if letters > 0 && 20 * figures < letters {
        Symbols::Letters
    } else if size.side() == 16 && letters > 0 && is_zero_a_digit && !has_g {
        Symbols::Hexadecimal
    } else {
        Symbols::DigitsThenLetters
    }
}
