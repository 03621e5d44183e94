//! The parts of a count, each of which takes a bounded step of work and may leave smaller parts.

use super::as_cancel;
use super::chutes::Chutes;
use super::piece::{Piece, Purpose};
use crate::job::{Cancelled, Control};
use crate::sudoku::grid::CELLS;
use crate::sudoku::model::PuzzleRef;
use crate::sudoku::solve::{Effort, Searcher};
use std::ops::Range;
use std::sync::Arc;

/// The dead ends that a search meets in the time that chutes take to set up. It may reach a low
/// limit sooner.
const SHORT_SEARCH: u64 = 64;
/// A range of the chutes' parts is cut into this many at a time, since there may be a million.
const CUTS: usize = 256;

pub struct Part {
    work: Work,
    /// A guess at how much of the whole count this is.
    share: f64,
}

enum Work {
    Classic([u8; CELLS]),
    /// Some of their parts.
    Chutes(Arc<Chutes>, Range<usize>),
    /// Each of its solutions stands for `weight`. Swapping `unused` digits gives another.
    Piece {
        piece: Piece,
        weight: u64,
        unused: u32,
    },
}

/// What a step made of a part.
pub struct Counted {
    pub found: u64,
    /// The share that is not left.
    pub done: f64,
    pub rest: Vec<Part>,
}

impl Part {
    /// All the solutions of a puzzle, of which `first` is one.
    pub fn whole(puzzle: PuzzleRef, first: &[u8]) -> Self {
        let work = match puzzle.to_grid() {
            Some(grid) => Work::Classic(grid.0),
            None => {
                let piece = Piece::whole(puzzle.numbers, first);
                Work::Piece { piece, weight: 1, unused: unused_digits(puzzle) }
            }
        };
        Self { work, share: 1.0 }
    }

    /// A step that passes the limit may stop there.
    pub fn step(
        self,
        limit: u64,
        searcher: &mut Searcher,
        control: &Control,
    ) -> Result<Counted, Cancelled> {
        control.check()?;
        let (share, mut effort) = (self.share, Effort::new(control));
        Ok(match self.work {
            Work::Classic(givens)
                if limit < SHORT_SEARCH
                    && let Some(found) =
                        searcher.count(&givens, limit, effort.within(SHORT_SEARCH))? =>
            {
                Counted::halving(found, share, [])
            }
            Work::Classic(givens) => {
                let chutes = Arc::new(Chutes::new(&givens));
                Counted::cut(&chutes, 0..chutes.parts(), share)
            }
            Work::Chutes(chutes, parts) if parts.len() > 1 => Counted::cut(&chutes, parts, share),
            Work::Chutes(chutes, parts) => {
                Counted::halving(chutes.count(crate::vectors::level(), parts.start), share, [])
            }
            Work::Piece { piece, weight, unused } if unused.count_ones() > 1 => {
                Counted::halving(0, share, place_unused(piece, weight, unused))
            }
            Work::Piece { piece, weight, unused } => {
                let step = piece.step(Purpose::Counting, searcher, &mut effort);
                let step = step.map_err(as_cancel)?;
                let rest = step.rest.into_iter().map(|piece| Work::Piece { piece, weight, unused });
                Counted::halving(step.count.saturating_mul(weight), share, rest)
            }
        })
    }
}

impl Counted {
    /// The rest comes from guesses, each of which is taken to halve the work.
    fn halving(found: u64, mut share: f64, rest: impl IntoIterator<Item = Work>) -> Self {
        let half_of_what_is_left = |work| {
            share /= 2.0;
            Part { work, share }
        };
        let rest = rest.into_iter().map(half_of_what_is_left).collect();
        Self { found, done: share, rest }
    }

    fn cut(chutes: &Arc<Chutes>, parts: Range<usize>, share: f64) -> Self {
        let (length, share_of_one) = (parts.len().div_ceil(CUTS), share / parts.len() as f64);
        let cut_at = |start: usize| {
            let cut = start..parts.end.min(start + length);
            let share = share_of_one * cut.len() as f64;
            Part { work: Work::Chutes(Arc::clone(chutes), cut), share }
        };
        Self { found: 0, done: 0.0, rest: parts.clone().step_by(length).map(cut_at).collect() }
    }
}

/// The digits that no given and no sum tells apart.
pub fn unused_digits(puzzle: PuzzleRef) -> u32 {
    let has_sums = puzzle.rules.cages.iter().any(|cage| cage.sum.is_some());
    let all = if has_sums { 0 } else { (1 << puzzle.rules.side()) - 1 };
    puzzle.numbers.iter().fold(all, |unused, given| unused & !(1 << given >> 1))
}

/// The next cell of the top row holds none of the unused digits, or one of them, and then it makes
/// no difference which.
fn place_unused(piece: Piece, weight: u64, unused: u32) -> Vec<Work> {
    let side = piece.candidates.len().isqrt();
    let homes: Vec<usize> = (0..side).filter(|&it| piece.candidates[it] & unused != 0).collect();
    if homes.len() < unused.count_ones() as usize {
        return Vec::new();
    }
    let (mut without, mut with) = (piece.candidates.clone(), piece.candidates);
    let lowest = 1 << unused.trailing_zeros();
    without[homes[0]] &= !unused;
    with[homes[0]] = lowest;
    let heavier = weight.saturating_mul(unused.count_ones().into());
    vec![
        Work::Piece { piece: Piece::new(without), weight, unused },
        Work::Piece { piece: Piece::new(with), weight: heavier, unused: unused ^ lowest },
    ]
}
