//! Boards of any rules, none of them twice.
//!
//! The boards of one lap differ in their first rows. From the second lap on, a board might repeat
//! one with the same first row, so those are remembered, and a repeat is drawn again.

use super::GenerateError;
use crate::job::{Control, pipeline};
use crate::sudoku::generate::Source;
use crate::sudoku::model::Puzzle;
use crate::tasks::TaskError;
use crate::tasks::seen::{Fingerprint, Seen};
use std::ops::{ControlFlow, Range};

const CHUNK: usize = 32;

/// Delivers the boards with the `wanted` numbers, in order.
pub fn each(
    source: &Source,
    wanted: Range<u64>,
    threads: usize,
    control: &Control,
    mut deliver: impl FnMut(&[Puzzle]) -> Result<(), TaskError> + Send,
) -> Result<(), TaskError> {
    let earlier = same_first_rows(&wanted, source.lap());
    control.set_total(earlier.clone().chain([wanted.clone()]).map(|it| it.end - it.start).sum());
    let mut indices = earlier.flatten().chain(wanted.clone());
    let mut seen = (wanted.end > source.lap()).then(Seen::default);
    pipeline::run(
        threads,
        control,
        |(numbers, _): &mut (Vec<u64>, Vec<Puzzle>)| {
            *numbers = indices.by_ref().take(CHUNK).collect();
            Ok::<_, TaskError>(!numbers.is_empty())
        },
        |(): &mut (), (numbers, boards), control| {
            let each = numbers.iter().map(|&index| source.board(index, 0, control));
            *boards = each.collect::<Result<_, _>>()?;
            Ok(())
        },
        |(numbers, boards)| {
            if let Some(seen) = &mut seen {
                seen.make_room(CHUNK)?;
                for (&index, board) in numbers.iter().zip(&mut *boards) {
                    redraw_until_new(board, index, source, seen, control)?;
                }
            }
            let kept = &boards[numbers.partition_point(|&index| index < wanted.start)..];
            deliver(kept)?;
            control.advance(numbers.len() as u64, kept.len() as u64);
            Ok(ControlFlow::Continue(()))
        },
    )
}

/// The numbers before the `wanted` ones whose boards start as one of theirs does, in rising order.
fn same_first_rows(
    wanted: &Range<u64>,
    lap: u64,
) -> impl Iterator<Item = Range<u64>> + Clone + use<> {
    let (start, width) = (wanted.start, lap.min(wanted.end - wanted.start));
    (0..start.div_ceil(lap)).rev().map(move |laps_between| {
        let lap_end = start - laps_between * lap;
        lap_end.saturating_sub(lap)..lap_end.saturating_sub(lap - width)
    })
}

fn redraw_until_new(
    board: &mut Puzzle,
    index: u64,
    source: &Source,
    seen: &mut Seen,
    control: &Control,
) -> Result<(), TaskError> {
    // The more boards a first row has had, the longer the last few take to come up.
    let draws = 1_000 + 200 * (index / source.lap());
    for draw in 1..=draws {
        if seen.earlier(Fingerprint::of(board.numbers()), index).is_none() {
            return Ok(());
        }
        *board = source.board(index, draw, control)?;
    }
    Err(GenerateError::RanDry { boards: index, draws }.into())
}
