//! A grid's rows and columns. Any of them may become a row of the form.

use crate::sudoku::grid::{Grid, set_of};

/// Lines 0 to 8 are the rows and 9 to 17 the columns, so each three in turn are a band.
pub const LINES: usize = 18;

/// A set of lines, a bit for each.
pub type LineSet = u32;

pub const ROWS: LineSet = 0o000_777;
pub const COLUMNS: LineSet = 0o777_000;

/// A line's nine digits, padded so that an index of four bits needs no bounds check.
pub type Line = [u8; 16];

pub struct Lines {
    pub digits: [Line; LINES],
    /// The lines without a digit.
    blank: LineSet,
    /// For each line, how soon digits must appear in it: see [`Lines::sparsest`].
    weights: [u8; LINES],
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
        let (mut blank, mut weights, mut repeats) = (0, [0; LINES], 0);
        for (index, line) in digits.iter().enumerate() {
            let (mut seen, mut pattern) = (0, 0);
            for &digit in &line[..9] {
                repeats |= seen & set_of(digit);
                seen |= set_of(digit);
                pattern = pattern << 1 | usize::from(digit != 0);
            }
            blank |= LineSet::from(pattern == 0) << index;
            weights[index] = WEIGHTS[pattern];
        }
        Self { digits, blank, weights, repeat_a_digit: repeats != 0 }
    }

    /// Whether any line holds a digit twice.
    pub fn repeat_a_digit(&self) -> bool {
        self.repeat_a_digit
    }

    /// The lines that can begin with the most blanks. Unless digits repeat, the form starts with one.
    pub fn sparsest(&self) -> LineSet {
        let least = self.weights.into_iter().fold(u8::MAX, u8::min);
        self.weights.iter().rev().fold(0, |set, &weight| set << 1 | LineSet::from(weight == least))
    }

    /// Keeps only the first blank line of each band, since the others would give the same rows.
    pub fn without_twins(&self, lines: LineSet) -> LineSet {
        let blank = lines & self.blank;
        let twins = (blank << 1 & 0o666_666) | (blank << 2 & 0o444_444);
        lines & !twins
    }
}

/// For each pattern of filled cells, the counts in its three stacks, ascending, as a number in base 4.
static WEIGHTS: [u8; 512] = {
    let mut weights = [0; 512];
    let mut pattern = 0_usize;
    while pattern < 512 {
        let (left, middle) = ((pattern & 0o700).count_ones(), (pattern & 0o070).count_ones());
        let right = (pattern & 0o007).count_ones();
        let (low, high) = if left < middle { (left, middle) } else { (middle, left) };
        let least = if right < low { right } else { low };
        let most = if right > high { right } else { high };
        let between = pattern.count_ones() - least - most;
        weights[pattern] = (least * 16 + between * 4 + most) as u8;
        pattern += 1;
    }
    weights
};

/// The members of a set, lowest first.
pub fn each(mut lines: LineSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let line = (lines != 0).then_some(lines.trailing_zeros() as usize)?;
        lines &= lines - 1;
        Some(line)
    })
}
