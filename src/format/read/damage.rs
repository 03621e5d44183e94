//! Why one puzzle of a file could not be read.

use super::Size;
use crate::sudoku::model::{RulesError, Variant};
use crate::text::{Language, Worded, say};
use serde::{Deserialize, Serialize};

/// What is wrong with a puzzle, and where. Its wording repeats no text from the file, bar one
/// harmless character or a rule's name, so it is safe on a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Damage {
    /// The line at fault, from 1.
    pub line: u64,
    pub cause: Cause,
    /// What the puzzle was taken for.
    pub size: Size,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// A row has this many cells, which is not the side.
    RowLength(u32),
    /// A one-line puzzle has this many cells, which is not the square of the side.
    LineLength(u32),
    /// A grid has this many rows.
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
    /// A cell holds this number, which is above the side.
    TooLarge(u16),
    /// A jigsaw has this many labels for its regions.
    RegionLength(u32),
    /// The arrows of a killer leave the board, or go round.
    Astray,
    /// An id, a link or an f-puzzles object is not as its format has it.
    Garbled,
    /// A link unpacks to more than a record may hold.
    LargeLink,
    /// Solo's recipe for a random puzzle, which only Solo can follow.
    Seed,
    /// A rule that Gridsmith does not have.
    Lacking(RuleName),
    /// Its rules are said to be jigsaw or killer, but it has only givens.
    NoShapes(Variant),
    Rules(RulesError),
}

/// The start of a name from the file: with `?` for all but the plainest characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuleName([u8; 27]);

impl RuleName {
    pub(super) fn new(name: &str) -> Self {
        let mut kept = [b' '; _];
        let is_harmless = |c: &char| c.is_ascii_alphanumeric() || " -_".contains(*c);
        for (place, character) in kept.iter_mut().zip(name.chars()) {
            *place = Some(character).filter(is_harmless).unwrap_or('?') as u8;
        }
        Self(kept)
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim()
    }
}

impl Cause {
    /// Whether the puzzle is soundly written, and the trouble is with its rules.
    pub(super) fn is_of_rules(self) -> bool {
        matches!(self, Self::Lacking(_) | Self::Rules(_))
    }
}

impl Damage {
    /// Whether its bytes may be of another encoding, so that naming one could mend it.
    pub fn is_ambiguous(self) -> bool {
        self.cause == Cause::Stray(char::REPLACEMENT_CHARACTER)
    }
}

impl Worded for Damage {
    fn words(&self, language: Language) -> String {
        // Numbers go in as text, since grouping them would bring commas.
        let line = self.line.to_string();
        let (side, all) = (self.size.side(), self.size.cells());
        match self.cause {
            Cause::RowLength(1) => say!(language, "damage-one-cell", line = line, due = side),
            Cause::RowLength(cells) => {
                say!(language, "damage-cells", line = line, cells = cells.to_string(), due = side)
            }
            Cause::LineLength(cells) => {
                say!(language, "damage-cells", line = line, cells = cells.to_string(), due = all)
            }
            Cause::RowCount(1) => say!(language, "damage-one-row", line = line, due = side),
            Cause::RowCount(rows) => {
                say!(language, "damage-rows", line = line, rows = rows.to_string(), due = side)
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
            Cause::TooLarge(number) => {
                say!(
                    language,
                    "damage-too-large",
                    line = line,
                    number = number.to_string(),
                    side = side
                )
            }
            Cause::RegionLength(cells) => {
                say!(language, "damage-regions", line = line, cells = cells.to_string(), due = all)
            }
            Cause::Astray => say!(language, "damage-astray", line = line),
            Cause::Garbled => say!(language, "damage-garbled", line = line),
            Cause::LargeLink => say!(language, "damage-large-link", line = line),
            Cause::Seed => say!(language, "damage-seed", line = line),
            Cause::Lacking(name) => {
                say!(language, "damage-lacking", line = line, name = name.as_str())
            }
            Cause::NoShapes(Variant::Jigsaw) => say!(language, "damage-no-regions", line = line),
            Cause::NoShapes(_) => say!(language, "damage-no-cages", line = line),
            Cause::Rules(error) => {
                say!(language, "damage-rules", line = line, reason = error.words(language))
            }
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
    fn damage_is_worded_safely() {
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
            let damage = Damage { line: u64::MAX - 1, cause, size: Size::CLASSIC };
            let words = damage.words(Language::english());
            assert!(words.chars().all(|c| c.is_alphanumeric() || " '+".contains(c)), "{words}");
        }
    }
}
