//! Exact cover, by Knuth's Algorithm X with dancing links.
//!
//! Each cell needs a digit, and each house needs each digit: 324 needs on the classic board. A
//! move, a digit in a cell, meets one need for the cell and one for each of its houses. A solution
//! is a set of moves that meets every need exactly once. Cages and moves add more: see [`needs`].
//!
//! There is a node for each need that a move meets. It is in two rings: with the other moves that
//! meet that need, and with the other needs of that move.

mod needs;
mod rings;

use super::trail::{Trail, Watcher};
use crate::sudoku::model::{Candidate, Cell, Digits, Puzzle};
use needs::Needs;
use rings::Rings;
use std::ops::ControlFlow;

/// The first nodes, one for each need, only head the needs' rings of moves.
struct Matrix<'a> {
    list: &'a Needs<'a>,
    /// The needs still to meet. Their ring starts and ends at `root`.
    unmet: Rings,
    root: usize,
    /// For each need, the moves that can still meet it, and how many they are.
    moves: Rings,
    sizes: Vec<usize>,
    /// The nodes of each move.
    siblings: Rings,
    need_of: Vec<usize>,
    /// For each node after the heads. `None` is the choice of a cage's combination.
    move_of: Vec<Option<Candidate>>,
}

pub fn search(trail: &mut Trail<impl Watcher>) -> ControlFlow<()> {
    let list = Needs::of(trail.geometry());
    Matrix::new(trail.puzzle(), &list).explore(false, trail)
}

impl<'a> Matrix<'a> {
    /// The needs that the givens leave, and the moves that meet only those.
    fn new(puzzle: &Puzzle, list: &'a Needs<'a>) -> Self {
        let geometry = puzzle.geometry();
        let needs = list.count();
        let mut is_met = vec![false; needs];
        for (cell, digit) in puzzle.filled() {
            list.met_by(Candidate { cell, digit }).for_each(|need| is_met[need] = true);
        }
        let mut matrix = Self {
            list,
            unmet: Rings::new(needs + 1),
            root: needs,
            moves: Rings::new(needs),
            sizes: vec![0; needs],
            siblings: Rings::new(needs),
            need_of: (0..needs).collect(),
            move_of: Vec::new(),
        };
        for need in list.binding().filter(|&need| !is_met[need]) {
            matrix.unmet.append(matrix.root, need);
        }
        for cell in geometry.cells().filter(|&cell| puzzle.get(cell).is_none()) {
            for candidate in geometry.digits().map(|digit| Candidate { cell, digit }) {
                if list.met_by(candidate).all(|need| !is_met[need]) {
                    matrix.add_move(Some(candidate), list.met_by(candidate));
                }
            }
        }
        list.for_each_combination(puzzle, |needs| matrix.add_move(None, needs.iter().copied()));
        matrix
    }

    fn add_move(&mut self, candidate: Option<Candidate>, needs: impl Iterator<Item = usize>) {
        let first = self.need_of.len();
        for (node, need) in (first..).zip(needs) {
            self.need_of.push(need);
            self.move_of.push(candidate);
            self.sizes[need] += 1;
            self.moves.grow();
            self.moves.append(need, node);
            self.siblings.grow();
            self.siblings.append(first, node);
        }
    }

    /// Algorithm X: take the need with the fewest moves, and try each of them. A guessed
    /// combination does not show on the board, so it makes a guess of the next digit.
    fn explore(&mut self, owes_guess: bool, trail: &mut Trail<impl Watcher>) -> ControlFlow<()> {
        let Some(need) = self.scarcest_need() else { return trail.solved() };
        let (choices, meaning) = (self.sizes[need], self.list.meaning(need));
        if choices == 0 {
            return trail.dead_end(Some(meaning));
        }
        let is_guess = choices > 1 || owes_guess;
        self.cover(need);
        let mut node = self.moves.next[need];
        while node != need {
            let placed = self.move_of[node - self.sizes.len()];
            if let Some(Candidate { cell, digit }) = placed {
                match is_guess {
                    true => trail.guess(cell, digit, meaning)?,
                    false => trail.deduce(cell, digit, meaning)?,
                }
            }
            self.for_siblings(node, |matrix, other| matrix.cover(matrix.need_of[other]));
            if placed.is_none() {
                trail.narrowed(trail.geometry().cells().map(|cell| self.digits_left(cell)));
            }
            self.explore(is_guess && placed.is_none(), trail)?;
            self.for_siblings_back(node, |matrix, other| matrix.uncover(matrix.need_of[other]));
            if let Some(Candidate { cell, .. }) = placed {
                trail.undo(cell)?;
            }
            node = self.moves.next[node];
        }
        self.uncover(need);
        ControlFlow::Continue(())
    }

    /// The moves that can still meet a cell's need, which has the cell's number.
    fn digits_left(&self, cell: Cell) -> Digits {
        let ring = std::iter::successors(Some(cell.index()), |&node| Some(self.moves.next[node]));
        let nodes = ring.skip(1).take_while(|&node| node != cell.index());
        nodes.filter_map(|node| self.move_of[node - self.sizes.len()]).map(|it| it.digit).collect()
    }

    fn scarcest_need(&self) -> Option<usize> {
        let ring = std::iter::successors(Some(self.root), |&need| Some(self.unmet.next[need]));
        ring.skip(1).take_while(|&need| need != self.root).min_by_key(|&need| self.sizes[need])
    }

    /// Marks a need as met, and withdraws every move that would meet it again.
    fn cover(&mut self, need: usize) {
        self.unmet.take_out(need);
        let mut node = self.moves.next[need];
        while node != need {
            self.for_siblings(node, |matrix, other| {
                matrix.moves.take_out(other);
                matrix.sizes[matrix.need_of[other]] -= 1;
            });
            node = self.moves.next[node];
        }
    }

    /// [`Matrix::cover`], backwards.
    fn uncover(&mut self, need: usize) {
        let mut node = self.moves.previous[need];
        while node != need {
            self.for_siblings_back(node, |matrix, other| {
                matrix.moves.put_back(other);
                matrix.sizes[matrix.need_of[other]] += 1;
            });
            node = self.moves.previous[node];
        }
        self.unmet.put_back(need);
    }

    /// Visits the other nodes of the same move.
    fn for_siblings(&mut self, node: usize, visit: impl Fn(&mut Self, usize)) {
        let mut other = self.siblings.next[node];
        while other != node {
            visit(self, other);
            other = self.siblings.next[other];
        }
    }

    /// [`Matrix::for_siblings`], backwards.
    fn for_siblings_back(&mut self, node: usize, visit: impl Fn(&mut Self, usize)) {
        let mut other = self.siblings.previous[node];
        while other != node {
            visit(self, other);
            other = self.siblings.previous[other];
        }
    }
}
