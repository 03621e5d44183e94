//! What is known so far, in the order in which it became known, and why.

use std::ops::Not;

/// A statement such as "r2c5 holds a 3", or its denial. The two share a variable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Literal(pub u32);

impl Literal {
    /// Variable 0 is a constant.
    pub const TRUE: Self = Self(0);
    pub const FALSE: Self = Self(1);

    pub fn of(variable: usize) -> Self {
        Self(2 * variable as u32)
    }

    pub fn variable(self) -> usize {
        self.index() / 2
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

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

pub struct Trail {
    pub literals: Vec<Literal>,
    /// Where each guess is among the literals.
    guesses: Vec<usize>,
    /// For each literal. Neither of a pair is true while their variable is open.
    is_true: Vec<bool>,
    origins: Vec<Origin>,
}

impl Trail {
    pub fn new(variables: usize) -> Self {
        let (is_true, origins) = (vec![false; 2 * variables], vec![Origin::default(); variables]);
        Self { literals: Vec::with_capacity(variables), guesses: Vec::new(), is_true, origins }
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

    /// Makes the literal true. If it is false already, that is a conflict.
    #[inline(always)]
    pub fn imply(&mut self, literal: Literal, reason: Reason) -> Result<(), Conflict> {
        if self.is_false(literal) {
            return Err(Conflict { literal, reason });
        }
        self.assume(literal, reason);
        Ok(())
    }

    /// Makes true a literal that is not false.
    #[inline(always)]
    pub fn assume(&mut self, literal: Literal, reason: Reason) {
        if !self.is_true(literal) {
            self.is_true[literal.index()] = true;
            self.origins[literal.variable()] = Origin { reason, level: self.level() };
            self.literals.push(literal);
        }
    }

    pub fn guess(&mut self, literal: Literal) {
        self.guesses.push(self.literals.len());
        self.assume(literal, Reason::Guess);
    }

    /// Undoes all guesses after the first `level`, and shows each literal that goes.
    #[inline(always)]
    pub fn back_to(&mut self, level: u32, mut on_undo: impl FnMut(Literal)) {
        for literal in self.literals.drain(self.guesses[level as usize]..) {
            self.is_true[literal.index()] = false;
            on_undo(literal);
        }
        self.guesses.truncate(level as usize);
    }
}

/// There is a reason for a literal that is false.
#[derive(Clone, Copy)]
pub struct Conflict {
    pub literal: Literal,
    pub reason: Reason,
}
