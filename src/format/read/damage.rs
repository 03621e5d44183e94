//! Why one puzzle of a file could not be read.

use crate::text::{Language, Worded, say};
use serde::{Deserialize, Serialize};

/// What is wrong with a puzzle, and where. Its wording repeats no text from the file, bar one
/// harmless character, so it is safe in CSV and on a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Damage {
    /// The line at fault, from 1.
    pub line: u64,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// A row has this many cells instead of 9.
    RowLength(u32),
    /// A one-line puzzle has this many cells instead of 81.
    LineLength(u32),
    /// A grid has this many rows instead of 9.
    RowCount(u32),
    /// A character that is neither a digit nor a blank.
    Stray(char),
    /// A row is not written like the other rows of its grid.
    UnevenRow,
    /// An empty line cuts a grid inside a band, and its parts may be of two puzzles.
    Split,
    /// The place of a puzzle or a solution is kept, but there is none: an empty CSV field, or the
    /// line that `solve` writes for a puzzle with no solution.
    Missing,
    /// A spreadsheet took the digits for a number, and kept only the first few, as in `4.3E+78`.
    Exponent,
    /// Cells in a layout that is not read, such as triples, or rows with spaces for blanks.
    UnknownLayout,
    /// The file ends inside a record.
    CutOff,
}

impl Damage {
    pub const BYTES: usize = 13;

    /// Whether its bytes may be of another encoding, so that naming one could mend it.
    pub fn is_ambiguous(self) -> bool {
        self.cause == Cause::Stray(char::REPLACEMENT_CHARACTER)
    }

    pub fn to_bytes(self) -> [u8; Self::BYTES] {
        let (tag, number) = match self.cause {
            Cause::RowLength(cells) => (0, cells),
            Cause::LineLength(cells) => (1, cells),
            Cause::RowCount(rows) => (2, rows),
            Cause::Stray(character) => (3, character.into()),
            Cause::UnevenRow => (4, 0),
            Cause::Split => (5, 0),
            Cause::Missing => (6, 0),
            Cause::Exponent => (7, 0),
            Cause::UnknownLayout => (8, 0),
            Cause::CutOff => (9, 0),
        };
        let mut bytes = [tag; Self::BYTES];
        bytes[1..5].copy_from_slice(&number.to_le_bytes());
        bytes[5..].copy_from_slice(&self.line.to_le_bytes());
        bytes
    }

    pub fn from_bytes([tag, a, b, c, d, line @ ..]: [u8; Self::BYTES]) -> Self {
        let number = u32::from_le_bytes([a, b, c, d]);
        let cause = match tag {
            0 => Cause::RowLength(number),
            1 => Cause::LineLength(number),
            2 => Cause::RowCount(number),
            3 => Cause::Stray(char::from_u32(number).unwrap_or(char::REPLACEMENT_CHARACTER)),
            4 => Cause::UnevenRow,
            5 => Cause::Split,
            6 => Cause::Missing,
            7 => Cause::Exponent,
            8 => Cause::UnknownLayout,
            _ => Cause::CutOff,
        };
        Self { line: u64::from_le_bytes(line), cause }
    }
}

impl Worded for Damage {
    fn words(&self, language: Language) -> String {
        // Numbers go in as text, since grouping them would bring commas.
        let line = self.line.to_string();
        match self.cause {
            Cause::RowLength(1) => say!(language, "damage-one-cell", line = line),
            Cause::RowLength(cells) => {
                say!(language, "damage-cells", line = line, cells = cells.to_string(), due = "9")
            }
            Cause::LineLength(cells) => {
                say!(language, "damage-cells", line = line, cells = cells.to_string(), due = "81")
            }
            Cause::RowCount(1) => say!(language, "damage-one-row", line = line),
            Cause::RowCount(rows) => {
                say!(language, "damage-rows", line = line, rows = rows.to_string())
            }
            _ if self.is_ambiguous() => say!(language, "damage-ambiguous", line = line),
            Cause::Stray(stray) => {
                say!(language, "damage-stray", line = line, stray = harmless(stray))
            }
            Cause::UnevenRow => say!(language, "damage-uneven-row", line = line),
            Cause::Split => say!(language, "damage-split", line = line),
            Cause::Missing => say!(language, "damage-missing", line = line),
            Cause::Exponent => say!(language, "damage-exponent", line = line),
            Cause::UnknownLayout => say!(language, "damage-layout", line = line),
            Cause::CutOff => say!(language, "damage-cut-off", line = line),
        }
    }
}

/// A character in quotes, or by its code where a terminal or a CSV reader might act on it.
fn harmless(character: char) -> String {
    if character.is_alphanumeric() || "!#%&()+/:<=>@[]^{}~".contains(character) {
        format!("'{character}'")
    } else {
        format!("U+{:04X}", u32::from(character))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damage_survives_as_bytes_and_is_worded_safely() {
        let strays = ['z', '数', '\x1b', '\u{9b}', '\u{202e}', ',', '"', '\n'].map(Cause::Stray);
        let counts = [Cause::RowLength(8), Cause::LineLength(1 << 20), Cause::RowCount(1)];
        let others = [
            Cause::UnevenRow,
            Cause::Split,
            Cause::Missing,
            Cause::Exponent,
            Cause::UnknownLayout,
            Cause::CutOff,
        ];
        for cause in strays.into_iter().chain(counts).chain(others) {
            let damage = Damage { line: u64::MAX - 1, cause };
            assert_eq!(Damage::from_bytes(damage.to_bytes()), damage);
            let words = damage.words(Language::english());
            assert!(words.chars().all(|c| c.is_alphanumeric() || " '+".contains(c)), "{words}");
        }
    }
}
