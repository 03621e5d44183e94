//! Changes a completed board into others, without a search and without breaking a rule.
//!
//! The one move is Kempe's. Take the cells that hold either of two digits, and link those that are
//! peers. Swapping the two digits all along one chain of links breaks no rule.

use crate::random::Random;
use crate::sudoku::model::{Cell, Puzzle, Rules};

/// The rules that stay as they are when regions change.
pub struct Ties {
    /// Each cell's row, column and extra houses. They are numbered after the regions.
    houses_of: Vec<Vec<usize>>,
    house_count: usize,
    /// The cells that a knight's or a king's move keeps apart from each.
    moves_of: Vec<Vec<usize>>,
}

impl Ties {
    pub fn of(rules: &Rules) -> Self {
        let (untied, houses) = (vec![Vec::new(); rules.cell_count()], rules.houses());
        let mut ties =
            Self { houses_of: untied.clone(), house_count: rules.side(), moves_of: untied };
        for house in &houses[..houses.len() - rules.side()] {
            house.iter().for_each(|cell| ties.houses_of[cell.index()].push(ties.house_count));
            ties.house_count += 1;
        }
        for [one, other] in rules.move_pairs().into_iter().map(|pair| pair.map(Cell::index)) {
            ties.moves_of[one].push(other);
            ties.moves_of[other].push(one);
        }
        ties
    }
}

/// A completed board and its regions. Cells and digits are indices here.
pub struct Mixer<'a> {
    ties: &'a Ties,
    side: usize,
    digits: Vec<usize>,
    regions: Vec<u8>,
    /// For each house, the cell of each digit.
    homes: Vec<usize>,
    chain: Vec<usize>,
    is_in_chain: Vec<bool>,
}

impl<'a> Mixer<'a> {
    pub fn of(board: &Puzzle, ties: &'a Ties) -> Self {
        let (geometry, numbers) = (board.geometry(), board.numbers());
        let regions = geometry.cells().map(|cell| geometry.region_of(cell) as u8).collect();
        let side = geometry.side();
        let mut mixer = Self {
            ties,
            side,
            digits: numbers.iter().map(|&number| usize::from(number) - 1).collect(),
            regions,
            homes: vec![0; ties.house_count * side],
            chain: Vec::new(),
            is_in_chain: vec![false; numbers.len()],
        };
        (0..numbers.len()).for_each(|cell| mixer.enter(cell));
        mixer
    }

    pub fn numbers(&self) -> Vec<u8> {
        self.digits.iter().map(|&digit| digit as u8 + 1).collect()
    }

    pub fn regions(&self) -> &[u8] {
        &self.regions
    }

    /// Swaps digits along as many random chains as there are cells.
    pub fn stir(&mut self, random: &mut Random) {
        for _ in 0..self.digits.len() {
            let (cell, other) = (random.below(self.digits.len()), random.below(self.side));
            let pair = [self.digits[cell], other];
            self.follow_chain(cell, pair, &[]);
            self.swap_along_chain(pair);
        }
    }

    /// Gives each of two cells the region of the other, if the digits can be made to fit.
    pub fn trade(&mut self, one: usize, other: usize) -> bool {
        let pair = [self.digits[one], self.digits[other]];
        if pair[0] != pair[1] {
            // `other` joins a region that has its digit already, so just one of them must change.
            // A chain has as many of each digit, so that also mends the region that `one` joins.
            let twin = self.homes[usize::from(self.regions[one]) * self.side + pair[1]];
            self.follow_chain(other, pair, &[self.regions[one], self.regions[other]]);
            if self.is_in_chain[twin] {
                return false;
            }
        }
        self.regions.swap(one, other);
        if pair[0] != pair[1] {
            self.swap_along_chain(pair);
        }
        self.enter(one);
        self.enter(other);
        true
    }

    /// Finds the cells that are linked to `start`, by any rule but that of the `open` regions.
    fn follow_chain(&mut self, start: usize, pair: [usize; 2], open: &[u8]) {
        let Self { ties, side, digits, regions, homes, chain, is_in_chain } = self;
        chain.drain(..).for_each(|cell| is_in_chain[cell] = false);
        chain.push(start);
        is_in_chain[start] = true;
        let mut followed = 0;
        while let Some(&cell) = chain.get(followed) {
            followed += 1;
            let wanted = pair[0] + pair[1] - digits[cell];
            let region = (!open.contains(&regions[cell])).then_some(regions[cell].into());
            let houses = ties.houses_of[cell].iter().copied().chain(region);
            let by_house = houses.map(|house| homes[house * *side + wanted]);
            let by_move = ties.moves_of[cell].iter().copied().filter(|&to| digits[to] == wanted);
            by_house.chain(by_move).for_each(|peer| {
                if !std::mem::replace(&mut is_in_chain[peer], true) {
                    chain.push(peer);
                }
            });
        }
    }

    fn swap_along_chain(&mut self, pair: [usize; 2]) {
        for link in 0..self.chain.len() {
            let cell = self.chain[link];
            self.digits[cell] = pair[0] + pair[1] - self.digits[cell];
            self.enter(cell);
        }
    }

    /// Makes the cell the home of its digit in each of its houses.
    fn enter(&mut self, cell: usize) {
        for &house in self.ties.houses_of[cell].iter().chain(&[self.regions[cell].into()]) {
            self.homes[house * self.side + self.digits[cell]] = cell;
        }
    }
}
