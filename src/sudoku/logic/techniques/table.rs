//! The search for a few rows of a table that lie in few columns. Subsets, fish and wings are all
//! this search, on different tables:
//!
//! | | A row for each | A column for each |
//! |---|---|---|
//! | naked set, wing | cell of a house | digit |
//! | hidden set | digit | cell of a house |
//! | fish | row of the board | column of the board |

use crate::sudoku::logic::Sheet;
use crate::sudoku::model::{Cells, Digit, Digits, House, LARGEST_SIDE};

/// Some rows, or some columns, with bit 0 for the first. Where they stand for digits, these are
/// the bits of a [`Digits`].
pub type Picks = u32;

/// The numbers of the rows or columns picked.
pub fn each_pick(picks: Picks) -> impl Iterator<Item = usize> {
    Digits::from_bits(picks).iter().map(Digit::index)
}

/// The cells of a house that `picks` names.
pub fn picked_cells<const N: usize>(sheet: &Sheet<N>, house: House, picks: Picks) -> Cells<N> {
    let cells = sheet.geometry.cells_in(house);
    each_pick(picks).map(|pick| cells[pick]).collect()
}

/// A table of ticks.
#[derive(Default)]
pub struct Table {
    /// The columns that each row has ticked.
    rows: [Picks; LARGEST_SIDE],
    /// The rows that have a tick.
    ticked: Picks,
}

impl Table {
    /// A row for each cell of a house, with a tick for each of its candidates.
    pub fn of_house<const N: usize>(sheet: &Sheet<N>, house: House) -> Self {
        let mut table = Self::default();
        for (row, &cell) in sheet.geometry.cells_in(house).iter().enumerate() {
            let candidates = sheet.digits(cell);
            table.rows[row] = candidates.bits();
            table.ticked |= Picks::from(!candidates.is_empty()) << row;
        }
        table
    }

    pub fn tick(&mut self, row: usize, column: usize) {
        self.rows[row] |= 1 << column;
        self.ticked |= 1 << row;
    }

    /// Ticks these columns too, in every row that has a tick.
    pub fn tick_columns(&mut self, columns: Picks) {
        each_pick(self.ticked).for_each(|row| self.rows[row] |= columns);
    }

    /// How many rows have a tick.
    pub fn height(&self) -> usize {
        self.ticked.count_ones() as usize
    }

    /// Rows become columns, and columns rows. Those with more than `most` ticks, which is at most
    /// four, could be in no set of that size and are left out.
    pub fn transposed(&self, most: usize) -> Self {
        // The columns with more than no tick, more than one, and so on.
        let mut with_more: [Picks; 5] = [0; _];
        for row in each_pick(self.ticked) {
            for ticks in (1..with_more.len()).rev() {
                with_more[ticks] |= with_more[ticks - 1] & self.rows[row];
            }
            with_more[0] |= self.rows[row];
        }
        let (kept, mut flipped) = (with_more[0] & !with_more[most], Self::default());
        if kept.count_ones() as usize >= most {
            for row in each_pick(self.ticked) {
                each_pick(self.rows[row] & kept).for_each(|column| flipped.tick(column, row));
            }
        }
        flipped
    }

    /// Visits each choice of `size` rows whose ticks lie in exactly `spread` columns, with those
    /// rows and those columns. Rows without a tick are left out.
    pub fn closed_sets(&self, size: usize, spread: usize, mut visit: impl FnMut(Picks, Picks)) {
        let fits = |&row: &usize| self.rows[row].count_ones() as usize <= spread;
        let usable: Picks =
            each_pick(self.ticked).filter(fits).fold(0, |usable, row| usable | 1 << row);
        let Some(spare) = (usable.count_ones() as usize).checked_sub(size) else { return };
        let start = Choice { rows: 0, columns: 0, missing: size, spare, spread };
        self.extend(start, usable, &mut visit);
    }

    fn extend(&self, choice: Choice, mut usable: Picks, visit: &mut impl FnMut(Picks, Picks)) {
        for spare in (0..choice.spare + 1).rev() {
            let row = usable.trailing_zeros() as usize;
            usable ^= 1 << row;
            let rows = choice.rows | 1 << row;
            let columns = choice.columns | self.rows[row];
            let width = columns.count_ones() as usize;
            if choice.missing == 1 && width == choice.spread {
                visit(rows, columns);
            } else if choice.missing > 1 && width <= choice.spread {
                let longer = Choice { rows, columns, missing: choice.missing - 1, spare, ..choice };
                self.extend(longer, usable, visit);
            }
        }
    }
}

/// Some rows on the way to a closed set.
#[derive(Clone, Copy)]
struct Choice {
    rows: Picks,
    columns: Picks,
    /// How many more rows it needs.
    missing: usize,
    /// How many of the usable rows it can pass over, and still find so many.
    spare: usize,
    spread: usize,
}
