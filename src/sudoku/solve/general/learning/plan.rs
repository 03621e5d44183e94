//! What the second stage needs to know of the rules, whatever the givens.

use super::super::layout::Layout;
use super::super::sums::{Sum, innies, total_of};
use super::groups::MOST_MEMBERS;
use crate::sudoku::model::Cell;
use std::collections::BTreeMap;

/// A *piece* is a set of cells whose digits differ, such as the three that a row and a box share.
/// "This piece holds a 5" is then one fact, where a clause would otherwise need one for each cell.
pub struct Plan {
    pub side: usize,
    /// The first are the single cells, in order.
    pub pieces: Vec<Vec<Cell>>,
    /// Houses, each cut into pieces. A house may be here cut in several ways.
    pub houses: Vec<Vec<usize>>,
    /// Pieces with a known total, and the sets of digits that make it.
    pub cages: Vec<(usize, Vec<u32>)>,
    /// The peers that share no house.
    pub extra_peers: Vec<[Cell; 2]>,
    pub sums: Vec<Sum>,
}

impl Plan {
    pub fn new(layout: &Layout, cages: &[Sum]) -> Self {
        let (side, cell_count) = (layout.side, layout.cell_count());
        // The first stage has filled the cages of one cell, so the rest are few enough.
        let mut sums: Vec<Sum> =
            cages.iter().filter(|cage| cage.cells().len() > 1).cloned().collect();
        if !cages.is_empty() {
            sums.extend(innies::derive(layout, cages));
            sums.truncate(u128::BITS as usize);
        }
        let mut pieces = Pieces::default();
        for cell in 0..cell_count {
            pieces.number(vec![Cell::new(cell)]);
        }

        let mut region_of = vec![0; cell_count];
        for (region, cells) in layout.houses().skip(2 * side).take(side).enumerate() {
            cells.iter().for_each(|cell| region_of[cell.index()] = region);
        }
        let mut houses = Vec::new();
        for (index, house) in layout.houses().enumerate() {
            let mut cut = |key: &dyn Fn(usize) -> usize| houses.push(pieces.cut(house, key));
            if index / side == 2 {
                cut(&|cell| cell / side);
                cut(&|cell| cell % side);
            } else {
                cut(&|cell| region_of[cell]);
            }
        }

        let mut listed = Vec::new();
        for sum in &sums {
            if let Some(sets) =
                sum.as_cage().and_then(|total| sets_of(side, sum.cells().len(), total))
            {
                listed.push((pieces.number(sum.cells().to_vec()), sets));
            }
        }
        Self {
            side,
            pieces: pieces.cells,
            houses,
            cages: listed,
            extra_peers: extra_peers(layout),
            sums,
        }
    }
}

#[derive(Default)]
struct Pieces {
    cells: Vec<Vec<Cell>>,
    numbers: BTreeMap<Vec<Cell>, usize>,
}

impl Pieces {
    /// The same cells always get the same number.
    fn number(&mut self, mut cells: Vec<Cell>) -> usize {
        cells.sort_unstable();
        *self.numbers.entry(cells).or_insert_with_key(|cells| {
            self.cells.push(cells.clone());
            self.cells.len() - 1
        })
    }

    /// Cells with the same key make a piece.
    fn cut(&mut self, house: &[Cell], key: &dyn Fn(usize) -> usize) -> Vec<usize> {
        let mut cells = house.to_vec();
        cells.sort_by_key(|cell| key(cell.index()));
        let pieces = cells.chunk_by(|a, b| key(a.index()) == key(b.index()));
        pieces.map(|piece| self.number(piece.to_vec())).collect()
    }
}

/// The sets of `count` digits that make the total, unless they are too many for a group.
fn sets_of(side: usize, count: usize, total: i32) -> Option<Vec<u32>> {
    let fits = |&set: &u32| total_of(set) == total && set.count_ones() as usize == count;
    let sets: Vec<u32> = (0..1 << side).filter(fits).take(MOST_MEMBERS).collect();
    (sets.len() < MOST_MEMBERS).then_some(sets)
}

fn extra_peers(layout: &Layout) -> Vec<[Cell; 2]> {
    let mut houses_of = vec![0u128; layout.cell_count()];
    for (index, house) in layout.houses().enumerate() {
        house.iter().for_each(|cell| houses_of[cell.index()] |= 1 << index);
    }
    let mut pairs = Vec::new();
    for one in 0..layout.cell_count() {
        let apart = (0..one).filter(|&other| houses_of[one] & houses_of[other] == 0);
        let pairs_with = apart.map(|other| [other, one].map(Cell::new));
        pairs.extend(pairs_with.filter(|&[other, one]| layout.are_peers(one, other)));
    }
    pairs
}
