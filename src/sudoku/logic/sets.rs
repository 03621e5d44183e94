//! Sets of cells and of digits as bits, and the search for small closed sets.

use crate::sudoku::grid::{CELLS, UNITS, units_of};
use std::ops::Range;

/// Bit `cell` is set for each member.
pub type Cells = u128;
/// Bit `digit - 1` is set for each member.
pub type Digits = u16;

pub const EVERY_CELL: Cells = (1 << CELLS) - 1;
pub const EVERY_DIGIT: Digits = (1 << 9) - 1;

pub const ROWS: Range<u8> = 0..9;
pub const COLUMNS: Range<u8> = 9..18;
pub const LINES: Range<u8> = 0..18;
pub const BOXES: Range<u8> = 18..27;

static UNIT_CELLS: [Cells; 27] = {
    let mut units = [0; 27];
    let mut cell = 0;
    while cell < CELLS {
        let [row, column, block] = units_of(cell);
        units[row] |= 1 << cell;
        units[column] |= 1 << cell;
        units[block] |= 1 << cell;
        cell += 1;
    }
    units
};

static PEER_CELLS: [Cells; CELLS] = {
    let mut peers = [0; CELLS];
    let mut cell = 0;
    while cell < CELLS {
        let [row, column, block] = units_of(cell);
        peers[cell] = (UNIT_CELLS[row] | UNIT_CELLS[column] | UNIT_CELLS[block]) ^ 1 << cell;
        cell += 1;
    }
    peers
};

/// Boxes first, where people look first.
pub fn every_unit() -> impl Iterator<Item = u8> {
    BOXES.chain(LINES)
}

pub fn units_around(cell: u8) -> [u8; 3] {
    let [row, column, block] = units_of(cell.into());
    [block as u8, row as u8, column as u8]
}

pub fn unit_cells(unit: u8) -> Cells {
    UNIT_CELLS[usize::from(unit)]
}

/// The cells of a unit that `picks` names, with a bit for each of its nine.
pub fn picked_cells(unit: u8, picks: u16) -> Cells {
    bits_in(picks).fold(0, |cells, pick| cells | 1 << UNITS[usize::from(unit)][usize::from(pick)])
}

pub fn peers(cell: u8) -> Cells {
    PEER_CELLS[usize::from(cell)]
}

/// The cells that are peers of every one of `cells`.
pub fn common_peers(cells: Cells) -> Cells {
    cells_in(cells).fold(EVERY_CELL, |common, cell| common & peers(cell))
}

pub fn digit_bit(digit: u8) -> Digits {
    1 << (digit - 1)
}

/// The one member of `cells`, if it has exactly one.
pub fn only_cell(cells: Cells) -> Option<u8> {
    (cells != 0 && cells & (cells - 1) == 0).then(|| cells.trailing_zeros() as u8)
}

/// The one member of `digits`, if it has exactly one.
pub fn only_digit(digits: Digits) -> Option<u8> {
    (digits != 0 && digits & (digits - 1) == 0).then(|| digits.trailing_zeros() as u8 + 1)
}

pub fn cells_in(mut cells: Cells) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let cell = cells.trailing_zeros() as u8;
        cells &= cells.checked_sub(1)?;
        Some(cell)
    })
}

/// The positions of the set bits, from 0.
pub fn bits_in(mut bits: u16) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let bit = bits.trailing_zeros() as u8;
        bits &= bits.checked_sub(1)?;
        Some(bit)
    })
}

/// The digits of a set, in rising order.
pub fn digits_in(digits: u16) -> impl Iterator<Item = u8> {
    bits_in(digits).map(|bit| bit + 1)
}

/// Visits each choice of `size` non-empty masks that have `spread` bits between them, with the
/// choice (a bit for each mask) and those bits. Subsets, fish and wings are all this search.
pub fn closed_sets(masks: &[u16; 9], size: u32, spread: u32, mut visit: impl FnMut(u16, u16)) {
    let fits = |index: &usize| (1..=spread).contains(&masks[*index].count_ones());
    let usable = (0..9).filter(fits).fold(0, |usable, index| usable | 1 << index);
    extend(masks, usable, (size, spread), (0, 0), &mut visit);
}

fn extend(
    masks: &[u16; 9],
    mut usable: u16,
    (missing, spread): (u32, u32),
    (chosen, union): (u16, u16),
    visit: &mut impl FnMut(u16, u16),
) {
    if missing == 0 {
        if union.count_ones() == spread {
            visit(chosen, union);
        }
        return;
    }
    for index in bits_in(usable) {
        usable ^= 1 << index;
        let union = union | masks[usize::from(index)];
        if union.count_ones() <= spread {
            extend(masks, usable, (missing - 1, spread), (chosen | 1 << index, union), visit);
        }
    }
}

/// The transpose: bit `j` of mask `i` becomes bit `i` of mask `j`.
pub fn transposed(masks: &[u16; 9]) -> [u16; 9] {
    let mut flipped = [0; 9];
    for (index, &mask) in masks.iter().enumerate() {
        for bit in bits_in(mask) {
            flipped[usize::from(bit)] |= 1 << index;
        }
    }
    flipped
}
