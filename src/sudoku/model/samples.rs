//! For tests: boards of other sizes and rules, which show that nothing assumes the classic one.

use super::{Cell, Digit, Geometry, Puzzle, Rules};
use crate::job::Control;
use crate::random::Random;
use crate::sudoku::setter::{Digger, Symmetry};
use crate::sudoku::solve::{Approach, Solver};
use std::sync::Arc;

/// Sudoku X: a cell has three, four or five houses.
pub fn with_diagonals(rules: Rules) -> Rules {
    let side = rules.side;
    let falling = (0..side).map(|row| Cell::new(row * side + row)).collect();
    let rising = (0..side).map(|row| Cell::new(row * side + side - 1 - row)).collect();
    Rules { extra_houses: vec![falling, rising], ..rules }
}

/// Anti-king: cells that touch at a corner differ.
pub fn with_kings(rules: Rules) -> Rules {
    let side = rules.side;
    let mut extra_peers = Vec::new();
    for corner in (0..side * (side - 1)).filter(|cell| cell % side < side - 1) {
        extra_peers.push([corner, corner + side + 1].map(Cell::new));
        extra_peers.push([corner + 1, corner + side].map(Cell::new));
    }
    Rules { extra_peers, ..rules }
}

fn jigsaw() -> Rules {
    let rows = ["000011", "020111", "222331", "242333", "445535", "444555"];
    let regions = rows.concat().bytes().map(|region| usize::from(region - b'0')).collect();
    Rules { regions, ..Rules::with_boxes(2, 3) }
}

/// One of each: small, oblong boxes, irregular regions, extra houses, extra peers, wide sets.
pub fn geometries() -> Vec<Arc<Geometry>> {
    let all = [
        Rules::with_boxes(2, 2),
        Rules::with_boxes(2, 3),
        jigsaw(),
        with_diagonals(Rules::classic()),
        with_kings(Rules::classic()),
        Rules::with_boxes(3, 4),
    ];
    all.iter().map(Geometry::of).collect()
}

/// A completed board, grown from a few random givens.
pub fn solution(geometry: &Arc<Geometry>, seed: u64) -> Puzzle {
    let mut random = Random::new(seed);
    let first = Approach { prove_unique: false, ..Approach::PROOF };
    loop {
        let mut puzzle = Puzzle::empty(geometry);
        for digit in geometry.digits() {
            puzzle.set(Cell::new(random.below(geometry.cell_count())), Some(digit));
        }
        let answer = Solver::default().solve(&puzzle, &first, &Control::default()).unwrap();
        if let Some(solution) = answer.solution {
            return solution;
        }
    }
}

/// Part of a completed board. Every third seed changes a given, which usually leaves no solution.
pub fn puzzle(geometry: &Arc<Geometry>, seed: u64, blank_share: f64) -> Puzzle {
    let mut random = Random::new(seed);
    let mut puzzle = solution(geometry, seed);
    for cell in geometry.cells().filter(|_| random.fraction() < blank_share) {
        puzzle.set(cell, None);
    }
    if seed.is_multiple_of(3) {
        puzzle.set(Cell::new(0), Some(Digit::from_index(random.below(geometry.side()))));
    }
    puzzle
}

/// A puzzle that needs every clue, and its solution.
pub fn minimal_puzzle(geometry: &Arc<Geometry>, seed: u64) -> (Puzzle, Puzzle) {
    let solution = solution(geometry, seed);
    let mut digger = Digger::new(geometry, Symmetry::None);
    digger.add(solution.clone(), 0, &mut Random::new(seed));
    let dug = digger.while_unique(&mut Solver::default(), &Control::default());
    (dug.unwrap().remove(0), solution)
}
