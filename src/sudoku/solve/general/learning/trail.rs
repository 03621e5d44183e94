//! What is known so far, in the order in which it became known, and why.

use super::super::bits;
use super::groups::Groups;
use super::literal::Literal;

/// Why a literal is true.
#[derive(Clone, Copy, Default)]
pub enum Reason {
    /// Or a rule, if no guess is in force.
    #[default]
    Guess,
    /// It denies a member of a group in which this other member is true.
    Rival(Literal),
    /// All the other members of this group are false.
    Last(u32),
    /// All the other literals of this clause are false.
    Clause(u32),
    /// A sum ruled it out, and left this note.
    Sum(u32),
}

#[derive(Clone, Copy, Default)]
pub struct Origin {
    pub reason: Reason,
    /// The number of guesses in force.
    pub level: u32,
}

/// There is a reason for a literal that is false.
#[derive(Clone, Copy)]
pub struct Conflict {
    pub literal: Literal,
    pub reason: Reason,
}

pub struct Trail {
    pub groups: Groups,
    /// For each group, the members that are not false.
    pub alive: Vec<u32>,
    /// The same as it was before each guess.
    saved: Vec<u32>,
    pub literals: Vec<Literal>,
    /// Where each guess is among the literals.
    guesses: Vec<usize>,
    /// For each literal. Neither of a pair is true while their variable is open.
    is_true: Vec<bool>,
    origins: Vec<Origin>,
    /// The first `scarce_count` are groups that are down to one member, or none.
    scarce: Vec<u32>,
    scarce_count: usize,
}

impl Trail {
    pub fn new(groups: Groups) -> Self {
        let alive: Vec<u32> = (0..groups.len()).map(|group| groups.mask(group)).collect();
        let is_scarce = |&group: &u32| alive[group as usize].count_ones() < 2;
        let mut scarce: Vec<u32> = (0..groups.len() as u32).filter(is_scarce).collect();
        let scarce_count = scarce.len();
        // A group is listed twice at most: with one member, and with none.
        scarce.resize(2 * groups.len() + 1, 0);
        Self {
            alive,
            saved: Vec::new(),
            literals: Vec::with_capacity(groups.variables),
            guesses: Vec::new(),
            is_true: vec![false; 2 * groups.variables],
            origins: vec![Origin::default(); groups.variables],
            scarce,
            scarce_count,
            groups,
        }
    }

    #[inline(always)]
    pub fn is_true(&self, literal: Literal) -> bool {
        self.is_true[literal.index()]
    }

    #[inline(always)]
    pub fn is_false(&self, literal: Literal) -> bool {
        self.is_true(!literal)
    }

    #[inline(always)]
    pub fn origin(&self, literal: Literal) -> Origin {
        self.origins[literal.variable()]
    }

    #[inline(always)]
    pub fn level(&self) -> u32 {
        self.guesses.len() as u32
    }

    /// What was alive before the first guess, which must be in force.
    pub fn alive_at_root(&self) -> &[u32] {
        &self.saved[..self.alive.len()]
    }

    pub fn guess(&mut self, literal: Literal) {
        self.saved.extend(&self.alive);
        self.guesses.push(self.literals.len());
        self.assume(literal, Reason::Guess);
    }

    /// Makes true a literal that is open. Its rivals are denied at once, so no group ever has two
    /// true members.
    pub fn assume(&mut self, literal: Literal, reason: Reason) {
        let Self { groups, alive, literals, is_true, origins, scarce, .. } = self;
        let (alive, is_true, origins, scarce) =
            (&mut alive[..], &mut is_true[..], &mut origins[..], &mut scarce[..]);
        let (level, mut count) = (self.guesses.len() as u32, self.scarce_count);
        let mut record = |literal: Literal, reason| {
            is_true[literal.index()] = true;
            origins[literal.variable()] = Origin { reason, level };
            literals.push(literal);
        };
        let mut unseat = |member: Literal, alive: &mut [u32]| {
            for seat in groups.seats(member) {
                let before = alive[seat.group as usize];
                let left = before & !seat.bit;
                alive[seat.group as usize] = left;
                // No processor could predict this, so it is written whether it counts or not.
                scarce[count] = seat.group;
                count += usize::from((left != before) & (left & left.wrapping_sub(1) == 0));
            }
        };
        record(literal, reason);
        if literal.is_denial() {
            unseat(literal, alive);
        } else {
            for seat in groups.seats(literal) {
                let group = seat.group as usize;
                let members = groups.members(group);
                for place in bits(std::mem::replace(&mut alive[group], seat.bit) & !seat.bit) {
                    record(!members[place], Reason::Rival(literal));
                    unseat(members[place], alive);
                }
            }
        }
        self.scarce_count = count;
    }

    /// Makes the last member of each group true, for as long as there is such a group.
    #[inline(always)]
    pub fn fill_singles(&mut self) -> Result<(), Conflict> {
        let mut next = 0;
        while next < self.scarce_count {
            let group = self.scarce[next];
            next += 1;
            let (alive, reason) = (self.alive[group as usize], Reason::Last(group));
            if alive == 0 {
                return Err(Conflict { literal: Literal::FALSE, reason });
            }
            let last = self.groups.member(group as usize, alive.trailing_zeros() as usize);
            if !self.is_true(last) {
                self.assume(last, reason);
            }
        }
        self.scarce_count = 0;
        Ok(())
    }

    /// Undoes all guesses after the first `level`.
    pub fn back_to(&mut self, level: u32) {
        let (level, size) = (level as usize, self.alive.len());
        for literal in self.literals.drain(self.guesses[level]..) {
            self.is_true[literal.index()] = false;
        }
        self.guesses.truncate(level);
        self.alive.copy_from_slice(&self.saved[level * size..][..size]);
        self.saved.truncate(level * size);
        self.scarce_count = 0;
    }
}
