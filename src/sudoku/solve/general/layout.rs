//! The rules as masks. A set of cells is written once for each house, as the places that it takes
//! in that house:
//!
//! ```text
//!               row 1   row 2  ...  column 1  column 2  ...  box 1  ...
//! r1c2 itself   0010    0000        0000      0001           0010
//! what it sees  1111    0011        0011      1111           1111          on a 4×4 board
//! ```
//!
//! That repeats each cell three times or more. In return, a question about one house is asked of
//! sixteen at once, and rules of every kind come down to the same two tables.

use crate::sudoku::model::{Cell, Rules};
use fearless_simd::{prelude::*, u32x16};
use fearless_simd_macros::simd;

pub const LANES: usize = 16;

/// Above the places of a house, this bit says that the house itself is meant.
pub const HOUSE: u32 = 1 << 31;

/// The masks of sixteen houses. A set of cells takes [`Layout::width`] blocks.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Block(pub [u32; LANES]);

impl Block {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u32x16<S> {
        u32x16::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, masks: u32x16<S>) {
        masks.store_array(&mut self.0);
    }
}

/// Houses are numbered rows first, then columns, regions and extras.
#[derive(Default)]
pub struct Layout {
    pub side: usize,
    pub width: usize,
    /// The cells of each house in turn.
    cells: Vec<Cell>,
    /// For each cell, itself.
    own: Vec<Block>,
    /// For each cell, itself, its peers and its houses.
    seen: Vec<Block>,
    /// For each house, its cells and itself.
    whole: Vec<Block>,
}

impl Layout {
    /// Compiles the rules into the memory of the last ones.
    #[simd]
    pub fn compile<S: Simd>(&mut self, simd: S, rules: &Rules) {
        self.list_houses(rules);
        let (side, width) = (self.side, self.width);
        let Self { cells, own, seen, whole, .. } = self;
        for (table, sets) in [(&mut *own, side * side), (seen, side * side), (whole, width * LANES)]
        {
            table.clear();
            table.resize(sets * width, Block::default());
        }
        for (house, cells) in cells.chunks_exact(side).enumerate() {
            for (place, cell) in cells.iter().enumerate() {
                own[cell.index() * width + house / LANES].0[house % LANES] = 1 << place;
            }
            whole[house * width + house / LANES].0[house % LANES] = HOUSE;
        }
        for (house, cells) in cells.chunks_exact(side).enumerate() {
            for block in 0..width {
                let mut all = whole[house * width + block].load(simd);
                for cell in cells {
                    all |= own[cell.index() * width + block].load(simd);
                }
                for cell in cells {
                    let seen = &mut seen[cell.index() * width + block];
                    seen.store(seen.load(simd) | all);
                }
            }
        }

        let mut pairs = rules.move_pairs();
        for cage in &rules.cages {
            for (index, &cell) in cage.cells.iter().enumerate() {
                pairs.extend(cage.cells[..index].iter().map(|&other| [cell, other]));
            }
        }
        for [one, other] in pairs {
            for (from, to) in [(one, other), (other, one)] {
                for block in 0..width {
                    let seen = &mut seen[from.index() * width + block];
                    seen.store(seen.load(simd) | own[to.index() * width + block].load(simd));
                }
            }
        }
    }

    /// Each jigsaw has its own rules, and [`Rules::houses`] would take longer than solving it.
    fn list_houses(&mut self, rules: &Rules) {
        let side = rules.side();
        self.cells.resize(3 * side * side, Cell::new(0));
        let mut region_sizes = [0; u32::BITS as usize];
        for row in 0..side {
            for column in 0..side {
                let cell = Cell::new(row * side + column);
                let region = rules.region_of(cell);
                self.cells[row * side + column] = cell;
                self.cells[(side + column) * side + row] = cell;
                self.cells[(2 * side + region) * side + region_sizes[region]] = cell;
                region_sizes[region] += 1;
            }
        }
        self.cells.extend(rules.extras().into_iter().flat_map(|(_, house)| house));
        self.side = side;
        self.width = (self.cells.len() / side).div_ceil(LANES);
    }

    pub fn cell_count(&self) -> usize {
        self.side * self.side
    }

    pub fn houses(&self) -> impl ExactSizeIterator<Item = &[Cell]> + Clone {
        self.cells.chunks_exact(self.side)
    }

    #[inline(always)]
    pub fn cell_at(&self, house: usize, place: usize) -> usize {
        self.cells[house * self.side + place].index()
    }

    #[inline(always)]
    pub fn own(&self, cell: usize) -> &[Block] {
        &self.own[cell * self.width..][..self.width]
    }

    #[inline(always)]
    pub fn seen(&self, cell: usize) -> &[Block] {
        &self.seen[cell * self.width..][..self.width]
    }

    /// Whether two different cells may not hold the same digit.
    pub fn are_peers(&self, one: Cell, other: Cell) -> bool {
        let (row, column) = (other.index() / self.side, other.index() % self.side);
        self.seen(one.index())[row / LANES].0[row % LANES] >> column & 1 == 1
    }
}
