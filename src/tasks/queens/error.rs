//! Why a queens task was refused.

use crate::format::output::printable;
use crate::format::queens::record::RecordFault;
use crate::queens::Square;
use crate::queens::counting::{Part, Tally};
use crate::text::{Language, Worded, say};
use std::path::PathBuf;

#[derive(Debug)]
pub enum QueensError {
    Size { size: usize, most: usize },
    PinOutside { pin: Square, size: usize },
    PinsWithUnique,
    NoSolution,
    PastTheEnd { index: u64, total: u128, published: bool },
    Unreadable { path: PathBuf, cause: std::io::Error },
    Damaged { path: PathBuf, fault: RecordFault },
    OtherCheckpoint { path: PathBuf, found: Box<Tally>, wanted: Box<Tally> },
    MismatchedParts { paths: [PathBuf; 2], found: Box<[Tally; 2]> },
    UnfinishedPart { path: PathBuf, percent: u64 },
    RepeatedPart { paths: [PathBuf; 2], part: Part },
    MissingParts { missing: Vec<u32>, of: u32 },
}

impl Worded for QueensError {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Size { size, most } => {
                say!(language, "queens-bad-size", size = *size, most = *most)
            }
            Self::PinOutside { pin, size } => {
                say!(language, "queens-pin-outside", pin = square(pin), size = *size)
            }
            Self::PinsWithUnique => say!(language, "queens-pins-with-unique"),
            Self::NoSolution => say!(language, "queens-unsolvable"),
            Self::PastTheEnd { index, total, published } => {
                let (number, total) = (u128::from(*index) + 1, *total);
                if *published {
                    say!(language, "queens-past-published", number = number, total = total)
                } else {
                    say!(language, "queens-past-total", number = number, total = total)
                }
            }
            Self::Unreadable { path, cause } => {
                say!(language, "cannot-read", name = printable(path), cause = cause.to_string())
            }
            Self::Damaged { path, fault } => {
                say!(
                    language,
                    "record-at-fault",
                    path = printable(path),
                    fault = fault.words(language)
                )
            }
            Self::OtherCheckpoint { path, found, wanted } => say!(
                language,
                "record-of-other-count",
                path = printable(path),
                found = as_command(found),
                wanted = as_command(wanted)
            ),
            Self::MismatchedParts { paths, found } => say!(
                language,
                "parts-mismatched",
                first = printable(&paths[0]),
                second = printable(&paths[1]),
                first_count = as_command(&found[0]),
                second_count = as_command(&found[1])
            ),
            Self::UnfinishedPart { path, percent } => {
                say!(language, "part-unfinished", path = printable(path), percent = *percent)
            }
            Self::RepeatedPart { paths, part } => say!(
                language,
                "part-repeated",
                earlier = printable(&paths[0]),
                path = printable(&paths[1]),
                part = share(*part)
            ),
            Self::MissingParts { missing, of } => say!(
                language,
                "parts-missing",
                count = missing.len(),
                of = of.to_string(),
                numbers = ranges(missing)
            ),
        }
    }
}

/// A square as `--pin` takes it: `2,4`.
pub fn square(square: &Square) -> String {
    format!("{},{}", u32::from(square.row) + 1, u32::from(square.column) + 1)
}

/// A part as `--part` takes it: `3/8`.
pub fn share(Part { index, of }: Part) -> String {
    format!("{}/{of}", index + 1)
}

/// A count as the command that makes it: `queens 18 --part 3/8`.
fn as_command(Tally { problem, part, .. }: &Tally) -> String {
    let mut words = vec![format!("queens {}", problem.size)];
    words.extend(problem.unique.then(|| "--unique".into()));
    words.extend(problem.pins.iter().map(|pin| format!("--pin {}", square(pin))));
    words.extend((part.of > 1).then(|| format!("--part {}", share(*part))));
    format!("`{}`", words.join(" "))
}

/// Rising indices as Slurm's `--array` takes them: `2,5-7`.
fn ranges(indices: &[u32]) -> String {
    let runs = indices.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{}-{}", first + 1, last + 1),
        _ => (run[0] + 1).to_string(),
    });
    runs.collect::<Vec<_>>().join(",")
}
