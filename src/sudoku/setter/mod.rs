//! Puzzles made to order.
//!
//! Try number `k` of an order takes completed board `k` of the order's seed and blanks its cells
//! in a random order, each unless that would allow a second solution. A killer first gets cages
//! that need no givens. The result is kept if it has the level and clues asked for. For a rating
//! or a technique it is first tuned, by a few clues more or fewer. With a pattern nothing is dug:
//! the digits in its cells are changed until they have one solution.
//!
//! Tries are independent, so they can run in any order.

mod aim;
mod dig;
mod killer;
mod order;
mod pattern;
mod rehearsal;
mod symmetry;
#[cfg(test)]
mod tests;
mod unmet;

pub use dig::{Depth, Digger};
pub use order::{Order, clue_range};
pub use pattern::{Flaw, Pattern};
pub use symmetry::Symmetry;
pub use unmet::Unmet;

use super::generate::{Kind, Series, Source, Unbuilt};
use super::logic::{self, Level, Technique};
use super::model::{Genre, Puzzle, Variant};
use super::solve::Solver;
use crate::job::{Cancelled, Control};
use crate::random::Random;
use aim::Aim;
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
    boards: Boards,
    dig_seed: u64,
}

/// Where the tries get their completed boards.
enum Boards {
    Series(Source),
    /// They are sought under the regions or cages of this one.
    Like(Puzzle),
}

impl<'a> Setter<'a> {
    /// The order must be a [share](Order::shares), and have passed its checks.
    pub fn new(order: &'a Order, control: &Control) -> Result<Self, Unbuilt> {
        // Each difficulty has its own boards, so that sheets made with one seed share no answers.
        let mut difficulty = order.level().map_or(0, |level| level as u64 + 1);
        if order.is_finer_than_levels() {
            let Aim { lowest, highest, .. } = order.aim();
            difficulty = u64::from(lowest.0) << 8 | u64::from(highest.0);
        }
        let mut seeds = Random::for_item(order.seed, difficulty);
        let series =
            Series { genre: order.genre, kind: Kind::Varied, corner: None, seed: seeds.bits() };
        let boards = match order.own_geometry() {
            Some(geometry) => Boards::Like(pattern::first_board(geometry, control)?),
            None => Boards::Series(Source::of(&series, control)?),
        };
        Ok(Self { order, boards, dig_seed: seeds.bits() })
    }

    /// Whether two tries might give the same puzzle. They cannot while their solutions differ.
    pub fn may_repeat(&self) -> bool {
        const MORE_TRIES_THAN_ANY_RUN: u64 = 500_000_000_000;
        match &self.boards {
            Boards::Series(source) if self.order.pattern.is_none() => {
                source.lap() < MORE_TRIES_THAN_ANY_RUN
            }
            _ => true,
        }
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
        let (mut solutions, mut found) = (Vec::new(), Vec::new());
        for number in tries {
            let mut random = Random::for_item(self.dig_seed, number);
            let Some(solution) = self.solution(number, &mut random, control)? else { continue };
            if let Some(pattern) = &self.order.pattern {
                let made = pattern.fill(&solution, self.order.aim(), &mut random, control)?;
                found.extend(made.map(|made| (number, made)));
            } else {
                digger.add(solution.clone(), self.order.floor(&mut random), &mut random);
                solutions.push((number, solution));
            }
        }
        // A level is wide enough to be hit without tuning.
        let aim = if self.order.is_finer_than_levels() { self.order.aim() } else { Aim::ANY };
        let depth = self.depth();
        let puzzles = digger.dig_for(aim, depth, solver, control)?;
        for ((number, solution), puzzle) in solutions.into_iter().zip(puzzles) {
            if let Some(puzzle) = puzzle
                && self.is_as_ordered(&puzzle, depth, control)?
            {
                found.push((number, Made { puzzle, solution }));
            }
        }
        Ok(found)
    }

    fn solution(
        &self,
        number: u64,
        random: &mut Random,
        control: &Control,
    ) -> Result<Option<Puzzle>, Unbuilt> {
        let builder = match &self.boards {
            Boards::Like(first) => return Ok(Some(pattern::board_like(first, random, control)?)),
            Boards::Series(Source::Classic(boards)) => return Ok(Some(boards.get(number).into())),
            Boards::Series(Source::Any(builder)) => builder,
        };
        let mut random = builder.random(number, 0);
        let board = builder.without_cages(number, &mut random, control)?;
        if self.order.genre.variants.contains(Variant::Killer) {
            return Ok(killer::caged(&board, self.order, &mut random, control)?);
        }
        Ok(Some(board))
    }

    fn depth(&self) -> Depth {
        let genre = self.order.genre;
        match self.order.level() {
            _ if genre.variants.contains(Variant::Killer) => Depth::Floor,
            _ if self.order.is_finer_than_levels() => self.depth_to_tune_from(),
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

    /// A large board is dug by steps that are within the aim, and tuned upwards from there.
    fn depth_to_tune_from(&self) -> Depth {
        let highest = self.order.aim().highest;
        if highest.level() == Level::Easy {
            Depth::Easy
        } else if self.order.genre.side() <= LARGEST_MINIMAL_SIDE {
            Depth::Minimal
        } else if highest >= Technique::HiddenTriple.rating() {
            Depth::Subsets
        } else if highest >= Technique::NakedSingle.rating() {
            Depth::Singles
        } else {
            Depth::Easy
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
        Ok(match (self.order.level(), depth) {
            // It was graded as it was tuned.
            _ if self.order.is_finer_than_levels() => true,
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
