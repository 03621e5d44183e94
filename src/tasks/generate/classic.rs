//! The hot path: classic boards as plain text.

use super::{Report, Request};
use crate::format::boards::BoardFormat;
use crate::format::output::Output;
use crate::job::{Control, pipeline};
use crate::sudoku::Grid;
use crate::sudoku::generate::Boards;
use crate::tasks::TaskError;
use std::ops::{ControlFlow, Range};

/// Small enough to stay in a core's cache. Chunks are cut by bytes, not by boards, because the
/// system is quickest with writes that start and end at a large power of two.
const CHUNK_BYTES: u64 = 1 << 18;

#[derive(Default)]
struct Chunk {
    /// Its place in the file.
    span: Range<u64>,
    /// The boards that overlap the span, and how many of their bytes lie before it.
    text: Vec<u8>,
    lead: usize,
}

pub fn write(
    boards: &Boards,
    format: BoardFormat,
    request: &Request,
    control: &Control,
) -> Result<Report, TaskError> {
    let &Request { count, skip, ref to, threads, .. } = request;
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
