//! Looks for any one completion of a board, by always filling the line with the fewest choices.

use super::batched::Counter;
use super::board::{Board, Line, ones};
use super::symmetry::{self, Rank};
use crate::job::{Cancelled, Control};
use crate::random::Random;

/// Steps that nearly always suffice for a board with many completions.
const PATIENCE: u64 = 300;
/// Batched search settles a board that lacks at most this many queens, when patience runs out.
const FEW_QUEENS: usize = 24;

/// Whether `board` has a completion; with `unique`, one that is the smallest of its images.
pub fn exists(board: &Board, unique: bool, control: &Control) -> Result<bool, Cancelled> {
    // Most boards that fail have no completion at all, which is quicker to show.
    Ok(!board.is_dead()
        && decide(board, false, control)?
        && (!unique || decide(board, true, control)?))
}

fn decide(board: &Board, unique: bool, control: &Control) -> Result<bool, Cancelled> {
    let rank = unique.then(|| symmetry::rank(board.size, |line| board.queen_on(line)));
    match rank {
        Some(Rank::NotSmallest) => Ok(false),
        // The few queens that decide the rank come first, so no work goes into a larger image.
        Some(Rank::DependsOn(line)) => decide_along(board, line, true, control),
        _ => {
            let mut search = Search { control, random: Random::new(0), steps_left: PATIENCE };
            match search.complete(board)? {
                Some(_) => Ok(true),
                None if search.steps_left > 0 => Ok(false),
                None if board.queens_missing() <= FEW_QUEENS => {
                    Counter::default().any_completion(board, control)
                }
                None => decide_along(board, tightest_line(board), false, control),
            }
        }
    }
}

/// Tries each queen on `line`.
fn decide_along(
    board: &Board,
    line: Line,
    unique: bool,
    control: &Control,
) -> Result<bool, Cancelled> {
    for position in ones(board.choices(line)) {
        if decide(&board.with(line.square(position)), unique, control)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A completion picked by `seed`. What a seed gives must never change.
pub fn random(board: &Board, seed: u64, control: &Control) -> Result<Option<Board>, Cancelled> {
    if board.is_dead() {
        return Ok(None);
    }
    // One bad early choice can cost hours, so start again, with more patience each time.
    let mut search = Search { control, random: Random::new(seed), steps_left: 0 };
    let mut patience = PATIENCE;
    loop {
        search.steps_left = patience;
        let found = search.complete(board)?;
        if found.is_some() || search.steps_left > 0 {
            return Ok(found);
        }
        patience = patience.saturating_mul(2);
    }
}

/// A search that gives up when it has no steps left.
struct Search<'a> {
    control: &'a Control,
    random: Random,
    steps_left: u64,
}

impl Search<'_> {
    fn complete(&mut self, board: &Board) -> Result<Option<Board>, Cancelled> {
        self.control.check()?;
        if board.open_rows == 0 {
            return Ok(Some(*board));
        }
        let line = tightest_line(board);
        let choices = board.choices(line);
        let later = u32::MAX << self.random.below(board.size);
        for position in ones(choices & later).chain(ones(choices & !later)) {
            if self.steps_left == 0 {
                break;
            }
            self.steps_left -= 1;
            if let Some(full) = self.complete(&board.with(line.square(position)))? {
                return Ok(Some(full));
            }
        }
        Ok(None)
    }
}

/// The open row with the fewest choices, unless a column has fewer and at most one.
fn tightest_line(board: &Board) -> Line {
    let (mut once, mut twice) = (0, 0);
    let (mut fewest, mut tightest) = (u32::MAX, 0);
    for row in ones(board.open_rows) {
        let safe = board.safe[row];
        twice |= once & safe;
        once |= safe;
        if safe.count_ones() < fewest {
            (fewest, tightest) = (safe.count_ones(), row);
        }
    }
    let first_outside = |columns: u32| ones(board.open_columns & !columns).next();
    let column = first_outside(once).or(first_outside(twice).filter(|_| fewest > 1));
    column.map_or(Line::Row(tightest), Line::Column)
}
