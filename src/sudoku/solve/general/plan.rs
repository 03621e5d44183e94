//! What the later stages need to know of the rules, whatever the givens.

use super::crowd;
use super::masks::Layout;
use super::sums::{Sum, innies};
use crate::sudoku::model::Cell;

/// A cage's cells and its sets of digits are the bits of one mask. A cage that has too many sets
/// for that is left to its sum. A board of side 9 has none.
const MOST_CELLS_AND_SETS: usize = u32::BITS as usize;

/// The sums that are due for a look are the bits of one number.
const MOST_SUMS: usize = u128::BITS as usize;

pub struct Plan {
    pub side: usize,
    pub houses: Vec<Vec<Cell>>,
    /// Those of the rules, and the innies and outies whose digits all differ.
    pub cages: Vec<Cage>,
    pub sums: Vec<Sum>,
    pub pieces: Pieces,
}

/// Cells whose digits differ.
pub struct Cage {
    pub cells: Vec<Cell>,
    /// The sets of digits that make its sum, if it has one and they are few.
    pub sets: Option<Vec<u32>>,
}

/// Where houses cross, such as the three cells that a row and a box share.
#[derive(Default)]
pub struct Pieces {
    pub cells: Vec<Vec<Cell>>,
    /// Houses, as lists of pieces. A box is here twice: cut by rows, and cut by columns.
    pub houses: Vec<Vec<usize>>,
}

impl Plan {
    pub fn new(layout: &Layout) -> Self {
        let side = layout.side;
        let houses: Vec<_> = layout.houses().map(<[Cell]>::to_vec).collect();
        let mut sums: Vec<_> = layout.cages.iter().filter_map(|cage| Sum::of(side, cage)).collect();
        let stated = sums.len();
        if stated > 0 {
            sums.extend(innies::derive(layout).into_iter().take(MOST_SUMS));
        }

        let sumless = layout.cages.iter().filter(|cage| cage.sum.is_none());
        let mut cages: Vec<_> =
            sumless.map(|cage| Cage { cells: cage.cells.clone(), sets: None }).collect();
        for (index, sum) in sums.iter().enumerate() {
            let Some(total) = sum.as_cage() else { continue };
            let sets = sets_of(side, sum.cells().len(), total);
            if sets.is_some() || index < stated {
                cages.push(Cage { cells: sum.cells().to_vec(), sets });
            }
        }
        // Their sets say all about cages of one cell, and the stated sums that remain always fit.
        sums.retain(|sum| sum.cells().len() != 1 || sum.as_cage().is_none());
        sums.truncate(MOST_SUMS);

        let pieces =
            if side <= crowd::LARGEST_SIDE { Pieces::of(side, &houses) } else { Pieces::default() };
        Self { side, houses, cages, sums, pieces }
    }

    pub fn cell_count(&self) -> usize {
        self.side * self.side
    }
}

/// The sets of `count` digits that make the total, unless they are too many.
fn sets_of(side: usize, count: usize, total: i32) -> Option<Vec<u32>> {
    /// Adds each way to complete `set` with digits up to `highest`.
    fn complete(set: u32, highest: i32, count: i32, total: i32, sets: &mut Vec<u32>) {
        let lowest_total = count * (count + 1) / 2;
        let is_in_reach =
            (lowest_total..=lowest_total + count * (highest - count)).contains(&total);
        if is_in_reach && count == 0 {
            sets.push(set);
        } else if is_in_reach && sets.len() < MOST_CELLS_AND_SETS {
            complete(set | 1 << (highest - 1), highest - 1, count - 1, total - highest, sets);
            complete(set, highest - 1, count, total, sets);
        }
    }
    let mut sets = Vec::new();
    complete(0, side as i32, count as i32, total, &mut sets);
    (count + sets.len() <= MOST_CELLS_AND_SETS).then_some(sets)
}

/// For houses that share no cell, such as the rows: which of them each cell is in, from 1.
type Family = Vec<usize>;

impl Pieces {
    fn of(side: usize, houses: &[Vec<Cell>]) -> Self {
        let mut families: Vec<Family> = Vec::new();
        let mut number = 0;
        for house in houses {
            let is_apart = |family: &Family| house.iter().all(|cell| family[cell.index()] == 0);
            if !families.last().is_some_and(is_apart) {
                families.push(vec![0; side * side]);
                number = 0;
            }
            number += 1;
            let newest = families.len() - 1;
            house.iter().for_each(|cell| families[newest][cell.index()] = number);
        }
        let mut pieces = Self::default();
        // A setter's own houses could make thousands of pairs.
        families.truncate(8);
        for (index, family) in families.iter().enumerate() {
            families[..index].iter().for_each(|other| pieces.cross(side, [family, other]));
        }
        pieces
    }

    /// Cuts the houses of each family by those of the other, unless that only leaves single cells.
    fn cross(&mut self, side: usize, families: [&Family; 2]) {
        let houses_of = |cell: &Cell| families.map(|family| family[cell.index()]);
        let all = (0..side * side).map(Cell::new);
        let mut cells: Vec<Cell> = all.filter(|cell| houses_of(cell) != [0, 0]).collect();
        cells.sort_by_key(houses_of);
        let pieces = cells.chunk_by(|a, b| houses_of(a) == houses_of(b));
        if pieces.clone().all(|piece| piece.len() == 1 || houses_of(&piece[0]).contains(&0)) {
            return;
        }
        let mut houses = [vec![Vec::new(); side + 1], vec![Vec::new(); side + 1]];
        for piece in pieces {
            for (houses, number) in houses.iter_mut().zip(houses_of(&piece[0])) {
                houses[number].push(self.cells.len());
            }
            self.cells.push(piece.to_vec());
        }
        let houses = houses.into_iter().flat_map(|houses| houses.into_iter().skip(1));
        self.houses.extend(houses.filter(|pieces| pieces.len() > 1));
    }
}
