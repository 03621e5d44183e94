//! A position as masks, and the singles that follow from it.

use super::layout::{Block, HOUSE, LANES, Layout};
use fearless_simd::{prelude::*, u32x16};

/// A view of `side + 2` sets of cells, laid out as [`Layout`] says.
pub struct Board<'a, S: Simd> {
    simd: S,
    layout: &'a Layout,
    /// The cells that are still blank.
    open: &'a mut [Block],
    /// Cells that are known to have one candidate left, or none.
    lone: &'a mut [Block],
    /// For each digit, the cells that see no such digit, and the houses that still lack it. Where
    /// it may go is that and `open`, so filling a cell need not touch the other digits.
    places: &'a mut [Block],
    /// Outside the position, since a cell that is undone is written again before it is read.
    numbers: &'a mut [u8],
}

/// What is left when no single is.
pub enum State {
    Solved,
    DeadEnd,
    Open,
}

impl<'a, S: Simd> Board<'a, S> {
    pub fn size(layout: &Layout) -> usize {
        (layout.side + 2) * layout.width
    }

    #[inline(always)]
    pub fn new(simd: S, layout: &'a Layout, sets: &'a mut [Block], numbers: &'a mut [u8]) -> Self {
        let (open, rest) = sets.split_at_mut(layout.width);
        let (lone, places) = rest.split_at_mut(layout.width);
        Self { simd, layout, open, lone, places, numbers }
    }

    /// Starts again from the givens. Returns false if two of them clash.
    #[inline(always)]
    pub fn start(&mut self, givens: &[u8]) -> bool {
        let (simd, side, width) = (self.simd, self.layout.side, self.layout.width);
        let houses = self.layout.houses().len();
        for block in 0..width {
            let mut all = Block::default();
            for (lane, mask) in all.0.iter_mut().enumerate() {
                *mask = if block * LANES + lane < houses { HOUSE | ((1 << side) - 1) } else { 0 };
            }
            (self.open[block], self.lone[block]) = (all, Block::default());
            for digit in 0..side {
                self.places[digit * width + block] = all;
            }
        }
        // Blanks fall at random, so a list of givens is made without a branch for each cell.
        let mut clashes = u32x16::splat(simd, 0);
        for (first, numbers) in (0..).step_by(64).zip(givens.chunks(64)) {
            let mut filled = 0;
            for (index, &number) in numbers.iter().enumerate() {
                filled |= u64::from(number != 0) << index;
            }
            while filled != 0 {
                let cell = first + filled.trailing_zeros() as usize;
                filled &= filled - 1;
                let digit = usize::from(givens[cell] - 1);
                for (own, places) in self.layout.own(cell).iter().zip(&self.places[digit * width..])
                {
                    clashes |= own.load(simd) & !places.load(simd);
                }
                self.place(cell, digit);
            }
        }
        clashes.simd_eq(0).all_true()
    }

    /// Digits count from 0.
    #[inline(always)]
    pub fn place(&mut self, cell: usize, digit: usize) {
        let places = &mut self.places[digit * self.layout.width..];
        take_out(self.simd, places, self.layout.seen(cell));
        take_out(self.simd, self.open, self.layout.own(cell));
        self.numbers[cell] = digit as u8 + 1;
    }

    #[inline(always)]
    pub fn rule_out(&mut self, cell: usize, digit: usize) {
        take_out(self.simd, &mut self.places[digit * self.layout.width..], self.layout.own(cell));
    }

    /// Places naked and hidden singles until there are none.
    #[inline(always)]
    pub fn fill_singles(&mut self) -> State {
        loop {
            match self.survey() {
                Some(state) => return state,
                None => {
                    for digit in 0..self.layout.side {
                        while let Some(cell) = self.single(digit) {
                            self.place(cell, digit);
                        }
                    }
                }
            }
        }
    }

