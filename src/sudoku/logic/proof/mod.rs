//! Why a step holds, in a form that can be checked a line at a time.
//!
//! ```text
//! 1   r3c6 is not 3             Supposed            ┐
//! 2   r3c2 is 3                 Last(row 3)  1      │ a branch
//! 3   r3c2 is not 7             Once(cell)   2      │
//! 4   r9c2 is 7                 Last(col 2)  3      ┘
//! 5   r3c6 is 3 or r9c2 is 7    EitherWay    1, 4
//! ```
//!
//! The searches know nothing of proofs. One is written only for a step that is to be shown, from
//! its [`Reason`](super::Reason) and the position that it meets.

mod chains;
mod objection;
mod patterns;
mod writer;

pub use objection::{Bound, Objection};
pub(super) use writer::Writer;

use super::{Group, Leftovers, Sum, Trap};
use crate::sudoku::model::Candidate;
use std::ops::Range;

/// The last statement is what the step places or removes, and it needs all the others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Proof {
    pub statements: Vec<Statement>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub claim: Claim,
    pub rule: Rule,
    /// The indices of the earlier statements that the rule is applied to.
    pub grounds: Vec<usize>,
}

/// That at least one of some candidates is true (it `holds`), or that none is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    /// In reading order, and never empty.
    pub candidates: Vec<Candidate>,
    pub holds: bool,
}

/// How a claim follows from its grounds and from the candidates on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    /// It opens a branch, which lasts until the next one, or until a rule closes it.
    Supposed,
    /// The group has a true member, and the grounds deny all but these.
    Last(Group),
    /// The group has only one true member, which is among those of the ground.
    Once(Group),
    /// Every candidate of the ground shares a cell with each of these, or is its digit in a peer.
    Sees,
    /// As many grounds as groups, and all within them, leave the groups no other true member.
    UsedUp(Vec<Group>),
    /// Without these, the cells of the grounds have too few digits, of which none can repeat.
    TooFewDigits,
    /// It is so in every way to make the sum that agrees with the grounds.
    Sum(Sum),
    /// Otherwise the two sides would hold different digits.
    Leftovers(Leftovers),
    /// Otherwise the puzzle would fall into the trap.
    OneSolution(Trap),
    /// Closes a branch: its supposition is wrong, or else its last statement is right.
    EitherWay,
    /// Closes a branch in which two statements deny each other: its supposition is wrong.
    Contradiction,
    /// Closes a branch for each member of the group, all of which end in this claim.
    EveryCase(Group),
    /// It was looked up in the solution.
    Trial,
}

impl Claim {
    pub fn new(candidates: impl IntoIterator<Item = Candidate>, holds: bool) -> Self {
        let mut candidates: Vec<Candidate> = candidates.into_iter().collect();
        candidates.sort();
        candidates.dedup();
        Self { candidates, holds }
    }

    pub fn opposite(&self) -> Self {
        Self { holds: !self.holds, ..self.clone() }
    }
}

impl Rule {
    pub fn closes_branches(&self) -> bool {
        matches!(self, Self::EitherWay | Self::Contradiction | Self::EveryCase(_))
    }
}

impl Proof {
    /// Each supposition with the statements that are made under it.
    pub fn branches(&self) -> Vec<Range<usize>> {
        let mut branches: Vec<Range<usize>> = Vec::new();
        let open = self.statements.iter().take_while(|it| !it.rule.closes_branches());
        for (index, statement) in open.enumerate() {
            if statement.rule == Rule::Supposed {
                branches.push(index..index + 1);
            } else if let Some(branch) = branches.last_mut() {
                branch.end += 1;
            }
        }
        branches
    }

    pub fn grounds_of(&self, statement: &Statement) -> impl Iterator<Item = &Claim> {
        statement.grounds.iter().map(|&ground| &self.statements[ground].claim)
    }
}
