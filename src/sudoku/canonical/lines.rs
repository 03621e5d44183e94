//! A grid's rows and columns. Any of them may become a row of the form.

use crate::sudoku::Grid;

/// Lines 0 to 8 are the rows and 9 to 17 the columns, so each three in turn are a band.
pub const LINES: usize = 18;

/// A set of lines, a bit for each.
pub type LineSet = u32;

pub const ROWS: LineSet = 0o000_777;
pub const COLUMNS: LineSet = 0o777_000;

/// A line's nine digits, padded so that an index of four bits needs no bounds check.
pub type Line = [u8; 16];

/// Adding these up counts each digit in four bits of its own, and the blanks in the lowest.
const TALLIES: [u64; 16] = {
    let (mut tallies, mut digit) = ([0; 16], 0);
    while digit <= 9 {
        tallies[digit] = 1 << (4 * digit);
        digit += 1;
    }
    tallies
};

/// The bits of a tally that show a digit to come more than once.
const ABOVE_ONE: u64 = 0xee_eeee_eee0;

pub struct Lines {
    pub digits: [Line; LINES],
    /// The lines that equal the one before them in their band, and the one before that.
    twins: [LineSet; 2],
    /// A line's stacks counted by their blanks, in base 4: the higher, the later its digits come.
    openness: [u8; LINES],
    repeat_a_digit: bool,
}

impl Lines {
    pub fn of(grid: &Grid) -> Self {
        let mut digits = [[0; 16]; LINES];
        for (row, cells) in grid.0.as_chunks::<9>().0.iter().enumerate() {
            digits[row][..9].copy_from_slice(cells);
            for (column, &digit) in cells.iter().enumerate() {
                digits[9 + column][row] = digit;
            }
        }
        let (mut openness, mut repeats) = ([0; LINES], 0);
        for (line, openness) in digits.iter().zip(&mut openness) {
            let mut tally = 0;
            for stack in line[..9].as_chunks::<3>().0 {
                let part: u64 = stack.iter().map(|&digit| TALLIES[usize::from(digit & 0xf)]).sum();
                *openness += 1 << (2 * (part & 0xf));
                tally += part;
            }
            repeats |= tally & ABOVE_ONE;
        }
        let mut twins = [0; 2];
        for (band, [first, second, third]) in digits.as_chunks().0.iter().enumerate() {
            let bit = |are_equal: bool, line: usize| LineSet::from(are_equal) << (3 * band + line);
            twins[0] |= bit(first == second, 1) | bit(second == third, 2);
            twins[1] |= bit(first == third, 2);
        }
        Self { digits, twins, openness, repeat_a_digit: repeats != 0 }
    }

    /// Whether any line holds a digit twice.
    pub fn repeat_a_digit(&self) -> bool {
        self.repeat_a_digit
    }

    /// The lines that can begin with the most blanks. Unless digits repeat, the form starts with one.
    pub fn sparsest(&self) -> LineSet {
        let most = self.openness.into_iter().fold(0, u8::max);
        self.openness.iter().rev().fold(0, |set, &line| set << 1 | LineSet::from(line == most))
    }

    /// Keeps only the first of equal lines in a band, such as blank ones: all give the same rows.
    pub fn without_twins(&self, lines: LineSet) -> LineSet {
        lines & !(lines << 1 & self.twins[0]) & !(lines << 2 & self.twins[1])
    }
}

/// The members of a set, lowest first.
pub fn each(mut lines: LineSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let line = (lines != 0).then_some(lines.trailing_zeros() as usize)?;
        lines &= lines - 1;
        Some(line)
    })
}
