//! A count's record, in RON. A checkpoint and a part file are both one; a part file is finished.

use crate::queens::counting::{Part, Tally};
use crate::queens::{MAX_SIZE, Problem, Square};
use crate::random::mix;
use crate::text::{Language, Worded, say};
use serde::{Deserialize, Serialize};

/// The version covers the fields below and the plan whose units they count.
const VERSION: u32 = 1;

/// Far more than any record needs, so a larger file is something else.
pub const MOST_BYTES: u64 = 1 << 16;

/// Why a text is not a record that can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordFault {
    Malformed,
    Altered,
    Version(u32),
}

/// What follows the file's name.
impl Worded for RecordFault {
    fn words(&self, language: Language) -> String {
        match *self {
            Self::Malformed => say!(language, "record-malformed"),
            Self::Altered => say!(language, "record-altered"),
            Self::Version(version) => say!(language, "record-too-new", version = version),
        }
    }
}

/// Rows, columns and parts count from 1 here, as people may read the file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct QueensCount {
    version: u32,
    size: u8,
    pins: Vec<(u8, u8)>,
    unique: bool,
    part: u32,
    parts: u32,
    units: u64,
    units_done: u64,
    steps_done: u64,
    sum: u128,
    checksum: u64,
}

/// What every version has in common.
#[derive(Deserialize)]
#[serde(rename = "QueensCount")]
struct Header {
    version: u32,
}

impl QueensCount {
    /// Mixing is one to one, so a change to any one number always shows.
    fn digest(&self) -> u64 {
        let pins = self.pins.iter().flat_map(|&(row, column)| [row, column]);
        let problem = [self.size, self.unique.into()].into_iter().chain(pins).map(u64::from);
        let share = [self.version, self.part, self.parts].map(u64::from);
        let progress = [self.units, self.units_done, self.steps_done];
        let sum = [self.sum as u64, (self.sum >> 64) as u64];
        problem.chain(share).chain(progress).chain(sum).fold(1, |digest, next| mix(digest ^ next))
    }

    fn is_in_range(&self) -> bool {
        let on_board = |number: &u8| (1..=self.size).contains(number);
        (1..=MAX_SIZE).contains(&self.size.into())
            && self.pins.iter().all(|(row, column)| on_board(row) && on_board(column))
            && (1..=self.parts).contains(&self.part)
            && self.parts <= Part::MOST
            && self.units_done <= self.units
            // Far above any true sum, and low enough that all the parts add up without overflow.
            && self.sum <= u128::MAX / u128::from(Part::MOST)
    }
}

pub fn write(tally: &Tally) -> String {
    let Tally { problem, part, units, units_done, steps_done, sum } = tally.clone();
    let mut record = QueensCount {
        version: VERSION,
        size: problem.size as u8,
        pins: problem.pins.iter().map(|pin| (pin.row + 1, pin.column + 1)).collect(),
        unique: problem.unique,
        part: part.index + 1,
        parts: part.of,
        units,
        units_done,
        steps_done,
        sum,
        checksum: 0,
    };
    record.checksum = record.digest();
    let style =
        ron::ser::PrettyConfig::new().struct_names(true).compact_arrays(true).new_line("\n");
    ron::ser::to_string_pretty(&record, style).expect("numbers can always be written") + "\n"
}

pub fn read(bytes: &[u8]) -> Result<Tally, RecordFault> {
    // Editors add a byte-order mark, and PowerShell's `>` also turns the text into UTF-16.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let Header { version } = ron::from_str(&text).map_err(|_| RecordFault::Malformed)?;
    if version > VERSION {
        return Err(RecordFault::Version(version));
    }
    let record: QueensCount = ron::from_str(&text).map_err(|_| RecordFault::Malformed)?;
    if record.checksum != record.digest() {
        return Err(RecordFault::Altered);
    }
    if !record.is_in_range() {
        return Err(RecordFault::Malformed);
    }
    let QueensCount { size, unique, units, units_done, steps_done, sum, .. } = record;
    let pins = record.pins.iter().map(|&(row, column)| Square { row: row - 1, column: column - 1 });
    let problem = Problem { size: size.into(), pins: pins.collect(), unique };
    let part = Part { index: record.part - 1, of: record.parts };
    Ok(Tally { problem, part, units, units_done, steps_done, sum })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally() -> Tally {
        let problem = Problem { size: 32, pins: vec![Square::new(0, 31)], unique: false };
        let part = Part { index: 2, of: 8 };
        Tally { problem, part, units: 900, units_done: 37, steps_done: 5, sum: 3 << 70 }
    }

    #[test]
    fn a_record_reads_back() {
        assert_eq!(read(write(&tally()).as_bytes()), Ok(tally()));
    }

    #[test]
    fn so_does_one_that_windows_has_saved() {
        let text = format!("\u{feff}{}", write(&tally()).replace('\n', "\r\n"));
        let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(text.as_bytes()), Ok(tally()));
        assert_eq!(read(&utf_16), Ok(tally()));
    }

    #[test]
    fn no_cut_or_flipped_bit_is_misread() {
        let whole = write(&tally()).into_bytes();
        for at in 0..whole.len() - 1 {
            assert!(read(&whole[..at]).is_err());
            for bit in 0..8 {
                let mut damaged = whole.clone();
                damaged[at] ^= 1 << bit;
                assert!(read(&damaged).ok().is_none_or(|read| read == tally()));
            }
        }
    }

    #[test]
    fn a_later_version_is_named() {
        let later = b"QueensCount(version: 2, anything: [1, 2])";
        assert_eq!(read(later), Err(RecordFault::Version(2)));
    }
}
