//! Listing and counting queens.

mod count;
mod list;
mod merge;
mod single;

pub use crate::queens::counting::Part;
pub use count::{CountRequest, count, count_and_tell};
pub use list::{ListRequest, list};
pub use merge::merge;
pub use single::{SingleRequest, nth, random};

use crate::format::output::printable;
use crate::format::queens::record::RecordFault;
use crate::queens::counting::Tally;
use crate::queens::{MAX_SIZE, Problem, Square};
use crate::text::numbers::{counted, grouped};
use std::path::PathBuf;

/// Why the request was refused.
#[derive(Debug, thiserror::Error)]
pub enum QueensError {
    #[error("N must be from 1 to {}, not {}", grouped(*most as u64), grouped(*size as u64))]
    Size { size: usize, most: usize },
    #[error("the pin at {} is outside the {size} × {size} board", square(pin))]
    PinOutside { pin: Square, size: usize },
    #[error(
        "pins cannot be combined with distinct solutions: \
         a turn or a reflection would move the pinned queens"
    )]
    PinsWithUnique,
    #[error("there is no solution")]
    NoSolution,
    #[error(
        "there is no solution {}: {} {}",
        grouped(*index as u128 + 1),
        if *published { "the published total is" } else { "the total is" },
        grouped(*total)
    )]
    PastTheEnd { index: u64, total: u128, published: bool },
    #[error("cannot read {}: {cause}", printable(path))]
    Unreadable { path: PathBuf, cause: std::io::Error },
    #[error("{} {fault}", printable(path))]
    Damaged { path: PathBuf, fault: RecordFault },
    #[error("{} belongs to {}, not to {}", printable(path), describe(found), describe(wanted))]
    OtherCheckpoint { path: PathBuf, found: Box<Tally>, wanted: Box<Tally> },
    #[error(
        "{} and {} are not parts of one count: they hold {} and {}",
        printable(&paths[0]), printable(&paths[1]), describe(&found[0]), describe(&found[1])
    )]
    MismatchedParts { paths: [PathBuf; 2], found: Box<[Tally; 2]> },
    #[error("{} is unfinished: it stopped at {percent}%", printable(path))]
    UnfinishedPart { path: PathBuf, percent: u64 },
    #[error(
        "{} repeats part {}/{}, which {} already gave",
        printable(&paths[1]), part.index + 1, part.of, printable(&paths[0])
    )]
    RepeatedPart { paths: [PathBuf; 2], part: Part },
    #[error("{} of {of} missing: {}", counted(missing.len() as u64, "part"), ranges(missing))]
    MissingParts { missing: Vec<u32>, of: u32 },
}

/// Refuses a problem that cannot be listed or counted.
fn validate(problem: &Problem) -> Result<(), QueensError> {
    let size = problem.size;
    if !(1..=MAX_SIZE).contains(&size) {
        return Err(QueensError::Size { size, most: MAX_SIZE });
    }
    if problem.unique && !problem.pins.is_empty() {
        return Err(QueensError::PinsWithUnique);
    }
    let outside = problem.pins.iter().find(|pin| usize::from(pin.row.max(pin.column)) >= size);
    outside.map_or(Ok(()), |&pin| Err(QueensError::PinOutside { pin, size }))
}

/// A square as `--pin` takes it: `2,4`.
pub fn square(square: &Square) -> String {
    format!("{},{}", u32::from(square.row) + 1, u32::from(square.column) + 1)
}

/// A count as the command that makes it: `queens 18 --part 3/8`.
fn describe(Tally { problem, part, .. }: &Tally) -> String {
    let mut words = vec![format!("queens {}", problem.size)];
    words.extend(problem.unique.then(|| "--unique".into()));
    words.extend(problem.pins.iter().map(|pin| format!("--pin {}", square(pin))));
    words.extend((part.of > 1).then(|| format!("--part {}/{}", part.index + 1, part.of)));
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
