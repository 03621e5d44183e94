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

use crate::sudoku::model::{Cage, Cell, Rules, Variant};
use fearless_simd::{mask32x16, prelude::*, u32x16};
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
    /// Those of the rules, and a cage of two cells with no sum for each move that they bar.
    pub cages: Vec<Cage>,
    /// The cells of each house in turn.
    cells: Vec<Cell>,
    /// For each cell, itself.
    own: Vec<Block>,
    /// For each cell, itself, its peers and its houses.
    seen: Vec<Block>,
}

impl Layout {
    /// Compiles the rules into the memory of the last ones.
    #[simd]
    pub fn compile<S: Simd>(&mut self, simd: S, rules: &Rules) {
        self.list_houses(rules);
        let (side, width) = (self.side, self.width);
        self.cages.clone_from(&rules.cages);
        let pairs = rules.move_pairs().into_iter();
        self.cages.extend(pairs.map(|pair| Cage { cells: pair.into(), sum: None }));
        let Self { cages, cells, own, seen, .. } = self;
        for table in [&mut *own, seen] {
            table.clear();
            table.resize(side * side * width, Block::default());
        }
        for (house, cells) in cells.chunks_exact(side).enumerate() {
            for (place, cell) in cells.iter().enumerate() {
                own[cell.index() * width + house / LANES].0[house % LANES] = 1 << place;
            }
        }
        let houses =
            cells.chunks_exact(side).enumerate().map(|(house, cells)| (Some(house), cells));
        for (house, cells) in houses.chain(cages.iter().map(|cage| (None, &cage.cells[..]))) {
            for block in 0..width {
                let lane = house.filter(|house| house / LANES == block).map(|house| house % LANES);
                let is_house = mask32x16::from_bitmask(simd, lane.map_or(0, |lane| 1 << lane));
                let mut all = is_house.select(u32x16::splat(simd, HOUSE), u32x16::splat(simd, 0));
                for cell in cells {
                    all |= own[cell.index() * width + block].load(simd);
                }
                for cell in cells {
                    let seen = &mut seen[cell.index() * width + block];
                    seen.store(seen.load(simd) | all);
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
        if rules.variants.contains(Variant::Windoku) {
            self.cells.extend(between_windows(rules.boxes.height));
        }
        self.side = side;
        self.width = (self.cells.len() / side).div_ceil(LANES);
    }

    pub fn has_sums(&self) -> bool {
        self.cages.iter().any(|cage| cage.sum.is_some())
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
    pub fn own(&self, cell: usize, width: usize) -> &[Block] {
        &self.own[cell * width..][..width]
    }

    #[inline(always)]
    pub fn seen(&self, cell: usize, width: usize) -> &[Block] {
        &self.seen[cell * width..][..width]
    }
}

/// The cells of the houses that windows imply. The rows through a band of windows hold each digit
/// once more than the windows do, so the cells between those windows are a house as well.
fn between_windows(size: usize) -> Vec<Cell> {
    let side = size * size;
    // The lines between windows are band 0.
    let band = |line: usize| if line.is_multiple_of(size + 1) { 0 } else { line / (size + 1) + 1 };
    let bands = |cell: &usize| (band(cell / side), band(cell % side));
    let is_between = |cell: &usize| matches!(bands(cell), (0, _) | (_, 0));
    let mut cells: Vec<usize> = (0..side * side).filter(is_between).collect();
    cells.sort_by_key(bands);
    cells.into_iter().map(Cell::new).collect()
}
