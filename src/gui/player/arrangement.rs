//! Gives each node of a tree a column, and folds the oldest until all fit.
//!
//! The path runs straight down column 0, so it holds still while the search moves. What has been
//! left hangs beside it, the latest nearest.

use super::tree::{Node, Tree, fold};
use std::iter::Peekable;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    pub node: Node,
    /// Counted from the path. A parent stands midway between its children.
    pub column: f32,
    /// Its place in the same list. The root is its own parent.
    pub parent: usize,
}

impl Placed {
    pub fn is_on_path(&self) -> bool {
        self.column == 0.0
    }
}

impl Tree {
    /// Parents come before their children. There are at least two columns.
    pub fn arrange(&self, columns: usize) -> Vec<Placed> {
        let beside_path = columns.max(2) - 1;
        let left: Vec<Node> = self.left().collect();
        let with_folded = |count: usize| {
            let mut nodes = Vec::new();
            left[..count].iter().for_each(|&node| fold(&mut nodes, node, beside_path));
            nodes.extend(&left[count..]);
            place(self, nodes)
        };
        let is_too_wide = |&count: &usize| {
            with_folded(count).iter().any(|placed| placed.column > beside_path as f32)
        };
        with_folded(Vec::from_iter(0..left.len()).partition_point(is_too_wide))
    }
}

fn place(tree: &Tree, left: Vec<Node>) -> Vec<Placed> {
    let on_path = |&node: &Node| Placed { node, column: 0.0, parent: node.depth.saturating_sub(1) };
    let mut placer = Placer {
        waiting: left.into_iter().rev().peekable(),
        placed: tree.path().iter().map(on_path).collect(),
        free: vec![1.0; tree.height + 1],
    };
    for parent in (0..=tree.depth()).rev() {
        placer.place_children(parent, 1.0);
    }
    placer.placed
}

struct Placer<Nodes: Iterator> {
    /// The latest first, so a parent comes just before its children.
    waiting: Peekable<Nodes>,
    placed: Vec<Placed>,
    /// By depth, the first column that is free.
    free: Vec<f32>,
}

impl<Nodes: Iterator<Item = Node>> Placer<Nodes> {
    /// Places them from column `nearest` outwards, and returns their middle, if there are any.
    fn place_children(&mut self, parent: usize, nearest: f32) -> Option<f32> {
        let depth = self.placed[parent].node.depth + 1;
        let (mut first, mut last) = (None, nearest);
        while let Some(node) = self.waiting.next_if(|node| node.depth == depth) {
            let (child, column) = (self.placed.len(), self.free[depth].max(nearest));
            self.placed.push(Placed { node, column, parent });
            last = self.place_children(child, column).unwrap_or(column);
            (self.placed[child].column, self.free[depth]) = (last, last + 1.0);
            first.get_or_insert(last);
        }
        first.map(|first| f32::midpoint(first, last))
    }
}
