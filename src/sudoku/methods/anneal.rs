//! Simulated annealing. Each box is filled with its missing digits, and a move swaps two of them,
//! so boxes are always right. The cost is the number of repeats in rows and columns.
//!
//! A move that costs no more is always taken. One that costs `rise` more is taken with probability
//! e^(-rise / temperature), which lets the board climb out of a near miss. The temperature falls
//! slowly, and is raised again when the board has frozen unsolved.

use super::trail::{Trail, Watcher};
use crate::random::Random;
use crate::sudoku::Grid;
use crate::sudoku::grid::{UNITS, column_of, row_of};
use std::ops::ControlFlow;

const HOT: f64 = 0.45;
const FROZEN: f64 = 0.25;
const COOLING: f64 = 0.99;

/// How often each possible swap is tried, on average, at one temperature.
const TRIES_PER_SWAP: usize = 20;

/// Never continues: annealing cannot know that it has tried everything.
pub fn search(trail: &mut Trail<impl Watcher>, seed: u64) -> ControlFlow<()> {
    let (puzzle, mut random) = (*trail.board(), Random::new(seed));
    let swaps = fill_boxes(trail, &mut random)?;
    let mut tally = Tally::of(trail.board());
    let mut temperature = HOT;
    while tally.cost > 0 && !swaps.is_empty() {
        let odds = odds_of_rises(temperature);
        for _ in 0..TRIES_PER_SWAP * swaps.len() {
            let (a, b) = swaps[random.below(swaps.len())];
            let rise = tally.rise(trail.board(), a, b);
            if random.fraction() < odds[rise.max(0) as usize] {
                tally.swap(trail.board(), a, b, rise);
                trail.swap(a, b, tally.cost, temperature as f32)?;
                if tally.cost == 0 {
                    break;
                }
            }
        }
        temperature *= COOLING;
        if temperature < FROZEN && tally.cost > 0 {
            temperature = HOT;
            trail.reheat()?;
        }
    }
    if trail.board().solves(&puzzle) { trail.solved() } else { trail.dead_end() }?;
    ControlFlow::Break(())
}

/// Fills each box at random, and lists the pairs of cells that may be swapped.
fn fill_boxes(
    trail: &mut Trail<impl Watcher>,
    random: &mut Random,
) -> ControlFlow<(), Vec<(usize, usize)>> {
    let mut swaps = Vec::new();
    for cells in &UNITS[18..] {
        let cells = cells.map(usize::from);
        let givens = cells.map(|cell| trail.board().0[cell]);
        let free: Vec<usize> = cells.into_iter().filter(|&cell| trail.is_blank(cell)).collect();
        let mut missing: Vec<u8> = (1..=9).filter(|digit| !givens.contains(digit)).collect();
        random.shuffle(&mut missing);
        for (place, (&cell, digit)) in free.iter().zip(missing).enumerate() {
            trail.guess(cell, digit)?;
            swaps.extend(free[..place].iter().map(|&earlier| (earlier, cell)));
        }
    }
    ControlFlow::Continue(swaps)
}

/// The probability of taking a move that raises the cost by 0 to 4.
fn odds_of_rises(temperature: f64) -> [f64; 5] {
    // e^x as (1 + x / 2^16)^(2^16), because `exp` may round differently from system to system,
    // and a seed must mean the same everywhere.
    let one = (0..16).fold(1.0 - 1.0 / temperature / 65_536.0, |power, _| power * power);
    [1.0, one, one * one, one * one * one, one * one * one * one]
}

/// How often each row and each column holds each digit.
struct Tally {
    counts: [[u8; 10]; 18],
    cost: u16,
}

fn lines_of(cell: usize) -> [usize; 2] {
    [row_of(cell), 9 + column_of(cell)]
}

impl Tally {
    fn of(board: &Grid) -> Self {
        let mut tally = Self { counts: [[0; 10]; 18], cost: 0 };
        for (cell, &digit) in board.0.iter().enumerate() {
            for line in lines_of(cell) {
                let count = &mut tally.counts[line][usize::from(digit)];
                tally.cost += u16::from(*count > 0);
                *count += 1;
            }
        }
        tally
    }

    /// What swapping cells `a` and `b` would add to the cost.
    fn rise(&self, board: &Grid, a: usize, b: usize) -> i16 {
        let (digit_a, digit_b) = (usize::from(board.0[a]), usize::from(board.0[b]));
        let exchange = |line: usize, leaves: usize, enters: usize| {
            i16::from(self.counts[line][enters] > 0) - i16::from(self.counts[line][leaves] > 1)
        };
        let mut rise = 0;
        for (line_a, line_b) in lines_of(a).into_iter().zip(lines_of(b)) {
            let both = exchange(line_a, digit_a, digit_b) + exchange(line_b, digit_b, digit_a);
            rise += both * i16::from(line_a != line_b);
        }
        rise
    }

    /// Counts a swap that is about to be made on `board`.
    fn swap(&mut self, board: &Grid, a: usize, b: usize, rise: i16) {
        for (from, to) in [(a, b), (b, a)] {
            let digit = usize::from(board.0[from]);
            lines_of(from).into_iter().for_each(|line| self.counts[line][digit] -= 1);
            lines_of(to).into_iter().for_each(|line| self.counts[line][digit] += 1);
        }
        self.cost = self.cost.saturating_add_signed(rise);
    }
}
