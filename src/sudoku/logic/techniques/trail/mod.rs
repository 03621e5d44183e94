//! What follows from one assumption, breadth first: the engine under every kind of chain.
//!
//! A true candidate makes its rivals false: the other digits of its cell, and its digit in the
//! cell's peers. A false one makes true the last candidate left in its cell or house. A
//! cage's sum makes more candidates false: see [`sums`].

mod facts;
mod proof;
mod sums;

pub use facts::Fact;
pub use proof::{Support, most_facts, with_length};

use crate::sudoku::logic::{Group, Sheet, Technique};
use crate::sudoku::model::Candidate;
use facts::Facts;
use std::borrow::Cow;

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

#[derive(Clone, Copy)]
enum Cause {
    Assumed,
    /// This rival is true.
    Rival(Candidate),
    /// Every other member of the group is false.
    Last(Group),
    /// Its cage cannot make its sum with it, given the first `known` facts.
    Sum {
        known: u16,
    },
}

/// A fact, and how it was reached.
#[derive(Clone, Copy)]
pub struct Found {
    pub fact: Fact,
    /// The number of facts in its longest line of causes.
    pub depth: usize,
    cause: Cause,
}

pub struct Trail<'a, const N: usize> {
    sheet: &'a Sheet<'a, N>,
    moves: Moves,
    uses_sums: bool,
    /// In the order found.
    pub found: Vec<Found>,
    pub known: Facts<N>,
    /// In a dynamic trail, the fact that contradicted an earlier one and ended it.
    pub clash: Option<Fact>,
    /// What working through cages has cost since the assumption.
    cage_effort: u64,
    /// Where each known fact is in `found`, by [`Fact::index`].
    found_at: Vec<u16>,
}

impl<'a, const N: usize> Trail<'a, N> {
    pub fn new(sheet: &'a Sheet<N>, moves: Moves) -> Self {
        let found_at = vec![0; 2 * sheet.geometry.cell_count() * sheet.geometry.side()];
        let found = Vec::with_capacity(2 * sheet.geometry.cell_count());
        let uses_sums = moves.rival_digits && sheet.has_sums();
        Self {
            sheet,
            moves,
            uses_sums,
            found,
            known: Facts::NONE,
            clash: None,
            cage_effort: 0,
            found_at,
        }
    }

    /// Forgets any earlier assumption and follows this one, at most `reach` facts deep. Returns
    /// the effort that it took.
    pub fn follow(&mut self, assumed: Fact, reach: usize) -> u64 {
        self.found.clear();
        self.known = Facts::NONE;
        self.clash = None;
        self.cage_effort = 0;
        self.learn(assumed, Cause::Assumed, 1);
        let mut left = Cow::Borrowed(self.sheet);
        let (mut next, mut summed) = (0, 0);
        while let Some(&Found { fact: Fact { candidate, holds }, depth, .. }) = self.found.get(next)
        {
            if depth >= reach || self.clash.is_some() {
                break;
            }
            if holds {
                self.rule_out_rivals(candidate, depth + 1);
            } else {
                self.find_last_members(&left, candidate, depth + 1);
                if self.moves.dynamic {
                    left.to_mut().remove(candidate);
                }
            }
            next += 1;
            // Working a cage through is dear, so it waits until nothing else follows.
            if next == self.found.len() && self.moves.dynamic && self.uses_sums {
                self.rule_out_by_sums(&left, summed, depth + 1);
                summed = next;
            }
        }
        self.found.len() as u64 + self.cage_effort
    }

    fn rule_out_rivals(&mut self, winner @ Candidate { cell, digit }: Candidate, depth: usize) {
        let sheet = self.sheet;
        let fresh = (sheet.places(digit) & sheet.peers(cell)) - self.known.cells(false, digit);
        let rule_out = |trail: &mut Self, candidate| {
            trail.learn(Fact { candidate, holds: false }, Cause::Rival(winner), depth);
        };
        if self.moves.rival_digits {
            for digit in sheet.digits(cell).without(digit).iter() {
                rule_out(self, Candidate { cell, digit });
            }
        }
        fresh.iter().for_each(|cell| rule_out(self, Candidate { cell, digit }));
        if self.uses_sums {
            self.rule_out_rivals_in_cage(winner, depth);
        }
    }

    fn find_last_members(&mut self, left: &Sheet<N>, loser: Candidate, depth: usize) {
        let Candidate { cell, digit } = loser;
        if self.moves.last_digit
            && let Some(digit) = left.digits(cell).without(digit).only()
        {
            let fact = Fact { candidate: Candidate { cell, digit }, holds: true };
            self.learn(fact, Cause::Last(Group::Cell(cell)), depth);
        }
        if self.moves.last_place {
            let others = left.places(digit) & left.peers(cell);
            for &house in left.geometry.houses_of(cell) {
                if let Some(cell) = (others & left.cells_in(house)).only() {
                    let fact = Fact { candidate: Candidate { cell, digit }, holds: true };
                    self.learn(fact, Cause::Last(Group::House { house, digit }), depth);
                }
            }
        }
    }

    /// Where a known fact is in `found`.
    fn place_of(&self, known: Fact) -> usize {
        self.found_at[known.index(self.sheet.geometry.side())].into()
    }

    #[inline(always)]
    fn learn(&mut self, fact: Fact, cause: Cause, depth: usize) {
        if self.known.insert(fact) {
            self.found_at[fact.index(self.sheet.geometry.side())] = self.found.len() as u16;
            self.found.push(Found { fact, depth, cause });
            if self.moves.dynamic && self.known.contains(fact.opposite()) {
                self.clash.get_or_insert(fact);
            }
        }
    }
}
