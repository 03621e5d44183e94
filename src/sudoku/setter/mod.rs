//! Puzzles made to order.
//!
//! Try number `k` of an order takes completed board `k` of the order's seed and blanks its cells
//! in a random order, each unless that would allow a second solution. A killer first gets cages
//! that need no givens. The result is kept if it has the level and clues asked for. Tries are
//! independent, so they can run in any order.

mod dig;
mod killer;
mod order;
mod rehearsal;
mod symmetry;
#[cfg(test)]
mod tests;

pub use dig::{Depth, Digger};
pub use order::{Order, clue_range};
pub use symmetry::Symmetry;

use super::generate::{Kind, Series, Source, Unbuilt};
use super::logic::{self, Level};
use super::model::{Genre, Puzzle, Variant};
use super::solve::Solver;
use crate::job::{Cancelled, Control};
use crate::random::Random;
use std::ops::Range;

/// On larger boards, proving that a clue is needed can take minutes, so some are left that are not.
const LARGEST_MINIMAL_SIDE: usize = 9;

/// A puzzle and its only solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Made {
    pub puzzle: Puzzle,
    pub solution: Puzzle,
}

/// Makes the tries of one order.
pub struct Setter<'a> {
    order: &'a Order,
    source: Source,
    dig_seed: u64,
}

impl<'a> Setter<'a> {
    /// The order's genre must have passed its check.
    pub fn new(order: &'a Order, control: &Control) -> Result<Self, Unbuilt> {
        // Each level has its own boards, so that sheets made with one seed do not share answers.
        let level = order.level.map_or(0, |level| level as u64 + 1);
        let mut seeds = Random::for_item(order.seed, level);
        let series =
            Series { genre: order.genre, kind: Kind::Varied, corner: None, seed: seeds.bits() };
        Ok(Self { order, source: Source::of(&series, control)?, dig_seed: seeds.bits() })
    }

    /// Whether two tries might give the same puzzle. They cannot while their boards differ.
    pub fn may_repeat(&self) -> bool {
        const MORE_TRIES_THAN_ANY_RUN: u64 = 500_000_000_000;
        self.source.lap() < MORE_TRIES_THAN_ANY_RUN
    }

    /// Makes the tries numbered `tries`, and returns those that succeed, each with its number.
    /// Some hundreds of classic ones at a time keep the solver's lanes full.
    pub fn attempt(
        &self,
        tries: Range<u64>,
        solver: &mut Solver,
        control: &Control,
    ) -> Result<Vec<(u64, Made)>, Unbuilt> {
        let mut digger = Digger::new(self.order.genre.side(), self.order.symmetry);
        let mut solutions = Vec::new();
        for number in tries {
            if let Some(solution) = self.solution(number, control)? {
                let mut random = Random::for_item(self.dig_seed, number);
                digger.add(solution.clone(), self.order.floor(&mut random), &mut random);
                solutions.push((number, solution));
            }
        }
        let (depth, mut found) = (self.depth(), Vec::new());
        let puzzles = digger.dig(depth, solver, control)?;
        for ((number, solution), puzzle) in solutions.into_iter().zip(puzzles) {
            if self.is_as_ordered(&puzzle, depth, control)? {
                found.push((number, Made { puzzle, solution }));
            }
        }
        Ok(found)
    }

    fn solution(&self, number: u64, control: &Control) -> Result<Option<Puzzle>, Unbuilt> {
        let builder = match &self.source {
            Source::Classic(boards) => return Ok(Some(boards.get(number).into())),
            Source::Any(builder) => builder,
        };
        let mut random = builder.random(number, 0);
        let board = builder.without_cages(number, &mut random, control)?;
        if self.order.genre.variants.contains(Variant::Killer) {
            return Ok(killer::caged(&board, self.order, &mut random, control)?);
        }
        Ok(Some(board))
    }

    fn depth(&self) -> Depth {
        let Order { genre, level, .. } = *self.order;
        match level {
            _ if genre.variants.contains(Variant::Killer) => Depth::Floor,
            Some(Level::Easy) => Depth::Easy,
            // The lanes dig so quickly that it pays to sort minimal puzzles by level afterwards.
            _ if genre == Genre::CLASSIC => Depth::Minimal,
            Some(Level::Medium) => Depth::Singles,
            Some(Level::Hard) => Depth::Subsets,
            _ if genre.side() <= LARGEST_MINIMAL_SIDE => Depth::Minimal,
            Some(Level::Expert) => Depth::PastHard,
            None => Depth::Subsets,
        }
    }

    fn is_as_ordered(
        &self,
        puzzle: &Puzzle,
        depth: Depth,
        control: &Control,
    ) -> Result<bool, Cancelled> {
        if puzzle.clues() > self.order.most_clues() {
            return Ok(false);
        }
        Ok(match (self.order.level, depth) {
            (None, _) => true,
            // Its cages were cut until it was.
            (Some(Level::Expert), Depth::Floor) if puzzle.clues() == 0 => true,
            // It cannot be harder than it was dug, and the easier steps are the quicker to try.
            (_, Depth::Singles) => !logic::blanks_left(puzzle, Level::Easy, control)?.is_empty(),
            (_, Depth::Subsets) => !logic::blanks_left(puzzle, Level::Medium, control)?.is_empty(),
            (Some(level), _) => logic::level(puzzle, control)? == level,
        })
    }
}
