//! Exact cover, by Knuth's Algorithm X with dancing links.
//!
//! There are 324 needs: each cell needs a digit, and each unit needs each digit. Each of the 729
//! moves, a digit in a cell, meets four of them. A solution is a set of moves that meets every
//! need exactly once.

use super::trail::{Trail, Watcher};
use crate::sudoku::grid::{CELLS, units_of};
use std::ops::ControlFlow;

const NEEDS: usize = CELLS + 27 * 9;

/// Nodes below `NEEDS` head the needs' lists. After them come four nodes for each move.
const NODES: usize = NEEDS + CELLS * 9 * 4;

/// Where the ring of unmet needs starts and ends.
const ROOT: usize = NEEDS;

/// Circular doubly linked lists. A node that is taken out keeps its own links, so it can put
/// itself back, provided that nodes return in the reverse order: the dance.
struct Rings {
    previous: Vec<usize>,
    next: Vec<usize>,
}

impl Rings {
    /// Each node in a ring of its own.
    fn new(nodes: usize) -> Self {
        Self { previous: (0..nodes).collect(), next: (0..nodes).collect() }
    }

    fn append(&mut self, head: usize, node: usize) {
        (self.previous[node], self.next[node]) = (self.previous[head], head);
        self.put_back(node);
    }

    fn take_out(&mut self, node: usize) {
        let (previous, next) = (self.previous[node], self.next[node]);
        (self.next[previous], self.previous[next]) = (next, previous);
    }

    fn put_back(&mut self, node: usize) {
        let (previous, next) = (self.previous[node], self.next[node]);
        (self.next[previous], self.previous[next]) = (node, node);
    }
}

struct Matrix {
    unmet: Rings,
    /// For each need, the moves that can still meet it, and how many they are.
    moves: Rings,
    sizes: [usize; NEEDS],
    need_of: Vec<usize>,
}

pub fn search(trail: &mut Trail<impl Watcher>) -> ControlFlow<()> {
    let mut matrix = Matrix::new();
    for (cell, &digit) in trail.board().0.iter().enumerate() {
        if digit != 0 {
            needs_met_by(cell, digit).into_iter().for_each(|need| matrix.cover(need));
        }
    }
    matrix.explore(trail)
}

fn needs_met_by(cell: usize, digit: u8) -> [usize; 4] {
    let [row, column, in_box] =
        units_of(cell).map(|unit| CELLS + unit * 9 + usize::from(digit - 1));
    [cell, row, column, in_box]
}

/// The cell and the digit of the move that a node belongs to.
fn move_of(node: usize) -> (usize, u8) {
    let number = (node - NEEDS) / 4;
    (number / 9, (number % 9) as u8 + 1)
}

/// The other three nodes of the same move. `NEEDS` is a multiple of four.
fn siblings(node: usize) -> [usize; 3] {
    [node ^ 1, node ^ 2, node ^ 3]
}

impl Matrix {
    fn new() -> Self {
        let (mut unmet, mut moves) = (Rings::new(NEEDS + 1), Rings::new(NODES));
        (0..NEEDS).for_each(|need| unmet.append(ROOT, need));
        let mut need_of: Vec<usize> = (0..NEEDS).collect();
        for node in NEEDS..NODES {
            let (cell, digit) = move_of(node);
            need_of.push(needs_met_by(cell, digit)[node % 4]);
            moves.append(need_of[node], node);
        }
        Self { unmet, moves, sizes: [9; NEEDS], need_of }
    }

    /// Algorithm X: take the need with the fewest moves, and try each of them.
    fn explore(&mut self, trail: &mut Trail<impl Watcher>) -> ControlFlow<()> {
        let Some(need) = self.scarcest_need() else { return trail.solved() };
        let choices = self.sizes[need];
        if choices == 0 {
            return trail.dead_end();
        }
        self.cover(need);
        let mut node = self.moves.next[need];
        while node != need {
            let (cell, digit) = move_of(node);
            if choices == 1 { trail.deduce(cell, digit) } else { trail.guess(cell, digit) }?;
            let also_met = siblings(node).map(|sibling| self.need_of[sibling]);
            also_met.into_iter().for_each(|need| self.cover(need));
            self.explore(trail)?;
            also_met.into_iter().rev().for_each(|need| self.uncover(need));
            trail.undo(cell)?;
            node = self.moves.next[node];
        }
        self.uncover(need);
        ControlFlow::Continue(())
    }

    fn scarcest_need(&self) -> Option<usize> {
        let ring = std::iter::successors(Some(ROOT), |&need| Some(self.unmet.next[need]));
        ring.skip(1).take_while(|&need| need != ROOT).min_by_key(|&need| self.sizes[need])
    }

    /// Marks a need as met, and withdraws every move that would meet it again.
    fn cover(&mut self, need: usize) {
        self.unmet.take_out(need);
        let mut node = self.moves.next[need];
        while node != need {
            for sibling in siblings(node) {
                self.moves.take_out(sibling);
                self.sizes[self.need_of[sibling]] -= 1;
            }
            node = self.moves.next[node];
        }
    }

    /// [`Matrix::cover`], backwards.
    fn uncover(&mut self, need: usize) {
        let mut node = self.moves.previous[need];
        while node != need {
            for sibling in siblings(node).into_iter().rev() {
                self.moves.put_back(sibling);
                self.sizes[self.need_of[sibling]] += 1;
            }
            node = self.moves.previous[node];
        }
        self.unmet.put_back(need);
    }
}
