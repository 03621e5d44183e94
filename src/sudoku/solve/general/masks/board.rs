//! A position as masks, and what follows from it: singles and locked candidates.

use super::super::bits;
use super::layout::{Block, HOUSE, LANES, Layout};
use fearless_simd::{mask32x16, prelude::*, u32x16};

/// A view of `side + 2` sets of cells, laid out as [`Layout`] says.
pub struct Board<'a, S: Simd> {
    simd: S,
    layout: &'a Layout,
    /// The layout's. Where this is a constant, the compiler unrolls every loop over blocks.
    width: usize,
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

/// The number of blocks in a position.
pub fn size(layout: &Layout) -> usize {
    (layout.side + 2) * layout.width
}

/// Where deduction ends.
pub enum State {
    Solved,
    DeadEnd,
    Open,
}

impl<'a, S: Simd> Board<'a, S> {
    #[inline(always)]
    pub fn new(
        simd: S,
        layout: &'a Layout,
        width: usize,
        sets: &'a mut [Block],
        numbers: &'a mut [u8],
    ) -> Self {
        let (open, rest) = sets.split_at_mut(width);
        let (lone, places) = rest.split_at_mut(width);
        Self { simd, layout, width, open, lone, places, numbers }
    }

    /// Starts again from the givens. Returns false if two of them clash.
    #[inline(always)]
    pub fn start(&mut self, givens: &[u8]) -> bool {
        let (simd, side, width) = (self.simd, self.layout.side, self.width);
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
                clashes |= self.refusal(cell, digit);
                self.place(cell, digit);
            }
        }
        clashes.simd_eq(0).all_true()
    }

    /// Digits count from 0.
    #[inline(always)]
    pub fn place(&mut self, cell: usize, digit: usize) {
        let places = &mut self.places[digit * self.width..][..self.width];
        take_out(self.simd, places, self.layout.seen(cell, self.width));
        take_out(self.simd, self.open, self.layout.own(cell, self.width));
        self.numbers[cell] = digit as u8 + 1;
    }

    #[inline(always)]
    pub fn rule_out(&mut self, cell: usize, digit: usize) {
        take_out(
            self.simd,
            &mut self.places[digit * self.width..][..self.width],
            self.layout.own(cell, self.width),
        );
    }

    /// Deduces until nothing more follows.
    #[inline(always)]
    pub fn deduce(&mut self) -> State {
        loop {
            match self.survey() {
                None if !self.place_singles() => return State::DeadEnd,
                None => {}
                Some(State::Open) if self.lock_candidates() => {}
                Some(state) => return state,
            }
        }
    }

    /// Finds the lone cells. Returns nothing if there are singles to place.
    #[inline(always)]
    fn survey(&mut self) -> Option<State> {
        let (simd, width) = (self.simd, self.width);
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

    /// Fills the lone cells, and each digit's only place in a house. Returns false on a clash.
    #[inline(always)]
    fn place_singles(&mut self) -> bool {
        let (simd, width) = (self.simd, self.width);
        let mut clashes = u32x16::splat(simd, 0);
        for digit in 0..self.layout.side {
            for block in 0..width {
                let places = self.places(digit, block);
                let lone = places & self.lone[block].load(simd);
                let forced = has_one_place(places).select(places, lone);
                // A cell may be found through several houses. Filling it again does no harm.
                for lane in bits(forced.simd_ne(0).to_bitmask() as u32) {
                    let place = forced[lane % LANES].trailing_zeros() as usize;
                    let cell = self.layout.cell_at(block * LANES + lane, place);
                    clashes |= self.refusal(cell, digit);
                    self.place(cell, digit);
                }
            }
        }
        clashes.simd_eq(0).all_true()
    }

    /// Where a house has two or three places for a digit, no cell that sees them all can hold it.
    /// Returns whether that removed anything.
    #[inline(always)]
    fn lock_candidates(&mut self) -> bool {
        let (simd, layout, width) = (self.simd, self.layout, self.width);
        let mut removed = u32x16::splat(simd, 0);
        for digit in 0..layout.side {
            for block in 0..width {
                let places = self.places(digit, block) & !HOUSE;
                let rest = places & (places - 1);
                let is_few = rest.simd_ne(0) & rest.count_ones().simd_le(2);
                for lane in bits(is_few.to_bitmask() as u32) {
                    let (places, rest) = (places[lane % LANES], rest[lane % LANES]);
                    let three = [places.trailing_zeros(), rest.trailing_zeros(), rest.ilog2()];
                    let cells =
                        three.map(|place| layout.cell_at(block * LANES + lane, place as usize));
                    for block in 0..width {
                        let mut victims = self.places(digit, block) & !HOUSE;
                        for cell in cells {
                            let own = layout.own(cell, width)[block].load(simd);
                            victims &= layout.seen(cell, width)[block].load(simd) & !own;
                        }
                        let places = &mut self.places[digit * width + block];
                        places.store(places.load(simd) & !victims);
                        removed |= victims;
                    }
                }
            }
        }
        removed.simd_ne(0).any_true()
    }

    /// The blank cells that may hold the digit, and the houses that lack it.
    #[inline(always)]
    fn places(&self, digit: usize, block: usize) -> u32x16<S> {
        self.places[digit * self.width + block].load(self.simd) & self.open[block].load(self.simd)
    }

    /// Not zero if the cell is blank and cannot hold the digit.
    #[inline(always)]
    fn refusal(&self, cell: usize, digit: usize) -> u32x16<S> {
        let mut refusal = u32x16::splat(self.simd, 0);
        for (block, own) in self.layout.own(cell, self.width).iter().enumerate() {
            let blank = own.load(self.simd) & self.open[block].load(self.simd);
            refusal |= blank & !self.places(digit, block);
        }
        refusal
    }

    /// Of the cells with two candidates, the one with the most blank peers.
    #[inline(always)]
    pub fn best_pair(&self) -> Option<usize> {
        let (simd, side, width) = (self.simd, self.layout.side, self.width);
        let mut best = None;
        for block in 0..side.div_ceil(LANES) {
            let [mut once, mut twice, mut thrice] = [u32x16::splat(simd, 0); 3];
            for digit in 0..side {
                let places = self.places[digit * width + block].load(simd);
                thrice |= twice & places;
                twice |= once & places;
                once |= places;
            }
            let pairs = self.open[block].load(simd) & !thrice & !HOUSE;
            for (lane, row) in (block * LANES..side).take(LANES).enumerate() {
                for column in bits(pairs[lane]) {
                    let cell = row * side + column;
                    best = best.max(Some((self.blank_peers(cell), cell)));
                }
            }
        }
        best.map(|(_, cell)| cell)
    }

    /// Each counts once for every house that it is in.
    #[inline(always)]
    fn blank_peers(&self, cell: usize) -> u32 {
        let mut counts = u32x16::splat(self.simd, 0);
        for (seen, open) in self.layout.seen(cell, self.width).iter().zip(&*self.open) {
            counts += (seen.load(self.simd) & open.load(self.simd)).count_ones();
        }
        counts.reduce_sum()
    }

    /// The digits that a blank cell may hold, with bit 0 for the digit 1.
    #[inline(always)]
    pub fn digits_of(&self, cell: usize) -> u32 {
        let (side, width) = (self.layout.side, self.width);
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
        let (simd, side, width) = (self.simd, self.layout.side, self.width);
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
fn has_one_place<S: Simd>(places: u32x16<S>) -> mask32x16<S> {
    (places & (places - 1)).simd_eq(HOUSE)
}

#[inline(always)]
fn take_out<S: Simd>(simd: S, set: &mut [Block], unwanted: &[Block]) {
    for (block, unwanted) in set.iter_mut().zip(unwanted) {
        block.store(block.load(simd) & !unwanted.load(simd));
    }
}
