//! Counts a classic puzzle's solutions without visiting them.
//!
//! A chute is a band of three boxes side by side, or a stack of three above one another. A way to
//! fill a band says only which digits each of its boxes has in each row, and a way to fill a stack
//! says the same of columns. A solution is then a way for each of the six chutes, such that in
//! every box each row shares one digit with each column.
//!
//! ```text
//!              stack 0  stack 1  stack 2
//!     band 0      ┼────────┼────────┼       Bands meet only stacks. So once the stacks have their
//!     band 1      ┼────────┼────────┼       ways, the bands are independent, and the solutions are
//!     band 2      ┼────────┼────────┼       the product of the ways that each band has left.
//! ```
//!
//! Sets of ways are bits. What a band has left is three sets intersected, and counted by the word.

mod chute;
mod split;

use crate::sudoku::grid::CELLS;
use chute::{Chute, Way};
use fearless_simd::{Level, dispatch};
use split::CLASSES;

/// Each way of a band suits an eighth of a stack's. More ways than this rule out too few.
const FEW_WAYS: u16 = 12;
/// The words of the second stack's ways in one part of a count, which then lasts milliseconds.
const BLOCK: usize = 4;

/// The board is transposed if that suits, and both kinds of chute have the fewest ways first.
pub struct Chutes {
    bands: [Chute; 3],
    stacks: [Chute; 3],
}

/// A set of ways for each band.
type Left = [Vec<u64>; 3];

impl Chutes {
    /// The puzzle must have a solution.
    pub fn new(givens: &[u8; CELLS]) -> Self {
        let thirds = [0, 1, 2];
        let given = |row: usize, column: usize| givens[9 * row + column];
        let mut bands = thirds.map(|it| Chute::new(|line, place| given(3 * it + line, place)));
        let mut stacks = thirds.map(|it| Chute::new(|line, place| given(place, 3 * it + line)));
        if trials(&bands) < trials(&stacks) {
            std::mem::swap(&mut bands, &mut stacks);
        }
        sort(&mut bands, &mut stacks);
        sort(&mut stacks, &mut bands);
        for index in thirds {
            bands[index].prepare(stacks.each_ref().map(|stack| stack.classes_in(index)));
        }
        // Every way of the first stack is tried, so nothing is asked of it.
        for index in [1, 2] {
            stacks[index].prepare(bands.each_ref().map(|band| band.classes_in(index)));
        }
        Self { bands, stacks }
    }

    /// The count has a part for each way of the first stack and each block of the second's.
    pub fn parts(&self) -> usize {
        self.stacks[0].ways.len() * self.blocks()
    }

    fn blocks(&self) -> usize {
        self.stacks[1].words.div_ceil(BLOCK)
    }

    /// The solutions in one part. The vector level lets the compiler count bits much faster.
    pub fn count(&self, level: Level, part: usize) -> u64 {
        dispatch!(level, _ => self.count_part(part))
    }

    #[inline(always)]
    fn count_part(&self, part: usize) -> u64 {
        let Self { bands, stacks } = self;
        let first = stacks[0].ways[part / self.blocks()];
        let after_one: Left = [0, 1, 2].map(|band| bands[band].crossed_by(0, first[band]).to_vec());
        let mut after_two = after_one.clone();
        let (mut seconds, mut thirds) = (Open::new(&stacks[1], 1), Open::new(&stacks[2], 2));
        seconds.keep_block(part % self.blocks());
        for band in 0..3 {
            seconds.narrow(band, &bands[band], &after_one[band]);
        }
        let mut total: u64 = 0;
        'seconds: for second in seconds.ways() {
            thirds.reset();
            for (band, left) in after_two.iter_mut().enumerate() {
                let both = after_one[band].iter().zip(bands[band].crossed_by(1, second[band]));
                left.iter_mut().zip(both).for_each(|(left, (one, two))| *left = one & two);
                if !thirds.narrow(band, &bands[band], left) {
                    continue 'seconds;
                }
            }
            total = total.saturating_add(self.sum(&after_two, &thirds));
        }
        bands.iter().chain(stacks).map(|chute| chute.weight).fold(total, u64::saturating_mul)
    }

    /// Adds up the products, over the last stack's ways.
    #[inline(always)]
    fn sum(&self, left: &Left, thirds: &Open) -> u64 {
        // Many ways share a class.
        const UNKNOWN: u16 = u16::MAX;
        let mut factors = [[UNKNOWN; CLASSES]; 3];
        let mut sum = 0;
        for third in thirds.ways() {
            let mut product = 1;
            for band in 0..3 {
                let factor = &mut factors[band][usize::from(third[band])];
                if *factor == UNKNOWN {
                    *factor = shared(&left[band], self.bands[band].crossed_by(2, third[band]));
                }
                product *= u64::from(*factor);
            }
            sum += product;
        }
        sum
    }
}

