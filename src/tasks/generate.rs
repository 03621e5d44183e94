//! Writing completed boards to a file.

use super::TaskError;
use crate::format::boards::BoardFormat;
use crate::format::output::{Destination, Output};
use crate::job::{Control, pipeline};
use crate::sudoku::Grid;
use crate::sudoku::generate::{Boards, Kind};
use crate::text::{Language, Worded, say};
use std::ops::{ControlFlow, Range};

/// The most boards in one file.
pub const MAX_COUNT: u64 = 1_000_000_000;

/// Small enough to stay in a core's cache. Chunks are cut by bytes, not by boards, because the
/// system is quickest with writes that start and end at a large power of two.
const CHUNK_BYTES: u64 = 1 << 18;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GenerateError {
    /// The sequence ends before the last board asked for.
    TooMany { kind: Kind, fixed_corner: bool, capacity: u64, last: u128 },
}

impl Worded for GenerateError {
    fn words(&self, language: Language) -> String {
        let Self::TooMany { kind, fixed_corner, capacity, last } = *self;
        let mut boards = match kind {
            Kind::Varied => say!(language, "too-many-varied"),
            Kind::Shift => say!(language, "too-many-shift"),
        };
        if fixed_corner {
            boards = say!(language, "too-many-with-corner", boards = boards);
        }
        say!(language, "too-many-boards", capacity = capacity, boards = boards, last = last)
    }
}

#[derive(Default)]
struct Chunk {
    /// Its place in the file.
    span: Range<u64>,
    /// The boards that overlap the span, and how many of their bytes lie before it.
    text: Vec<u8>,
    lead: usize,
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
    let (mut next, stride) = (0, format.file_size(2) - format.file_size(1));
    pipeline::run::<Chunk, Vec<Grid>, TaskError>(
        threads,
        control,
        |Chunk { span, .. }| {
            *span = next..bytes.min(next + CHUNK_BYTES);
            next = span.end;
            Ok(!span.is_empty())
        },
        |grids, Chunk { span, text, lead }, _| {
            let first = span.start / stride;
            grids.resize((count.min(span.end / stride + 1) - first) as usize, Grid::EMPTY);
            boards.fill(skip + first, grids);
            text.clear();
            for (index, board) in (first..).zip(&*grids) {
                format.append(board, index == 0, text);
            }
            *lead = (span.start - format.file_size(first)) as usize;
            Ok(())
        },
        |Chunk { span, text, lead }| {
            output.write(&text[*lead..][..(span.end - span.start) as usize])?;
            let finished = span.end.div_ceil(stride) - span.start.div_ceil(stride);
            control.advance(finished, finished);
            Ok(ControlFlow::Continue(()))
        },
    )?;
    output.finish()?;
    Ok(Report { boards: count, bytes })
}
