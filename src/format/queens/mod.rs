//! Queens as text: listings of solutions, and the record of a count.

pub mod record;

use crate::text::{Language, Worded, say};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum QueensFormat {
    /// Rows of X and 0; a complete listing ends with sum=COUNT
    #[default]
    Board,
    /// One solution a line: the column of each row
    Columns,
}

/// The exact size in bytes of a listing. It is `complete` if it leaves no solution out.
pub fn listing_size(size: usize, format: QueensFormat, solutions: u128, complete: bool) -> u128 {
    let size = size as u128;
    let each = match format {
        QueensFormat::Board => size * (2 * size + 1) + 1,
        // Every number has a separator, and a digit for each power of ten that it reaches.
        QueensFormat::Columns => {
            size + (0..20).map(|power| (size + 1).saturating_sub(10u128.pow(power))).sum::<u128>()
        }
    };
    let ending = if complete { ending(format, solutions).len() } else { 0 };
    each.saturating_mul(solutions).saturating_add(ending as u128)
}

/// What follows the last solution of a complete listing.
pub fn ending(format: QueensFormat, solutions: u128) -> String {
    match format {
        QueensFormat::Board => format!("sum={solutions}\n"),
        QueensFormat::Columns => String::new(),
    }
}

/// One solution on its own, ending with one line end.
pub fn text(placement: &[u8], format: QueensFormat) -> String {
    let mut text = Vec::new();
    for (row, &column) in placement.iter().enumerate() {
        push_row(&mut text, format, placement.len(), row, column.into());
    }
    text.into_iter().map(char::from).collect()
}

/// Appends the text of the queen in `row`, for a board of any size.
pub fn push_row(text: &mut Vec<u8>, format: QueensFormat, size: usize, row: usize, column: usize) {
    match format {
        QueensFormat::Board => {
            text.extend((0..size).flat_map(|at| if at == column { *b"X " } else { *b"0 " }));
            text.push(b'\n');
        }
        QueensFormat::Columns => {
            text.extend_from_slice(itoa::Buffer::new().format(column + 1).as_bytes());
            text.push(if row + 1 == size { b'\n' } else { b' ' });
        }
    }
}

/// Writes the solutions of a listing. All have the same length, so each is written over a blank.
pub struct Printer {
    format: QueensFormat,
    blank: Vec<u8>,
}

impl Printer {
    pub fn new(size: usize, format: QueensFormat) -> Self {
        let blank = match format {
            QueensFormat::Board => ("0 ".repeat(size) + "\n").repeat(size),
            QueensFormat::Columns => " ".repeat(listing_size(size, format, 1, false) as usize - 1),
        };
        Self { format, blank: (blank + "\n").into_bytes() }
    }

    /// The bytes of one solution.
    pub fn length(&self) -> usize {
        self.blank.len()
    }

    pub fn push(&self, text: &mut Vec<u8>, placement: &[u8]) {
        let start = text.len();
        text.extend_from_slice(&self.blank);
        let (text, mut at) = (&mut text[start..], 0);
        match self.format {
            QueensFormat::Board => {
                for &column in placement {
                    text[at + 2 * usize::from(column)] = b'X';
                    at += 2 * placement.len() + 1;
                }
            }
            QueensFormat::Columns => {
                for number in placement.iter().map(|column| column + 1) {
                    // A leading zero is overwritten, which spares a branch.
                    text[at] = b'0' + number / 10;
                    at += usize::from(number >= 10);
                    text[at] = b'0' + number % 10;
                    at += 2;
                }
            }
        }
    }
}

impl Worded for QueensFormat {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Board => say!(language, "queens-format-board"),
            Self::Columns => say!(language, "queens-format-columns"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::seeded;
    use proptest::prelude::*;

    #[test]
    fn one_solution_reads_as_a_person_would_write_it() {
        assert_eq!(text(&[1, 3, 0, 2], QueensFormat::Columns), "2 4 1 3\n");
        assert_eq!(text(&[1, 0], QueensFormat::Board), "0 X \nX 0 \n");
    }

    fn placement() -> impl Strategy<Value = Vec<u8>> {
        (1..=32u8).prop_flat_map(|size| Just(Vec::from_iter(0..size)).prop_shuffle())
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_printer_and_the_size_agree_with_plain_text(placement in placement()) {
            let size = placement.len();
            for (format, gap) in [(QueensFormat::Board, "\n"), (QueensFormat::Columns, "")] {
                let (printer, mut printed) = (Printer::new(size, format), Vec::new());
                (0..12).for_each(|_| printer.push(&mut printed, &placement));
                assert_eq!(printed, (text(&placement, format) + gap).repeat(12).as_bytes());
                printed.extend(ending(format, 12).bytes());
                assert_eq!(listing_size(size, format, 12, true), printed.len() as u128);
            }
        }
    }
}
