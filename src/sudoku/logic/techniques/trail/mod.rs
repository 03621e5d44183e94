//! What follows from one assumption, breadth first: the engine under every kind of chain.
//!
//! A true candidate makes its rivals false: the other digits of its cell, and its digit in the
//! cell's peers. A false one makes true the last candidate left in its cell or house. A
//! cage's sum makes more candidates false: see [`sums`].
//!
//! A [`Web`] numbers a sheet's facts and lists these links. A [`Trail`] follows them from one
//! assumption, and a [`Sieve`] tells which assumptions are worth it.

mod facts;
mod lists;
mod log;
mod proof;
mod sieve;
mod sums;
mod tally;
mod web;

pub use facts::{Fact, Node};
pub use proof::{Support, most_facts, with_length};
pub use sieve::Sieve;
pub use web::Web;

use crate::sudoku::logic::Technique;
use log::{Cause, Log, Way};
use std::borrow::Cow;
use tally::Tally;

/// Which deductions a trail may make.
#[derive(Clone, Copy)]
pub struct Moves {
    /// A true digit makes the cell's other digits false, and those that a cage's sum then bars.
    rival_digits: bool,
    /// A cell's last digit is true.
    last_digit: bool,
    /// A digit's last place in a house is true.
    last_place: bool,
    /// Earlier deductions count towards "last". Otherwise a group must have had just two members.
    dynamic: bool,
}

impl Moves {
    /// Those of a kind of chain.
    pub fn of(technique: Technique) -> Self {
        let all = Self { rival_digits: true, last_digit: true, last_place: true, dynamic: false };
        let one_digit = Self { rival_digits: false, last_digit: false, ..all };
        match technique {
            Technique::XChain => one_digit,
            Technique::XyChain => Self { rival_digits: false, last_place: false, ..all },
            Technique::Nishio => Self { dynamic: true, ..one_digit },
            Technique::DynamicChains => Self { dynamic: true, ..all },
            _ => all,
        }
    }
}

pub struct Trail<'a, const N: usize> {
    web: &'a Web<'a, N>,
    /// The first `count` are the facts, in the order found.
    slots: Vec<Node>,
    count: usize,
    /// By node.
    ways: Vec<Way>,
    /// In a dynamic trail, what is left of each group.
    tallies: Vec<Tally>,
    /// In a dynamic trail, the fact that contradicted an earlier one and ended it.
    pub clash: Option<Node>,
    /// Whether it ended because nothing more follows.
    pub is_complete: bool,
}

impl<'a, const N: usize> Trail<'a, N> {
    pub fn new(web: &'a Web<N>) -> Self {
        let ways = vec![Way::UNKNOWN; 2 * web.candidates().len()];
        let (slots, tallies) = (Vec::new(), Vec::new());
        Self { web, slots, count: 0, ways, tallies, clash: None, is_complete: false }
    }

    /// A copy without the working space.
    pub fn compact(&self) -> Self {
        Self { slots: self.found().to_vec(), ways: self.ways.clone(), tallies: Vec::new(), ..*self }
    }

    /// In the order found, which is also that of their depths.
    pub fn found(&self) -> &[Node] {
        &self.slots[..self.count]
    }

    /// The number of facts in a fact's line of causes. It is beyond any reach for an unknown one.
    pub fn depth(&self, node: Node) -> usize {
        self.ways[node.index()].depth()
    }

    /// Forgets any earlier assumption and follows this one, at most `reach` facts deep. Returns
    /// the effort that it took.
    pub fn follow(&mut self, assumed: Node, reach: usize) -> u64 {
        self.ways.fill(Way::UNKNOWN);
        self.slots.resize(self.ways.len() + 1, assumed);
        if self.web.moves.dynamic {
            self.tallies.clone_from(&self.web.tallies);
            self.spread::<true>(assumed, reach)
        } else {
            self.spread::<false>(assumed, reach)
        }
    }

    /// Forgets the facts that are deeper than `reach`, as if it had not gone so far.
    pub fn shorten(&mut self, reach: usize) {
        while let Some(&deepest) = self.found().last()
            && self.depth(deepest) > reach
        {
            self.ways[deepest.index()] = Way::UNKNOWN;
            self.count -= 1;
        }
    }

    fn spread<const DYNAMIC: bool>(&mut self, assumed: Node, reach: usize) -> u64 {
        let (web, uses_sums, tallies) = (self.web, self.web.uses_sums(), &mut self.tallies[..]);
        let mut log = Log::<DYNAMIC>::new(&mut self.slots, &mut self.ways);
        log.learn(assumed, Way::new(1, 0));
        let mut left = Cow::Borrowed(web.sheet);
        let (mut next, mut summed, mut cage_effort) = (0, 0, 0);
        while let Some((node, depth)) = log.get(next)
            && depth < reach
            && log.clash.is_none()
        {
            if node.holds() {
                let way = Way::new(depth + 1, node.index());
                web.rivals.get(node.candidate()).iter().for_each(|&rival| log.learn(rival, way));
                if uses_sums {
                    let (rivals, effort) = web.rivals_in_cage(node);
                    rivals.iter().for_each(|&rival| log.learn(rival, way));
                    cage_effort += effort;
                }
            } else {
                for &group in web.groups.get(node.candidate()) {
                    let group = usize::from(group);
                    let winner = if DYNAMIC {
                        tallies[group] = tallies[group].without(node.opposite());
                        // Learning this fact again changes nothing, and is quicker than a branch.
                        tallies[group].last_or(node)
                    } else {
                        web.other_member(group, node)
                    };
                    log.learn(winner, Way::new(depth + 1, group));
                }
            }
            next += 1;
            // Working a cage through is dear, so it waits until nothing else follows.
            if DYNAMIC && uses_sums && next == log.found().len() {
                let (misfits, effort) = web.misfits_after(&log.found()[summed..], left.to_mut());
                misfits.iter().for_each(|&misfit| log.learn(misfit, Way::by_sum(depth + 1)));
                (summed, cage_effort) = (next, cage_effort + effort);
            }
        }
        (self.count, self.clash) = (log.found().len(), log.clash);
        self.is_complete = next == self.count;
        self.count as u64 + cage_effort
    }
}
