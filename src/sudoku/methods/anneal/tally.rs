//! The cost of a filled board, kept up to date as digits swap.

use crate::sudoku::model::{Cell, Digit, Geometry, House, Puzzle};

/// Two cells of one box that may exchange their digits.
#[derive(Clone, Copy)]
pub struct Swap {
    pub a: Cell,
    pub b: Cell,
    /// The rows of the two cells, and their columns.
    lines: [[House; 2]; 2],
}

impl Swap {
    pub fn new(geometry: &Geometry, a: Cell, b: Cell) -> Self {
        let lines = [1, 2].map(|nth| [a, b].map(|cell| geometry.houses_of(cell)[nth]));
        Self { a, b, lines }
    }
}

pub struct Tally<'a> {
    geometry: &'a Geometry,
    /// Whether there is any rule but rows, columns and boxes.
    has_more_rules: bool,
    /// By cell.
    digits: Vec<Digit>,
    /// How often each house holds each digit. At this size no house is out of bounds, and a row
    /// is found by a shift.
    counts: [[u8; 32]; 256],
    /// By cage, how far its digits are above its sum. `None` if it has no sum.
    excess: Vec<Option<i16>>,
    pub cost: u16,
}

impl<'a> Tally<'a> {
    pub fn of(geometry: &'a Geometry, board: &Puzzle) -> Self {
        let digits: Vec<Digit> = board.filled().map(|(_, digit)| digit).collect();
        let excess = geometry.cages().iter().map(|cage| {
            let total: i16 = cage.cells.iter().map(|cell| value(digits[cell.index()])).sum();
            Some(total - cage.sum? as i16)
        });
        let excess: Vec<Option<i16>> = excess.collect();
        let has_extra_houses = geometry.has_extra_houses();
        let has_more_rules = has_extra_houses || !geometry.has_only_houses();
        let counts = [[0; _]; _];
        let mut tally = Self { geometry, has_more_rules, digits, counts, excess, cost: 0 };

        let (mut repeats, mut clashes) = (0, 0);
        for (cell, digit) in board.filled() {
            clashes += tally.extra_clashes(cell, digit);
            for house in geometry.houses_of(cell) {
                let count = &mut tally.counts[house.index()][digit.index()];
                repeats += i16::from(*count > 0);
                *count += 1;
            }
        }
        let misses: i16 = tally.excess.iter().flatten().map(|&excess| cost_of_miss(excess)).sum();
        // A clash of extra peers was seen from both its cells.
        tally.cost = (repeats + clashes / 2 + misses) as u16;
        tally
    }

    /// What the swap would add to the cost.
    #[inline]
    pub fn rise(&self, Swap { a, b, lines }: Swap) -> i16 {
        let (digit_a, digit_b) = (self.digits[a.index()], self.digits[b.index()]);
        let mut rise = 0;
        for [of_a, of_b] in lines {
            let both =
                self.exchange(of_a, digit_a, digit_b) + self.exchange(of_b, digit_b, digit_a);
            // A line with both cells keeps its digits. A branch here could not be predicted.
            rise += both * i16::from(of_a != of_b);
        }
        if self.has_more_rules {
            rise += self.rise_under_more_rules(a, b) + self.rise_under_more_rules(b, a);
        }
        rise
    }

    /// Counts a swap that is about to be made.
    #[inline]
    pub fn count(&mut self, Swap { a, b, lines }: Swap, rise: i16) {
        let (digit_a, digit_b) = (self.digits[a.index()], self.digits[b.index()]);
        for [of_a, of_b] in lines {
            self.replace(of_a, digit_a, digit_b);
            self.replace(of_b, digit_b, digit_a);
        }
        if self.has_more_rules {
            self.count_under_more_rules(a, digit_a, digit_b);
            self.count_under_more_rules(b, digit_b, digit_a);
        }
        self.digits.swap(a.index(), b.index());
        self.cost = self.cost.saturating_add_signed(rise);
    }

    /// What it adds to the cost when `cell` takes the digit of `other`, but for rows and columns.
    #[inline(never)]
    fn rise_under_more_rules(&self, cell: Cell, other: Cell) -> i16 {
        let geometry = self.geometry;
        let (leaves, enters) = (self.digits[cell.index()], self.digits[other.index()]);
        let mut rise = self.extra_clashes(cell, enters) - self.extra_clashes(cell, leaves);
        for &house in extra_houses_of(geometry, cell) {
            if !geometry.house_set_of(other).contains(house) {
                rise += self.exchange(house, leaves, enters);
            }
        }
        if let Some(cage) = geometry.cage_of(cell)
            && Some(cage) != geometry.cage_of(other)
            && let Some(excess) = self.excess[cage]
        {
            rise += cost_of_miss(excess + value(enters) - value(leaves)) - cost_of_miss(excess);
        }
        rise
    }

    #[inline(never)]
    fn count_under_more_rules(&mut self, cell: Cell, leaves: Digit, enters: Digit) {
        for &house in extra_houses_of(self.geometry, cell) {
            self.replace(house, leaves, enters);
        }
        if let Some(cage) = self.geometry.cage_of(cell)
            && let Some(excess) = &mut self.excess[cage]
        {
            *excess += value(enters) - value(leaves);
        }
    }

    /// How many more repeats the house would have.
    fn exchange(&self, house: House, leaves: Digit, enters: Digit) -> i16 {
        let counts = &self.counts[house.index()];
        i16::from(counts[enters.index()] > 0) - i16::from(counts[leaves.index()] > 1)
    }

    fn replace(&mut self, house: House, leaves: Digit, enters: Digit) {
        self.counts[house.index()][leaves.index()] -= 1;
        self.counts[house.index()][enters.index()] += 1;
    }

    fn extra_clashes(&self, cell: Cell, digit: Digit) -> i16 {
        let peers = self.geometry.extra_peers(cell).iter();
        peers.filter(|peer| self.digits[peer.index()] == digit).count() as i16
    }
}

/// They follow its box, row and column.
fn extra_houses_of(geometry: &Geometry, cell: Cell) -> &[House] {
    &geometry.houses_of(cell)[3..]
}

fn value(digit: Digit) -> i16 {
    digit.number().into()
}

/// A far miss costs more than a near one, which leads a cage towards its sum.
fn cost_of_miss(excess: i16) -> i16 {
    (excess.abs() + 2) / 3
}
