//! The wrong candidates that are left, when the solution is known.

use crate::sudoku::model::{Cell, Digit, Digits, Geometry, House, Puzzle};

/// A completed board, for looking up either way.
pub struct Key<'a> {
    pub geometry: &'a Geometry,
    side: usize,
    digits: Vec<Digit>,
    homes: Vec<Cell>,
}

impl<'a> Key<'a> {
    pub fn new(solution: &'a Puzzle) -> Self {
        let geometry = &**solution.geometry();
        let side = geometry.side();
        let mut homes = vec![Cell::new(0); geometry.house_count() * side];
        for (cell, digit) in solution.filled() {
            for house in geometry.houses_of(cell) {
                homes[house.index() * side + digit.index()] = cell;
            }
        }
        Self { geometry, side, digits: solution.filled().map(|(_, digit)| digit).collect(), homes }
    }

    pub fn digit(&self, cell: Cell) -> Digit {
        self.digits[cell.index()]
    }

    /// The cell of the house that holds the digit.
    pub fn home(&self, house: House, digit: Digit) -> Cell {
        self.homes[self.slot(house, digit)]
    }

    fn slot(&self, house: House, digit: Digit) -> usize {
        house.index() * self.side + digit.index()
    }
}

/// Within a house, a cell is named by its true digit. So a set of its cells is a set of digits,
/// and the cells that two houses share have the same name in both.
pub struct Marks<'a> {
    pub key: &'a Key<'a>,
    /// By cell: its candidates, but for the true one.
    wrong: Vec<Digits>,
    /// By house and digit: the cells that have it as a wrong candidate.
    rivals: Vec<Digits>,
    /// Cells that have become singles. Some may be filled already.
    pub singles: Vec<Cell>,
}

impl<'a> Marks<'a> {
    /// Those of the full board.
    pub fn none(key: &'a Key<'a>) -> Self {
        let [wrong, rivals] = [key.digits.len(), key.homes.len()].map(|n| vec![Digits::NONE; n]);
        Self { key, wrong, rivals, singles: Vec::new() }
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.wrong.copy_from_slice(&other.wrong);
        self.rivals.copy_from_slice(&other.rivals);
        self.singles.clear();
    }

    pub fn wrong(&self, cell: Cell) -> Digits {
        self.wrong[cell.index()]
    }

    pub fn rivals(&self, house: House, digit: Digit) -> Digits {
        self.rivals[self.key.slot(house, digit)]
    }

    /// Whether the cell has one candidate, or is its digit's one place in a house.
    pub fn is_single(&self, cell: Cell) -> bool {
        let (digit, houses) = (self.key.digit(cell), self.key.geometry.houses_of(cell));
        self.wrong(cell).is_empty() || houses.iter().any(|&it| self.rivals(it, digit).is_empty())
    }

    pub fn add(&mut self, cell: Cell, digit: Digit) {
        self.wrong[cell.index()] |= Digits::of(digit);
        for &house in self.key.geometry.houses_of(cell) {
            self.rivals[self.key.slot(house, digit)] |= Digits::of(self.key.digit(cell));
        }
    }

    /// Removes a wrong candidate that is there, and notes the singles that this leaves.
    pub fn strike(&mut self, cell: Cell, digit: Digit) {
        let key = self.key;
        self.wrong[cell.index()] -= Digits::of(digit);
        if self.wrong(cell).is_empty() {
            self.singles.push(cell);
        }
        for &house in key.geometry.houses_of(cell) {
            let rivals = &mut self.rivals[key.slot(house, digit)];
            *rivals -= Digits::of(key.digit(cell));
            if rivals.is_empty() {
                self.singles.push(key.home(house, digit));
            }
        }
    }

    /// Strikes a digit from these cells of a house, and says whether any had it.
    pub fn strike_from(&mut self, house: House, cells: Digits, digit: Digit) -> bool {
        let cells = cells & self.rivals(house, digit);
        cells.iter().for_each(|name| self.strike(self.key.home(house, name), digit));
        !cells.is_empty()
    }

    /// Strikes all that the cell's true digit rules out.
    pub fn fill(&mut self, cell: Cell) {
        let (geometry, digit) = (self.key.geometry, self.key.digit(cell));
        self.wrong(cell).iter().for_each(|wrong| self.strike(cell, wrong));
        for &house in geometry.houses_of(cell) {
            self.strike_from(house, geometry.all_digits(), digit);
        }
        for &peer in geometry.extra_peers(cell) {
            if self.wrong(peer).contains(digit) {
                self.strike(peer, digit);
            }
        }
    }
}
