//! What the learner reasons about.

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

    pub fn is_denial(self) -> bool {
        self.0 & 1 == 1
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
