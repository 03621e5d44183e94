//! What is left of a group, in one number.

use super::Node;
use std::hint::select_unpredictable;

/// How many members a group has left, and below that the sum of the nodes in which they hold.
/// With one member left, that names it.
#[derive(Clone, Copy, Default)]
pub struct Tally(u32);

impl Tally {
    const MEMBER: u32 = 1 << 24;

    pub fn with(self, holding: Node) -> Self {
        Self(self.0 + Self::MEMBER + holding.index() as u32)
    }

    pub fn without(self, holding: Node) -> Self {
        Self(self.0 - Self::MEMBER - holding.index() as u32)
    }

    pub fn count(self) -> u32 {
        self.0 / Self::MEMBER
    }

    /// There must be just one.
    pub fn last(self) -> Node {
        Node::new((self.0 % Self::MEMBER) as usize)
    }

    pub fn last_or(self, otherwise: Node) -> Node {
        select_unpredictable(self.count() == 1, self.last(), otherwise)
    }
}
