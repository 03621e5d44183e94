//! What follows from one assumption, breadth first: the engine under every kind of chain.
//!
//! A true candidate makes its rivals false: the other digits of its cell, and its digit in the
//! cell's peers. A false one makes true the last candidate left in its cell or house.

use super::Easiest;
use crate::sudoku::logic::{Group, Rating, Sheet};
use crate::sudoku::model::{Candidate, Cells, Digit, LARGEST_SIDE};
use std::borrow::Cow;

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fact {
    pub candidate: Candidate,
    pub holds: bool,
}

impl Fact {
    pub fn opposite(self) -> Self {
        Self { holds: !self.holds, ..self }
    }

    /// A number of its own, below twice the number of cells times the `side`.
    fn index(self, side: usize) -> usize {
        let Candidate { cell, digit } = self.candidate;
        (cell.index() * side + digit.index()) * 2 + usize::from(self.holds)
    }
}

/// A set of facts: for each digit, the cells where it is false and those where it is true.
pub struct Facts<const N: usize>([[Cells<N>; 2]; LARGEST_SIDE]);

impl<const N: usize> Facts<N> {
    const NONE: Self = Self([[Cells::NONE; 2]; LARGEST_SIDE]);

    fn cells(&self, holds: bool, digit: Digit) -> Cells<N> {
        self.0[digit.index()][usize::from(holds)]
    }

    pub fn contains(&self, Fact { candidate, holds }: Fact) -> bool {
        self.cells(holds, candidate.digit).contains(candidate.cell)
    }

    /// Adds a fact, and tells whether it is new.
    fn insert(&mut self, fact: Fact) -> bool {
        let is_new = !self.contains(fact);
        let Candidate { cell, digit } = fact.candidate;
        self.0[digit.index()][usize::from(fact.holds)] |= Cells::of(cell);
        is_new
    }
}

/// Which deductions a trail may make.
#[derive(Clone, Copy)]
pub struct Moves {
    /// A true digit makes the cell's other digits false.
    pub rival_digits: bool,
    /// A cell's last digit is true.
    pub last_digit: bool,
    /// A digit's last place in a house is true.
    pub last_place: bool,
    /// Earlier deductions count towards "last". Otherwise a group must have had just two members.
    pub dynamic: bool,
}

impl Moves {
    pub const STATIC: Self =
        Self { rival_digits: true, last_digit: true, last_place: true, dynamic: false };
    pub const ONE_DIGIT: Self = Self { rival_digits: false, last_digit: false, ..Self::STATIC };
    pub const PAIRS: Self = Self { rival_digits: false, last_place: false, ..Self::STATIC };
}

#[derive(Clone, Copy)]
enum Cause {
    Assumed,
    /// This rival is true.
    Rival(Candidate),
    /// Every other member of the group is false.
    Last(Group),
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
    /// In the order found.
    pub found: Vec<Found>,
    pub known: Facts<N>,
    /// In a dynamic trail, the fact that contradicted an earlier one and ended it.
    pub clash: Option<Fact>,
    /// Where each known fact is in `found`, by [`Fact::index`].
    found_at: Vec<u16>,
}

impl<'a, const N: usize> Trail<'a, N> {
    pub fn new(sheet: &'a Sheet<N>, moves: Moves) -> Self {
        let found_at = vec![0; 2 * sheet.geometry.cell_count() * sheet.geometry.side()];
        let found = Vec::with_capacity(2 * sheet.geometry.cell_count());
        Self { sheet, moves, found, known: Facts::NONE, clash: None, found_at }
    }

    /// Forgets any earlier assumption and follows this one, at most `reach` facts deep.
    pub fn follow(&mut self, assumed: Fact, reach: usize) {
        self.found.clear();
        self.known = Facts::NONE;
        self.clash = None;
        self.learn(assumed, Cause::Assumed, 1);
        let mut left = Cow::Borrowed(self.sheet);
        let mut next = 0;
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
        }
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

    #[inline]
    fn learn(&mut self, fact: Fact, cause: Cause, depth: usize) {
        if self.known.insert(fact) {
            self.found_at[fact.index(self.sheet.geometry.side())] = self.found.len() as u16;
            self.found.push(Found { fact, depth, cause });
            if self.moves.dynamic && self.known.contains(fact.opposite()) {
                self.clash.get_or_insert(fact);
            }
        }
    }

    fn cause_of(&self, known: Fact) -> Cause {
        let place = self.found_at[known.index(self.sheet.geometry.side())];
        self.found[usize::from(place)].cause
    }

    /// Visits each pair of cause and effect that a known fact rests on, from the fact backwards,
    /// and returns how many facts that involves.
    pub fn proof(&self, fact: Fact, visit: &mut impl FnMut(Candidate, Candidate)) -> usize {
        let mut seen = Facts::NONE;
        self.walk_back(fact, &mut seen, visit)
    }

    fn walk_back(
        &self,
        fact: Fact,
        seen: &mut Facts<N>,
        visit: &mut impl FnMut(Candidate, Candidate),
    ) -> usize {
        if !seen.insert(fact) {
            return 0;
        }
        let mut back_to = |cause: Candidate| {
            visit(cause, fact.candidate);
            self.walk_back(Fact { candidate: cause, holds: !fact.holds }, seen, visit)
        };
        1 + match self.cause_of(fact) {
            Cause::Assumed => 0,
            Cause::Rival(winner) => back_to(winner),
            Cause::Last(group) => {
                self.sheet.members(group).filter(|&m| m != fact.candidate).map(back_to).sum()
            }
        }
    }

    /// The arrows that prove a known fact, from the assumption onwards.
    pub fn arrows(&self, fact: Fact) -> Vec<(Candidate, Candidate)> {
        let mut arrows = Vec::new();
        self.proof(fact, &mut |cause, effect| arrows.push((cause, effect)));
        arrows.reverse();
        arrows
    }
}

/// A proof is rated a tenth more for each of these numbers of facts that it exceeds.
const SIZES: [usize; 9] = [6, 8, 10, 14, 18, 26, 34, 50, 66];

pub fn with_length(base: Rating, facts: usize) -> Rating {
    base.plus(SIZES.iter().filter(|&&size| size < facts).count() as u8)
}

/// The most facts that a proof can have and still be the easiest yet.
pub fn most_facts(base: Rating, easiest: &Easiest) -> usize {
    let tenths = easiest.to_beat.0.checked_sub(base.0 + 1);
    tenths.map_or(0, |tenths| SIZES.get(usize::from(tenths)).copied().unwrap_or(usize::MAX))
}

/// The candidates at the ends of some arrows, once each.
pub fn stops(arrows: &[(Candidate, Candidate)]) -> Vec<Candidate> {
    let mut stops = Vec::new();
    for stop in arrows.iter().flat_map(|&(cause, effect)| [cause, effect]) {
        if !stops.contains(&stop) {
            stops.push(stop);
        }
    }
    stops
}
