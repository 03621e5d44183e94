//! Finds any one completion of a board, by always filling the line with the fewest choices.

use super::board::{Board, Line, ones};
use super::symmetry::{self, Rank};
use crate::job::{Cancelled, Control};
use crate::random::Random;

/// Whether `board` has a completion; with `unique`, one that is the smallest of its images.
pub fn exists(board: &Board, unique: bool, control: &Control) -> Result<bool, Cancelled> {
    let mut search = Search { control, random: Random::new(0), steps_left: u64::MAX };
    Ok(!board.is_dead() && search.complete(board, unique)?.is_some())
}

/// A completion picked by `seed`.
pub fn random(board: &Board, seed: u64, control: &Control) -> Result<Option<Board>, Cancelled> {
    if board.is_dead() {
        return Ok(None);
    }
    // One bad early choice can cost hours, so start again, with more patience each time.
    let mut search = Search { control, random: Random::new(seed), steps_left: 0 };
    let mut patience = 1_000u64;
    loop {
        search.steps_left = patience;
        let found = search.complete(board, false)?;
        if found.is_some() || search.steps_left > 0 {
            return Ok(found);
        }
        patience = patience.saturating_mul(2);
    }
}

struct Search<'a> {
    control: &'a Control,
    random: Random,
    steps_left: u64,
}

impl Search<'_> {
    fn complete(&mut self, board: &Board, unique: bool) -> Result<Option<Board>, Cancelled> {
        self.control.check()?;
        if self.steps_left == 0 {
            return Ok(None);
        }
        self.steps_left -= 1;

        // The few queens that decide the rank come first, so no work goes into a larger image.
        let rank = unique.then(|| symmetry::rank(board.size, |line| board.queen_on(line)));
        let (line, undecided) = match rank {
            Some(Rank::NotSmallest) => return Ok(None),
            Some(Rank::DependsOn(line)) => (line, true),
            _ if board.open_rows == 0 => return Ok(Some(*board)),
            _ => (tightest_line(board), false),
        };
        let choices = board.choices(line);
        let later = u32::MAX << self.random.below(board.size);
        for position in ones(choices & later).chain(ones(choices & !later)) {
            if let Some(full) = self.complete(&board.with(line.square(position)), undecided)? {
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
