//! What a trail knows, in a form that takes a fact in without a branch.

use super::Node;
use std::hint::select_unpredictable;

/// Why a fact is known.
pub enum Cause {
    Assumed,
    /// This rival is true.
    Rival(Node),
    /// Every other member of the group with this number is false.
    Last(usize),
    /// Its cage cannot make its sum with it, given the facts that are less deep.
    Sum,
}

/// How a fact was reached: its depth in the upper half, and its source in the lower.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Way(u32);

impl Way {
    pub const UNKNOWN: Self = Self(u32::MAX);
    const SUM: usize = u16::MAX as usize;

    /// The `source` is the number of a group if the fact holds, and of a rival's node if not.
    pub fn new(depth: usize, source: usize) -> Self {
        Self((depth << u16::BITS | source) as u32)
    }

    pub fn by_sum(depth: usize) -> Self {
        Self::new(depth, Self::SUM)
    }

    pub fn depth(self) -> usize {
        (self.0 >> u16::BITS) as usize
    }

    pub fn cause_of(self, node: Node) -> Cause {
        match usize::from(self.0 as u16) {
            _ if self.depth() == 1 => Cause::Assumed,
            group if node.holds() => Cause::Last(group),
            Self::SUM => Cause::Sum,
            rival => Cause::Rival(Node::new(rival)),
        }
    }
}

/// A trail while it is followed. Only a `DYNAMIC` one looks for a clash.
pub struct Log<'a, const DYNAMIC: bool> {
    slots: &'a mut [Node],
    count: usize,
    ways: &'a mut [Way],
    pub clash: Option<Node>,
}

impl<'a, const DYNAMIC: bool> Log<'a, DYNAMIC> {
    /// There must be a slot more than there are nodes.
    pub fn new(slots: &'a mut [Node], ways: &'a mut [Way]) -> Self {
        Self { slots, count: 0, ways, clash: None }
    }

    pub fn found(&self) -> &[Node] {
        &self.slots[..self.count]
    }

    /// The fact at this place among those found, and its depth.
    pub fn get(&self, place: usize) -> Option<(Node, usize)> {
        self.found().get(place).map(|&node| (node, self.ways[node.index()].depth()))
    }

    /// Whether a fact is new cannot be foreseen, so it is written in any case, and counted if so.
    #[inline(always)]
    pub fn learn(&mut self, node: Node, way: Way) {
        let before = self.ways[node.index()];
        let is_new = before == Way::UNKNOWN;
        self.ways[node.index()] = select_unpredictable(is_new, way, before);
        self.slots[self.count] = node;
        self.count += usize::from(is_new);
        if DYNAMIC && self.ways[node.opposite().index()] != Way::UNKNOWN {
            std::hint::cold_path();
            self.clash.get_or_insert(node);
        }
    }
}
