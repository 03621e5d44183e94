//! What follows from one assumption, breadth first: the engine under every kind of chain.
//!
//! A true candidate makes its rivals false: the other digits of its cell, and its digit in the
//! cell's peers. A false one makes true the last candidate left in its cell or unit.

use super::Easiest;
use crate::sudoku::grid::CELLS;
use crate::sudoku::logic::sets::{
    Cells, cells_in, digit_bit, digits_in, only_cell, only_digit, peers, units_around,
};
use crate::sudoku::logic::{Candidate, Group, Position, Rating};

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fact {
    pub candidate: Candidate,
    pub holds: bool,
}

impl Fact {
    const COUNT: usize = 2 * 9 * CELLS;

    pub fn opposite(self) -> Self {
        Self { holds: !self.holds, ..self }
    }

    fn index(self) -> usize {
        let Candidate { cell, digit } = self.candidate;
        (usize::from(cell) * 9 + usize::from(digit - 1)) * 2 + usize::from(self.holds)
    }
}

/// A set of facts: for false and for true, the cells of each digit.
#[derive(Clone, Copy, Default)]
pub struct Facts([[Cells; 9]; 2]);

impl Facts {
    fn cells(&mut self, holds: bool, digit: u8) -> &mut Cells {
        &mut self.0[usize::from(holds)][usize::from(digit - 1)]
    }

    pub fn contains(&self, Fact { candidate: Candidate { cell, digit }, holds }: Fact) -> bool {
        self.0[usize::from(holds)][usize::from(digit - 1)] >> cell & 1 == 1
    }

    /// Adds a fact, and tells whether it is new.
    fn insert(&mut self, fact: Fact) -> bool {
        let new = !self.contains(fact);
        *self.cells(fact.holds, fact.candidate.digit) |= 1 << fact.candidate.cell;
        new
    }
}

/// Which deductions a trail may make.
#[derive(Clone, Copy)]
pub struct Rules {
    /// A true digit makes the cell's other digits false.
    pub rival_digits: bool,
    /// A cell's last digit is true.
    pub last_digit: bool,
    /// A digit's last place in a unit is true.
    pub last_place: bool,
    /// Earlier deductions count towards "last". Otherwise a group must have had just two members.
    pub dynamic: bool,
}

impl Rules {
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

pub struct Trail<'a> {
    position: &'a Position,
    rules: Rules,
    /// The facts in the order found, each with the number of facts in its longest line of causes.
    pub found: Vec<(Fact, usize)>,
    pub known: Facts,
    /// In a dynamic trail, the fact that contradicted an earlier one and ended it.
    pub clash: Option<Fact>,
    causes: [Cause; Fact::COUNT],
}

impl<'a> Trail<'a> {
    pub fn new(position: &'a Position, rules: Rules) -> Self {
        let causes = [Cause::Assumed; Fact::COUNT];
        Self { position, rules, found: Vec::new(), known: Facts::default(), clash: None, causes }
    }

    /// Forgets any earlier assumption and follows this one, at most `reach` facts deep.
    pub fn follow(&mut self, assumed: Fact, reach: usize) {
        self.found.clear();
        (self.known, self.clash) = (Facts::default(), None);
        self.learn(assumed, Cause::Assumed, 1);
        let mut left = self.position.clone();
        let mut next = 0;
        while let Some(&(Fact { candidate, holds }, depth)) = self.found.get(next) {
            if depth >= reach || self.clash.is_some() {
                break;
            }
            if holds {
                self.rule_out_rivals(candidate, depth + 1);
            } else {
                self.find_last_members(&left, candidate, depth + 1);
                if self.rules.dynamic {
                    left.remove(candidate);
                }
            }
            next += 1;
        }
    }

    fn rule_out_rivals(&mut self, winner @ Candidate { cell, digit }: Candidate, depth: usize) {
        let fresh = self.position.places(digit) & peers(cell) & !*self.known.cells(false, digit);
        let rule_out = |trail: &mut Self, candidate| {
            trail.learn(Fact { candidate, holds: false }, Cause::Rival(winner), depth);
        };
        if self.rules.rival_digits {
            for digit in digits_in(self.position.digits(cell) & !digit_bit(digit)) {
                rule_out(self, Candidate { cell, digit });
            }
        }
        cells_in(fresh).for_each(|cell| rule_out(self, Candidate { cell, digit }));
    }

    fn find_last_members(&mut self, left: &Position, loser: Candidate, depth: usize) {
        let Candidate { cell, digit } = loser;
        if self.rules.last_digit
            && let Some(digit) = only_digit(left.digits(cell) & !digit_bit(digit))
        {
            let fact = Fact { candidate: Candidate { cell, digit }, holds: true };
            self.learn(fact, Cause::Last(Group::Cell(cell)), depth);
        }
        if self.rules.last_place {
            for unit in units_around(cell) {
                if let Some(cell) = only_cell(left.places_in(unit, digit) & peers(cell)) {
                    let fact = Fact { candidate: Candidate { cell, digit }, holds: true };
                    self.learn(fact, Cause::Last(Group::Unit { unit, digit }), depth);
                }
            }
        }
    }

    #[inline]
    fn learn(&mut self, fact: Fact, cause: Cause, depth: usize) {
        if self.known.insert(fact) {
            self.causes[fact.index()] = cause;
            self.found.push((fact, depth));
            if self.rules.dynamic && self.known.contains(fact.opposite()) {
                self.clash.get_or_insert(fact);
            }
        }
    }

    /// Visits each pair of cause and effect that a known fact rests on, from the fact backwards,
    /// and returns how many facts that involves.
    pub fn proof(&self, fact: Fact, visit: &mut impl FnMut(Candidate, Candidate)) -> usize {
        self.walk_back(fact, &mut Facts::default(), visit)
    }

    fn walk_back(
        &self,
        fact: Fact,
        seen: &mut Facts,
        visit: &mut impl FnMut(Candidate, Candidate),
    ) -> usize {
        if !seen.insert(fact) {
            return 0;
        }
        let mut back_to = |cause: Candidate| {
            visit(cause, fact.candidate);
            self.walk_back(Fact { candidate: cause, holds: !fact.holds }, seen, visit)
        };
        1 + match self.causes[fact.index()] {
            Cause::Assumed => 0,
            Cause::Rival(winner) => back_to(winner),
            Cause::Last(group) => {
                self.position.members(group).filter(|&m| m != fact.candidate).map(back_to).sum()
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
