//! Writing completed boards to a file.

use super::TaskError;
use crate::format::boards::BoardFormat;
use crate::format::numbers::grouped;
use crate::format::output::{Destination, Output};
use crate::job::{Control, pipeline};
use crate::sudoku::generate::{Boards, Kind};
use std::ops::{ControlFlow, Range};

/// The most boards in one file.
pub const MAX_COUNT: u64 = 1_000_000_000;

/// Large enough for quick writes, and small enough to stay in a core's cache.
const BOARDS_PER_CHUNK: u64 = 1600;

#[derive(Clone, Debug)]
pub struct Request {
    pub count: u64,
    pub kind: Kind,
    pub corner: Option<u8>,
    pub seed: u64,
    /// How many boards of the seed's sequence to pass over.
    pub skip: u64,
    pub format: BoardFormat,
    pub to: Destination,
    pub threads: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub boards: u64,
    pub bytes: u64,
}

/// Why the request was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    /// The sequence ends before the last board asked for.
    #[error(
        "there are only {} different {} boards{}, and this asks for board {}",
        grouped(*capacity),
        if *kind == Kind::Shift { "shift" } else { "varied" },
        if *fixed_corner { " with a fixed corner" } else { "" },
        grouped(*last)
    )]
    TooMany { kind: Kind, fixed_corner: bool, capacity: u64, last: u128 },
}

#[derive(Default)]
struct Chunk {
    indices: Range<u64>,
    text: Vec<u8>,
}

pub fn run(request: &Request, control: &Control) -> Result<Report, TaskError> {
    let &Request { count, kind, corner, seed, skip, format, ref to, threads } = request;
    let boards = Boards::new(kind, corner, seed);
    let (capacity, last) = (boards.capacity(), u128::from(skip) + u128::from(count));
    if last > capacity.into() {
        let fixed_corner = corner.is_some();
        return Err(GenerateError::TooMany { kind, fixed_corner, capacity, last }.into());
    }

    let bytes = format.file_size(count);
    let mut output = Output::create(to, Some(bytes), &[])?;
    control.set_total(count);
    let (mut next, end) = (skip, skip + count);
    pipeline::run::<Chunk, (), TaskError>(
        threads,
        control,
        |chunk| {
            chunk.indices = next..end.min(next + BOARDS_PER_CHUNK);
            next = chunk.indices.end;
            Ok(!chunk.indices.is_empty())
        },
        |(), Chunk { indices, text }, _| {
            text.clear();
            for index in indices.clone() {
                format.append(&boards.get(index), index == skip, text);
            }
            Ok(())
        },
        |Chunk { indices, text }| {
            output.write(text)?;
            control.advance(indices.end - indices.start, indices.end - indices.start);
            Ok(ControlFlow::Continue(()))
        },
    )?;
    output.finish()?;
    Ok(Report { boards: count, bytes })
}
