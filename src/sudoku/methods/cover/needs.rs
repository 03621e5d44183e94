//! The rules as needs, which are numbered: cells, then each digit of each house, of each cage and
//! of each pair a chess move apart, and last the sums.
//!
//! A pair may hold a digit once or not at all. That need is optional (Knuth says secondary): it is
//! never chosen, but a move that meets it still withdraws the others that would.
//!
//! A sum is met by one more kind of move: choosing one of the cage's combinations. That also meets
//! the cage's need for each digit that the combination leaves out. The cage's cells must then meet
//! the rest, and so hold exactly that combination.

use crate::sudoku::methods::Need;
use crate::sudoku::model::{Candidate, Cell, Combinations, Digit, Geometry, House, Puzzle};

pub struct Needs<'a> {
    geometry: &'a Geometry,
    /// By cell, its houses, cage and pairs: the groups, in which no digit repeats.
    groups_of: Vec<Vec<usize>>,
    group_count: usize,
}

impl<'a> Needs<'a> {
    pub fn of(geometry: &'a Geometry) -> Self {
        let houses_of = |cell| geometry.houses_of(cell).iter().map(|house| house.index()).collect();
        let mut groups_of: Vec<Vec<usize>> = geometry.cells().map(houses_of).collect();
        let mut group_count = geometry.house_count();
        let pairs = geometry.rules().move_pairs();
        let cages = geometry.cages().iter().map(|cage| &cage.cells[..]);
        for cells in cages.chain(pairs.iter().map(|pair| &pair[..])) {
            cells.iter().for_each(|cell| groups_of[cell.index()].push(group_count));
            group_count += 1;
        }
        Self { geometry, groups_of, group_count }
    }

    pub fn count(&self) -> usize {
        self.of_sum(self.geometry.cages().len())
    }

    /// Those that are not optional.
    pub fn binding(&self) -> impl Iterator<Item = usize> {
        let geometry = self.geometry;
        let of_cells_and_houses = 0..self.first_of_group(geometry.house_count());
        let with_sums =
            (0..geometry.cages().len()).filter(|&at| geometry.cages()[at].sum.is_some());
        of_cells_and_houses.chain(with_sums.flat_map(move |cage| {
            geometry.digits().map(move |digit| self.of_cage(cage, digit)).chain([self.of_sum(cage)])
        }))
    }

    /// What the number of a binding need stands for.
    pub fn meaning(&self, need: usize) -> Need {
        let (side, houses) = (self.geometry.side(), self.geometry.house_count());
        let Some(among_groups) = need.checked_sub(self.first_of_group(0)) else {
            return Need::Cell(Cell::new(need));
        };
        match (among_groups / side, Digit::from_index(among_groups % side)) {
            (group, digit) if group < houses => Need::InHouse(digit, House::new(group)),
            (group, digit) if group < self.group_count => Need::InCage(digit, group - houses),
            _ => Need::Sum(need - self.of_sum(0)),
        }
    }

    pub fn met_by(&self, Candidate { cell, digit }: Candidate) -> impl Iterator<Item = usize> {
        let groups = self.groups_of[cell.index()].iter();
        let of_groups = groups.map(move |&group| self.first_of_group(group) + digit.index());
        std::iter::once(cell.index()).chain(of_groups)
    }

    /// Visits the needs met by each combination that the givens allow a cage.
    pub fn for_each_combination(&self, puzzle: &Puzzle, mut visit: impl FnMut(&[usize])) {
        for (index, cage) in self.geometry.cages().iter().enumerate() {
            let Some(left) = Combinations::left_in(cage, puzzle) else { continue };
            left.for_each(|digits| {
                let left_out =
                    (left.usable - digits).iter().map(|digit| self.of_cage(index, digit));
                visit(&left_out.chain([self.of_sum(index)]).collect::<Vec<_>>());
            });
        }
    }

    fn first_of_group(&self, group: usize) -> usize {
        self.geometry.cell_count() + group * self.geometry.side()
    }

    fn of_cage(&self, cage: usize, digit: Digit) -> usize {
        self.first_of_group(self.geometry.house_count() + cage) + digit.index()
    }

    fn of_sum(&self, cage: usize) -> usize {
        self.first_of_group(self.group_count) + cage
    }
}
