//! For tests: boards of other sizes and rules, which show that nothing assumes the classic one.

use super::{Boxes, Cage, Cell, Digit, Genre, Geometry, Puzzle, Rules, Variant};
use crate::job::Control;
use crate::random::Random;
use crate::sudoku::setter::{Depth, Digger, Symmetry};
use crate::sudoku::solve::{Approach, Solver};
use std::sync::Arc;

/// With the usual boxes.
pub fn genre(side: usize, variants: &[Variant]) -> Genre {
    Genre { boxes: Boxes::usual(side), variants: variants.iter().copied().collect() }
}

pub fn rules(side: usize, variants: &[Variant]) -> Rules {
    Rules::of(genre(side, variants))
}

pub fn jigsaw() -> Rules {
    let rows = ["000011", "020111", "222331", "242333", "445535", "444555"];
    let regions = rows.concat().bytes().map(|region| region - b'0').collect();
    Rules { regions: Some(regions), ..rules(6, &[]) }
}

pub fn cage(cells: &[usize], sum: Option<u16>) -> Cage {
    Cage { cells: cells.iter().copied().map(Cell::new).collect(), sum }
}

/// One of each: small, oblong boxes, irregular regions, extra houses, extra peers, wide sets.
pub fn geometries() -> Vec<Arc<Geometry>> {
    let all = [
        rules(4, &[]),
        rules(6, &[]),
        jigsaw(),
        rules(9, &[Variant::X]),
        rules(9, &[Variant::AntiKing]),
        rules(12, &[]),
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
    let mut digger = Digger::new(geometry.side(), Symmetry::None);
    digger.add(solution.clone(), 0, &mut Random::new(seed));
    let dug = digger.dig(Depth::Minimal, &mut Solver::default(), &Control::default());
    (dug.unwrap().remove(0), solution)
}
