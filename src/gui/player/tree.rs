//! The tree of a depth-first search, in bounded memory.
//!
//! A node is a choice that may be taken back. The path to the current one is kept whole, and so are
//! the nodes that were left last. An older subtree is folded into its root, which keeps its counts.

use crate::queens::Square;
use crate::sudoku::model::Digit;
use std::collections::VecDeque;
use std::ops::AddAssign;

/// How many of the nodes that were left are kept unfolded.
pub const MOST_RECENT: usize = 160;
/// How many folded children of one node are kept apart. Only annealing and killers have more.
pub const MOST_SIBLINGS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Start,
    Queen(Square),
    /// Rows and columns count from 0.
    Digit {
        row: usize,
        column: usize,
        digit: Digit,
    },
    /// One cooling of annealing, from 1.
    Round(u64),
    /// Siblings that were folded into one.
    Several,
}

/// What a step does to the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    None,
    Branch(Choice),
    /// A move with no alternative, which is counted in the current node.
    Deduction,
    Back,
    /// Back, and at once another branch.
    Instead(Choice),
    DeadEnd,
    Solution,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub choices: u64,
    pub deductions: u64,
    pub dead_ends: u64,
    pub solutions: u64,
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.choices += other.choices;
        self.deductions += other.deductions;
        self.dead_ends += other.dead_ends;
        self.solutions += other.solutions;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub choice: Choice,
    pub depth: usize,
    /// The step that shows it best: its dead end or its solution, or else the choice.
    pub step: u64,
    /// What happened at the node itself.
    pub own: Counts,
    /// What happened in the children that have been left.
    pub below: Counts,
    /// Whether it stands for nodes that are no longer kept.
    pub is_folded: bool,
}

impl Node {
    fn new(choice: Choice, depth: usize, step: u64) -> Self {
        let own = Counts { choices: u64::from(choice != Choice::Start), ..Counts::default() };
        Self { choice, depth, step, own, below: Counts::default(), is_folded: false }
    }

    pub fn counts(&self) -> Counts {
        let mut counts = self.own;
        counts += self.below;
        counts
    }
}

/// Nodes that have been left are listed in the order of leaving: children before their parent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// From the root to the current node.
    path: Vec<Node>,
    folded: Vec<Node>,
    recent: VecDeque<Node>,
    /// The greatest depth so far.
    pub height: usize,
}

impl Default for Tree {
    fn default() -> Self {
        let path = vec![Node::new(Choice::Start, 0, 0)];
        Self { path, folded: Vec::new(), recent: VecDeque::new(), height: 0 }
    }
}

impl Tree {
    pub fn grow(&mut self, growth: Growth, step: u64) {
        let depth = self.depth();
        let current = &mut self.path[depth];
        match growth {
            Growth::None => {}
            Growth::Branch(choice) => {
                self.path.push(Node::new(choice, depth + 1, step));
                self.height = self.height.max(depth + 1);
            }
            Growth::Deduction => current.own.deductions += 1,
            Growth::Back => self.leave(),
            Growth::Instead(choice) => {
                self.leave();
                self.grow(Growth::Branch(choice), step);
            }
            Growth::DeadEnd => {
                (current.own.dead_ends, current.step) = (current.own.dead_ends + 1, step)
            }
            Growth::Solution => {
                (current.own.solutions, current.step) = (current.own.solutions + 1, step)
            }
        }
    }

    fn leave(&mut self) {
        let [.., parent, left] = &mut self.path[..] else { return };
        parent.below += left.counts();
        self.recent.extend(self.path.pop());
        if self.recent.len() > MOST_RECENT
            && let Some(oldest) = self.recent.pop_front()
        {
            fold(&mut self.folded, oldest, MOST_SIBLINGS);
        }
    }

    /// The depth of the current node.
    pub fn depth(&self) -> usize {
        self.path.len() - 1
    }

    pub fn path(&self) -> &[Node] {
        &self.path
    }

    /// The nodes that have been left and are still kept, children before their parent.
    pub fn left(&self) -> impl Iterator<Item = Node> {
        self.folded.iter().chain(&self.recent).copied()
    }

    /// Those of the whole search so far, kept or not.
    pub fn counts(&self) -> Counts {
        let mut counts = Counts::default();
        self.path.iter().for_each(|node| counts += node.counts());
        counts
    }
}

/// Adds the next node that was left. Its children end the list, and it takes their place.
pub(super) fn fold(folded: &mut Vec<Node>, node: Node, most_siblings: usize) {
    folded.truncate(folded.partition_point(|earlier| earlier.depth <= node.depth));
    folded.push(Node { is_folded: node.is_folded || node.below.choices > 0, ..node });
    let eldest = folded.partition_point(|earlier| earlier.depth < node.depth);
    if folded.len() - eldest > most_siblings {
        let second = folded.remove(eldest + 1);
        let several = &mut folded[eldest];
        several.below += second.counts();
        (several.choice, several.is_folded) = (Choice::Several, true);
    }
}