/// The ways of a stack that are worth trying.
struct Open<'a> {
    stack: &'a Chute,
    index: usize,
    set: Vec<u64>,
    /// Working memory.
    suited: Vec<u64>,
}

impl<'a> Open<'a> {
    fn new(stack: &'a Chute, index: usize) -> Self {
        let mut open =
            Self { stack, index, set: vec![0; stack.words], suited: vec![0; stack.words] };
        open.reset();
        open
    }

    #[inline(always)]
    fn reset(&mut self) {
        let Chute { ways, words, .. } = self.stack;
        self.set.fill(u64::MAX);
        self.set[words - 1] >>= 64 * words - ways.len();
    }

    fn keep_block(&mut self, kept: usize) {
        let others = self.set.chunks_mut(BLOCK).enumerate().filter(|&(block, _)| block != kept);
        others.for_each(|(_, words)| words.fill(0));
    }

    /// If a band has few ways left, keeps only what suits one of them. False if nothing is kept.
    #[inline(always)]
    fn narrow(&mut self, index: usize, band: &Chute, left: &[u64]) -> bool {
        if shared(left, left) > FEW_WAYS {
            return true;
        }
        self.suited.fill(0);
        for way in members(left) {
            let suits = self.stack.crossed_by(index, band.ways[way][self.index]);
            self.suited.iter_mut().zip(suits).for_each(|(suited, suits)| *suited |= suits);
        }
        let mut any = 0;
        for (open, suited) in self.set.iter_mut().zip(&self.suited) {
            *open &= suited;
            any |= *open;
        }
        any != 0
    }

    #[inline(always)]
    fn ways(&self) -> impl Iterator<Item = Way> {
        members(&self.set).map(|way| self.stack.ways[way])
    }
}

/// How many pairs of ways would be tried if these were the stacks.
fn trials(chutes: &[Chute; 3]) -> usize {
    let mut sizes = chutes.each_ref().map(|chute| chute.ways.len());
    sizes.sort_unstable();
    sizes[0] * sizes[1]
}

/// Puts the chute with the fewest ways first, which moves the boxes of the chutes across them.
fn sort(chutes: &mut [Chute; 3], across: &mut [Chute; 3]) {
    for (a, b) in [(0, 1), (1, 2), (0, 1)] {
        if chutes[a].ways.len() > chutes[b].ways.len() {
            chutes.swap(a, b);
            across.iter_mut().flat_map(|chute| &mut chute.ways).for_each(|way| way.swap(a, b));
        }
    }
}

/// The number of ways that are in both sets.
#[inline(always)]
fn shared(one: &[u64], other: &[u64]) -> u16 {
    let mut count = 0;
    for (one, other) in one.iter().zip(other) {
        count += u64::from((one & other).count_ones());
    }
    count as u16
}

#[inline(always)]
fn members(set: &[u64]) -> impl Iterator<Item = usize> {
    let (mut next, mut word) = (0, 0u64);
    std::iter::from_fn(move || {
        while word == 0 {
            word = *set.get(next)?;
            next += 1;
        }
        let member = 64 * (next - 1) + word.trailing_zeros() as usize;
        word &= word - 1;
        Some(member)
    })
}