    /// Finds the lone cells. Returns nothing if there are singles to place.
    #[inline(always)]
    fn survey(&mut self) -> Option<State> {
        let (simd, width) = (self.simd, self.layout.width);
        let none = u32x16::splat(simd, 0);
        let (mut blanks, mut singles, mut stranded) = (none, none, none);
        for block in 0..width {
            let open = self.open[block].load(simd);
            let (mut once, mut twice) = (none, none);
            for digit in 0..self.layout.side {
                let places = self.places[digit * width + block].load(simd) & open;
                twice |= once & places;
                once |= places;
                singles |= has_one_place(places).to_vector().bitcast::<u32x16<S>>();
                stranded |= places.simd_eq(HOUSE).to_vector().bitcast::<u32x16<S>>();
            }
            let cells = open & !HOUSE;
            self.lone[block].store(cells & !twice);
            blanks |= cells;
            singles |= cells & !twice;
            stranded |= cells & !once;
        }
        if stranded.simd_ne(0).any_true() {
            Some(State::DeadEnd)
        } else if singles.simd_ne(0).any_true() {
            None
        } else {
            Some(if blanks.simd_ne(0).any_true() { State::Open } else { State::Solved })
        }
    }

    /// A cell that must hold the digit: a lone one, or its only place in a house.
    #[inline(always)]
    fn single(&self, digit: usize) -> Option<usize> {
        let (simd, width) = (self.simd, self.layout.width);
        for block in 0..width {
            let places =
                self.places[digit * width + block].load(simd) & self.open[block].load(simd);
            let forced = has_one_place(places).select(places, places & self.lone[block].load(simd));
            if let Some(cell) = self.first_cell(block, forced) {
                return Some(cell);
            }
        }
        None
    }

    /// A cell with two candidates, if there is one.
    #[inline(always)]
    pub fn pair(&self) -> Option<usize> {
        let (simd, width) = (self.simd, self.layout.width);
        for block in 0..self.layout.side.div_ceil(LANES) {
            let [mut once, mut twice, mut thrice] = [u32x16::splat(simd, 0); 3];
            for digit in 0..self.layout.side {
                let places = self.places[digit * width + block].load(simd);
                thrice |= twice & places;
                twice |= once & places;
                once |= places;
            }
            let pairs = self.open[block].load(simd) & !thrice & !HOUSE;
            if let Some(cell) = self.first_cell(block, pairs) {
                return Some(cell);
            }
        }
        None
    }

    #[inline(always)]
    fn first_cell(&self, block: usize, cells: u32x16<S>) -> Option<usize> {
        let houses = cells.simd_ne(0).to_bitmask();
        if houses == 0 {
            return None;
        }
        let lane = houses.trailing_zeros() as usize % LANES;
        Some(self.layout.cell_at(block * LANES + lane, cells[lane].trailing_zeros() as usize))
    }

    /// The digits that a blank cell may hold, with bit 0 for the digit 1.
    #[inline(always)]
    pub fn digits_of(&self, cell: usize) -> u32 {
        let (side, width) = (self.layout.side, self.layout.width);
        let (row, column) = (cell / side, cell % side);
        let mut digits = 0;
        for digit in 0..side {
            let places = self.places[digit * width + row / LANES].0[row % LANES];
            digits |= (places >> column & 1) << digit;
        }
        digits
    }

    /// The same for every cell. A filled cell has its own digit.
    #[inline(always)]
    pub fn list_candidates(&self, candidates: &mut Vec<u32>) {
        let (simd, side, width) = (self.simd, self.layout.side, self.layout.width);
        candidates.resize(side * side, 0);
        for block in 0..side.div_ceil(LANES) {
            for column in 0..side {
                let mut digits = u32x16::splat(simd, 0);
                for digit in (0..side).rev() {
                    let places = self.places[digit * width + block].load(simd);
                    digits = (digits + digits) | (places >> column as u32 & 1);
                }
                for (lane, row) in (block * LANES..side).take(LANES).enumerate() {
                    let cell = row * side + column;
                    let is_open = self.open[block].0[lane] >> column & 1 == 1;
                    let own = 1 << self.numbers[cell] >> 1;
                    candidates[cell] = if is_open { digits[lane] } else { own };
                }
            }
        }
    }
}

/// Clearing the lowest bit leaves just the house where that was the only place.
#[inline(always)]
fn has_one_place<S: Simd>(places: u32x16<S>) -> fearless_simd::mask32x16<S> {
    (places & (places - 1)).simd_eq(HOUSE)
}

#[inline(always)]
fn take_out<S: Simd>(simd: S, set: &mut [Block], unwanted: &[Block]) {
    for (block, unwanted) in set.iter_mut().zip(unwanted) {
        block.store(block.load(simd) & !unwanted.load(simd));
    }
}
