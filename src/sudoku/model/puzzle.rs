//! Digits on a board.

use super::{Cage, Cell, Digit, Geometry};
use crate::sudoku::Grid;
use std::fmt;
use std::sync::Arc;

/// A digit or a blank in each cell of a geometry: a puzzle, a try at one, or its solution.
#[derive(Clone, PartialEq, Eq)]
pub struct Puzzle {
    geometry: Arc<Geometry>,
    /// As in a [`Grid`], with 0 for a blank.
    numbers: Box<[u8]>,
}

/// Two peers that hold the same digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    pub digit: Digit,
    /// In reading order.
    pub cells: [Cell; 2],
}

impl Puzzle {
    pub fn empty(geometry: &Arc<Geometry>) -> Self {
        Self { geometry: Arc::clone(geometry), numbers: vec![0; geometry.cell_count()].into() }
    }

    /// There is a number for each cell, from 0 for a blank up to the side.
    pub fn new(geometry: &Arc<Geometry>, numbers: &[u8]) -> Self {
        Self { geometry: Arc::clone(geometry), numbers: numbers.into() }
    }

    pub fn numbers(&self) -> &[u8] {
        &self.numbers
    }

    /// `None` unless the rules are the classic ones.
    pub fn to_grid(&self) -> Option<Grid> {
        self.numbers[..].try_into().ok().filter(|_| self.geometry.is_classic()).map(Grid)
    }

    pub fn geometry(&self) -> &Arc<Geometry> {
        &self.geometry
    }

    /// `None` is a blank.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        let index = self.numbers[cell.index()].checked_sub(1)?;
        Some(Digit::from_index(index.into()))
    }

    /// The digit must be one of the geometry's. `None` erases.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.numbers[cell.index()] = digit.map_or(0, Digit::number);
    }

    pub fn swap(&mut self, a: Cell, b: Cell) {
        self.numbers.swap(a.index(), b.index());
    }

    /// The cells that hold a digit, in reading order.
    pub fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.geometry.cells().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The number of filled cells.
    pub fn clues(&self) -> usize {
        self.numbers.iter().filter(|&&number| number != 0).count()
    }

    /// In reading order.
    pub fn clashes(&self) -> impl Iterator<Item = Clash> {
        self.filled().flat_map(move |(cell, digit)| {
            let later_peers = self.geometry.peers(cell).iter().filter(move |&&peer| peer > cell);
            later_peers
                .filter(move |&&peer| self.get(peer) == Some(digit))
                .map(move |&peer| Clash { digit, cells: [cell, peer] })
        })
    }

    /// The cages whose digits are past their sum, or fill them and fall short of it.
    pub fn broken_cages(&self) -> impl Iterator<Item = &Cage> {
        self.geometry.cages().iter().filter(|cage| {
            let numbers = cage.cells.iter().map(|cell| u16::from(self.numbers[cell.index()]));
            let is_full = numbers.clone().all(|number| number != 0);
            let total: u16 = numbers.sum();
            cage.sum.is_some_and(|sum| if is_full { total != sum } else { total >= sum })
        })
    }

    /// Whether every cell is filled and no rule is broken.
    pub fn is_solved(&self) -> bool {
        !self.numbers.contains(&0)
            && self.clashes().next().is_none()
            && self.broken_cages().next().is_none()
    }

    /// Whether this is solved, under the rules of `puzzle`, and keeps all its givens.
    pub fn solves(&self, puzzle: &Self) -> bool {
        self.geometry.rules() == puzzle.geometry.rules()
            && self.is_solved()
            && puzzle.filled().all(|(cell, given)| self.get(cell) == Some(given))
    }
}

impl From<Grid> for Puzzle {
    fn from(grid: Grid) -> Self {
        Self { geometry: Arc::clone(Geometry::classic()), numbers: grid.0.into() }
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Puzzle({:?}: {:?})", self.geometry, self.numbers)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::model::{Rules, Variant, samples};

    #[test]
    fn only_a_classic_puzzle_is_a_grid() {
        let grid = crate::sudoku::boards(1).next().unwrap();
        assert_eq!(Puzzle::from(grid).to_grid(), Some(grid));
        for rules in [samples::rules(4, &[]), samples::rules(9, &[Variant::X])] {
            assert_eq!(Puzzle::empty(&Geometry::of(&rules)).to_grid(), None);
        }
    }

    #[test]
    fn a_clash_names_both_cells_and_follows_the_rules() {
        let clashes = |rules: Rules| {
            let mut puzzle = Puzzle::empty(&Geometry::of(&rules));
            for cell in [0, 5, 15] {
                puzzle.set(Cell::new(cell), Digit::new(4));
            }
            assert!(puzzle.clashes().all(|clash| clash.digit.number() == 4));
            puzzle.clashes().map(|clash| clash.cells.map(Cell::index)).collect::<Vec<_>>()
        };
        assert_eq!(clashes(samples::rules(4, &[])), [[0, 5]]);
        let with_diagonals = samples::rules(4, &[Variant::X]);
        assert_eq!(clashes(with_diagonals), [[0, 5], [0, 15], [5, 15]]);
    }

    #[test]
    fn a_cage_is_broken_once_its_sum_is_passed_or_missed() {
        let rules =
            Rules { cages: vec![samples::cage(&[0, 1], Some(4))], ..samples::rules(4, &[]) };
        let is_broken = |start: [u8; 2]| {
            let puzzle = Puzzle::new(&Geometry::of(&rules), &[&start[..], &[0; 14]].concat());
            puzzle.broken_cages().count() == 1
        };
        assert_eq!([[0, 0], [3, 0], [3, 1]].map(is_broken), [false; 3]);
        assert_eq!([[4, 0], [2, 1], [3, 2]].map(is_broken), [true; 3]);
    }

    #[test]
    fn a_solution_is_full_breaks_no_rule_and_keeps_the_givens() {
        for geometry in samples::geometries() {
            let (first, second) = (Cell::new(0), Cell::new(1));
            let solution = samples::solution(&geometry, 1);
            let mut puzzle = solution.clone();
            puzzle.set(first, None);
            assert!(solution.solves(&puzzle) && !puzzle.is_solved());
            assert_eq!(puzzle.clues(), geometry.cell_count() - 1);

            puzzle.swap(first, second);
            assert!(!solution.solves(&puzzle));
            puzzle.set(second, solution.get(first));
            assert!(!puzzle.is_solved());
        }
    }
}
