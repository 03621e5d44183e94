//! Runs the setter's tries on all cores, and keeps what they find in the order of the tries.

use super::writer::Prepared;
use super::{CHUNK, PuzzleFormat, PuzzlesError};
use crate::job::{Control, pipeline};
use crate::sudoku::generate::Unbuilt;
use crate::sudoku::logic::Level;
use crate::sudoku::model::{Genre, Puzzle, Variant};
use crate::sudoku::setter::{Order, Setter};
use crate::sudoku::solve::Solver;
use crate::tasks::TaskError;
use crate::tasks::seen::{Fingerprint, Seen};
use std::ops::{ControlFlow, Range};

pub struct Search<'a> {
    pub order: &'a Order,
    pub count: u64,
    /// How many fruitless tries in a row end it.
    pub patience: u64,
    pub format: PuzzleFormat,
}

/// What a search came to.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Yield {
    pub made: u64,
    /// The first level that it gave up on before it had found any.
    pub barren: Option<Level>,
}

#[derive(Default)]
struct Tries {
    numbers: Range<u64>,
    /// The tries that succeeded, by number.
    found: Vec<(u64, Prepared)>,
}

impl Search<'_> {
    /// Delivers the puzzles level by level. Giving up on one level does not end the others.
    pub fn run(
        &self,
        threads: usize,
        control: &Control,
        mut deliver: impl FnMut(&[Prepared]) -> Result<(), TaskError> + Send,
    ) -> Result<Yield, TaskError> {
        let mut all = Yield::default();
        control.set_total(self.count);
        for (order, count) in self.order.shares(self.count) {
            let share = Search { order: &order, count, ..*self };
            let made = share.run_share(threads, control, &mut deliver)?;
            all.made += made;
            all.barren = all.barren.or(order.level().filter(|_| made == 0));
        }
        Ok(all)
    }

    /// Delivers the puzzles in the order of their tries, and returns how many there were.
    fn run_share(
        &self,
        threads: usize,
        control: &Control,
        mut deliver: impl FnMut(&[Prepared]) -> Result<(), TaskError> + Send,
    ) -> Result<u64, TaskError> {
        let Self { order, count, patience, format } = *self;
        let setter = setter_for(order, control)?;
        let mut seen = setter.may_repeat().then(Seen::default);
        let (mut next_try, mut made, mut give_up_at) = (0u64, 0, patience);
        pipeline::run(
            threads,
            control,
            |tries: &mut Tries| {
                tries.numbers = next_try..next_try + chunk_size(order, next_try);
                next_try = tries.numbers.end;
                Ok::<_, TaskError>(true)
            },
            |solver: &mut Solver, Tries { numbers, found }, control| {
                for (number, made) in setter.attempt(numbers.clone(), solver, control)? {
                    found.push((number, Prepared::new(made, order.level(), format, control)?));
                }
                Ok(())
            },
            |Tries { numbers, found }| {
                let mut kept = Vec::new();
                seen.as_mut().map_or(Ok(()), |seen| seen.make_room(found.len()))?;
                for (number, one) in found.drain(..) {
                    let is_new = |seen: &mut Seen| {
                        seen.earlier(fingerprint(&one.made.puzzle), number).is_none()
                    };
                    if made < count && number < give_up_at && seen.as_mut().is_none_or(is_new) {
                        kept.push(one);
                        made += 1;
                        give_up_at = patience.saturating_add(number + 1);
                    }
                }
                deliver(&kept)?;
                control.advance(kept.len() as u64, kept.len() as u64);
                control.count_tries(numbers.end - numbers.start);
                let over = made == count || numbers.end >= give_up_at;
                Ok(if over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
            },
        )?;
        Ok(made)
    }
}

pub fn setter_for<'a>(order: &'a Order, control: &Control) -> Result<Setter<'a>, TaskError> {
    // A pattern's own regions or cages are at fault then, and not the genre.
    let is_own = order.own_geometry().is_some();
    Setter::new(order, control).map_err(|unbuilt| match unbuilt {
        Unbuilt::Impossible(_) if is_own => PuzzlesError::NoBoard { is_proved: true }.into(),
        Unbuilt::NotFound(_) if is_own => PuzzlesError::NoBoard { is_proved: false }.into(),
        other => other.into(),
    })
}

/// Classic tries share the solver's lanes, and small ones are too quick to hand out singly.
fn chunk_size(order: &Order, first_try: u64) -> u64 {
    let genre = order.genre;
    match genre {
        _ if order.pattern.is_some() => 1,
        // Small chunks first, since most people want only a few puzzles.
        Genre::CLASSIC => first_try.clamp(CHUNK / 8, CHUNK),
        _ if genre.side() <= 6 && !genre.variants.contains(Variant::Killer) => 16,
        _ => 1,
    }
}

/// Of the givens, the regions, and the cages with their sums.
fn fingerprint(puzzle: &Puzzle) -> Fingerprint {
    let (rules, mut bytes) = (puzzle.geometry().rules(), puzzle.numbers().to_vec());
    bytes.extend(rules.regions.iter().flatten());
    for cage in &rules.cages {
        bytes.extend([cage.sum.unwrap_or(0) as u8, cage.cells.len() as u8]);
        bytes.extend(cage.cells.iter().map(|cell| cell.index() as u8));
    }
    // A fingerprint takes whole words only.
    bytes.resize(bytes.len().next_multiple_of(8), 0);
    Fingerprint::of(&bytes)
}
